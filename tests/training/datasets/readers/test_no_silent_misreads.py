"""A known set in a random ordinary layout comes back whole, or charrec asks how to read it."""

import random
from dataclasses import replace

import numpy as np
import pytest

from tests.training.datasets.readers.layouts import LAYOUTS, as_stroke, known_set, strokes
from training.datasets.importing import read_source
from training.datasets.readers.description import Choices
from training.jobs import finish

SEEDS = 40


def contents(samples):
    return sorted(
        (np.ravel(each.glyph).astype(int).tolist(), each.label, each.split)
        for each in map(samples.sample, range(len(samples)))
    )


def readings(path, choices):
    """What comes back, for every answer that the user could give to each question."""
    description, samples = finish(read_source(path, choices))
    if samples:
        return [contents(samples)]
    if not description.question:
        return [str(description.problem)]
    [asked] = (each for each in description.choices.values() if each.value is None)
    assert asked.as_flag("") in str(description.problem)
    answers = (
        {**choices.split_as, asked.subject: value} if asked.subject else value
        for value in asked.options
    )
    return [
        each
        for answer in answers
        for each in readings(path, replace(choices, **{asked.name: answer}))
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_set_comes_back_the_same_or_is_asked_about(layout, tmp_path):
    asked = 0
    for seed in range(SEEDS):
        rng = random.Random(seed)
        known = known_set(rng)
        (folder := tmp_path / str(seed) / "mine").mkdir(parents=True)
        found = readings(layout(rng, known, folder), Choices())
        glyph_of = as_stroke if layout is strokes else np.asarray
        wanted = sorted((glyph_of(e.picture).ravel().tolist(), e.label, e.split) for e in known)
        assert wanted in found, f"seed {seed}"
        asked += len(found) > 1
    assert asked <= SEEDS / 3, "ordinary layouts must not need a flag so often"
