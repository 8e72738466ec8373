"""What `quick` is measured against, in plain float32 PyTorch on raw pixels."""

import time

import numpy as np
import torch
from torch import nn
from torch.nn import functional


def raw_tensors(samples, split, device):
    rows = samples.rows(split)
    pixels = np.stack([samples.glyph(row) for row in rows])[:, None] / np.float32(255)
    labels = samples.index["label"][rows].astype(np.int64)
    return torch.from_numpy(pixels).to(device), torch.from_numpy(labels).to(device)


def yardstick(samples, seed, device):
    """The fastest published MNIST recipe, Oikarinen's train_mnist_fast: (seconds, accuracy)."""
    (x, y), (test_x, test_y) = (raw_tensors(samples, split, device) for split in ("train", "test"))
    x, test_x = ((pixels - x.mean()) / x.std() for pixels in (x, test_x))
    torch.manual_seed(seed)
    start = _clock(device)
    network = nn.Sequential(
        *(nn.Conv2d(1, 24, 5), nn.MaxPool2d(2), nn.ReLU()),
        *(nn.Conv2d(24, 32, 3), nn.MaxPool2d(2), nn.ReLU()),
        *(nn.Flatten(), nn.Linear(800, 256), nn.ReLU(), nn.Linear(256, 10)),
    ).to(device)
    batches = torch.randperm(len(x), device=device).split(256)
    adam = torch.optim.Adam(network.parameters(), betas=(0.7, 0.9))
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        adam, 0.01, total_steps=len(batches), cycle_momentum=False
    )
    for batch in batches:
        _learn(network, adam, x[batch], y[batch])
        schedule.step()
    return _clock(device) - start, _accuracy(network, test_x, test_y)


def arabic_cnn(samples, seed, device):
    """`classic-arabic-cnn` as a textbook would write it: (seconds, accuracy)."""
    from training.engine.networks import TorchNetwork
    from training.models.network import named_network

    (x, y), test = (raw_tensors(samples, split, device) for split in ("train", "test"))
    torch.manual_seed(seed)
    start = _clock(device)
    network = TorchNetwork(named_network("arabic-cnn"), 32, 28).to(device)
    adam = torch.optim.Adam(network.parameters(), 0.0005)
    held, kept = torch.randperm(len(x), device=device).tensor_split([int(len(x) * 0.15)])
    for _ in range(30):
        for batch in kept[torch.randperm(len(kept), device=device)].split(128):
            _learn(network, adam, x[batch], y[batch])
        _accuracy(network, x[held], y[held])
    return _clock(device) - start, _accuracy(network, *test)


def _learn(network, optimiser, x, y):
    optimiser.zero_grad()
    functional.cross_entropy(network(x), y).backward()
    optimiser.step()


@torch.no_grad()
def _accuracy(network, x, y):
    network.eval()
    answers = torch.cat([network(chunk).argmax(dim=1) for chunk in x.split(1024)])
    network.train()
    return (answers == y).float().mean().item()


def _clock(device):
    if device == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter()
