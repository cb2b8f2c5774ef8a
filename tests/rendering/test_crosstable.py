import pytest
from PIL import ImageChops

from chessling import Color
from rendering.crosstable import Cell, Line, crosstable_png, legible
from rendering.fonts import text_font
from tests.rendering.pictures import opened

WIN, SWISS_WIN = Cell("1", 1), Cell("1", 1, 128, Color.WHITE)


def drawn(cells, name=""):
    return opened(crosstable_png("Cup", ["Pts", "SB"], [Line(128, name, ["9½", "99¾"], cells)]))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Příliš žluťoučký", "Příliš žluťoučký"),
        ("Владимир Γιώργος Nguyễn", "Владимир Γιώργος Nguyễn"),
        ("🎉 𝓐𝓵𝓲𝓬𝓮\n★", "Alice"),
        ("李小龍", None),
        ("Ali محمد", None),
        ("🎉", None),
    ],
)
def test_a_name_is_drawn_only_if_all_its_letters_can_be(name, shown):
    assert legible(name) == shown


def test_nothing_legible_is_drawn_as_an_empty_box():
    font = text_font(12)
    signs = "".join(filter(None, map(legible, map(chr, range(0x3000)))))
    box = bytes(font.getmask("李"))
    assert [sign for sign in set(signs) if bytes(font.getmask(sign)) == box] == []


@pytest.mark.parametrize(("cell", "count"), [(WIN, 2), (WIN, 8), (WIN, 16), (SWISS_WIN, 14)])
def test_the_last_cell_is_inside_and_a_long_name_covers_nothing(cell, count):
    plain = drawn([cell] * count)
    _, _, right, bottom = ImageChops.difference(
        plain, drawn([cell] * (count - 1) + [None])
    ).getbbox()
    assert right < plain.width
    assert bottom < plain.height
    under_name = ImageChops.difference(plain, drawn([cell] * count, "W" * 100)).getbbox()
    assert len(plain.crop(under_name).getcolors()) == 1
