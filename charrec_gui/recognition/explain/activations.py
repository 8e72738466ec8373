"""Each layer's activations, from a copy of the model that gives them as outputs."""

import numpy as np

from training.ink.glyph import Array, Picture
from training.models.calibration import softmax
from training.models.model import Model, as_input
from training.models.onnx_proto import proto
from training.models.session import FEATURES, INPUT, LOGITS, session_of


class Probe:
    def __init__(self, model: Model) -> None:
        copy = proto.ModelProto.FromString(model.content)
        graph = copy.graph
        # A layer ends in its activation. A network that a learner built may have none.
        activations, weighted = (
            [node.output[0] for node in graph.node if node.op_type in kinds]
            for kinds in (("Relu", "Tanh", "Sigmoid"), ("Conv", "Gemm"))
        )
        inner = [name for name in activations or weighted if not name.startswith("head")]
        self._names = list(dict.fromkeys([*inner, FEATURES, LOGITS]))
        graph.output.extend(
            proto.ValueInfoProto(name=name)
            for name in self._names
            if name not in (FEATURES, LOGITS)
        )
        self._session = session_of(copy.SerializeToString(), model.path)

    def layers(self, frame: Picture) -> list[Array]:
        """Grey levels: (channels, height, width) for a convolution, (units,) for a dense layer."""
        outputs = self._session.run(self._names, {INPUT: as_input(frame[None])})
        *hidden, logits = (output[0] for output in outputs)
        # Logits can all be negative, so the last layer shows the probabilities.
        return [_as_grey(layer) for layer in (*hidden, softmax(logits))]


def _as_grey(activations: Array) -> Array:
    """From the lowest value if that is negative, as after tanh, and otherwise from zero."""
    levels = activations - min(activations.min(), 0)
    return np.asarray(255 * np.sqrt(levels / max(levels.max(), 1e-6)), np.uint8)
