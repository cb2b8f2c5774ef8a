"""The steps that every request takes, whether it comes from Discord or from a page."""

from collections.abc import Awaitable, Callable
from time import perf_counter

from bot.core.admission import Admission, RequestKind
from bot.core.requests import Request
from bot.core.runtime.signal import Signal
from chessling.game.game import Game
from chessling.refusal import Refusal
from storage.engine.driver import StorageError


class DatabaseFailed(Refusal):
    fault: str


class InternalError(Refusal):
    pass


class Pipeline:
    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self.requests = Signal[Request]()
        """Each request, as it arrives."""
        self.errors = Signal[Exception]()
        """Each error that stopped a request and that the host should know about."""
        self.storage_failures = Signal[int]()
        """The id of a server in which a request met a failing database."""
        self.turn_seconds = Signal[float]()
        """The time from the arrival of an accepted turn to its answer."""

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
            self.errors.announce(error)
            self.storage_failures.announce(request.venue.shard_key)
            return DatabaseFailed(error.fault.value)
        except Exception as error:  # noqa: BLE001 - the user is owed an answer whatever went wrong
            self.errors.announce(error)
            return InternalError()
        if played:
            self._admission.refund_turn(request.user_id, against_person=not played.computer_color)
            self.turn_seconds.announce(perf_counter() - arrived_at)
        return None
