"""Between a trained classifier and its ONNX file, in both directions."""

import copy
from pathlib import Path

import numpy as np
import torch

from training.engine.networks import TorchDistanceHead, TorchNetwork
from training.errors import CharrecError
from training.folders import write_whole
from training.jobs import finish
from training.models.calibration import softmax
from training.models.card import Card
from training.models.distance_head import head_in
from training.models.learned import SampleFilter, learned_samples
from training.models.model import Model, as_input
from training.models.onnx_file import model_bytes, weights_of
from training.models.skip_network import weights_with_skip
from training.runs.plan import Plan
from training.runs.scoring import scored_card, unscored_card
from training.runs.setup import Setup
from training.runs.splits import Splits

_TOLERANCE = 1e-3
_CHECKED_SAMPLES = 64


def export_classifier(
    network: TorchNetwork, setup: Setup, splits: Splits, seconds: float, device: str, path: Path
) -> Card:
    """Write one ONNX file. It appears only if it answers as PyTorch does."""
    network = copy.deepcopy(network).cpu().eval()
    layers = setup.plan.built_network()
    weights = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
    fingerprints = splits.train.fingerprints
    filters = [SampleFilter.of(fingerprints[fingerprints != 0])]
    if setup.base_path:
        filters += finish(learned_samples(Model(setup.base_path)))

    card = unscored_card(setup, seconds, device)
    unscaled = Model(path, content=model_bytes(layers, weights, card))
    kept = setup.base if setup.plan.keep_labels else None
    card = scored_card(card, unscaled.logits, splits, filters, kept)
    content = model_bytes(layers, weights, card, filters)

    model, frames = Model(path, content=content), splits.train.frames[:_CHECKED_SAMPLES]
    with torch.no_grad():
        expected = network(torch.from_numpy(as_input(frames))).numpy() / card.temperature
    difference = np.abs(softmax(model.logits(frames)) - softmax(expected)).max()
    if not difference < _TOLERANCE:
        raise CharrecError("the exported model differs from PyTorch's by {:.2g}", difference)
    write_whole(path, content)
    return card


def load_weights(network: TorchNetwork, plan: Plan, path: Path, card: Card) -> None:
    """Start from an exported model."""
    stored = weights_of(path)
    if card.network() != plan.built_network():
        stored = weights_with_skip(stored)
    for name, tensor in network.features.state_dict(prefix="features.").items():
        if name in stored:
            tensor.copy_(torch.tensor(stored[name]))
        elif not name.endswith("num_batches_tracked"):
            raise CharrecError("this model cannot be fine-tuned: it has no weights for {}", name)

    if (fitted := head_in(stored)) and plan.keep_labels:
        network.head = TorchDistanceHead(fitted)
        return
    old_rows = {label: row for row, label in enumerate(card.labels)}
    rows = [row for row, label in enumerate(plan.labels) if label in old_rows]
    for name, tensor in network.head.state_dict(prefix="head.").items():
        if fitted or name not in stored:
            tensor.zero_()
        else:
            # Labels that the model does not know start as its average label.
            old = torch.tensor(stored[name])
            tensor[:] = old.mean(dim=0)
            tensor[rows] = old[[old_rows[plan.labels[row]] for row in rows]]
