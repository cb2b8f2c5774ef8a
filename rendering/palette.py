"""A fixed palette for each theme.

Tiles that share a palette can be pasted together as they are, and the result is a third of the
bytes to compress that it would be in RGB.
"""

from functools import cache
from itertools import chain

from PIL import Image

from rendering.themes import INK, PAPER, Rgb, Theme, mix

SPARE_INDEX = 255
"""No colour has this index, so an animation can use it for "unchanged"."""


def indexed(image: Image.Image, theme: Theme) -> Image.Image:
    """An RGB image in the nearest colours of the theme's palette."""
    # Pillow fills a look-up table inside the model as it goes, so threads cannot share one.
    model = Image.new("P", (1, 1))
    model.putpalette(palette(theme))
    return image.quantize(palette=model, dither=Image.Dither.NONE)


@cache
def palette(theme: Theme) -> bytes:
    """The theme's colours, and the blends that smooth the edges between them."""
    colors = theme.colors
    squares = (colors.light, colors.dark)
    marks = (colors.moved, colors.placed, colors.captured, colors.selected)
    grounds = (*squares, *marks, colors.tray, colors.turn)
    ramps = [
        _ramp(INK, PAPER, 12),
        *(_ramp(ground, INK, 12) for ground in grounds),
        *(_ramp(ground, PAPER, 3) for ground in grounds),
        *(_ramp(colors.pointer, other, 6) for other in (*squares, colors.moved, PAPER)),
        *(_ramp(colors.frame, other, 6) for other in (PAPER, colors.tray, colors.turn)),
        *(_ramp(colors.captured, other, 4) for other in squares),
        *(_ramp(colors.tray, other, 4) for other in (colors.selected, colors.placed)),
    ]
    return bytes(chain.from_iterable(dict.fromkeys(chain.from_iterable(ramps))))


def _ramp(start: Rgb, end: Rgb, steps: int) -> list[Rgb]:
    return [mix(start, end, step / steps) for step in range(steps + 1)]
