"""What people call the pieces, in any of the bot's languages."""

from chessling.notation.text import bounded, fold
from chessling.refusal import Malformed
from chessling.rules.pieces import Kind

_NAMES = {
    Kind.KING: "k ♔ ♚ king kings král krále králové králů králem",
    Kind.QUEEN: "q d ♕ ♛ queen queens dáma dámu dámy dam dámou"
    " královna královnu královny královen královnou",
    Kind.ROOK: "r v ♖ ♜ rook rooks věž věže věží",
    Kind.BISHOP: "b s ♗ ♝ bishop bishops střelec střelce střelci střelců střelcem",
    Kind.KNIGHT: "n j ♘ ♞ knight knights jezdec jezdce jezdci jezdců jezdcem kůň koně koní koněm"
    " koník koníka koníci koníků",
    Kind.PAWN: "p ♙ ♟ pawn pawns pěšec pěšce pěšci pěšců pěšcem pěšák pěšáka pěšáci pěšáky pěšáků",
    Kind.ARCHBISHOP: "a archbishop archbishops arcibiskup arcibiskupa arcibiskupové arcibiskupů"
    " arcibiskupy arcibiskupem",
    Kind.CHANCELLOR: "c chancellor chancellors kancléř kancléře kancléři kancléřů kancléřem",
    Kind.AMAZON: "z amazon amazons amazonka amazonku amazonky amazonek amazonkou",
}
PIECE_NAMES = {fold(name): kind for kind, names in _NAMES.items() for name in names.split()}

REMARK = "·"
"""In a suggestion, this sign stands between the value and a remark on it: `Knight · 2 in hand`."""


class UnknownPiece(Malformed):
    text: str


def without_remark(text: str) -> str:
    return bounded(text).partition(REMARK)[0]


def read_kind(text: str) -> Kind:
    kind = PIECE_NAMES.get(fold(without_remark(text)))
    if kind is None:
        raise UnknownPiece(text)
    return kind
