"""Vary a whole batch on its device. Flips and cut-outs are absent: they change the label."""

import torch
from torch import Tensor
from torch.nn import functional

_KNOTS = 4
_INK_VARIES_FROM = 0.65


class Augmenter:
    def __init__(self, strength: float, size: int, device: str) -> None:
        self._strength = strength
        axis = (torch.arange(size) * 2 + 1) / size - 1
        y, x = (along.flatten() for along in torch.meshgrid(axis, axis, indexing="ij"))
        knots = torch.cartesian_prod(*[torch.linspace(-0.9, 0.9, _KNOTS)] * 2)
        bumps = torch.exp(-torch.cdist(knots, torch.stack([x, y], dim=1)).square() / 0.25)

        # A warp is a random mix of these displacement fields, so one product makes a whole batch.
        zero, one = torch.zeros_like(x), torch.ones_like(x)
        fields = [
            (0.20 * -y, 0.20 * x),  # rotation
            (0.20 * y, zero),  # slant
            (0.16 * x, zero),  # width
            (zero, 0.14 * y),  # height
            (0.08 * one, zero),
            (zero, 0.08 * one),
            *((0.085 * bump, zero) for bump in bumps),
            *((zero, 0.085 * bump) for bump in bumps),
        ]
        moves = torch.stack([torch.stack(field, dim=1).flatten() for field in fields])
        self._moves = (moves * strength).to(device)
        # Zoomed out a little, so that a warp seldom pushes a dot over the edge.
        self._rest = (torch.stack([x, y], dim=1).flatten() * (1 + 0.06 * strength)).to(device)

    def __call__(self, frames: Tensor) -> Tensor:
        if not self._strength:
            return frames
        count, _, size, _ = frames.shape
        mix = frames.new_empty(count, len(self._moves)).uniform_(-1, 1)
        grid = torch.addmm(self._rest, mix, self._moves).view(count, size, size, 2)
        frames = functional.grid_sample(frames, grid, align_corners=False)
        return self._reinked(frames) if self._strength > _INK_VARIES_FROM else frames

    def _reinked(self, frames: Tensor) -> Tensor:
        """Bolder, finer, softer or crisper, so that no source's scanner gives its labels away."""
        amount = min(self._strength, 1)
        blur, floor, ceiling = torch.rand(3, len(frames), 1, 1, 1, device=frames.device) * amount
        padded = functional.pad(frames, (1, 1, 1, 1))
        rows = padded[:, :, :-2] + padded[:, :, 1:-1] + padded[:, :, 2:]
        soft = (rows[..., :-2] + rows[..., 1:-1] + rows[..., 2:]) / 9
        frames = torch.lerp(frames, soft, blur.square())
        floor = 0.3 * floor.square()
        return torch.clamp((frames - floor) / (1 - 0.6 * ceiling - floor), 0, 1)
