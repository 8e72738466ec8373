"""Train resources/models/counter.onnx, which tells one character from several.

It uses training splits only. Run it as `python -m scripts.train_counter`.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from torch import nn

from tests.several_characters import SIGNS, Hand, Part, placing, strokes_of
from training.datasets.alphabets import ARABIC, DIGITS, EASTERN_DIGITS
from training.datasets.library import open_set
from training.datasets.samples import SampleSet
from training.datasets.synthetic.framed import generated_frames
from training.ink.framing import Flaw, Framing, frame_with_flaw
from training.ink.glyph import Array, Glyph
from training.jobs import finish
from training.models.counter import COUNTER_PATH, SIDE, counter_view
from training.models.session import INPUT

FRAMINGS = (Framing(40, 34, 1.75), Framing(28, 24, 2), Framing(32, 28, 2))
ONE, SEVERAL = range(2)
EPOCHS, BATCH = 16, 256

rng = np.random.default_rng(0)


def views(make: Callable[[], Glyph], count: int) -> Array:
    found: list[Array] = []
    while len(found) < count:
        framing = FRAMINGS[len(found) % len(FRAMINGS)]
        framed = frame_with_flaw(make(), framing)
        # Where ink was left out, the frame of a pair shows only one character.
        if framed and framed.flaw != Flaw.LEFT_OUT:
            found.append(counter_view(framed.frame[None], framing)[0])
    return np.array(found)


def as_stored(samples: SampleSet) -> Callable[[], Glyph]:
    rows = samples.rows("train")
    rows = rows[~samples.index["joined"][rows]]
    return lambda: samples.glyph(rng.choice(rows))


def written(hand: Hand, parts: list[Part]) -> Glyph:
    as_strokes = hand.has_strokes and rng.random() < 0.5
    return strokes_of(parts) if as_strokes else hand.picture(parts, heights=(18, 60))


def single(hand: Hand) -> Glyph:
    return written(hand, [hand.character()[1]])


def untidy(hand: Hand, parts: list[Part]) -> list[Part]:
    """Now and then, the last character is smaller and off the line, or dust lies near."""
    if rng.random() < 0.2:
        centre, scale = parts[-1].points().mean(axis=0), rng.uniform(0.6, 1)
        offset = centre * (1 - scale) + (0, rng.normal(0, 0.15))
        parts[-1] = parts[-1].moved(placing(*offset, scale))
    if rng.random() < 0.1:
        parts.append(hand.sign(".").moved(placing(*rng.normal(0, len(parts), 2))))
    return parts


def pair(hand: Hand, touching: float) -> Glyph:
    gaps = [rng.uniform(-0.06, 0), rng.uniform(0.02, 0.4), np.exp(rng.uniform(-1, 2.5))]
    gap = rng.choice(gaps, p=[touching, 0.75 - touching, 0.25])
    return written(hand, untidy(hand, hand.pair(gap, stacked=rng.random() < 0.35)[1]))


def number(hand: Hand) -> Glyph:
    sign, digits = rng.choice(list(SIGNS)), "9" * rng.integers(3, 10)
    patterns = [hand.pattern(sign), f"9{sign}9", f"{sign}9", f"9{sign}", digits, "-9", ".9", ".9"]
    parts = hand.number(rng.choice(patterns), gaps=(0.02, 0.4))[1]
    if rng.random() < 0.08:
        below = placing(rng.normal(0, 0.3), rng.uniform(1.1, 2.2))
        parts += [part.moved(below) for part in hand.number("9" * rng.integers(1, 5))[1]]
    return written(hand, untidy(hand, parts) if len(parts) > 2 else parts)


def generated(labels: tuple[str, ...], count: int) -> Array:
    chosen = rng.choice(labels, count // len(FRAMINGS)).tolist()
    return np.concatenate(
        [
            counter_view(finish(generated_frames(chosen, framing, seed)), framing)
            for seed, framing in enumerate(FRAMINGS)
        ]
    )


def examples() -> tuple[Array, Array]:
    sets = {name: finish(open_set(name)) for name in ("mnist", "pendigits", "ahcd", "madbase")}
    mnist, pen, letters, eastern = (Hand(each, "train") for each in sets.values())
    groups = [
        (ONE, views(as_stored(sets["mnist"]), 25_000)),
        (ONE, views(partial(single, mnist), 15_000)),
        (ONE, views(partial(single, pen), 24_000)),
        (ONE, generated(DIGITS, 21_000)),
        (ONE, views(as_stored(sets["ahcd"]), 18_000)),
        (ONE, views(as_stored(finish(open_set("hijja"))), 12_000)),
        (ONE, views(as_stored(sets["madbase"]), 12_000)),
        (ONE, generated(ARABIC + EASTERN_DIGITS, 42_000)),
        *((SEVERAL, views(partial(pair, hand, 0.45), 30_000)) for hand in (mnist, pen)),
        *((SEVERAL, views(partial(number, hand), 16_000)) for hand in (mnist, pen)),
        (SEVERAL, views(partial(pair, eastern, 0.1), 5000)),
        (SEVERAL, views(partial(pair, letters, 0), 4000)),
    ]
    kinds = np.concatenate([np.full(len(group), kind) for kind, group in groups])
    return np.concatenate([group for _, group in groups]), kinds


def network() -> nn.Module:
    def block(inputs: int, outputs: int, kernel: int, stride: int) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        return [convolution, nn.BatchNorm2d(outputs), nn.ReLU()]

    return nn.Sequential(
        *block(1, 16, 5, 2),
        *block(16, 32, 3, 2),
        *block(32, 32, 3, 1),
        *block(32, 64, 3, 2),
        nn.Flatten(),
        nn.Linear(64 * (SIDE // 8) ** 2, 64),
        nn.ReLU(),
        nn.Linear(64, 2),
    )


def distorted(frames: torch.Tensor) -> torch.Tensor:
    """Half of a batch is slanted, turned and stretched a little."""
    some = frames[: len(frames) // 2]
    spread = torch.tensor([[0.07, 0.12, 0.02], [0.08, 0.05, 0.02]])
    matrices = torch.eye(2, 3) + spread * torch.randn(len(some), 2, 3)
    grid = nn.functional.affine_grid(matrices, list(some.shape), align_corners=False)
    return torch.cat(
        [nn.functional.grid_sample(some, grid, align_corners=False), frames[len(some) :]]
    )


def train(frames: Array, kinds: Array) -> nn.Module:
    torch.manual_seed(0)
    model, inputs, targets = network(), torch.from_numpy(frames)[:, None], torch.from_numpy(kinds)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    steps = EPOCHS * -(-len(kinds) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps)
    for epoch in range(EPOCHS):
        for batch in torch.randperm(len(kinds)).split(BATCH):
            loss = nn.functional.cross_entropy(
                model(distorted(inputs[batch] / 255)), targets[batch]
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        print(f"Epoch {epoch + 1} of {EPOCHS}", flush=True)
    return model


def export(model: nn.Module) -> None:
    torch.onnx.export(
        nn.Sequential(model, nn.Softmax(1)).eval(),
        (torch.zeros(1, 1, SIDE, SIDE),),
        COUNTER_PATH,
        input_names=[INPUT],
        dynamic_axes={INPUT: {0: "batch"}},
        dynamo=False,
    )


if __name__ == "__main__":
    export(train(*examples()))
