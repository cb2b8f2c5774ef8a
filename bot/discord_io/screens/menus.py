"""Playing by taps: pick a piece, then where it goes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from discord import SelectOption

from bot.discord_io.screens.controls import Control, buttons_for, menu
from bot.discord_io.screens.screen import MAX_BUTTONS, MAX_OPTIONS, Row
from bot.locales import Words, describe
from chessling.rules.actions import Action, Move, Place
from chessling.rules.board import FILE_NAMES, Square
from chessling.rules.legality import targets
from chessling.rules.pieces import Kind
from chessling.rules.position import Position

# Of a message's five rows, one holds the pieces and one the buttons.
_ROWS_FOR_DESTINATIONS = 3
_MOST_BUTTONS = _ROWS_FOR_DESTINATIONS * MAX_BUTTONS
"""A button takes one tap and a menu takes two, so up to this many choices are buttons."""
_CAPTURE = "⚔️"


@dataclass(frozen=True, slots=True)
class Pick:
    """How far the player has chosen. It lives in the menus' values, not in the database."""

    piece: Kind | Square
    area: int | None = None
    """The chosen group of destinations, if there are too many to offer at once."""

    @classmethod
    def read(cls, value: str) -> "Pick":
        piece, _, area = value.partition("/")
        return cls(
            Kind(piece) if len(piece) == 1 else Square.named(piece), int(area) if area else None
        )

    def __str__(self) -> str:
        return str(self.piece) if self.area is None else f"{self.piece}/{self.area}"

    def destinations(self, position: Position) -> list[Square]:
        """The squares are sorted by file."""
        if isinstance(self.piece, Kind):
            return sorted(position.empty_squares())
        return sorted(targets(position, self.piece))

    def action(self, target: Square) -> Action:
        return (
            Place(self.piece, target) if isinstance(self.piece, Kind) else Move(self.piece, target)
        )


class _Area(NamedTuple):
    label: str
    squares: list[Square]


class Taps(NamedTuple):
    """The controls that pick a piece and that play it."""

    pick: Control
    play: Control


_IN_A_GAME = Taps(Control.PICK, Control.PLAY)


def tap_rows(
    words: Words, position: Position, pick: Pick | None, *where: int, taps: Taps = _IN_A_GAME
) -> list[Row]:
    """Every control carries `where`: in a game, its id and revision."""
    options = list(_piece_options(words, position))
    if pick is None and 0 < len(options) <= _MOST_BUTTONS:
        return buttons_for(options, taps.pick, *where, 0)
    for option in options:
        option.default = pick is not None and option.value == str(Pick(pick.piece))
    pages = [options[start : start + MAX_OPTIONS] for start in range(0, len(options), MAX_OPTIONS)]
    rows: list[Row] = [
        menu(_piece_placeholder(words, page, several=len(pages) > 1), page, taps.pick, *where, i)
        for i, page in enumerate(pages)
        if pick is None or any(option.default for option in page)
    ]
    if pick is None:
        return rows
    return rows + _destination_rows(words, position, pick, len(pages), taps, *where)


def _piece_placeholder(words: Words, page: list[SelectOption], *, several: bool) -> str:
    if several:
        return words("menu-piece-range", first=page[0].label, last=page[-1].label)
    return words("menu-piece")


def _piece_options(words: Words, position: Position) -> Iterator[SelectOption]:
    """The hand, then the pieces on the board that can go somewhere."""
    hand = position.hand(position.turn)
    for kind in () if all(position.cells) else hand.kinds:
        yield SelectOption(
            label=f"{describe.piece(words, kind)} ×{hand.count(kind)}",
            value=str(Pick(kind)),
            description=words("row-from-hand"),
            emoji="✋",
        )
    for square, piece in sorted(position.pieces(position.turn), key=lambda pair: pair[0]):
        if reach := list(targets(position, square)):
            victims = ", ".join(map(str, sorted(filter(position.at, reach))))
            yield SelectOption(
                label=f"{describe.piece(words, piece.kind)} {square}",
                value=str(Pick(square)),
                description=words("row-can-capture", squares=victims) if victims else None,
                emoji=_CAPTURE if victims else describe.DISCS[position.turn],
            )


def _destination_rows(
    words: Words, position: Position, pick: Pick, next_menu: int, taps: Taps, *where: int
) -> list[Row]:
    areas = _areas(words, position, pick.destinations(position))
    if len(areas) == 1 and 0 < len(areas[0].squares) <= _MOST_BUTTONS:
        squares = [_destination(words, position, pick, square) for square in areas[0].squares]
        return buttons_for(squares, taps.play, *where, 0)
    rows: list[Row] = []
    if len(areas) > _ROWS_FOR_DESTINATIONS:
        options = (
            SelectOption(label=area.label, value=str(Pick(pick.piece, i)), default=i == pick.area)
            for i, area in enumerate(areas)
        )
        rows.append(menu(words("menu-area"), options, taps.pick, *where, next_menu))
        areas = [] if pick.area is None else areas[pick.area : pick.area + 1]
    for index, area in enumerate(areas):
        options = (_destination(words, position, pick, square) for square in area.squares)
        rows.append(menu(area.label, options, taps.play, *where, index))
    return rows


def _areas(words: Words, position: Position, squares: list[Square]) -> list[_Area]:
    """Split the squares into groups of files that fit one menu each. Captures come first."""
    captures = [square for square in squares if position.at(square)]
    quiet = [square for square in squares if not position.at(square)]
    if len(squares) <= MAX_OPTIONS:
        return [_Area(words("menu-destination"), captures + quiet)]
    groups: list[list[Square]] = [[]]
    for _, squares_of_file in groupby(quiet, key=lambda square: square.file):
        file = list(squares_of_file)
        if len(groups[-1]) + len(file) > MAX_OPTIONS:
            groups.append([])
        groups[-1] += file
    areas = [_Area(words("menu-captures"), captures)] if captures else []
    return areas + [_Area(_files_label(words, group), group) for group in groups]


def _files_label(words: Words, squares: list[Square]) -> str:
    first, last = FILE_NAMES[squares[0].file], FILE_NAMES[squares[-1].file]
    return words("menu-file" if first == last else "menu-files", first=first, last=last)


def _destination(words: Words, position: Position, pick: Pick, square: Square) -> SelectOption:
    value = str(pick.action(square))
    if victim := position.at(square):
        label = words("row-capture", square=square, victim=victim.kind)
        return SelectOption(label=label, value=value, emoji=_CAPTURE)
    return SelectOption(label=str(square), value=value)
