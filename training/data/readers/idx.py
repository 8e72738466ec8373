"""IDX, the format of MNIST."""

import math
import struct

import numpy as np

from training.data.glyph import Array
from training.errors import CharrecError


def parse_idx(content: bytes) -> Array:
    if len(content) < 4 or content[:3] != b"\0\0\x08" or not 1 <= content[3] <= 3:
        raise CharrecError("not an IDX file of bytes")
    start = 4 + 4 * content[3]
    shape = struct.unpack(f">{content[3]}I", content[4:start].ljust(start - 4, b"\0"))
    if len(content) != start + math.prod(shape) or 0 in shape:
        raise CharrecError(f"the IDX file's length does not match its shape {shape}")
    return np.frombuffer(content, np.uint8, offset=start).reshape(shape)
