"""A Swiss as a tournament report file (TRF), FIDE's format for pairing and checking programs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from anyascii import anyascii

from chessling.refusal import Illegal
from chessling.tournament.event import Pairing, System, Tournament
from chessling.tournament.log import LogKind
from chessling.tournament.results import Result
from chessling.tournament.standings import TableRow, standings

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
    cards, written = tournament.cards(), _distinct_names(tournament, names)
    rows = sorted(standings(tournament), key=lambda row: row.number)
    records = [
        f"012 {_in_ascii(tournament.name)}",
        f"062 {len(rows)}",
        "092 Individual Swiss system",
        f"142 {tournament.rounds}",
        "152 W",
        "192 FIDE_DUTCH",  # Pairing programs disagree on the year that may follow this name.
        "212 PTS,BH/C1,BH,SB",
        *(_player(row, written[row.number], cards[row.number]) for row in rows),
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
    return " ".join("".join(filter(str.isprintable, anyascii(text))).split())


def _distinct_names(tournament: Tournament, names: Mapping[int, Sequence[str]]) -> dict[int, str]:
    """Give each player their first name that has a letter or digit and looks like no other."""
    choices = {}
    for number in tournament.numbers:
        fitted = (_in_ascii(name)[:_NAME_WIDTH].rstrip() for name in names.get(number, ()))
        choices[number] = [*(n for n in fitted if any(map(str.isalnum, n))), f"Player {number}"]
    while True:
        uses = Counter(own[0].lower() for own in choices.values())
        alike = [own for own in choices.values() if uses[own[0].lower()] > 1 and len(own) > 1]
        if not alike:
            return {number: own[0] for number, own in choices.items()}
        for own in alike:
            del own[0]


def _player(row: TableRow, name: str, card: Sequence[Pairing]) -> str:
    """The format has fixed columns. Those for ratings, federations and birthdays stay empty."""
    who = f"001 {row.number:4}{'':6}{name}"
    return f"{who:80}{row.points:4.1f} {row.place:4}{''.join(map(_round, card))}"


def _round(pairing: Pairing) -> str:
    assert pairing.result is not None
    color = pairing.color or "-"
    return f"  {pairing.opponent or '0000':>4} {color} {_RESULTS[pairing.result]}"


def _prohibited_pairs(tournament: Tournament) -> Iterator[str]:
    """FIDE may pair two players again after a forfeit. We do not: it looks like a fault."""
    for board in tournament.boards:
        if board.result and not board.result.was_played and board.round != tournament.rounds:
            rounds = f"{board.round + 1:3} {tournament.rounds:3}"
            yield f"260 {rounds} {board.player:4} {board.opponent:4}"
