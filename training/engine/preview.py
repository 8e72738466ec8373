"""What augmentation does to a set, at every strength."""

import re
import struct

import numpy as np
import torch

from training.datasets.frame_cache import frames_of
from training.datasets.samples import SampleSet
from training.engine.augmentation import Augmenter
from training.ink.framing import Framing
from training.ink.glyph import Picture
from training.jobs import Job
from training.messages import Message
from training.outputs import FileKind, starts_like
from training.runs.recipe import AUGMENTATION_LEVELS

_SAMPLES, _FRAMING = 8, Framing(size=40, box=35)
# A PNG starts with its width, height, bit depth and colour type. No photo has a sheet's.
_HEADER = struct.pack(
    ">2I2B", _SAMPLES * _FRAMING.size, len(AUGMENTATION_LEVELS) * _FRAMING.size, 8, 0
)
PREVIEW_FILE_KIND = FileKind(
    Message("an earlier preview"), starts_like(rb".PNG.{8}IHDR" + re.escape(_HEADER))
)


def augmentation_sheet(samples: SampleSet) -> Job[Picture]:
    """The same few samples side by side, with a row for each of the levels."""
    rows = np.random.default_rng(0).choice(len(samples), _SAMPLES)
    frames = torch.from_numpy((yield from frames_of(samples, _FRAMING, rows)))[:, None] / 255
    sheet = []
    for strength in AUGMENTATION_LEVELS:
        torch.manual_seed(0)
        sheet.append(
            np.hstack(list(Augmenter(strength, _FRAMING.size, "cpu")(frames)[:, 0].numpy()))
        )
    return np.asarray(np.vstack(sheet) * 255, np.uint8)
