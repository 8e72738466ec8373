"""The network that learns new shapes from a few samples, starting from the shipped model.

That model's last block was trained to give scribbles no features, and a star or a spiral is a
scribble to it. So the head also sees the layer before that block.
"""

from collections.abc import Mapping

import numpy as np

from training.ink.glyph import Array
from training.models.network import named_network

PLAIN, WITH_SKIP = "deep", "deep-skip"
_LAST_BLOCK_SCALE = 0.4
"""Its features help with shapes that resemble characters, but they mislead on others."""


def feature_scales(count: int) -> Array:
    """How much each feature counts. A fifth are the last block's, after four quarters."""
    return np.where(np.arange(count) < count * 4 // 5, 1, _LAST_BLOCK_SCALE)


def weights_with_skip(plain: Mapping[str, Array]) -> dict[str, Array]:
    """The same weights, under the names that they have once the last block is inside the skip."""
    block = f"features.{len(named_network(WITH_SKIP).layers) - 1}."
    return {
        name.replace(block, f"{block}0."): array
        for name, array in plain.items()
        if not name.startswith("head.")
    }
