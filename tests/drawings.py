"""Strokes of our own making, apart from the generator's templates."""

import json

import numpy as np
from PIL import Image, ImageDraw


def arc(x, y, rx, ry, start, end):
    angles = np.radians(np.linspace(start, end, 24))
    return np.column_stack([x + rx * np.cos(angles), y + ry * np.sin(angles)]).tolist()


BOAT = arc(50, 45, 46, 26, -15, 195)
SEVEN = [[[20, 10], [80, 10], [62, 50], [45, 95]]]
BEH = [BOAT, [[50, 90]]]
TEH = [BOAT, [[40, 28]], [[60, 28]]]
THEH = [*TEH, [[50, 12]]]
DIGITS = {
    "0": [arc(50, 50, 28, 45, -90, -455)],
    "1": [[[32, 30], [55, 5], [55, 95]], [[30, 95], [80, 95]]],
    "2": [[*arc(48, 28, 25, 23, 190, 400), [22, 94], [80, 94]]],
    "3": [arc(46, 27, 25, 22, 205, 450) + arc(46, 72, 29, 23, 270, 515)],
    "4": [[[32, 5], [18, 62], [84, 62]], [[64, 20], [63, 96]]],
    "5": [[[30, 6], [27, 46], *arc(46, 68, 29, 27, 235, 505)], [[30, 6], [78, 5]]],
    "6": [arc(66, 64, 42, 58, 275, 180) + arc(50, 72, 26, 23, 165, -180)],
    "7": SEVEN,
    "8": [arc(50, 26, 21, 21, 90, 450), arc(50, 71, 26, 24, -90, 270)],
    "9": [[*arc(48, 28, 25, 23, 0, -360), [72, 60], [66, 96]]],
}


def moved(strokes, scale=1.0, x=0.0, y=0.0):
    return [(np.array(stroke, float) * scale + (x, y)).tolist() for stroke in strokes]


def side_by_side(glyphs, gaps):
    line, edge = [], 0.0
    for strokes, gap in zip(glyphs, gaps, strict=False):
        xs = np.concatenate(strokes)[:, 0]
        line += moved(strokes, x=edge - xs.min())
        edge += np.ptp(xs) + gap
    return line


def on_paper(strokes, size=(300, 300), scale=2.0, at=(50, 50), pen=5):
    """Black on white, with smooth edges."""
    fine = 3 if max(size) < 1500 else 1
    image = Image.new("L", (size[0] * fine, size[1] * fine), 255)
    draw, radius = ImageDraw.Draw(image), pen * fine / 2
    for stroke in moved(strokes, scale * fine, at[0] * fine, at[1] * fine):
        draw.line([tuple(point) for point in stroke], 0, round(pen * fine))
        for point in stroke:
            draw.circle(point, radius * (1.3 if len(stroke) == 1 else 1), 0)
    return image.reduce(fine)


def stroke_file(path, labelled, copies=1):
    lines = [
        json.dumps({"strokes": moved(strokes, 1 + copy / 10), "label": label}, ensure_ascii=False)
        for copy in range(copies)
        for label, strokes in labelled.items()
    ]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def faulty_digits(path):
    """Forty sound digits, a 7 labelled 2, and a moved copy of the fourth in the test split."""

    def leaning(digit, slant):
        return [[[x + y * slant, y] for x, y in stroke] for stroke in DIGITS[digit]]

    lines = [
        {"strokes": leaning(digit, slant), "label": digit}
        for slant in (0, 0.08, -0.08, -0.16)
        for digit in DIGITS
    ]
    lines.append({"strokes": leaning("7", 0.04), "label": "2"})
    lines.append({"strokes": moved(DIGITS["3"], 2, 64, 64), "label": "3", "split": "test"})
    path.write_text("\n".join(map(json.dumps, lines)))
    return path
