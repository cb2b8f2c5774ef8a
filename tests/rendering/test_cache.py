from PIL import Image

from rendering import cache


def test_the_oldest_images_make_way_once_the_bytes_run_out():
    drawn = []

    @cache.kept
    def megabyte(number):
        drawn.append(number)
        return Image.new("L", (1000, 1000))

    many = range(cache.MAX_BYTES // 10**6 + 1)
    for number in [*many, many[-1], many[0]]:
        megabyte(number)
    assert drawn == [*many, many[0]]
    assert sum(image.width * image.height for image in cache.images.values()) <= cache.MAX_BYTES
