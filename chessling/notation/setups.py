"""From the options of a challenge to a starting position, with the challenger as White."""

import re
from collections.abc import Iterator

from chessling.notation.text import fold, plain
from chessling.notation.typed import SQUARE
from chessling.notation.vocabulary import PIECE_NAMES, UnknownPiece, read_kind, without_remark
from chessling.refusal import Illegal, Malformed
from chessling.rules.army import MAX_PIECES, Army, ArmyOutOfRange
from chessling.rules.board import Size, Square
from chessling.rules.legality import OffBoard
from chessling.rules.pieces import Color, Kind, Piece
from chessling.rules.position import Position

_STANDARD = "KQRRBBNNPPPPPPPP"
ARMIES = {
    name: Army.of(map(Kind, letters))
    for name, letters in {
        "standard": _STANDARD,
        "quick": "KQRBNPP",
        "grand": f"{_STANDARD}ACPP",
    }.items()
}
STANDARD_START = Position.of(Size(), {}, ARMIES["standard"], ARMIES["standard"])

_USUAL = ("standard", "default", "normal", "classic", "chess", "standardni", "vychozi", "klasicka")
_PRESETS = {
    **ARMIES,
    **dict.fromkeys(_USUAL, ARMIES["standard"]),
    "rychla": ARMIES["quick"],
    "velka": ARMIES["grand"],
}
# Among single letters, `v` is the Czech rook.
_VERSUS = re.compile(r"\b(?:vs|versus|proti)\b\.?|(?<=[a-z]\w) v (?=[a-z]{2})")
_WITHOUT = re.compile(r"\b(?:without|no|minus|bez)\b")
_MARK = re.compile(r"[-/:|]")
_SPACED_MARK = re.compile(r" [-/:|] ")
# `KQkq` and `Ra1 rh8` may be two sides, as in a FEN, or one side typed on a phone.
_ARMY_IN_TWO_CASES = re.compile(r"(?:[A-Z0-9 ,]{2,}+|[A-Z](?=.$))(?<![0-9])[kqrbnp][kqrbnp0-9 ,]*+")
_SINGLE_LETTER = re.compile(r"\b([A-Za-z])@?[a-p][0-9]")
_SEPARATORS = re.compile(r"[,;+&]|\b(?:and|the)\b")
_NUMBER_NAMES = (
    "one jeden jedna jednu",
    "two both dva dve oba obe",
    "three tri",
    "four ctyri",
    "five pet",
    "six sest",
    "seven sedm",
    "eight osm",
    "nine devet",
    "ten deset",
)
_NUMBERS = {name: str(n) for n, names in enumerate(_NUMBER_NAMES, 1) for name in names.split()}
_PLURAL_ENDINGS = ("s", "ci", "cu", "aku", "ove", "veze", "vezi")
_GROUP = re.compile(r" *(?:(?P<count>[0-9]{1,6}) *[x×*]? *)?(?P<name>[a-z♔-♟]+) *")
_CAPITAL_A = re.compile(r"\bA\b(?= ?(?P<next>\w*))")
_A_AS_A_PIECE = re.compile(
    r"(?<=[^a-z][a-z] )a(?= [0-9]*[a-z]\b)"  # As in `k q a c`.
    rf"|(?<![0-9x×*] )(?<=[ ,;+&])a(?= *(?:{_SEPARATORS.pattern}))"  # As in `king, a, c`.
)
_STANDING = re.compile(rf" *(?P<name>[a-z♔-♟]+?) *(?:@|on |at |na )? *(?P<square>{SQUARE}) *")


class UnreadableBoard(Malformed):
    text: str


class UnreadableArmy(Malformed):
    text: str


class HowMany(Malformed):
    text: str


class UnreadableSetup(Malformed):
    text: str


class UnclearSides(Malformed):
    text: str


class HandicapNotInArmy(Illegal):
    piece: Kind


class TwoSidedHandicap(Illegal):
    pass


class SetupNotInArmy(Illegal):
    piece: Kind
    square: Square


class SquareUsedTwice(Illegal):
    square: Square


def build_position(
    board: str | None, army: str | None, handicap: str | None, setup: str | None
) -> Position:
    mine, theirs = read_armies(army) if army else (ARMIES["standard"], ARMIES["standard"])
    if handicap:
        mine = _less(mine, _read_handicap(handicap))
    position = Position.of(read_size(board) if board else Size(), {}, mine, theirs)
    for square, piece in _read_standing(setup) if setup else ():
        position = _stand(position, square, piece)
    return position


def read_size(text: str) -> Size:
    """Read a size such as `10x8`, with the files first, or `6` for a square board."""
    meant = re.sub(r" (?:board|squares|poli)$", "", _meant(text))
    if meant in _USUAL:
        return Size()
    match = re.fullmatch(r"([0-9]{1,6})(?:(?: ?(?:[x×*/]|by|na|krat) ?| )([0-9]{1,6}))?", meant)
    if not match:
        raise UnreadableBoard(text)
    return Size(int(match[1]), int(match[2] or match[1]))


def read_armies(text: str) -> tuple[Army, Army]:
    """Read one army for both sides, or `MINE vs THEIRS`."""
    sides = _sides(text)
    if len(sides) > 2:
        raise UnreadableArmy(text)
    letters = plain(without_remark(text))
    if _ARMY_IN_TWO_CASES.fullmatch(letters) and not letters.islower():
        raise UnclearSides(text)
    return _read_army(sides[0], text), _read_army(sides[-1], text)


