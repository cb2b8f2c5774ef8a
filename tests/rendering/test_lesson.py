from chessling import Kind
from rendering import Theme, lesson_png
from rendering.fonts import fitted, text_font
from tests.rendering.pictures import near, opened


def marked_cells(kind, squares=5):
    """The diagram as text, with a star where a cell's centre bears a dot or an arrow."""
    image, side = opened(lesson_png({kind: ""})), 270 // squares
    centres = [24 + side * index + side // 2 for index in range(squares)]
    pointer = Theme.WOOD.colors.pointer
    rows = ([near(image.getpixel((x, y)), pointer) for x in centres] for y in centres)
    return " ".join("".join("*" if marked else "." for marked in row) for row in rows)


def test_a_diagram_marks_the_squares_that_its_piece_reaches():
    assert marked_cells(Kind.ROOK) == "..*.. ..*.. **.** ..*.. ..*.."
    assert marked_cells(Kind.KNIGHT) == ".*.*. *...* ..... *...* .*.*."
    assert marked_cells(Kind.ARCHBISHOP) == "**.** **.** ..... **.** **.**"


def test_the_kings_diagram_shows_the_pawn_moving_alike():
    assert marked_cells(Kind.KING, squares=6) == "***... *.*... ***... ...*** ...*.* ...***"


def test_the_picture_grows_with_its_diagrams_and_captions():
    three, nine = (opened(lesson_png(dict.fromkeys(list(Kind)[:n], "Piece"))) for n in (3, 9))
    wordy = opened(lesson_png(dict.fromkeys(list(Kind)[:3], "One square in any direction")))
    assert three.width == nine.width == wordy.width
    assert three.height < wordy.height < nine.height


def test_czech_letters_have_glyphs_of_their_own():
    letters = "áčďéěíňóřšťúůýžČŘŠŽ½–…\U000e0000"  # No font has the last.
    assert len({bytes(text_font(26).getmask(letter)) for letter in letters}) == len(letters)


def test_text_breaks_between_words_and_what_is_left_over_is_cut():
    width = text_font(26).getlength("one square")
    assert fitted("one square in any way", 26, width, 3) == ["one square", "in any way"]
    [line] = fitted("one square in any way", 26, width)
    assert line.startswith("one sq")
    assert line.endswith("…")
    assert text_font(26).getlength(line) <= width
