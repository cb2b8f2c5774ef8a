"""The steps that every request takes, whether it comes from Discord or from a page."""

from collections.abc import Awaitable, Callable
from time import perf_counter

from bot.core.admission import Admission, RequestKind
from bot.core.requests import Request
from bot.core.runtime.metrics import Metrics
from bot.core.runtime.signal import Signal
from bot.core.runtime.tasks import Tasks
from chessling.game.game import Game
from chessling.refusal import Refusal
from storage.engine.driver import StorageError


class DatabaseFailed(Refusal):
    fault: str


class InternalError(Refusal):
    pass


class Pipeline:
    def __init__(self, admission: Admission, tasks: Tasks, metrics: Metrics) -> None:
        self._tasks = tasks
        self._metrics = metrics
        self._admission = admission
        self.requests = Signal[Request]()
        """Each request, as it arrives."""
        self.storage_failures = Signal[int]()
        """The id of a server in which a request met a failing database."""

    async def handle(
        self,
        request: Request,
        carry_out: Callable[[], Awaitable[Game | None]],
        kind: RequestKind,
        cost: float = 1,
    ) -> Refusal | None:
        """Admit the request and carry it out. If it fails, return what the user is to be told.

        `carry_out` does the work and answers the user. If it took a turn, it returns the game.
        """
        arrived_at = perf_counter()
        self.requests.announce(request)
        try:
            self._admission.admit(request.user_id, kind, cost)
            played = await carry_out()
        except Refusal as refusal:
            return refusal
        except StorageError as error:
            self._tasks.report(error)
            self.storage_failures.announce(request.venue.shard_key)
            return DatabaseFailed(error.fault.value)
        except Exception as error:  # noqa: BLE001 - the user is owed an answer whatever went wrong
            self._tasks.report(error)
            return InternalError()
        if played:
            self._admission.refund_turn(request.user_id, against_person=not played.computer_color)
            self._metrics.turn_seconds.observe(perf_counter() - arrived_at)
        return None
