"""A board as an upload, with its description and the text board that can stand in for it."""

from bot.discord_io.screens.screen import MAX_ALT_TEXT, Upload
from bot.locales import Words, describe
from chessling.game.game import Game
from chessling.notation.fen import to_fen
from chessling.rules.material import material
from chessling.rules.pieces import Color, Kind
from chessling.rules.position import Position
from rendering import Scene, Theme, board_png, board_text
from storage.records import Preferences


def for_both(first: Preferences, other: Preferences) -> Preferences:
    """Use the first player's style, but keep the aids that the other needs to follow the game."""
    theme = other.theme if Theme(other.theme) is Theme.CONTRAST else first.theme
    return Preferences(theme, text_board=first.text_board or other.text_board)


def scene_of(game: Game, preferences: Preferences) -> Scene:
    return Scene(
        game.position,
        last=game.last,
        kinds=game.terms.position.pieces_in_hand,
        theme=Theme(preferences.theme),
        result=game.outcome.result if game.outcome else None,
    )


def board_picture(words: Words, scene: Scene, *, with_text: bool = False) -> Upload:
    """`with_text` puts the text board beside the picture."""
    return Upload(
        "board.png",
        make=lambda: board_png(scene),
        instead=lambda: "" if with_text else text_board(words, scene),
        alt=alt_text(words, scene),
        note=text_board(words, scene) if with_text else None,
    )


def text_board(words: Words, scene: Scene) -> str:
    return f"```\n{board_text(scene, words.letters)}\n```"


def alt_text(words: Words, scene: Scene) -> str:
    position = scene.position
    opening = words("alt-board", size=position.size)
    if scene.result is None:
        opening += " " + words("alt-turn", color=describe.color(words, position.turn))
    white, black = material(position).values()
    opening += " " + words("alt-pieces", white=white.pieces, black=black.pieces)
    if white.lead:
        leader = describe.color(words, Color.WHITE if white.lead > 0 else Color.BLACK)
        opening += " " + words("alt-lead", color=leader, points=abs(white.lead))
    in_words = " ".join([opening, *(_side(words, position, color) for color in Color)])
    return in_words if len(in_words) <= MAX_ALT_TEXT else f"{opening} FEN: {to_fen(position)}"


def _side(words: Words, position: Position, color: Color) -> str:
    squares: dict[Kind, list[str]] = {}
    for square, piece in position.pieces(color):
        squares.setdefault(piece.kind, []).append(str(square))
    standing = (
        f"{words(f'piece-{kind}')} {' '.join(squares[kind])}" for kind in Kind if kind in squares
    )
    return words(
        "alt-side",
        color=describe.color(words, color).capitalize(),
        board=", ".join(standing) or words("army-empty"),
        hand=describe.army(words, position.hand(color)),
    )
