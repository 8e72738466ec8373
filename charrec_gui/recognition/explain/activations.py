"""Each layer's activations, from a copy of the model that gives them as outputs."""

import numpy as np
import onnx

from training.ink.glyph import Array, Picture
from training.models.model import Model, as_input
from training.models.session import FEATURES, INPUT, LOGITS, session_of


class Probe:
    def __init__(self, model: Model) -> None:
        proto = onnx.load_model_from_string(model.content)
        graph = proto.graph
        # Every hidden layer of our networks ends in a ReLU, except perhaps the last.
        inner = [node.output[0] for node in graph.node if node.op_type == "Relu"]
        self._names = list(dict.fromkeys([*inner, FEATURES, LOGITS]))
        graph.output.extend(
            onnx.ValueInfoProto(name=name) for name in self._names if name not in (FEATURES, LOGITS)
        )
        self._session = session_of(proto.SerializeToString(), model.path)

    def layers(self, frame: Picture) -> list[Array]:
        """Grey levels: (channels, height, width) for a convolution, (units,) for a dense layer."""
        outputs = self._session.run(self._names, {INPUT: as_input(frame[None])})
        return [_as_grey(output[0]) for output in outputs]


def _as_grey(activations: Array) -> Array:
    positive = activations.clip(min=0)
    return np.asarray(255 * np.sqrt(positive / max(positive.max(), 1e-6)), np.uint8)
