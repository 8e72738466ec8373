"""The network that learns new shapes from a few samples, starting from the shipped model.

That model's last block was trained to give scribbles no features, and a star or a spiral is a
scribble to it. So the head also sees the layer before that block.
"""

from collections.abc import Mapping

from training.ink.glyph import Array
from training.models.network import named_network

PLAIN, WITH_SKIP = "deep", "deep-skip"


def weights_with_skip(plain: Mapping[str, Array]) -> dict[str, Array]:
    """The same weights, under the names that they have once the last block is inside the skip."""
    block = f"features.{len(named_network(WITH_SKIP).layers) - 1}."
    return {
        name.replace(block, f"{block}0."): array
        for name, array in plain.items()
        if not name.startswith("head.")
    }
