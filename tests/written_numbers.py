"""Numbers put together from one writer's real digits."""

import numpy as np

from tests.drawings import moved, side_by_side


def written_numbers(samples, split, count, gaps=(0.02, 0.4), seed=0):
    """Pairs of text and strokes, about 100 high. `gaps` are shares of that height."""
    rng = np.random.default_rng(seed)
    rows = samples.rows(split)
    writers = samples.index["writer"][rows]
    for _ in range(count):
        chosen = rng.choice(rows[writers == rng.choice(writers)], rng.integers(2, 7))
        glyphs = [samples.glyph(row) for row in chosen]
        heights = [np.concatenate(glyph)[:, 1].max() for glyph in glyphs]
        scale = 100 / np.median(heights)
        placed = [
            moved(glyph, scale, y=rng.normal(0, 5) - height * scale / 2)
            for glyph, height in zip(glyphs, heights, strict=True)
        ]
        strokes = side_by_side(placed, rng.uniform(*gaps, len(chosen)) * 100)
        yield "".join(map(samples.label, chosen)), strokes
