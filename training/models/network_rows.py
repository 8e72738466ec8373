"""A network as rows to show, and the edits that a learner can make to it. No Qt."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias, get_args

from msgspec.structs import replace

from training.errors import CharrecError
from training.messages import Message
from training.models.layers import AnyLayer, Dense, Shape
from training.models.network import Network, input_shape

Position: TypeAlias = tuple[int, ...]
"""A layer's index in the network, then its index inside each block that holds it."""


class Row(NamedTuple):
    title: Message
    shape: Shape | None
    """What comes out. None from the first layer that cannot be built."""
    parameters: int = 0
    layer: AnyLayer | None = None
    """None for the input and the output, which every network has."""
    position: Position = ()
    is_broken: bool = False
    is_input: bool = False


def rows_of(network: Network, frame_size: int, classes: int) -> list[Row]:
    """The input, each layer followed by those inside it, and the output."""
    rows = [Row(Message("Input"), input_shape(frame_size), is_input=True)]
    rows += _rows(network.layers, rows[0].shape, ())
    last = [row for row in rows if len(row.position) <= 1][-1].shape
    output = Row(Message("Output"), None, is_broken=last is not None)
    if last and len(last) == 1:
        output = Row(output.title, (classes,), Dense(classes).parameters(last))
    return [*rows, output]


def new_layers() -> list[AnyLayer]:
    """One of each kind that can be added on its own: all but the blocks."""
    kinds = (kind for kind in get_args(AnyLayer) if "layers" not in kind.__struct_fields__)
    return [kind(**kind.first_settings) for kind in kinds]


def siblings(network: Network, position: Position) -> Sequence[AnyLayer]:
    """The list that holds the layer at this position."""
    layers = network.layers
    for index in position[:-1]:
        layers = layers[index].layers  # type: ignore[union-attr]
    return layers


def inserted(network: Network, position: Position, layer: AnyLayer) -> Network:
    return _edited(network, position, lambda layers, at: [*layers[:at], layer, *layers[at:]])


def removed(network: Network, position: Position) -> Network:
    return _edited(network, position, lambda layers, at: [*layers[:at], *layers[at + 1 :]])


def replaced(network: Network, position: Position, layer: AnyLayer) -> Network:
    return inserted(removed(network, position), position, layer)


def moved(network: Network, position: Position, target: Position) -> Network:
    layer = siblings(network, position)[position[-1]]
    return inserted(removed(network, position), target, layer)


def _edited(
    network: Network, position: Position, edit: Callable[[Sequence[AnyLayer], int], list[AnyLayer]]
) -> Network:
    def within(layers: Sequence[AnyLayer], index: int, *deeper: int) -> tuple[AnyLayer, ...]:
        if not deeper:
            return tuple(edit(layers, index))
        block = replace(layers[index], layers=within(layers[index].layers, *deeper))  # type: ignore[union-attr]
        return (*layers[:index], block, *layers[index + 1 :])

    return replace(network, layers=within(network.layers, *position))


def _rows(layers: Sequence[AnyLayer], shape: Shape | None, parent: Position) -> Iterator[Row]:
    for index, layer in enumerate(layers):
        entering, shape, position = shape, None, (*parent, index)
        with suppress(CharrecError):
            shape = entering and layer.output_shape(entering)
        parameters = layer.parameters(entering) if entering and shape else 0
        yield Row(layer.title, shape, parameters, layer, position, bool(entering and not shape))
        yield from _rows(getattr(layer, "layers", ()), entering, position)
