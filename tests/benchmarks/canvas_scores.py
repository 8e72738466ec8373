"""How well a recipe's models read other people's drawings, and whether they know when not to."""

import argparse

import numpy as np

from charrec_gui.analysis.evaluation import evaluate
from charrec_gui.recognition import Recognizer
from tests.drawings import side_by_side
from training.datasets.library import open_set
from training.engine.runner import carry_out
from training.jobs import finish
from training.runs.control import Control
from training.runs.recipe import load_recipe, with_changes
from training.runs.run import create_run, delete_run


def non_characters(pendigits, count=500):
    """Scribbles, and pairs of real digits, as strokes."""
    rng = np.random.default_rng(1)
    walks = [np.cumsum(rng.normal(size=(rng.integers(15, 80), 2)), axis=0) for _ in range(count)]
    tangles = [rng.random((rng.integers(8, 30), 2)) for _ in range(count)]
    pairs = []
    for rows in rng.choice(pendigits.rows("train"), (count, 2)):
        digits = [pendigits.glyph(row) for row in rows]
        gap = rng.uniform(0.02, 0.5) * np.ptp(np.concatenate(digits[0])[:, 1])
        pairs.append([np.array(stroke) for stroke in side_by_side(digits, [gap, 0])])
    return {"scribbles": [[stroke] for stroke in walks + tangles], "pairs": pairs}


def scores(data, recipe, drawings, unreadable):
    run = create_run([data], recipe)
    end = carry_out(run, Control(), lambda _: None)
    recognizer = Recognizer(run.model_path)
    delete_run(run)
    figures = finish(evaluate(recognizer, drawings)).figures()
    return {
        "own test split": end.test_accuracy,
        "drawings": figures["accuracy"],
        "their worst class": min(figures["per_class"].values()),
        "sure of drawings": figures["sure_share"],
        "right when sure": figures["sure_accuracy"],
    } | {
        f"sure of {name}": np.mean([answer.sure for answer in recognizer.read(glyphs)])
        for name, glyphs in unreadable.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--letters", help="a set of drawn letters, for models trained on AHCD")
    parser.add_argument("--data", nargs="*", default=["starter-digits", "mnist"])
    parser.add_argument("--recipe", default="quick")
    parser.add_argument("--supplement", action=argparse.BooleanOptionalAction)
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    pendigits = finish(open_set("pendigits"))
    unreadable = non_characters(pendigits)
    judged_on = dict.fromkeys(options.data, pendigits)
    if options.letters:
        judged_on["ahcd"] = finish(open_set(options.letters))
    recipe = with_changes(load_recipe(options.recipe), supplement=options.supplement)
    for data, drawings in judged_on.items():
        print(f"Trained on {data}, judged on {drawings.info.name}: mean (lowest to highest)")
        runs = [
            scores(data, with_changes(recipe, seed=seed), drawings, unreadable)
            for seed in range(options.seeds)
        ]
        for name in runs[0]:
            values = [run[name] for run in runs]
            print(f"  {name}: {np.mean(values):.2%} ({min(values):.2%} to {max(values):.2%})")


if __name__ == "__main__":
    main()
