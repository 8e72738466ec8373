"""Write a network and its weights as an ONNX model, and read the weights back."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np

from training.ink.glyph import Array
from training.models import card as cards
from training.models import distance_head, learned
from training.models.layers import Dense, OnnxNode, sequence_nodes
from training.models.network import Network, input_shape
from training.models.onnx_proto import proto
from training.models.session import FEATURES, INPUT, LOGITS

_OPSET, _IR_VERSION = 18, 8
_DTYPES: dict[int, str] = {proto.TensorProto.FLOAT: "<f4", proto.TensorProto.INT64: "<i8"}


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
    graph = proto.GraphProto(
        name="charrec",
        node=map(_node, nodes),
        input=[_batch_of(INPUT, *shape)],
        output=[_batch_of(LOGITS, classes), _batch_of(FEATURES, width)],
        initializer=[_tensor(name, array) for name, array in weights.items() if name in used],
    )
    model = proto.ModelProto(graph=graph, producer_name="charrec", ir_version=_IR_VERSION)
    model.opset_import.add(version=_OPSET)
    for key, value in ((cards.METADATA_KEY, card), (learned.METADATA_KEY, filters)):
        model.metadata_props.add(key=key, value=msgspec.json.encode(value, enc_hook=str).decode())
    return bytes(model.SerializeToString())


def weights_of(path: Path) -> dict[str, Array]:
    return {
        tensor.name: np.frombuffer(tensor.raw_data, _DTYPES[tensor.data_type]).reshape(tensor.dims)
        for tensor in proto.ModelProto.FromString(path.read_bytes()).graph.initializer
        if tensor.raw_data and tensor.data_type in _DTYPES
    }


def _tensor(name: str, array: Array) -> proto.TensorProto:
    kind = proto.TensorProto.FLOAT if array.dtype.kind == "f" else proto.TensorProto.INT64
    content = array.astype(_DTYPES[kind]).tobytes()
    return proto.TensorProto(name=name, dims=array.shape, data_type=kind, raw_data=content)


def _node(node: OnnxNode) -> proto.NodeProto:
    made = proto.NodeProto(op_type=node.operator, input=node.inputs, output=[node.output])
    for name, value in node.attributes.items():
        if isinstance(value, float):
            made.attribute.add(name=name, f=value, type=proto.AttributeProto.FLOAT)
        elif isinstance(value, int):
            made.attribute.add(name=name, i=value, type=proto.AttributeProto.INT)
        else:
            made.attribute.add(name=name, ints=value, type=proto.AttributeProto.INTS)
    return made


def _batch_of(name: str, *shape: int) -> proto.ValueInfoProto:
    made = proto.ValueInfoProto(name=name)
    made.type.tensor_type.elem_type = proto.TensorProto.FLOAT
    made.type.tensor_type.shape.dim.add(dim_param="batch")
    for length in shape:
        made.type.tensor_type.shape.dim.add(dim_value=length)
    return made
