"""The kinds of layer that a network can list. A new kind is one class here, added to `AnyLayer`.

Each class says what shape the layer gives, how PyTorch builds it and how ONNX runs it.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta

from training.errors import CharrecError
from training.messages import Message

Shape: TypeAlias = tuple[int, ...]
"""Of one sample: (channels, height, width) for an image, or (units,) for a vector."""


class TorchCall(NamedTuple):
    """A class in `torch.nn` or in engine/networks.py, and what it is called with."""

    name: str
    arguments: tuple[Any, ...] = ()
    options: dict[str, Any] = {}  # noqa: RUF012  Never changed.


class OnnxNode(NamedTuple):
    operator: str
    inputs: tuple[str, ...]
    output: str
    attributes: dict[str, Any] = {}  # noqa: RUF012  Never changed.


class Layer(
    msgspec.Struct, frozen=True, tag_field="type", forbid_unknown_fields=True, omit_defaults=True
):
    """The methods take the shape that enters. By default a layer keeps it, and has no weights."""

    title: ClassVar[Message]
    first_settings: ClassVar[dict[str, int]] = {}
    """Those of a layer that is added in the window."""

    def output_shape(self, shape: Shape) -> Shape:
        """Raises an error that says why, if the layer cannot take this shape."""
        return shape

    def parameters(self, shape: Shape) -> int:
        return 0

    def torch_call(self, shape: Shape) -> TorchCall:
        return TorchCall(type(self).__name__)

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        """`name` is the layer's path in PyTorch's `state_dict`, and also names its output."""
        return [OnnxNode(type(self).__name__, (source,), name)]


class Convolution(Layer, frozen=True, tag="conv"):
    title = Message("Convolution")
    first_settings = {"channels": 16, "padding": 1}
    channels: Annotated[int, Meta(ge=1, le=2048)]
    kernel: Annotated[int, Meta(ge=1, le=31)] = 3
    stride: Annotated[int, Meta(ge=1, le=8)] = 1
    padding: Annotated[int, Meta(ge=0, le=15)] = 0
    bias: bool = True

    def output_shape(self, shape: Shape) -> Shape:
        side = _side_after_window(shape, self.kernel, self.stride, self.padding)
        return self.channels, side, side

    def parameters(self, shape: Shape) -> int:
        return self.channels * (shape[0] * self.kernel**2 + self.bias)

    def torch_call(self, shape: Shape) -> TorchCall:
        options = _changed(self, "stride", "padding", "bias")
        return TorchCall("Conv2d", (shape[0], self.channels, self.kernel), options)

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        attributes = {"strides": [self.stride] * 2, "pads": [self.padding] * 4}
        return [OnnxNode("Conv", (source, *_weights(name, self.bias)), name, attributes)]


class Dense(Layer, frozen=True, tag="dense"):
    title = Message("Dense")
    first_settings = {"units": 64}
    units: Annotated[int, Meta(ge=1, le=16384)]
    bias: bool = True

    def output_shape(self, shape: Shape) -> Shape:
        if len(shape) > 1:
            raise CharrecError("it takes a vector, but gets an image. Put Flatten before it")
        return (self.units,)

    def parameters(self, shape: Shape) -> int:
        return self.units * (shape[0] + self.bias)

    def torch_call(self, shape: Shape) -> TorchCall:
        return TorchCall("Linear", (shape[0], self.units), _changed(self, "bias"))

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        return [OnnxNode("Gemm", (source, *_weights(name, self.bias)), name, {"transB": 1})]


class MaxPool(Layer, frozen=True, tag="max-pool"):
    title = Message("Max pooling")
    size: Annotated[int, Meta(ge=2, le=16)] = 2

    def output_shape(self, shape: Shape) -> Shape:
        side = _side_after_window(shape, self.size, self.size)
        return shape[0], side, side

    def torch_call(self, shape: Shape) -> TorchCall:
        return TorchCall("MaxPool2d", (self.size,))

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        window = [self.size] * 2
        return [OnnxNode("MaxPool", (source,), name, {"kernel_shape": window, "strides": window})]


class GlobalAveragePool(Layer, frozen=True, tag="global-average-pool"):
    title = Message("Global average pooling")

    def output_shape(self, shape: Shape) -> Shape:
        _side_after_window(shape, 1, 1)
        return shape[0], 1, 1

    def torch_call(self, shape: Shape) -> TorchCall:
        return TorchCall("AdaptiveAvgPool2d", (1,))


class BatchNorm(Layer, frozen=True, tag="batch-norm"):
    title = Message("Batch normalisation")
    momentum: Annotated[float, Meta(ge=0.01, le=1)] = 0.1

    def parameters(self, shape: Shape) -> int:
        return 2 * shape[0]

    def torch_call(self, shape: Shape) -> TorchCall:
        name = "BatchNorm2d" if len(shape) > 1 else "BatchNorm1d"
        return TorchCall(name, (shape[0],), _changed(self, "momentum"))

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        weights = (f"{name}.{part}" for part in ("weight", "bias", "running_mean", "running_var"))
        return [OnnxNode("BatchNormalization", (source, *weights), name)]


class Relu(Layer, frozen=True, tag="relu"):
    title = Message("ReLU")

    def torch_call(self, shape: Shape) -> TorchCall:
        return TorchCall("ReLU")


class Tanh(Layer, frozen=True, tag="tanh"):
    title = Message("Tanh")


class Sigmoid(Layer, frozen=True, tag="sigmoid"):
    title = Message("Sigmoid")


class Dropout(Layer, frozen=True, tag="dropout"):
    title = Message("Dropout")
    rate: Annotated[float, Meta(ge=0, le=0.95)] = 0.2

    def torch_call(self, shape: Shape) -> TorchCall:
        return TorchCall("Dropout", (self.rate,))

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        return [OnnxNode("Identity", (source,), name)]


class Flatten(Layer, frozen=True, tag="flatten"):
    title = Message("Flatten")

    def output_shape(self, shape: Shape) -> Shape:
        return (math.prod(shape),)


class Residual(Layer, frozen=True, tag="residual"):
    """Adds its input to the output of its layers, then applies a ReLU."""

    title = Message("Residual block")
    layers: "Annotated[tuple[AnyLayer, ...], Meta(min_length=1)]"

    def output_shape(self, shape: Shape) -> Shape:
        if (inner := shape_after(self.layers, shape)) != shape:
            raise CharrecError(
                "its layers must keep the shape {}, but they give {}",
                shape_text(shape),
                shape_text(inner),
            )
        return shape

    def parameters(self, shape: Shape) -> int:
        return parameters_of(self.layers, shape)

    def torch_call(self, shape: Shape) -> TorchCall:
        return sequence_call(self.layers, shape)._replace(name="Residual")

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        inner = sequence_nodes(self.layers, name, source, shape)
        added = OnnxNode("Add", (source, inner[-1].output), f"{name}.sum")
        return [*inner, added, OnnxNode("Relu", (added.output,), name)]


class Skip(Layer, frozen=True, tag="skip"):
    """Gives the mean of each quarter of its input, followed by the vector that its layers give."""

    title = Message("Skip connection")
    layers: "Annotated[tuple[AnyLayer, ...], Meta(min_length=1)]"

    def output_shape(self, shape: Shape) -> Shape:
        _side_after_window(shape, 2, 1)
        if len(inner := shape_after(self.layers, shape)) > 1:
            raise CharrecError("its layers must end in a vector. Put Flatten at their end")
        return (4 * shape[0] + inner[0],)

    def parameters(self, shape: Shape) -> int:
        return parameters_of(self.layers, shape)

    def torch_call(self, shape: Shape) -> TorchCall:
        return sequence_call(self.layers, shape)._replace(name="Skip")

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        inner, half = sequence_nodes(self.layers, name, source, shape), shape[1] // 2
        window = {"kernel_shape": [shape[1] - half] * 2, "strides": [half] * 2}
        return [
            *inner,
            OnnxNode("AveragePool", (source,), f"{name}.quarters", window),
            OnnxNode("Flatten", (f"{name}.quarters",), f"{name}.flat"),
            OnnxNode("Concat", (f"{name}.flat", inner[-1].output), name, {"axis": 1}),
        ]


class Ensemble(Layer, frozen=True, tag="ensemble"):
    """Members with the same layers train separately, and their logits are averaged."""

    title = Message("Ensemble")
    layers: "Annotated[tuple[AnyLayer, ...], Meta(min_length=1)]"
    members: Annotated[int, Meta(ge=2, le=8)] = 2

    def output_shape(self, shape: Shape) -> Shape:
        if len(inner := shape_after(self.layers, shape)) > 1:
            raise CharrecError("its layers must end in a vector. Put Flatten at their end")
        return (inner[0] * self.members,)

    def parameters(self, shape: Shape) -> int:
        return self.members * parameters_of(self.layers, shape)

    def torch_call(self, shape: Shape) -> TorchCall:
        return TorchCall("Ensemble", (sequence_call(self.layers, shape),) * self.members)

    def onnx_nodes(self, name: str, source: str, shape: Shape) -> list[OnnxNode]:
        members = [
            sequence_nodes(self.layers, f"{name}.members.{number}", source, shape)
            for number in range(self.members)
        ]
        return [
            *(node for nodes in members for node in nodes),
            OnnxNode("Concat", tuple(n[-1].output for n in members), f"{name}.all", {"axis": 1}),
            OnnxNode("Constant", (), f"{name}.count", {"value_float": float(self.members)}),
            OnnxNode("Div", (f"{name}.all", f"{name}.count"), name),
        ]


AnyLayer: TypeAlias = (
    Convolution
    | MaxPool
    | GlobalAveragePool
    | Flatten
    | Dense
    | Relu
    | Tanh
    | Sigmoid
    | BatchNorm
    | Dropout
    | Residual
    | Skip
    | Ensemble
)


def with_shapes(layers: Sequence[Layer], shape: Shape) -> Iterator[tuple[Layer, Shape]]:
    """Each layer, with the shape that enters it."""
    for layer in layers:
        yield layer, shape
        shape = layer.output_shape(shape)


def shape_after(layers: Sequence[Layer], shape: Shape) -> Shape:
    for number, layer in enumerate(layers, start=1):
        try:
            shape = layer.output_shape(shape)
        except CharrecError as error:
            raise CharrecError("layer {} ({}): {}", number, layer.title, error) from error
    return shape


def parameters_of(layers: Sequence[Layer], shape: Shape) -> int:
    return sum(layer.parameters(entering) for layer, entering in with_shapes(layers, shape))


def sequence_call(layers: Sequence[Layer], shape: Shape) -> TorchCall:
    calls = (layer.torch_call(entering) for layer, entering in with_shapes(layers, shape))
    return TorchCall("Sequential", tuple(calls))


def sequence_nodes(layers: Sequence[Layer], name: str, source: str, shape: Shape) -> list[OnnxNode]:
    nodes: list[OnnxNode] = []
    for index, (layer, entering) in enumerate(with_shapes(layers, shape)):
        nodes += layer.onnx_nodes(f"{name}.{index}", source, entering)
        source = nodes[-1].output
    return nodes


def shape_text(shape: Shape) -> str:
    return "×".join(map(str, shape))


def _side_after_window(shape: Shape, window: int, stride: int, padding: int = 0) -> int:
    if len(shape) == 1:
        raise CharrecError("it takes an image, but gets a vector. Move it before Flatten")
    if shape[1] + 2 * padding < window:
        raise CharrecError(
            "its window of {} pixels is wider than its input, which has shrunk to {}",
            window,
            shape[1],
        )
    return (shape[1] + 2 * padding - window) // stride + 1


def _weights(name: str, has_bias: bool) -> tuple[str, ...]:
    return (f"{name}.weight", f"{name}.bias")[: 1 + has_bias]


def _changed(layer: Layer, *names: str) -> dict[str, Any]:
    """Those of the named settings that differ from their defaults, which are PyTorch's too."""
    return {name: value for name, value in msgspec.to_builtins(layer).items() if name in names}
