"""Finds the games in a PGN text, as people and other programs save it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice
from typing import NamedTuple

from chessling.notation.text import bounded, visible
from chessling.refusal import Illegal, Malformed, Refusal
from chessling.rules.legality import MAX_TURNS

MAX_DEPTH = 32
MAX_WORDS = 100_000
"""The limit for one game, with its comments and variations."""
MAX_GAMES = 2000
PASS = re.compile(r"[-–—]{2,}|—|Z0|0000|@@@@|<>|\(?(?:null|pass)\)?", re.IGNORECASE)

_TO = r"[ ]?[-‐‑‒–—−:][ ]?"
_HALF = r"(?:1[/⁄]2|½|0[.,]5)"
_RESULT = rf"""(?: (?P<win> 1{_TO}0 ) | (?P<loss> 0{_TO}1 ) | (?P<draw> {_HALF}(?:{_TO}{_HALF})? )
                 | (?P<unfinished> \* | 0{_TO}0 ) ) (?! [0-9] | [-:][0-9] )"""
_RESULTS = {"win": "1-0", "loss": "0-1", "draw": "1/2-1/2", "unfinished": "*"}
# Programs leave quotes unescaped, and the backslash that ends a Windows path.
_VALUE = r"""(?: [^"\\\n] | \\(?="\][ ]*+$) | \\. | "(?!\s*+\]) ){0,2000}+"""
# The standard ends a comment at its first `}`, but people nest braces. A comment is read as nested
# only if its braces balance within one game. The standard would then leave a `}` over.
_NESTED = reduce(
    lambda inner, _: rf"\{{ (?: [^{{}}\n]++ | \n(?!\[\w) | {inner} )*+ \}}", range(4), "(?!)"
)
_TOKEN = re.compile(
    rf"""
      (?P<tag> \[ \s*+ (?P<name> \w[-+#=:.\w]*+ ) \s*+
        " (?P<value> {_VALUE} (?: \n(?!\[) {_VALUE} )?+ ) " \s*+ \] )
    | (?P<loose_tag> ^\[ (?P<loose_name> [A-Z][-\w]*+ ) (?P<loose_value> [ :=] .*) \] [ \t]*+ $ )
    # A tag that never closes takes its line with it, or each one in the line would be tried.
    | (?P<broken_tag> \[ \s*+ \w[-+#=:.\w]*+ \s*+ " .*+ )
    | (?P<comment> {_NESTED} | \{{ [^}}]*+ \}} | \[% [^][\n]*+ \] | (?: ; | ^% ) .*+ | \$ [0-9]++ )
    | (?P<unclosed> \{{ (?s:.*+) )
    | {_RESULT}
    | (?P<number> (?!0000) (?P<digits> [0-9]{{1,9}}+ ) (?: \. | (?=[\s…]) )
        (?P<dots> \s*+ [.…] [.… ]*+ )? )
    | (?P<bracket> [()] )
    | (?P<word> (?: \w[ ](?=@) )? (?: (?<!@)@[ ] | [^\s(){{}};$*,] )++ | \S )
    """,
    re.VERBOSE | re.MULTILINE,
)
_A_RESULT = re.compile(_RESULT, re.VERBOSE)
_MARKS = r"(?:[^\w@♔-♟]|T?N)*+"
_ONLY_MARKS = re.compile(_MARKS)
_MARKED = re.compile(rf"(?P<action>.*[0-9]){_MARKS}")
_LIKE_AN_ACTION = re.compile(
    r"(?:\S{0,20} ?@ ?|[^0-9]?\W?[a-p]?[0-9]{0,2}[-–x×:]?)[a-p][0-9]{1,2}\W*", re.IGNORECASE
)
_MOST_WORDS_OF_PROSE = 10_000
_LONGEST_VARIATION_WORD = 40
_NEXT_EVENT = re.compile(r'^\[Event "', re.MULTILINE)
_QUOTES = " :=\"'“”„‘’"
_BINDING_TAGS = ("Fen", "Result", "Variant")

_Tokens = Iterator[re.Match[str]]


class PgnEmpty(Malformed):
    pass


class PgnTooDeep(Illegal):
    most: int = MAX_DEPTH


class PgnTooWordy(Illegal):
    most: int = MAX_WORDS


