"""Generated drawings as frames, by the hundred thousand, to train on beside real ones."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import cv2
import numpy as np
from numpy.random import Generator

from training.datasets.synthetic.scanner import scanned
from training.datasets.synthetic.scribbles import scribble
from training.datasets.synthetic.writing import DOT_SIZE, Writing, write
from training.ink.framing import Framing, frame, frame_strokes
from training.ink.glyph import Array, Picture
from training.jobs import Job, Progress
from training.messages import Message

_CHUNK = 1000
_CANVAS_SHARE = 0.35
_CLICK_SHARE = 0.05


def generated_frames(labels: Sequence[str | None], framing: Framing, seed: int) -> Job[Array]:
    """One frame for each entry of `labels`, where None asks for a scribble."""
    chunks = [(start, labels[start : start + _CHUNK]) for start in range(0, len(labels), _CHUNK)]
    frames = [np.empty((0, framing.size, framing.size), np.uint8)]
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(mp_context=spawn, initializer=_become_worker)
    try:
        for chunk in pool.map(partial(_chunk_frames, framing, seed), chunks):
            frames.append(chunk)
            yield Progress(Message("Generating handwriting"), sum(map(len, frames)), len(labels))
    finally:
        pool.shutdown(cancel_futures=True)
    return np.concatenate(frames)


def _become_worker() -> None:
    """Leave Ctrl+C to the parent, and end with it even if it is killed."""
    cv2.setNumThreads(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def _chunk_frames(framing: Framing, seed: int, chunk: tuple[int, Sequence[str | None]]) -> Array:
    start, labels = chunk
    rng = np.random.default_rng([seed, start])
    writings = (write(label, rng) if label else Writing(scribble(rng)) for label in labels)
    return np.stack([_framed(writing, framing, rng) for writing in writings])


def _framed(writing: Writing, framing: Framing, rng: Generator) -> Picture:
    """As the canvas would show it, or as a scanner would."""
    strokes, size = writing
    is_dot = size < DOT_SIZE
    if rng.random() < (_CLICK_SHARE if is_dot else _CANVAS_SHARE):
        return frame_strokes([strokes[0][:1]] if is_dot else strokes, framing)
    pen = _log_uniform(0.025, 0.115, rng) / size
    # Scanners and people keep a line between one and several pixels wide.
    pixels = min(_log_uniform(1.8, 7, rng) / pen, 88)
    picture = scanned(strokes, pen, pixels, rng)
    if len(picture) < 40 and rng.random() < 0.7:
        picture = np.pad(picture, 120)  # On a page, a mark this small is framed as small.
    framed = frame(picture, framing)
    return frame_strokes(strokes, framing) if framed is None else framed


def _log_uniform(low: float, high: float, rng: Generator) -> float:
    return float(low * (high / low) ** rng.random())
