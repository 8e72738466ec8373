"""Tell ink from paper, whatever the polarity, lighting and noise."""

import cv2
import numpy as np

from training.ink.glyph import Picture

FAINTEST_INK = 10
"""In grey levels. Anything weaker is the paper's own texture."""
SMALLEST_PHOTO = 48
"""In pixels. A smaller picture is a prepared sample, with no lighting or ruling to remove."""
_LIGHTING_SIDE = 192
"""Light changes slowly, so it is measured on a copy of this size."""

_CORNER = 0.15
_EVEN_SPREAD = 3
"""In grey levels: how much even paper varies after JPEG compression."""
_NOT_INK = 0.6
"""Of the strongest ink. On even paper, nearly all that is weaker is at the paper's level."""
_NEARLY_ALL, _LEAST_PAPER = 0.9, 0.3
_BOLD_INK = 200
"""In grey levels. A broad patch this strong is a bold stroke, and a weaker one is shade."""

# In standard deviations of the paper's noise.
_CLEAR_OF_NOISE, _ABOVE_NOISE, _NOISE_FLOOR = 14, 7, 2.5
_LEAST_NOISE = 0.7
_MAD_TO_DEVIATION = 1.48
_FIRST_BLUR, _BLUR_STEP, _MOST_BLUR = 0.8, 1.6, 1 / 400
"""Pixels, a factor, and a share of the picture."""

_EDGE_WEIGHT = 1.5
_LIGHT_PAPER, _LIGHT_MEDIAN = 90, 110
"""Grey levels, of the brightest fifth and of the median, above which the ground is paper."""
_DARK_INK_ODDS = 3
"""On a light ground, light ink needs this many times the evidence."""


def ink_strength(picture: Picture) -> Picture:
    """How far each pixel stands out from the paper around it: 0 is paper."""
    paper, is_even = _paper_level(picture)
    if is_even or min(picture.shape) < SMALLEST_PHOTO:
        darkest, brightest, _, _ = cv2.minMaxLoc(picture)
        if paper - darkest > brightest - paper:
            return cv2.subtract(np.full_like(picture, paper), picture)
        return cv2.subtract(picture, np.full_like(picture, paper))
    return _photo_strength(picture)


def _paper_level(picture: Picture) -> tuple[int, bool]:
    """The paper's grey level, and whether it is that level all over."""
    step = max(1, min(picture.shape) // 32)
    coarse = picture[step // 2 :: step, step // 2 :: step]
    # Corners are paper even when a bold glyph covers most of a tight crop.
    rows, columns = (max(1, round(side * _CORNER)) for side in coarse.shape)
    bands = np.concatenate([coarse[:rows], coarse[-rows:]])
    corners = np.sort(np.concatenate([bands[:, :columns], bands[:, -columns:]], axis=None))
    paper = int(corners[len(corners) // 2])
    if min(picture.shape) < SMALLEST_PHOTO:
        return paper, True
    # Ink is far from the paper's level; shade and noise are a little off it.
    distance = np.abs(coarse.astype(np.int16) - paper)
    on_paper = np.count_nonzero(distance <= _EVEN_SPREAD)
    near_paper = np.count_nonzero(distance <= max(distance.max() * _NOT_INK, FAINTEST_INK))
    off = (distance > _EVEN_SPREAD).astype(np.uint8)
    has_patch = np.count_nonzero(cv2.erode(off, np.ones((9, 9), np.uint8))) > 0
    is_bold_glyph = has_patch and np.ptp(corners) <= _EVEN_SPREAD and distance.max() > _BOLD_INK
    is_plain = on_paper > _NEARLY_ALL * near_paper and on_paper > _LEAST_PAPER * distance.size
    return paper, bool(is_plain and (is_bold_glyph or not has_patch))


def _photo_strength(picture: Picture) -> Picture:
    if not _ink_is_dark(picture):
        picture = 255 - picture
    # Blur just enough to lift the ink clear of the noise: blurring also fades small dots.
    smooth, blur = picture, 0.0
    while True:
        strength, noise = _darkness(smooth)
        if noise * _CLEAR_OF_NOISE <= strength.max() or blur > max(
            1, min(picture.shape) * _MOST_BLUR
        ):
            break
        blur = blur * _BLUR_STEP or _FIRST_BLUR
        smooth = cv2.GaussianBlur(picture, (0, 0), blur)
    if strength.max() < noise * _ABOVE_NOISE:
        return np.zeros_like(picture)
    return cv2.subtract(strength, np.full_like(strength, min(255, round(noise * _NOISE_FLOOR))))


def _shrunk(picture: Picture, side: int) -> Picture:
    scale = min(1.0, side / min(picture.shape))
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _ink_is_dark(picture: Picture) -> bool:
    small = _shrunk(picture, _LIGHTING_SIDE)
    reach = min(small.shape) // 3 | 1
    ground = cv2.medianBlur(small, reach)
    detail = small.astype(np.float32) - ground
    # A sheet's corner stands out from the table too, but there the ground itself changes.
    edges = cv2.morphologyEx(ground, cv2.MORPH_GRADIENT, np.ones((reach, reach), np.uint8))
    lighter, darker = (
        ((side * detail - _EDGE_WEIGHT * edges).clip(min=0) ** 3).sum() for side in (1, -1)
    )
    if max(lighter, darker) < FAINTEST_INK**4:
        return bool(np.percentile(small, 80) > _LIGHT_PAPER or detail.min() < -detail.max())
    return bool(lighter < darker * (_DARK_INK_ODDS if np.median(small) > _LIGHT_MEDIAN else 1))


def _darkness(picture: Picture) -> tuple[Picture, float]:
    """Darkness against the local paper, and the standard deviation of the paper's noise."""
    small = cv2.medianBlur(_shrunk(picture, _LIGHTING_SIDE), 3)
    # Closing paints over anything as narrow as a stroke, yet follows the edge of a shadow.
    reach = min(small.shape) // 5 | 1
    padded = cv2.copyMakeBorder(small, reach, reach, reach, reach, cv2.BORDER_REPLICATE)
    closed = cv2.morphologyEx(padded, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    paper = cv2.erode(closed[reach:-reach, reach:-reach], np.ones((3, 3), np.uint8))
    paper = cv2.resize(paper, picture.shape[::-1], interpolation=cv2.INTER_LINEAR)

    step = max(1, min(picture.shape) // 100)
    residue = paper[::step, ::step].astype(np.float32) - picture[::step, ::step]
    offset = float(np.median(residue))
    noise = _MAD_TO_DEVIATION * float(np.median(np.abs(residue - offset)))
    return cv2.addWeighted(paper, 1, picture, -1, -offset), max(noise, _LEAST_NOISE)
