"""Swiss pairing by FIDE's Dutch system, which py4swiss works out from all the earlier rounds."""

# py4swiss has no wheels for some machines, so it is imported only when a round is paired.
# ruff: noqa: PLC0415

from importlib.util import find_spec
from typing import TYPE_CHECKING

from chessling.refusal import Refusal
from chessling.tournament.event import Pairing, Tournament
from chessling.tournament.results import Result

if TYPE_CHECKING:
    from py4swiss.trf import ParsedTrf

_TRF_RESULTS = {
    Result.WIN: "1",
    Result.DRAW: "=",
    Result.LOSS: "0",
    Result.FORFEIT_WIN: "+",
    Result.FORFEIT_LOSS: "-",
    Result.ANNULLED: "-",
    Result.BYE: "U",
    Result.LATE: "Z",
    Result.WITHDRAWN: "Z",
}


class SwissNotInstalled(Refusal):
    command: str = "pip install '.[swiss]'"


def is_installed() -> bool:
    return find_spec("py4swiss") is not None


def require_installed() -> None:
    if not is_installed():
        raise SwissNotInstalled


def pairs(tournament: Tournament) -> list[tuple[int, int]]:
    """White and Black on each board of the next round: none, if the rules allow no pairing."""
    require_installed()
    from py4swiss.engines import DutchEngine
    from py4swiss.engines.common import PairingError

    if len(tournament.playing) < 2:
        return []
    try:
        boards = DutchEngine.generate_pairings(_report(tournament))
    except PairingError:
        return []
    return [(board.white, board.black) for board in boards if board.black]


def _report(tournament: Tournament) -> "ParsedTrf":
    """The event so far, in the terms of FIDE's tournament report file."""
    from py4swiss.trf import ParsedTrf
    from py4swiss.trf.codes import PlayerCode
    from py4swiss.trf.results import RoundResult
    from py4swiss.trf.sections import PlayerSection, XSection

    assert tournament.rounds is not None
    players = [
        PlayerSection(
            code=PlayerCode("001"),
            starting_number=number,
            rank=number,
            points_times_ten=round(10 * sum(p.result.points for p in card if p.result)),
            results=[RoundResult.from_string(_trf_round(pairing)) for pairing in card],
        )
        for number, card in tournament.cards().items()
    ]
    settings = XSection(
        number_of_rounds=tournament.rounds,
        zeroed_ids=set(tournament.numbers) - set(tournament.playing),
        # FIDE lets two players be paired again after a forfeit, which to them looks like a fault.
        forbidden_pairs={(p.player, p.opponent) for p in tournament.pairings if p.opponent},
    )
    return ParsedTrf(player_sections=players, x_section=settings)


def _trf_round(pairing: Pairing) -> str:
    assert pairing.result is not None
    color = pairing.color.value if pairing.color else "-"
    return f"{pairing.opponent or 0:4} {color} {_TRF_RESULTS[pairing.result]}"
