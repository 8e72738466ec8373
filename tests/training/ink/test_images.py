import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.drawings import SEVEN, on_paper
from tests.papers import saved
from training.errors import CharrecError
from training.ink.images import pages_of, read_picture


@pytest.mark.parametrize("kind", ["AVIF", "PPM", "JPEG2000"])
def test_the_less_common_formats_are_read(kind):
    clean = on_paper(SEVEN)
    picture = read_picture(io.BytesIO(saved(clean, kind)))
    assert np.abs(picture.astype(int) - np.asarray(clean)).mean() < 2


@pytest.mark.parametrize("kind", ["TIFF", "GIF"])
def test_every_page_is_given_and_none_is_taken_for_the_whole(kind):
    first, *others = (Image.new("L", (30, 30), level) for level in (0, 100, 200))
    content = saved(first, kind, save_all=True, append_images=others)
    pages = [(page.number, page.read()[0, 0]) for page in pages_of(io.BytesIO(content))]
    assert pages == [(1, 0), (2, 100), (3, 200)]
    with pytest.raises(CharrecError, match="several pages"):
        read_picture(io.BytesIO(content))


def test_a_phones_jpeg_with_a_second_view_is_one_picture():
    preview = Image.new("L", (30, 30))
    content = saved(on_paper(SEVEN), "MPO", save_all=True, append_images=[preview])
    assert read_picture(io.BytesIO(content)).shape == (300, 300)


def test_heic_is_read_and_its_thumbnail_is_no_page():
    # A stored file, because pi-heif can only decode.
    picture = read_picture(Path(__file__).with_name("seven.heic"))
    assert np.abs(picture.astype(int) - np.asarray(on_paper(SEVEN))).mean() < 2
