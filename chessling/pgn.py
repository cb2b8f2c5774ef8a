"""Games as PGN: written strictly, and read as people and other programs save them."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from chessling.actions import Action
from chessling.fen import parse_fen, to_fen
from chessling.game import MAX_TURNS
from chessling.pieces import Color
from chessling.position import Position
from chessling.refusal import Illegal, Malformed, Refusal
from chessling.rules import play
from chessling.setups import STANDARD_START
from chessling.text import TextTooLong, decode
from chessling.turn import replay
from chessling.typed import read_action

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
UNFINISHED = "*"

_RESULTS = {"win": "1-0", "loss": "0-1", "draw": "1/2-1/2", "unfinished": UNFINISHED}
_ROSTER = ("Event", "Site", "Date", "Round", "White", "Black")
_TOKEN = re.compile(
    r"""
      \[ \s*+ (?P<name>\w++) \s*+
        " (?P<value> (?: [^"\\\r\n] | \\. | "(?!\s*+\]) ){0,2000}+ ) " \s*+ \]
    | \{ [^}]*+ \} | (?: ; | ^% ) [^\r\n]*+ | \$ [0-9]++
    | (?P<unclosed> \{ )
    | (?P<win> 1 [ ]?[-–:][ ]? 0 ) | (?P<loss> 0 [ ]?[-–:][ ]? 1 ) | (?P<unfinished> \* )
    | (?P<draw> (?: 1/2 | ½ | 0[.,]5 ) (?: [ ]?[-–:][ ]? (?: 1/2 | ½ | 0[.,]5 ) )? )
    | (?P<first> 1 \. (?! \s*+ [.…] ) ) | [0-9]++ (?: [.…]++ | (?=\s) )
    | (?P<bracket> [()] )
    # A tag that never closes takes its line with it, or each one in the line would be tried.
    | (?P<word> \[ \s*+ \w++ \s*+ " [^\r\n]*+ | [^\s(){;$*]++ )
    """,
    re.VERBOSE | re.MULTILINE,
)


class PgnTooLarge(Illegal):
    pass


class PgnTooDeep(Illegal):
    most: int = MAX_DEPTH


class PgnTooLong(Illegal):
    most: int = MAX_TURNS


class PgnUnbalanced(Malformed):
    text: str


class PgnEmpty(Malformed):
    pass


class PgnOtherGame(Illegal):
    pass


class PgnIllegalAction(Illegal):
    turn: int
    move: int
    """As the file numbers it: once for a turn of each side."""
    text: str
    reason: Refusal


@dataclass(frozen=True, slots=True)
class Transcript:
    """A whole game as it was played."""

    start: Position
    actions: tuple[Action, ...]
    result: str = UNFINISHED
    tags: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def is_finished(self) -> bool:
        return self.result != UNFINISHED


@dataclass(frozen=True, slots=True)
class Reading:
    first: Transcript
    more_games: bool


def write_pgn(game: Transcript) -> str:
    tags = {**dict.fromkeys(_ROSTER, "?"), "Date": "????.??.??", "Result": "", **game.tags}
    tags |= {"Result": game.result, "Variant": "chessling", "SetUp": "1", "FEN": to_fen(game.start)}
    header = "".join(f'[{name} "{_escape(value)}"]\n' for name, value in tags.items())
    sans = (played.san for _, played in replay(game.start, game.actions) if played)
    movetext = " ".join([*numbered(game.start, sans), game.result])
    return f"{header}\n{textwrap.fill(movetext, 79, break_on_hyphens=False)}\n"


def numbered(start: Position, sans: Iterable[str], skipped: int = 0) -> Iterator[str]:
    """`7... Nf6`, `8. Q@e4`, `Nxe4`: each action, after its move number where one is due."""
    for index, san in enumerate(sans):
        offset = skipped + index + (start.turn is Color.BLACK)
        number = start.move_number + offset // 2
        if offset % 2 == 0:
            yield f"{number}. {san}"
        else:
            yield san if index else f"{number}... {san}"


def read_pgn(data: bytes) -> Reading:
    if len(data) > MAX_BYTES:
        raise PgnTooLarge
    tags: dict[str, str] = {}
    words: list[str] = []
    result, more_games = None, False
    for token in _main_line(decode(data)):
        is_heading = token["name"] and (result or words or token["name"].title() in tags)
        # After a result, words such as "White wins" are no game; a placement is.
        follows_result = result and (token["first"] or "@" in token[0])
        if is_heading or follows_result or (token["first"] and len(words) > 1):
            more_games = True
            break
        if token["name"]:
            tags[token["name"].title()] = re.sub(r'\\(["\\])', r"\1", token["value"])
        elif token["word"] and not result:
            words.append(token["word"])
        else:
            result = result or _result(token)
    if not (words or tags):
        raise PgnEmpty
    start = parse_fen(tags["Fen"]) if "Fen" in tags else STANDARD_START
    result = result or _result(_TOKEN.fullmatch(tags.get("Result", ""))) or UNFINISHED
    return Reading(Transcript(start, tuple(_actions(start, words)), result, tags), more_games)


def _result(token: re.Match[str] | None) -> str | None:
    return _RESULTS.get(token.lastgroup or "") if token else None


def _main_line(text: str) -> Iterator[re.Match[str]]:
    """Tags, actions, results and each `1.`, without comments, variations and marks."""
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += {"(": 1, ")": -1}.get(token["bracket"], 0)
        if token["unclosed"] or depth < 0:
            raise PgnUnbalanced(token[0])
        if depth > MAX_DEPTH:
            raise PgnTooDeep
        is_action = token["word"] and any(map(str.isalnum, token["word"]))
        if depth == 0 and (token["name"] or token["first"] or _result(token) or is_action):
            yield token
    if depth:
        raise PgnUnbalanced("(")


def _actions(position: Position, words: list[str]) -> Iterator[Action]:
    for turn, word in enumerate(words, start=1):
        if turn > MAX_TURNS:
            raise PgnTooLong
        try:
            action = read_action(position, word.rstrip("+-=/±∓∞!?#,"))
        except Refusal as refusal:
            is_chess = not any(position.cells) and not any("@" in other for other in words)
            is_chess = is_chess and not isinstance(refusal, TextTooLong)
            reason = PgnOtherGame() if is_chess else refusal
            raise PgnIllegalAction(turn, position.move_number, word, reason) from refusal
        position = play(position, action)
        yield action


def _escape(value: str) -> str:
    one_line = "".join(c if c.isprintable() else " " for c in value)
    return one_line.replace("\\", "\\\\").replace('"', '\\"')
