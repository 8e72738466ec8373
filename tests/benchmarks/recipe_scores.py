"""The classics and `accurate`, each on its own set."""

import argparse

from tests.benchmarks.training_speed import ours
from training.runs.recipe import load_recipe

RUNS = [
    ("classic-mlp-40", "mnist"),
    ("classic-mlp-128", "mnist"),
    ("classic-tiny-cnn", "mnist"),
    ("classic-arabic-cnn", "ahcd"),
    ("accurate", "mnist"),
    ("accurate", "ahcd"),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="?", default="", help="only recipes that start with this")
    parser.add_argument("--device", default="cpu")
    options = parser.parse_args()
    for recipe, data in RUNS:
        if recipe.startswith(options.prefix):
            seconds, accuracy = ours(data, load_recipe(recipe), None, options.device)
            print(f"| `{recipe}` | {data} | {accuracy:.2%} | {seconds:.1f} s |", flush=True)


if __name__ == "__main__":
    main()
