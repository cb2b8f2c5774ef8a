"""A game as an animated picture. It is made in a worker process."""

import rendering
from chessling.notation.pgn import Transcript


def replay_gif(game: Transcript, theme: str, max_bytes: int) -> bytes:
    return rendering.replay_gif(
        game.start,
        game.actions,
        result=game.result if game.is_finished else None,
        theme=rendering.Theme(theme),
        max_bytes=max_bytes,
    )
