"""Pictures of positions and games. Any thread may call these; all words come from the caller."""

from rendering.board import board_png
from rendering.charts import advantage_chart, rating_chart
from rendering.lesson import lesson_png
from rendering.replay import replay_gif
from rendering.scene import Scene
from rendering.text import board_text
from rendering.themes import Theme

__all__ = [
    "Scene",
    "Theme",
    "advantage_chart",
    "board_png",
    "board_text",
    "lesson_png",
    "rating_chart",
    "replay_gif",
]