def _sides(text: str) -> list[str]:
    """Split at `vs`, or else at the one mark that stands out. Other marks only list pieces."""
    sides = [_spell_out_minus(side) for side in _VERSUS.split(_meant(text))]
    if len(sides) == 1:
        (whole,) = sides
        if len(_SPACED_MARK.findall(whole)) == 1:
            sides = _SPACED_MARK.split(whole)
        elif _MARK.findall(whole) == ["-"]:
            raise UnclearSides(text)
        elif len(_MARK.findall(whole)) == 1:
            sides = _MARK.split(whole)
    return [_MARK.sub(" ", side) for side in sides]


def _spell_out_minus(side: str) -> str:
    """A dash takes pieces away only from a named army: `quick - Q`."""
    before, _, after = side.partition("-")
    follows_army = any(word in _PRESETS for word in before.split())
    is_minus = follows_army and after.strip().partition(" ")[0] not in _PRESETS
    return side.replace("-", " minus ") if is_minus else side


def _read_army(side: str, text: str) -> Army:
    """Read an army such as `standard` or `standard without queen`."""
    whole, *left_out = _WITHOUT.split(side)
    army = _read_pieces(whole, text)
    return _less(army, _read_pieces(" ".join(left_out), text)) if left_out else army


def _less(army: Army, given_up: Army) -> Army:
    for kind in given_up:
        if kind not in army:
            raise HandicapNotInArmy(kind)
        army = army.minus(kind)
    return army


def _read_handicap(text: str) -> Army:
    """Read a handicap such as `Q` or `without queen`."""
    if _VERSUS.search(_meant(text)):
        raise TwoSidedHandicap
    return _read_pieces(_WITHOUT.sub(" ", _meant(text).replace("-", " ")), text)


def _meant(text: str) -> str:
    words = without_remark(text).split()
    if any(word.isupper() for word in words):
        # Among capitals these are no pieces: `K a D` is Czech, and `KQ v KR` is "versus".
        words = [{"a": "and", "v": "vs"}.get(word, word) for word in words]
    if not text.isupper():  # In a text that is all capitals, `A` may also be the Czech "and".
        words = _CAPITAL_A.sub(_archbishop_unless_article, " ".join(words)).split()
    meant = " ".join(_NUMBERS.get(word, word) for word in map(fold, words))
    return meant.replace("bez veze", "bez 1 veze")  # Here it is not the plural.


def _archbishop_unless_article(match: re.Match[str]) -> str:
    return "a" if _is_piece_word(fold(match["next"])) else "archbishop"


def _is_piece_word(name: str) -> bool:
    return len(name) > 1 and name in PIECE_NAMES


def _read_pieces(side: str, text: str) -> Army:
    # An `a` that is clearly an archbishop gets a count, so that it is not dropped below.
    groups = _scan(_GROUP, _A_AS_A_PIECE.sub("1a", f" {side}"))
    if not groups:
        raise UnreadableArmy(text)
    words = [group for group in groups if _is_piece_word(group["name"])]
    if any(word["name"].endswith(_PLURAL_ENDINGS) and not word["count"] for word in words):
        raise HowMany(text)
    if words:  # Among words, an `a` with no count is the English article or the Czech "and".
        groups[:-1] = [group for group in groups[:-1] if group["name"] != "a" or group["count"]]
    counted = [pair for group in groups for pair in _count(group["name"], int(group["count"] or 1))]
    total = sum(count for _, count in counted)
    if not 1 <= total <= MAX_PIECES:
        raise ArmyOutOfRange(total)
    return Army.of(kind for kind, count in counted for _ in range(count))


def _count(name: str, count: int) -> list[tuple[Kind, int]]:
    if preset := _PRESETS.get(name):
        return [(kind, count) for kind in preset]
    if name in PIECE_NAMES:
        return [(PIECE_NAMES[name], count)]
    if any(letter not in PIECE_NAMES for letter in name):
        raise UnknownPiece(name)
    return [(PIECE_NAMES[name[0]], count), *((PIECE_NAMES[letter], 1) for letter in name[1:])]


def _read_standing(text: str) -> Iterator[tuple[Square, Piece]]:
    sides = [_scan(_STANDING, side) for side in _sides(text)]
    if len(sides) > 2 or None in sides or not any(sides):
        raise UnreadableSetup(text)
    cases = {letter.isupper() for letter in _SINGLE_LETTER.findall(without_remark(text))}
    if len(sides) == 1 and len(cases) > 1:
        raise UnclearSides(text)
    for color, matches in zip(Color, sides, strict=False):
        for match in matches or ():
            yield Square.named(match["square"]), Piece(color, read_kind(match["name"]))


def _scan(pattern: re.Pattern[str], text: str) -> list[re.Match[str]] | None:
    """The matches that make up the whole of a list, or None if something is left over."""
    text = _SEPARATORS.sub(" ", text).strip()
    matches: list[re.Match[str]] = []
    while (start := matches[-1].end() if matches else 0) < len(text):
        match = pattern.match(text, start)
        if not match:
            return None
        matches.append(match)
    return matches


def _stand(position: Position, square: Square, piece: Piece) -> Position:
    if square not in position.size:
        raise OffBoard(square, position.size)
    if position.at(square):
        raise SquareUsedTwice(square)
    hand = position.hand(piece.color)
    if piece.kind not in hand:
        raise SetupNotInArmy(piece.kind, square)
    return position.with_squares({square: piece}).with_hand(piece.color, hand.minus(piece.kind))
