"""Write a network and its weights as an ONNX model, and read the weights back."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import onnx
from onnx import helper, numpy_helper

from training.ink.glyph import Array
from training.models import card as cards
from training.models import distance_head, learned
from training.models.layers import Dense, OnnxNode, sequence_nodes
from training.models.network import Network, input_shape
from training.models.session import FEATURES, INPUT, LOGITS

_OPSET, _IR_VERSION = 18, 8


def model_bytes(
    network: Network,
    weights: Mapping[str, Array],
    card: cards.Card,
    filters: Sequence[learned.SampleFilter] = (),
) -> bytes:
    """Weights keep PyTorch's names and batch norm stays unfolded, so fine-tuning can read them."""
    shape, classes = input_shape(card.framing.size), len(card.labels)
    width = network.feature_count(card.framing.size)
    nodes = sequence_nodes(network.layers, "features", INPUT, shape)
    dense_head = Dense(classes).onnx_nodes("head", FEATURES, (width,))
    nodes += [
        OnnxNode("Identity", (nodes[-1].output,), FEATURES),
        *(distance_head.onnx_nodes(FEATURES) if distance_head.head_in(weights) else dense_head),
        OnnxNode("Constant", (), "temperature", {"value_float": card.temperature}),
        OnnxNode("Div", ("head", "temperature"), LOGITS),
    ]
    used = {name for node in nodes for name in node.inputs}
    graph = helper.make_graph(
        [helper.make_node(op, inputs, [output], **rest) for op, inputs, output, rest in nodes],
        "charrec",
        [_batch_of(INPUT, *shape)],
        [_batch_of(LOGITS, classes), _batch_of(FEATURES, width)],
        [numpy_helper.from_array(array, name) for name, array in weights.items() if name in used],
    )
    model = helper.make_model(
        graph,
        producer_name="charrec",
        ir_version=_IR_VERSION,
        opset_imports=[helper.make_opsetid("", _OPSET)],
    )
    for key, value in ((cards.METADATA_KEY, card), (learned.METADATA_KEY, filters)):
        model.metadata_props.add(key=key, value=msgspec.json.encode(value, enc_hook=str).decode())
    return bytes(model.SerializeToString())


def weights_of(path: Path) -> dict[str, Array]:
    stored = onnx.load_model_from_string(path.read_bytes()).graph.initializer
    return {
        tensor.name: numpy_helper.to_array(tensor)
        for tensor in stored
        if tensor.data_location != onnx.TensorProto.EXTERNAL  # That would name another file.
    }


def _batch_of(name: str, *shape: int) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, ["batch", *shape])
