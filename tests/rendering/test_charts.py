import pytest
from PIL import ImageChops

from rendering import advantage_chart, rating_chart
from rendering.themes import INK, PAPER
from tests.rendering.pictures import opened


def advantage(scores, marks=(), title="Advantage", white="White", black="Black"):
    return opened(advantage_chart(scores, marks, title=title, white=white, black=black))


def whites_share(chart, x):
    column = [chart.getpixel((x, y)) for y in range(chart.height)]
    return column.count(PAPER) / (column.count(PAPER) + column.count(INK))


def line_height(chart, x):
    """How far above the bottom the rating's golden line passes."""
    column = [chart.getpixel((x, y)) for y in reversed(range(chart.height))]
    return next(y for y, (red, _, blue) in enumerate(column) if red - blue > 150)


def test_whites_share_of_the_height_follows_the_score():
    chart = advantage([0] * 10 + [3000] * 10 + [-400] * 10, title="")
    level, winning, worse = (whites_share(chart, x) for x in (250, 480, 750))
    assert level == pytest.approx(0.5, abs=0.02)
    assert 0.9 < winning < 1
    assert 0.2 < worse < 0.4


def test_a_costly_turn_gets_a_dot_at_its_place_on_the_curve():
    scores = [0, 0, -900, -900, -900]
    left, top, right, bottom = ImageChops.difference(
        advantage(scores), advantage(scores, marks=[2])
    ).getbbox()
    assert right - left < 30
    assert left < 478 < right
    assert 300 < top < bottom < 420


@pytest.mark.parametrize("label", ["title", "white", "black"])
def test_a_label_of_any_length_is_drawn_and_stays_inside(label):
    long = advantage([0, 0], **{label: "Příliš žluťoučký\nkůň " * 20})
    _, _, right, _ = ImageChops.difference(advantage([0, 0]), long).getbbox()
    assert right < long.width - 30


@pytest.mark.parametrize("scores", [[], [0], [0] * 2000])
def test_a_level_game_of_any_length_is_split_in_half(scores):
    assert whites_share(advantage(scores, title=""), 600) == pytest.approx(0.5, abs=0.02)


def test_the_rating_line_rises_and_falls_with_the_ratings():
    chart = opened(rating_chart([1500, 1700.5, 1400], title="Rating"))
    first, second, third = (line_height(chart, x) for x in (92, 478, 864))
    assert third < first < second


@pytest.mark.parametrize("ratings", [[1500], [1500.0] * 500])
def test_an_unchanged_rating_lies_midway(ratings):
    assert line_height(opened(rating_chart(ratings, title="")), 478) == pytest.approx(228, abs=10)


def test_no_ratings_leave_only_the_title():
    assert len(opened(rating_chart([], title="")).getcolors()) == 1
