"""Learn new classes from a few samples: fine-tune briefly, then fit a distance head."""

import copy
import math
from pathlib import Path

import numpy as np
import torch

from training.engine.networks import TorchDistanceHead, TorchNetwork
from training.engine.tasks.classification import Classification
from training.ink.glyph import Array
from training.ink.warps import warped
from training.models.card import Card
from training.models.distance_head import WARPS_PER_SAMPLE, DistanceHead, fit_head, roots
from training.runs.splits import Splits

_WARPS_PER_CLASS = 5 * WARPS_PER_SAMPLE
_BATCH = 64


class FewShot(Classification):
    """The dense head only guides the fine-tuning. It would be sure of any shape at all."""

    updates_batch_norm = False  # A few classes would give it narrow statistics.

    def export(self, network: TorchNetwork, splits: Splits, seconds: float, path: Path) -> Card:
        network = copy.deepcopy(network).eval()
        network.head = TorchDistanceHead(self._fitted_head(network, splits))
        return super().export(network, splits, seconds, path)

    def _fitted_head(self, network: TorchNetwork, splits: Splits) -> DistanceHead:
        rng, width = np.random.default_rng(self.plan.seed), network.head.weight.shape[1]
        products, sums = np.zeros((width, width)), np.zeros((self.classes, width))
        counts = np.zeros(self.classes)
        for target in range(self.classes):
            if len(frames := splits.train.frames[splits.train.targets == target]):
                each = math.ceil(_WARPS_PER_CLASS / len(frames))
                variants = np.concatenate([warped(frame, each, rng) for frame in frames])
                points = roots(self._features(network, variants))
                products += points.T @ points
                sums[target], counts[target] = points.sum(axis=0), len(points)
        return fit_head(products, sums, counts)

    @torch.no_grad()
    def _features(self, network: TorchNetwork, frames: Array) -> Array:
        batches = torch.from_numpy(frames).to(self.device.kind).split(_BATCH)
        features = [network.features(self.inputs(batch, augment=False)) for batch in batches]
        return torch.cat(features).cpu().numpy()
