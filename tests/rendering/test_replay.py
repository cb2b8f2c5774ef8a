import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from chessling import parse_fen
from chessling.rules.actions import parse_uci
from rendering import Theme, replay_gif
from rendering.board import draw_board
from rendering.counter import with_counter
from tests.chessling.positions import START, random_actions
from tests.rendering.pictures import scene_after

ROOM = 10 * 2**20


def frames(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def shows(frame, scene, pixels, turn, total):
    expected = with_counter(draw_board(scene, pixels), scene.theme, turn, total)
    return frame.tobytes() == expected.convert("RGB").tobytes()


def gif_of(actions, fen=START, result=None, theme=Theme.WOOD, max_bytes=ROOM):
    played = [parse_uci(action) for action in actions.split()]
    return replay_gif(parse_fen(fen), played, result=result, theme=theme, max_bytes=max_bytes)


@pytest.fixture(scope="module")
def game():
    return " ".join(map(str, random_actions(parse_fen(START), random.Random(1), 20)))


@pytest.mark.parametrize("theme", [Theme.WOOD, Theme.CONTRAST])
def test_each_frame_is_that_turns_whole_picture_with_both_hands(theme):
    fen, actions = "4/4/4/4[NPq]", ["N@a1", "Q@b4", "P@d1", "b4b3", "a1b3"]
    scenes = [
        scene_after(" ".join(actions[:turn]), fen, theme=theme, result="1-0" if turn == 5 else None)
        for turn in range(6)
    ]
    scenes = [replace(scene, kinds=parse_fen(fen).pieces_in_hand) for scene in scenes]
    shown = frames(gif_of(" ".join(actions), fen, "1-0", theme))
    for turn, (frame, scene) in enumerate(zip(shown, scenes, strict=True)):
        assert shows(frame, scene, 480, turn, 5)


def test_every_frame_has_its_own_number_below_the_picture(game):
    top = draw_board(scene_after(""), 480).height
    counters = {f.crop((0, top, f.width, f.height)).tobytes() for f in frames(gif_of(game))}
    assert len(counters) == 21


def test_games_that_differ_only_in_a_hand_differ_in_every_frame():
    one, other = (frames(gif_of("N@a1 Q@b4", f"4/4/4/4[{held}]")) for held in ("NPq", "NPPq"))
    assert all(a.tobytes() != b.tobytes() for a, b in zip(one, other, strict=True))


def test_a_game_with_no_turns_is_one_frame():
    assert len(frames(gif_of("", result="*"))) == 1


def test_it_loops_and_lingers_on_the_result():
    image = Image.open(BytesIO(gif_of("N@e4 Q@d8 e4f6", result="1-0")))
    assert image.info["loop"] == 0
    *earlier, last = (frame.info["duration"] for frame in ImageSequence.Iterator(image))
    assert last > max(earlier) >= min(earlier) >= 200


def test_short_of_room_it_shrinks_before_it_skips_turns(game):
    full = gif_of(game)
    smaller = frames(gif_of(game, max_bytes=len(full) - 1))
    assert len(smaller) == 21
    assert smaller[0].width < frames(full)[0].width


@pytest.mark.parametrize("max_bytes", [45_000, 25_000])
def test_shorter_still_it_skips_turns_and_keeps_the_result(game, max_bytes):
    gif = gif_of(game, result="0-1", max_bytes=max_bytes)
    assert len(gif) <= max_bytes
    assert len(frames(gif)) < 21
    assert shows(frames(gif)[-1], scene_after(game, result="0-1"), 320, 20, 20)


def test_with_no_room_for_one_frame_it_says_so(game):
    with pytest.raises(ValueError, match="1000 bytes"):
        gif_of(game, max_bytes=1000)
