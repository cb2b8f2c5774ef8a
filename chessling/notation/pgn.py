"""Games as PGN: written strictly, and read as people and other programs save them."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from chessling.notation.fen import explaining_hands, may_end_in_hands, parse_fen, to_fen
from chessling.notation.pgn_text import (
    PASS,
    Number,
    VariationWord,
    Written,
    find_games,
    read_result,
)
from chessling.notation.setups import STANDARD_START
from chessling.notation.text import decode, fold
from chessling.notation.typed import read_action
from chessling.notation.variations import Branch, movetext
from chessling.refusal import Illegal, Malformed, Refusal
from chessling.rules.actions import Action
from chessling.rules.legality import has_legal_action, play, winner
from chessling.rules.pieces import Color
from chessling.rules.position import Position

MAX_BYTES = 1_000_000
UNFINISHED = "*"
ABANDONED, ADJUDICATION = "abandoned", "adjudication"

_ROSTER = ("Event", "Site", "Date", "Round", "White", "Black")
_DESCRIPTIVE = (*_ROSTER, "TimeControl", "Termination")
_UNKNOWN = ("", "?", "-")
# What programs write when they do not know the variant.
_NO_VARIANT = (*_UNKNOWN, "standard", "normal", "chess", "from position", "fairy", "unknown")
_LONGEST_PROSE = 200


class PgnTooLarge(Illegal):
    pass


class PgnTooFewGames(Illegal):
    count: int


class PgnOtherGame(Illegal):
    pass


class PgnOtherVariant(Illegal):
    text: str


class NoPassing(Illegal):
    pass


class PgnMisnumbered(Malformed):
    text: str
    due: str


class PgnResultsDisagree(Malformed):
    tagged: str
    written: str


class PgnWrongResult(Illegal):
    written: str
    played: str


class PgnIllegalAction(Illegal):
    turn: int
    text: str
    reason: Refusal


@dataclass(frozen=True, slots=True)
class Transcript:
    """A whole game as it was played."""

    start: Position
    actions: tuple[Action, ...]
    result: str = UNFINISHED
    tags: Mapping[str, str] = field(default_factory=dict, compare=False)
    branches: tuple[Branch, ...] = ()
    """The variations that are to be written with it."""

    @property
    def is_finished(self) -> bool:
        return self.result != UNFINISHED

    @property
    def descriptive_tags(self) -> dict[str, str]:
        """The tags that say who played, where and how it ended, under their standard names."""
        given = {name.lower(): value for name, value in self.tags.items()}
        return {name: given[name.lower()] for name in _DESCRIPTIVE if given.get(name.lower())}


@dataclass(frozen=True, slots=True)
class Reading:
    """One game of a file, and what the reader should be told about how it was read."""

    game: Transcript
    number: int
    """Which game of the file it is, counting from 1."""
    games_in_file: int
    prose: str = ""
    """The start of any text before or after the game, which was not read."""
    is_fen_in_doubt: bool = False
    """The FEN's last rank may have been meant as the hands."""
    variations: Sequence[VariationWord] = field(default=(), compare=False)
    """They are not yet checked against the rules. `read_variations` does that."""


def write_pgn(game: Transcript) -> str:
    tags = {**dict.fromkeys(_ROSTER, "?"), "Date": "????.??.??", "Result": "", **game.tags}
    tags |= {"Result": game.result, "Variant": "chessling", "SetUp": "1", "FEN": to_fen(game.start)}
    header = "".join(f'[{name} "{_escape(value)}"]\n' for name, value in tags.items())
    turns = f"{movetext(game.start, game.actions, game.branches)} {game.result}".lstrip()
    return f"{header}\n{textwrap.fill(turns, 79, break_on_hyphens=False)}\n"


def result_from(white_points: float, black_points: float) -> str:
    """PGN has no result for a game that gave neither player a point, so that one is unfinished."""
    results = {(1.0, 0.0): "1-0", (0.0, 1.0): "0-1", (0.5, 0.5): "1/2-1/2"}
    return results.get((white_points, black_points), UNFINISHED)


