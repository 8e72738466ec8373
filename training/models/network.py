"""A network as data: a list of layers. A dense head with one output a class always follows them."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

import msgspec

from training.datasets.samples import natural_key
from training.errors import CharrecError
from training.folders import RESOURCES
from training.models.layers import AnyLayer, Ensemble, Shape, parameters_of, shape_after

MAX_LAYERS = 200
MAX_PARAMETERS = 50_000_000
Initialisation = Literal["default", "glorot", "normal"]
_FOLDER = RESOURCES / "networks"


class Network(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    layers: tuple[AnyLayer, ...]
    initialisation: Initialisation = "default"

    @property
    def name(self) -> str:
        """That of the built-in network with these layers, if there is one."""
        return next((name for name in network_names() if named_network(name) == self), "custom")

    def feature_count(self, frame_size: int) -> int:
        """The length of the vector that enters the head. Raises an error if there is none."""
        every = list(_nested(self.layers))
        if len(every) > MAX_LAYERS:
            raise CharrecError("a network may have at most {} layers", MAX_LAYERS)
        ensembles = [layer for layer in every if isinstance(layer, Ensemble)]
        if ensembles and ensembles != [self.layers[-1]]:
            raise CharrecError("an ensemble must be the last layer of the network")
        shape = shape_after(self.layers, input_shape(frame_size))
        if len(shape) > 1:
            raise CharrecError("the output layer takes a vector. Put Flatten at the end")
        return shape[0]

    def parameters(self, frame_size: int, classes: int) -> int:
        """With the head's. Raises an error that says why, if the network cannot be built."""
        head = (self.feature_count(frame_size) + 1) * classes
        count = parameters_of(self.layers, input_shape(frame_size)) + head
        if count > MAX_PARAMETERS:
            raise CharrecError(
                "it has {:,} parameters, and the limit is {:,}", count, MAX_PARAMETERS
            )
        return count


def input_shape(frame_size: int) -> Shape:
    return 1, frame_size, frame_size


@cache
def network_names() -> tuple[str, ...]:
    return tuple(sorted((file.stem for file in _FOLDER.glob("*.toml")), key=natural_key))


@cache
def named_network(name: str) -> Network:
    if name not in network_names():
        raise CharrecError(
            "there is no network {}: choose from {}", name, ", ".join(network_names())
        )
    return msgspec.toml.decode((_FOLDER / f"{name}.toml").read_bytes(), type=Network)


def _nested(layers: Sequence[AnyLayer]) -> Iterator[AnyLayer]:
    for layer in layers:
        yield layer
        yield from _nested(getattr(layer, "layers", ()))