class PgnTooManyGames(Illegal):
    most: int = MAX_GAMES


class PgnTooLong(Illegal):
    most: int = MAX_TURNS


class PgnUnbalanced(Malformed):
    text: str


class PgnUnreadableTag(Malformed):
    text: str


class PgnTagsDisagree(Malformed):
    text: str


class PgnInterrupted(Malformed):
    text: str
    """The action with which the game goes on."""


class Number(NamedTuple):
    """A move number, and the count of actions that stand before it."""

    turns_before: int
    value: int
    is_blacks: bool
    text: str


class VariationWord(NamedTuple):
    """A bracket or an action of a variation, and the count of the main line's actions before it."""

    turns_before: int
    text: str


@dataclass(slots=True)
class Written:
    """A game's parts, not yet checked against the rules."""

    tags: dict[str, str] = field(default_factory=dict)
    actions: list[str] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    variations: list[VariationWord] = field(default_factory=list)
    result: str | None = None
    prose: list[str] = field(default_factory=list)
    """The words that stand before and after the game."""
    next_game_at: int | None = None
    """Where in the text the next game starts, if there is one."""


class _Scanner:
    """Yields a text's tokens without its comments, and remembers how far it has read."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.reached = 0

    def tokens_from(self, start: int) -> _Tokens:
        for count, token in enumerate(_TOKEN.finditer(self._text, start)):
            self.reached = token.start()
            if count == MAX_WORDS:
                raise PgnTooWordy
            if token.lastgroup != "comment":
                yield token


def find_games(text: str) -> list[Written | Refusal]:
    """Return each game in turn. A game that cannot be read is listed as the reason for that."""
    text = visible(text).replace("\r\n", "\n").replace("\r", "\n")
    scanner, games = _Scanner(text), list[Written | Refusal]()
    start: int | None = 0
    while start is not None:
        if len(games) == MAX_GAMES:
            raise PgnTooManyGames
        try:
            games.append(game := _read_game(scanner.tokens_from(start)))
            start = game.next_game_at
        except Refusal as refusal:
            games.append(refusal)
            following = _NEXT_EVENT.search(text, max(scanner.reached, (start or 0) + 1))
            start = following.start() if following else None
    return games


def read_result(text: str) -> str | None:
    match = _A_RESULT.fullmatch(text.strip())
    return _RESULTS[match.lastgroup or ""] if match else None


def _read_game(tokens: _Tokens) -> Written:
    game = Written()
    opening = _read_head(game, tokens)
    ending = _read_moves(game, _main_line(game, opening, tokens)) if opening else []
    if game.next_game_at is None:
        _read_tail(game, ending, tokens)
    if not (game.actions or game.tags):
        raise PgnEmpty
    return game


def _read_head(game: Written, tokens: _Tokens) -> list[re.Match[str]]:
    """Read the tags and any text among them. Returns the tokens that open the moves."""
    run: list[re.Match[str]] = []
    for count, token in enumerate(tokens):
        kind = token.lastgroup
        if count > _MOST_WORDS_OF_PROSE:
            raise PgnEmpty
        if kind == "unclosed":
            raise PgnUnbalanced("{")
        if kind == "broken_tag":
            raise PgnUnreadableTag(bounded(token[0]))
        if _is_tag(token):
            game.prose += (earlier[0] for earlier in run)
            run = []
            if not _add_tag(game, token):
                game.next_game_at = token.start()
                return []
        elif kind in _RESULTS and game.tags and not run:
            return [token]
        elif _opens_moves(run, token):
            # An action that cannot be read is still an action if a move number stands before it.
            start = next((i for i in (-1, -2) if len(run) >= -i and run[i]["number"]), len(run))
            game.prose += (earlier[0] for earlier in run[:start])
            return [*run[start:], token]
        else:
            run.append(token)
    return run if game.tags else []


def _opens_moves(run: list[re.Match[str]], token: re.Match[str]) -> bool:
    """Whether this is an action of the game, and not one that a sentence mentions."""
    if not _is_action(token):
        return False
    return not run or _gap_before(token).count("\n") > 0 or any(t["number"] for t in run[-2:])


def _add_tag(game: Written, token: re.Match[str]) -> bool:
    """Return False if this game has no moves, and the tag starts the next game."""
    if token["tag"]:
        name, value = token["name"], re.sub(r'\\(["\\])', r"\1", token["value"])
    else:
        name, value = token["loose_name"], bounded(token["loose_value"]).strip(_QUOTES)
    name, value = name.title(), value.replace("\n", " ")
    agrees = game.tags.setdefault(name, value) == value
    if not agrees and name in _BINDING_TAGS:
        raise PgnTagsDisagree(token[0])
    return agrees or name != "Event"


def _main_line(game: Written, opening: list[re.Match[str]], rest: _Tokens) -> _Tokens:
    """Yield the main line's tokens, and add the words of the variations to the game."""
    depth = 0
    for tokens in (opening, rest):
        for token in tokens:
            depth += {"(": 1, ")": -1}.get(token[0], 0)
            if token["unclosed"] or token[0] == "}" or depth < 0:
                raise PgnUnbalanced(token[0][0])
            if depth and token["tag"]:
                raise PgnUnbalanced("(")
            if depth > MAX_DEPTH:
                raise PgnTooDeep
            if depth == 0 and not token["bracket"]:
                yield token
            elif token["bracket"]:
                game.variations.append(VariationWord(len(game.actions), token[0]))
            elif token["word"] and not _is_mark(word := token[0][:_LONGEST_VARIATION_WORD]):
                game.variations.append(VariationWord(len(game.actions), _without_marks(word)))
    if depth:
        raise PgnUnbalanced("(")


