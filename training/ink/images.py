"""Any image, as people have them, to upright grey levels."""

from pathlib import Path
from typing import IO

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from training.errors import CharrecError
from training.ink.glyph import Array, Picture
from training.limits import TOO_MANY_PIXELS, check_pixel_count

FORMATS = ("PNG", "JPEG", "BMP", "GIF", "TIFF", "WEBP")
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".gif", ".tif", ".tiff", ".webp")
_CLEAR_CONTRAST = 48


def read_picture(source: Path | IO[bytes]) -> Picture:
    try:
        with Image.open(source, formats=FORMATS) as image:
            return to_picture(image)
    except UnidentifiedImageError:
        raise CharrecError("not a PNG, JPEG, BMP, GIF, TIFF or WebP image") from None
    except Image.DecompressionBombError:
        raise CharrecError(TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        cause = getattr(error, "strerror", None) or f"the image is damaged: {error}"
        raise CharrecError(cause) from error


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
