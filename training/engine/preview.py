"""What augmentation does to a set, at every strength."""

import numpy as np
import torch

from training.datasets.frame_cache import frames_of
from training.datasets.samples import SampleSet
from training.engine.augmentation import Augmenter
from training.ink.framing import Framing
from training.ink.glyph import Picture
from training.jobs import Job
from training.runs.recipe import AUGMENTATION_LEVELS

_SAMPLES = 8


def augmentation_sheet(samples: SampleSet) -> Job[Picture]:
    """The same few samples side by side, with a row for each of the levels."""
    framing = Framing(size=40, box=35)
    rows = np.random.default_rng(0).choice(len(samples), _SAMPLES)
    frames = torch.from_numpy((yield from frames_of(samples, framing, rows)))[:, None] / 255
    sheet = []
    for strength in AUGMENTATION_LEVELS:
        torch.manual_seed(0)
        sheet.append(
            np.hstack(list(Augmenter(strength, framing.size, "cpu")(frames)[:, 0].numpy()))
        )
    return np.asarray(np.vstack(sheet) * 255, np.uint8)
