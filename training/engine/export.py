"""Between a network and its ONNX file, in both directions."""

import copy
import logging
import warnings
from pathlib import Path

import msgspec
import numpy as np
import torch
from torch import Tensor

from training.engine.networks import Network
from training.errors import CharrecError
from training.folders import staged
from training.ink.glyph import Array
from training.models.calibration import softmax
from training.models.card import METADATA_KEY, Card, read_card
from training.models.session import FEATURES, INPUT, LOGITS, open_session

_TOLERANCE = 1e-3


class _Exported(torch.nn.Module):
    def __init__(self, network: Network, temperature: float) -> None:
        super().__init__()
        network = copy.deepcopy(network).to("cpu", memory_format=torch.contiguous_format)  # type: ignore[call-overload]
        self.features, self.head, self.temperature = network.features, network.head, temperature

    def forward(self, frames: Tensor) -> tuple[Tensor, Tensor]:
        features = self.features(frames)
        return self.head(features) / self.temperature, features


def export_network(network: Network, card: Card, examples: Array, path: Path) -> None:
    """Write one ONNX file. It appears only if it answers `examples` as PyTorch does."""
    model = _Exported(network, card.temperature).eval()
    inputs = examples[:, None].astype(np.float32) / 255
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            model,
            (torch.from_numpy(inputs),),
            input_names=[INPUT],
            output_names=[LOGITS, FEATURES],
            dynamic_shapes=({0: "batch"},),
            # Folding batch norm would lose the weights that fine-tuning reads back.
            optimize=False,
            verbose=False,
        )
    assert program is not None
    proto = program.model_proto
    # The exporter's notes include stack traces, and so paths of the user's machine.
    graph = proto.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info):
        part.ClearField("metadata_props")
    proto.metadata_props.add(key=METADATA_KEY, value=msgspec.json.encode(card).decode())

    with staged(path) as draft, torch.no_grad():
        draft.write_bytes(proto.SerializeToString())
        session = open_session(draft)
        read_card(session, path)
        ours = softmax(model(torch.from_numpy(inputs))[0].numpy())
        difference = np.abs(softmax(session.run([LOGITS], {INPUT: inputs})[0]) - ours).max()
        if not difference < _TOLERANCE:
            raise CharrecError("the exported model differs from PyTorch's by {:.2g}", difference)


def load_weights(network: Network, labels: tuple[str, ...], path: Path, card: Card) -> None:
    """Start from an exported model. Labels that it does not know start as its average label."""
    import onnx

    stored = {
        tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor))
        for tensor in onnx.load(path, load_external_data=False).graph.initializer
    }
    rows = [row for row, label in enumerate(labels) if label in card.labels]
    old_rows = [card.labels.index(labels[row]) for row in rows]
    for name, tensor in network.state_dict().items():
        if name.endswith("num_batches_tracked"):
            continue
        if name not in stored:
            raise CharrecError("this model cannot be fine-tuned: it has no weights for {}", name)
        if name.startswith("head."):
            tensor[:] = stored[name].mean(dim=0)
            tensor[rows] = stored[name][old_rows]
        else:
            tensor.copy_(stored[name])
