"""The shipped model's scores, confidence and line reading, on real handwriting."""

import argparse
from pathlib import Path

import numpy as np

from charrec_gui.analysis.evaluation import evaluate
from charrec_gui.recognition import Recognizer
from tests.drawings import on_paper
from tests.several_characters import SIGNS, Hand, strokes_of
from tests.written_numbers import written_numbers
from training.datasets.alphabets import alphabets_of
from training.datasets.library import open_set
from training.jobs import finish

GAPS = {"touching": (-0.05, 0), "close": (0.02, 0.3), "apart": (0.3, 1.5), "far": (1.5, 8)}
"""In heights of a digit."""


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


def numbers(recognizer, split, count):
    written = list(written_numbers(finish(open_set("pendigits")), split, count))
    mnist = Hand(finish(open_set("mnist")), split)
    scanned = [mnist.number("9" * mnist.rng.integers(2, 7)) for _ in range(count)]
    forms = {
        "strokes": written,
        "images": [(text, on_paper(line, (1000, 300), 1, (30, 150), 4)) for text, line in written],
        "MNIST images": [(text, mnist.picture(parts)) for text, parts in scanned],
    }
    print("| Numbers from | Entirely right | Sure | Sure and wrong |")
    for name, cases in forms.items():
        print(f"| {name} | {judged(recognizer, cases, line=True)} |")


def judged(recognizer, cases, line=False):
    answers = [(text, recognizer.predict(glyph, line=line)) for text, glyph in cases]
    right, sure = np.array([(each.label == text, each.sure) for text, each in answers]).T
    return f"{right.mean():.1%} | {sure.mean():.1%} | {(sure & ~right).mean():.1%}"


def writers(split):
    """Each form of input: its name, a hand, and the function that finishes that hand's parts."""
    mnist, pen = (Hand(finish(open_set(name)), split, seed=1) for name in ("mnist", "pendigits"))
    return [
        ("MNIST images", mnist, mnist.picture),
        ("pendigits images", pen, pen.picture),
        ("pendigits strokes", pen, strokes_of),
    ]


def pairs(recognizer, split, count):
    print(f"| Two digits read as one, sure | {' | '.join(GAPS)} |")
    for name, hand, finished in writers(split):
        for stacked in (False, True):
            shares = []
            for gaps in GAPS.values():
                cases = (hand.pair(hand.rng.uniform(*gaps), stacked) for _ in range(count))
                sure = [recognizer.predict(finished(parts)).sure for _, parts in cases]
                shares.append(f"{np.mean(sure):.1%}")
            print(f"| {name}, {'stacked' if stacked else 'side by side'} | {' | '.join(shares)} |")


def signs(recognizer, split, count):
    columns = "Entirely right | Sure | Sure and wrong"
    print(f"| Numbers with a sign | With --line: {columns} | Without: {columns} |")
    for sign in SIGNS:
        cases = [
            (text, finished(parts))
            for _, hand, finished in writers(split)
            for text, parts in (hand.number(hand.pattern(sign)) for _ in range(count // 3))
        ]
        print(f"| {sign} | {judged(recognizer, cases, line=True)} | {judged(recognizer, cases)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("more", nargs="*", help="further sets, by name or path")
    parser.add_argument("--model")
    parser.add_argument("--split", default="test", help="of the samples that numbers are made from")
    parser.add_argument("--count", type=int, default=1000, help="of made-up cases for each figure")
    options = parser.parse_args()
    recognizer = Recognizer(options.model)
    print("| Set | Samples | Alphabet chosen | Worst class | Mixed | Sure | Right when sure |")
    for name in ["pendigits", "mnist", "ahcd", "madbase", *options.more]:
        scores(recognizer, name)
    scribbles(recognizer)
    for measure in (numbers, pairs, signs):
        measure(recognizer, options.split, options.count)


if __name__ == "__main__":
    main()
