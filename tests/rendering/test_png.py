import random
from io import BytesIO

from PIL import Image

from rendering.png import to_png


def test_a_palette_image_is_read_back_exactly_and_its_checksums_hold():
    rng = random.Random(1)
    image = Image.frombytes("P", (37, 11), rng.randbytes(37 * 11))
    image.putpalette(rng.randbytes(3 * 256))
    file = to_png(image)
    Image.open(BytesIO(file)).verify()
    read = Image.open(BytesIO(file))
    assert (read.size, read.tobytes()) == (image.size, image.tobytes())
    assert read.getpalette() == image.getpalette()


def test_a_full_colour_image_is_read_back_exactly():
    image = Image.frombytes("RGB", (37, 11), random.Random(1).randbytes(3 * 37 * 11))
    read = Image.open(BytesIO(to_png(image)))
    assert (read.mode, read.size, read.tobytes()) == ("RGB", image.size, image.tobytes())