def _read_moves(game: Written, tokens: _Tokens) -> list[re.Match[str]]:
    """Read up to the game's end. Returns the token that showed it, if it is no part of the game."""
    for token in tokens:
        text = bounded(token[0]) if token["word"] else token[0]
        if token.lastgroup in _RESULTS:
            game.result = _RESULTS[token.lastgroup]
            break
        if token["number"] and not _starts_again(game, token):
            number = Number(len(game.actions), int(token["digits"]), bool(token["dots"]), text)
            game.numbers.append(number)
        elif not token["word"]:
            game.next_game_at = token.start()
            break
        elif _is_mark(text):
            continue
        elif game.actions and not _is_action(token) and _gap_before(token).count("\n") > 1:
            return [token]
        else:
            game.actions.append(_without_marks(text))
        if len(game.actions) > MAX_TURNS or len(game.numbers) > 2 * MAX_TURNS:
            raise PgnTooLong
    return []


def _starts_again(game: Written, number: re.Match[str]) -> bool:
    from_zero = game.numbers and game.numbers[0].value == 0
    is_first = int(number["digits"]) == (0 if from_zero else 1) and not number["dots"]
    return is_first and len(game.actions) > 1


def _read_tail(game: Written, ending: list[re.Match[str]], rest: _Tokens) -> None:
    """Look for the next game. Refuse moves that continue this game after it seemed to end."""
    words = [token[0] for token in ending]
    number, number_at = None, 0
    for token in islice(rest, _MOST_WORDS_OF_PROSE):
        is_next = _is_action(token) and (number in (0, 1) or not (words or number))
        if is_next or _is_tag(token):
            game.next_game_at = number_at if is_next and number is not None else token.start()
            break
        if _is_action(token) and (not game.result or (number and len(words) == 1)):
            raise PgnInterrupted(token[0])
        number, number_at = int(token["digits"]) if token["number"] else None, token.start()
        words.append(token[0])
    game.prose += words[:-1] if game.next_game_at and number is not None else words


def _is_tag(token: re.Match[str]) -> bool:
    return token.lastgroup in ("tag", "loose_tag")


def _is_action(token: re.Match[str]) -> bool:
    return token.lastgroup == "word" and bool(_LIKE_AN_ACTION.fullmatch(bounded(token[0])))


def _is_mark(word: str) -> bool:
    """Whether the word is an annotation, such as `!?`, `±`, or the `N` of a novelty."""
    return bool(_ONLY_MARKS.fullmatch(word)) and not PASS.fullmatch(word)


def _without_marks(word: str) -> str:
    marked = _MARKED.fullmatch(word)
    return marked["action"] if marked else word


def _gap_before(token: re.Match[str]) -> str:
    """Enough of the white space before a token to tell a new line from a new paragraph."""
    before = token.string[max(0, token.start() - 20) : token.start()]
    return before[len(before.rstrip()) :]