def read_pgn(data: bytes, number: int = 1) -> Reading:
    """Read one game of a file. A fault in another of its games does not matter."""
    if len(data) > MAX_BYTES:
        raise PgnTooLarge
    games = find_games(decode(data))
    # If the last game that was found is broken, that may be why no more were found.
    written = games[min(number, len(games)) - 1]
    if isinstance(written, Refusal):
        raise written
    if number > len(games):
        raise PgnTooFewGames(len(games))
    variant = written.tags.get("Variant", "")
    if "chessling" not in fold(variant) and fold(variant) not in _NO_VARIANT:
        raise PgnOtherVariant(variant)
    fen = written.tags.get("Fen", "")
    start = STANDARD_START if fen.strip() in _UNKNOWN else parse_fen(fen)
    with explaining_hands(fen):
        actions, end = _play_through(start, written)
        result = _result(written, end)
    return Reading(
        Transcript(start, actions, result, written.tags),
        number,
        len(games),
        " ".join(written.prose)[:_LONGEST_PROSE] if any(map(str.isalnum, written.prose)) else "",
        may_end_in_hands(fen),
        written.variations,
    )


def _play_through(start: Position, written: Written) -> tuple[tuple[Action, ...], Position]:
    """If the game has both a wrong move number and an illegal action, report the earlier."""
    position = start
    actions: list[Action] = []
    wrong, due = next(_wrong_numbers(start, written), (None, ""))
    for word in written.actions[: wrong.turns_before if wrong else None]:
        try:
            action = read_action(position, word)
        except Refusal as refusal:
            is_chess = not any(position.cells) and not any("@" in w for w in written.actions)
            reason = (
                NoPassing() if PASS.fullmatch(word) else PgnOtherGame() if is_chess else refusal
            )
            raise PgnIllegalAction(len(actions) + 1, word, reason) from refusal
        position = play(position, action)
        actions.append(action)
    if wrong:
        following = written.actions[wrong.turns_before : wrong.turns_before + 1]
        raise PgnMisnumbered(" ".join([wrong.text.strip(), *following]), due)
    return tuple(actions), position


def _wrong_numbers(start: Position, written: Written) -> Iterator[tuple[Number, str]]:
    """Each number that shows a turn to be missing or given to the wrong side, and what was due."""
    numbers, second = written.numbers, start.turn is Color.BLACK
    if not numbers:
        return
    first = numbers[0].value - (numbers[0].turns_before + second) // 2
    if first not in (0, 1) and start == STANDARD_START:
        first = 1
    places = [(number.turns_before, number.value) for number in numbers if not number.is_blacks]
    # Some people give every turn its own number, instead of every pair of turns.
    if len(places) > 1 and places == [(turn, first + turn) for turn in range(len(written.actions))]:
        return
    plain = set(places)
    for number in numbers:
        moves, is_blacks = divmod(number.turns_before + second, 2)
        turn, value = number.turns_before, first + moves
        # Black's number may lack its dots if a neighbour shows whose it is.
        is_vouched_for = is_blacks and not plain.isdisjoint(
            {(turn - 1, value), (turn + 1, value + 1)}
        )
        if number.value != value or not (number.is_blacks == is_blacks or is_vouched_for):
            yield number, f"{value}{'...' if is_blacks else '.'}"


def _result(written: Written, end: Position) -> str:
    tagged = read_result(written.tags.get("Result", ""))
    claims = [claim for claim in (tagged, written.result) if claim and claim != UNFINISHED]
    if len(set(claims)) > 1:
        raise PgnResultsDisagree(*claims)
    # An organiser's ruling may overturn what happened on the board.
    if has_legal_action(end) or written.tags.get("Termination", "").lower() == ADJUDICATION:
        return claims[0] if claims else UNFINISHED
    played = {Color.WHITE: "1-0", Color.BLACK: "0-1", None: "1/2-1/2"}[winner(end)]
    if claims and claims[0] != played:
        raise PgnWrongResult(claims[0], played)
    return played


def _escape(value: str) -> str:
    one_line = "".join(c if c.isprintable() else " " for c in value)
    return one_line.replace("\\", "\\\\").replace('"', '\\"')
