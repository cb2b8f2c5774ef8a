"""A Swiss as a tournament report file (TRF), FIDE's format for pairing and checking programs."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from chessling.refusal import Illegal
from chessling.tournament.event import Pairing, System, Tournament
from chessling.tournament.log import LogKind
from chessling.tournament.results import Result
from chessling.tournament.standings import Standing, standings

_RESULTS = {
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
_NAME_WIDTH = 33


class TrfIsForSwiss(Illegal):
    pass


def write_trf(tournament: Tournament, names: Mapping[int, Sequence[str]]) -> str:
    """The finished rounds, in ASCII. Each starting number has names, the preferred one first."""
    if tournament.system is not System.SWISS:
        raise TrfIsForSwiss
    if tournament.undecided:
        finished = (pairing for pairing in tournament.pairings if pairing.round < tournament.round)
        tournament = replace(tournament, pairings=tuple(finished))
    if tournament.is_over:
        tournament = replace(tournament, rounds=tournament.round)
    cards = tournament.cards()
    rows = sorted(standings(tournament), key=lambda row: row.number)
    records = [
        f"012 {_in_ascii(tournament.name)}",
        f"062 {len(rows)}",
        "092 Individual Swiss system",
        f"142 {tournament.rounds}",
        "152 W",
        "192 FIDE_DUTCH_2026",
        "212 PTS,BH/C1,BH,SB",
        *(_player(row, names.get(row.number, ()), cards[row.number]) for row in rows),
        *_prohibited_pairs(tournament),
    ]
    return "".join(f"{record}\r\n" for record in records)


def has_late_ruling(tournament: Tournament) -> bool:
    """True if a result was ruled on after a later round had been paired by it."""
    paired = 0
    for entry in tournament.log:
        if entry.kind is LogKind.ROUND_PAIRED:
            paired = entry.round
        elif entry.kind is LogKind.RULED and entry.round < paired:
            return True
    return False


def _in_ascii(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if c.isascii() and c.isprintable()).strip()


def _player(row: Standing, names: Sequence[str], card: Sequence[Pairing]) -> str:
    """The format has fixed columns. Those for ratings, federations and birthdays stay empty."""
    name = next(filter(None, map(_in_ascii, names)), f"Player {row.number}")[:_NAME_WIDTH]
    who = f"001 {row.number:4}{'':6}{name}"
    return f"{who:80}{row.points:4.1f} {row.place:4}{''.join(map(_round, card))}"


def _round(pairing: Pairing) -> str:
    assert pairing.result is not None
    color = pairing.color.value if pairing.color else "-"
    return f"  {pairing.opponent or '0000':>4} {color} {_RESULTS[pairing.result]}"


def _prohibited_pairs(tournament: Tournament) -> Iterator[str]:
    """FIDE may pair two players again after a forfeit. We do not: it looks like a fault."""
    for board in tournament.boards:
        if board.result and not board.result.was_played and board.round != tournament.rounds:
            rounds = f"{board.round + 1:3} {tournament.rounds:3}"
            yield f"260 {rounds} {board.player:4} {board.opponent:4}"
