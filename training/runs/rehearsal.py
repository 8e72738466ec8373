"""Other people's writing, on which a model that adapts must go on answering as it did."""

import numpy as np

from training.datasets.frame_cache import frames_of
from training.datasets.library import known_sets, needs_download, open_set
from training.datasets.samples import SetInfo
from training.datasets.synthetic.pack import PACKED_CHARACTERS, SCRIBBLES, packed_frames
from training.ink.glyph import Array
from training.jobs import Job
from training.models.card import Card

REHEARSAL = SetInfo(name="rehearsal", credit="Answered by the base model", synthetic=True)
_FROM_EACH_SET = 1500
_GENERATED, _SCRIBBLES = 3000, 300


def rehearsal_frames(base: Card, adapting_to: set[str], seed: int) -> Job[Array]:
    """Generated drawings, and some of each set that the model learned from, if that is here."""
    rng = np.random.default_rng(seed)
    here = {info.name for info in known_sets() if not needs_download(info.name)}
    names = ({"starter-digits"} | base.learned_sets & here) - adapting_to
    parts = []
    for name in sorted(names):
        samples = yield from open_set(name)
        rows = np.sort(rng.permutation(samples.rows("train"))[:_FROM_EACH_SET])
        parts.append((yield from frames_of(samples, base.framing, rows)))
    drawable = [label for label in base.labels if label in PACKED_CHARACTERS]
    parts += [packed_frames(label, _GENERATED // len(drawable), base.framing) for label in drawable]
    parts.append(packed_frames(SCRIBBLES, _SCRIBBLES, base.framing))
    return np.concatenate(parts)
