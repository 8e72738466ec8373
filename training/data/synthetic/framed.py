"""Generated drawings as frames, by the hundred thousand, to train on beside real ones."""

import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import cv2
import msgspec
import numpy as np

from training.data.framing import Framing, frame_strokes
from training.data.glyph import Array
from training.data.synthetic.scribbles import scribble
from training.data.synthetic.writing import Writing, write
from training.jobs import Job, Progress

_CHUNK = 1000


def generated_frames(labels: Sequence[str | None], framing: Framing, seed: int) -> Job[Array]:
    """One frame for each entry of `labels`, where None asks for a scribble."""
    chunks = [(start, labels[start : start + _CHUNK]) for start in range(0, len(labels), _CHUNK)]
    frames = [np.empty((0, framing.size, framing.size), np.uint8)]
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(mp_context=spawn, initializer=cv2.setNumThreads, initargs=(1,))
    try:
        for chunk in pool.map(partial(_chunk_frames, framing, seed), chunks):
            frames.append(chunk)
            yield Progress("Generating handwriting", sum(map(len, frames)), len(labels))
    finally:
        pool.shutdown(cancel_futures=True)
    return np.concatenate(frames)


def _chunk_frames(framing: Framing, seed: int, chunk: tuple[int, Sequence[str | None]]) -> Array:
    start, labels = chunk
    rng = np.random.default_rng([seed, start])
    frames = []
    for label in labels:
        strokes, bold = write(label, rng) if label else Writing(scribble(rng), False)
        if bold:
            pen = framing.box * rng.uniform(0.3, 0.499)
        elif rng.random() < 0.55:
            pen = framing.pen
        else:
            pen = rng.uniform(framing.pen, max(framing.pen, framing.box * 0.13))
        frames.append(frame_strokes(strokes, msgspec.structs.replace(framing, pen=pen)))
    return np.stack(frames)
