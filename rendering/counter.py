"""The line under a replay's frame that says which turn it shows."""

from PIL import Image

from rendering.cache import kept
from rendering.canvas import Canvas
from rendering.palette import indexed
from rendering.themes import PAPER, Theme


def with_counter(picture: Image.Image, theme: Theme, turn: int, total: int) -> Image.Image:
    """The picture above `turn / total`, pasted a character at a time so that each is drawn once."""
    height = picture.width // 15
    frame = _ground(theme, picture.width, picture.height + height).copy()
    frame.paste(picture)
    text = f"{turn:>{len(str(total))}} / {total}"
    tiles = [_character(theme, height, character) for character in text]
    left = (picture.width - sum(tile.width for tile in tiles)) // 2
    for index, tile in enumerate(tiles):
        frame.paste(tile, (left + index * tile.width, picture.height))
    return frame


@kept
def _ground(theme: Theme, width: int, height: int) -> Image.Image:
    return indexed(Canvas.blank((width, height), theme.colors.frame).image, theme)


@kept
def _character(theme: Theme, height: int, character: str) -> Image.Image:
    canvas = Canvas.blank((round(height * 0.44), height), theme.colors.frame)
    canvas.text(canvas.box.at(0.5, 0.42), character, height * 0.72, PAPER)
    return indexed(canvas.image, theme)
