"""Vary a whole batch on its device. Flips and cut-outs are absent: they change the label."""

from functools import reduce

import torch
from torch import Tensor
from torch.nn import functional

_KNOTS = 4
_MILD = 0.65
"""Up to this strength a shape cannot leave the frame, and only half of the samples are varied."""


class Augmenter:
    def __init__(self, strength: float, size: int, device: str) -> None:
        self._strength = strength
        axis = (torch.arange(size) * 2 + 1) / size - 1
        y, x = (along.flatten() for along in torch.meshgrid(axis, axis, indexing="ij"))
        knots = torch.cartesian_prod(*[torch.linspace(-0.9, 0.9, _KNOTS)] * 2)
        bumps = torch.exp(-((x - knots[:, :1]) ** 2 + (y - knots[:, 1:]) ** 2) / 0.25)

        # A warp is a random mix of these displacement fields, so one product makes a whole batch.
        zero = torch.zeros_like(x)
        fields = [
            (0.20 * -y, 0.20 * x),  # rotation
            (0.20 * y, zero),  # slant
            (0.16 * x, zero),  # width
            (zero, 0.14 * y),  # height
            *((0.1 * bump, zero) for bump in bumps),
            *((zero, 0.1 * bump) for bump in bumps),
        ]
        self._moves = (torch.stack([torch.cat(field) for field in fields]) * strength).to(device)
        self._rest = torch.stack([x, y]).to(device)

    def __call__(self, frames: Tensor) -> Tensor:
        if not self._strength:
            return frames
        if self._strength > _MILD:
            return self._reinked(self._warped(frames, refit=True))
        # A warp also blurs, and a short run has no time to learn that sharp ink is the same.
        # A batch is in random order, so any slice of it is a random choice of samples.
        varied, plain = frames.tensor_split([(len(frames) + 1) // 2])
        return torch.cat([self._thinned(self._warped(varied, refit=False)), plain])

    def _warped(self, frames: Tensor, refit: bool) -> Tensor:
        count, _, size, _ = frames.shape
        mix = frames.new_empty(count, len(self._moves)).uniform_(-1, 1)
        moves = (mix @ self._moves).view(count, 2, -1)
        grid = moves + (self._refitted(frames, moves) if refit else self._rest)
        return functional.grid_sample(
            frames, grid.mT.view(count, size, size, 2), align_corners=False
        )

    def _refitted(self, frames: Tensor, moves: Tensor) -> Tensor:
        """Frame each warped glyph anew, or a dot could leave the frame and keep its label."""
        inked = (frames.flatten(2) * 4).clamp_(max=1).floor_()
        _, before = _extent(self._rest * inked)
        middle, after = _extent((self._rest - moves) * inked)
        zoom = after / before * torch.empty_like(after).uniform_(0.98, 1.14)
        return torch.addcmul(
            middle + torch.empty_like(middle).uniform_(-0.05, 0.05), self._rest, zoom
        )

    def _thinned(self, frames: Tensor) -> Tensor:
        """Scanned ink is bolder than a line on the canvas."""
        floor = frames.new_empty(len(frames), 1, 1, 1).uniform_().square_() * self._strength
        return frames.sub_(floor).div_(1 - floor).clamp_(min=0)

    def _reinked(self, frames: Tensor) -> Tensor:
        """Bolder, finer, softer or rougher, so that no source's scanner gives its labels away."""
        amounts = torch.rand(3, len(frames), 1, 1, 1, device=frames.device) * min(self._strength, 1)
        blur, floor, ceiling = amounts
        soft = _blurred(frames)
        frames = torch.lerp(frames, soft, blur.square())
        share = len(frames) // 5
        frames[:share] = _ridges(soft[:share])
        grainy = frames[share : 2 * share]
        grainy *= 1 + _blurred(torch.randn_like(grainy))
        floor = 0.3 * floor.square()
        return torch.clamp((frames - floor) / (1 - 0.6 * ceiling - floor), 0, 1)


def _extent(points: Tensor) -> tuple[Tensor, Tensor]:
    """The middle and the longer side of each glyph's box."""
    low, high = points.amin(dim=2, keepdim=True), points.amax(dim=2, keepdim=True)
    return (low + high) / 2, (high - low).amax(dim=1, keepdim=True).clamp(min=0.1)


def _ridges(frames: Tensor) -> Tensor:
    """Only the crest of each stroke. Heights are local, so a faint dot keeps its own."""
    # Max pooling gives the same, but is slow on a single channel.
    peaks = functional.pad(frames, (2, 2, 2, 2))
    for axis in (2, 3):
        peaks = reduce(torch.maximum, peaks.unfold(axis, 5, 1).unbind(-1))
    peaks = peaks.clamp(min=0.3)
    return torch.clamp((frames / peaks - 0.6) / 0.35, 0, 1)


def _blurred(frames: Tensor) -> Tensor:
    padded = functional.pad(frames, (1, 1, 1, 1))
    rows = padded[:, :, :-2] + padded[:, :, 1:-1] + padded[:, :, 2:]
    return (rows[..., :-2] + rows[..., 1:-1] + rows[..., 2:]) / 9
