"""The shipped model's scores, confidence and line reading, on real handwriting."""

import argparse
from pathlib import Path

import numpy as np

from charrec_gui.analysis.evaluation import evaluate
from charrec_gui.recognition import Recognizer
from tests.drawings import on_paper
from tests.written_numbers import written_numbers
from training.datasets.alphabets import alphabets_of
from training.datasets.library import open_set
from training.jobs import finish


def scores(recognizer, name):
    samples = finish(open_set(name))
    own = [name for name in alphabets_of(samples.info.labels) if name in recognizer.card.alphabets]
    chosen, mixed = (
        finish(evaluate(recognizer.with_alphabets(alphabets), samples)).figures()
        for alphabets in (own, [*own, "digits", "arabic"])
    )
    worst = min(chosen["per_class"], key=chosen["per_class"].get)
    print(
        f"| {Path(name).stem} | {chosen['samples']:,} | {chosen['accuracy']:.2%} "
        f"| {chosen['per_class'][worst]:.0%} {worst} | {mixed['accuracy_with_look_alikes']:.2%} "
        f"| {chosen['sure_share']:.1%} | {chosen['sure_accuracy']:.2%} |"
    )


def scribbles(recognizer):
    rng = np.random.default_rng(1)
    walks = [np.cumsum(rng.normal(size=(rng.integers(15, 80), 2)), axis=0) for _ in range(500)]
    tangles = [rng.random((rng.integers(8, 30), 2)) for _ in range(500)]
    for alphabets in ("digits", "arabic", "digits,arabic"):
        answers = recognizer.with_alphabets(alphabets).read([[each] for each in walks + tangles])
        print(
            f"Scribbles with a sure answer, {alphabets}: {np.mean([a.sure for a in answers]):.1%}"
        )


def numbers(recognizer):
    written = list(written_numbers(finish(open_set("pendigits")), "test", 1000))
    forms = {
        "strokes": list,
        "images": lambda strokes: on_paper(strokes, (1000, 300), 1, (30, 150), 4),
    }
    for name, form in forms.items():
        right = [recognizer.predict(form(line), line=True).label == text for text, line in written]
        print(f"Numbers entirely right, from {name}: {np.mean(right):.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("more", nargs="*", help="further sets, by name or path")
    parser.add_argument("--model")
    options = parser.parse_args()
    recognizer = Recognizer(options.model)
    print("| Set | Samples | Alphabet chosen | Worst class | Mixed | Sure | Right when sure |")
    for name in ["pendigits", "mnist", "ahcd", "madbase", *options.more]:
        scores(recognizer, name)
    scribbles(recognizer)
    numbers(recognizer)


if __name__ == "__main__":
    main()
