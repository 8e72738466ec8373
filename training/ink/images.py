"""Any image, as people have them, to upright grey levels."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from training.errors import CharrecError
from training.ink.glyph import Array, Picture
from training.limits import TOO_MANY_PIXELS, check_pixel_count

SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".gif", ".tif", ".tiff", ".webp"),
    *(".heic", ".heif", ".hif", ".avif", ".pgm", ".ppm", ".pbm", ".pnm", ".jp2", ".j2k"),
)
_PILLOW_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "PPM", "TIFF", "WEBP", "AVIF", "JPEG2000")
_CLEAR_CONTRAST = 48
"""In grey levels. With less, the ink may show better in one colour channel."""


class Page(NamedTuple):
    number: int | None
    """From 1, or None when the file has only one page."""
    read: Callable[[], Picture]
    """Call it before asking for the next page. A damaged page does not affect the others."""


def read_picture(source: Path | IO[bytes]) -> Picture:
    """The one picture of a file. A file with several pages is refused."""
    with closing(pages_of(source)) as pages:
        page = next(pages)
        if page.number:
            raise CharrecError("the file has several pages: save the one that you want on its own")
        return page.read()


def pages_of(source: Path | IO[bytes]) -> Generator[Page, None, None]:
    """Each page of a TIFF, each frame of an animation, or the one picture of any other file."""
    with _plain_errors(), _opened(source) as image:
        indices = _page_indices(image)
        for number, index in enumerate(indices, start=1):
            yield Page(number if len(indices) > 1 else None, partial(_read_page, image, index))


def _opened(source: Path | IO[bytes]) -> Image.Image:
    try:
        return Image.open(source, formats=_PILLOW_FORMATS)
    except UnidentifiedImageError:
        from pi_heif import register_heif_opener

        register_heif_opener()
        return Image.open(source, formats=["HEIF"])


def _page_indices(image: Image.Image) -> list[int]:
    # A phone's JPEG (MPO) and some TIFFs also hold previews or depth maps of the same picture.
    count = 1 if image.format == "MPO" else getattr(image, "n_frames", 1)
    if count == 1 or image.format != "TIFF":
        return list(range(count))
    return [index for index in range(count) if not _is_preview(image, index)] or [0]


def _is_preview(tiff: Image.Image, index: int) -> bool:
    tiff.seek(index)
    return bool(tiff.getexif().get(ExifTags.Base.NewSubfileType, 0) & 1)


def _read_page(image: Image.Image, index: int) -> Picture:
    with _plain_errors():
        if index != image.tell():
            image.seek(index)
        return to_picture(image)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError:
        raise CharrecError(
            "not a PNG, JPEG, HEIC, AVIF, WebP, TIFF, BMP, GIF, PGM or JPEG 2000 image"
        ) from None
    except Image.DecompressionBombError:
        raise CharrecError(TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, RuntimeError) as error:
        if cause := getattr(error, "strerror", None):
            raise CharrecError(cause) from error
        raise CharrecError("the image is damaged: {}", error) from error


def to_picture(image: Image.Image) -> Picture:
    check_pixel_count(image.width * image.height)
    if image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
        image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):
        return _stretched(np.asarray(image))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        return _without_alpha(_grey(image), np.asarray(image.getchannel("A")))
    return _grey(image)


def array_to_picture(pixels: Array) -> Picture:
    """From an array of shape (height, width) or (height, width, channels), in any range."""
    if pixels.ndim == 3 and pixels.shape[2] == 1:
        pixels = pixels[..., 0]
    is_image = pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in (3, 4))
    if not is_image or not pixels.size or pixels.dtype.kind not in "buif":
        raise CharrecError("an array of shape {} is not an image", pixels.shape)
    return to_picture(Image.fromarray(pixels if pixels.dtype == np.uint8 else _stretched(pixels)))


def _stretched(pixels: Array) -> Picture:
    """Deep images rarely use their nominal range, so the brightest value becomes white."""
    levels = np.nan_to_num(pixels.astype(np.float32), posinf=0, neginf=0)
    levels -= min(levels.min(), 0)
    return np.asarray(levels * (255 / (levels.max() or 1)) + 0.5, dtype=np.uint8)


def _grey(image: Image.Image) -> Picture:
    if image.mode in ("L", "1"):
        return np.asarray(image if image.mode == "L" else image.convert("L"))
    grey = np.asarray(image.convert("L"))
    if np.ptp(grey) >= _CLEAR_CONTRAST:
        return grey
    # Ink as bright as its paper, such as yellow on white, shows in one colour channel.
    return max(map(np.asarray, image.convert("RGB").split()), key=np.ptp)


def _without_alpha(grey: Picture, alpha: Picture) -> Picture:
    if np.ptp(alpha) == 0:
        return grey
    solid = (alpha > alpha.max() // 2).astype(np.uint8)
    shown = grey[solid > 0]
    _, _, width, height = cv2.boundingRect(solid)
    is_sheet = len(shown) > 0.6 * width * height and np.ptp(shown) >= _CLEAR_CONTRAST
    if is_sheet:
        # Paper with see-through margins or corners: extend the paper.
        return np.where(alpha == alpha.max(), grey, np.uint8(np.median(shown)))
    return 255 - alpha
