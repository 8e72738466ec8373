"""Write a known data set in one of the ordinary layouts, picked at random."""

import gzip
import json
import shutil
import struct
from typing import NamedTuple

import numpy as np
import pandas as pd
from PIL import Image

CLASSES = (
    ["3", "7", "9"],
    ["0", "1", "2", "3"],
    ["1", "2", "3"],
    ["10", "11", "25"],
    ["ا", "ب", "ت"],
    ["cat", "dog", "star"],
    ["x", "y", "n"],
)
WRITERS = (["ali", "omar"], ["writer1", "writer2"], ["01", "02"])
SPLIT_WORDS = {
    "train": ["train", "Train", "training", "TRAIN"],
    "validation": ["val", "valid", "validation", "dev"],
    "test": ["test", "Test", "testing", "holdout"],
}


class Known(NamedTuple):
    number: int
    picture: np.ndarray
    label: str
    split: str
    writer: str


def known_set(rng):
    """Each picture is unique, and has a margin, as real ones do."""
    splits = rng.choice([["train"], ["train", "test"], ["train", "validation", "test"]])
    writers, classes = rng.choice(WRITERS), rng.choice(CLASSES)
    rows = [(label, split, who) for label in classes for split in splits for who in writers]
    rng.shuffle(rows)
    pixels = np.random.default_rng(rng.getrandbits(32)).integers(2, 256, (len(rows), 4, 4))
    pictures = np.pad(pixels.astype(np.uint8), [(0, 0), (1, 1), (1, 1)])
    first = rng.choice([0, 1, 100])
    return [Known(first + n, pictures[n], *row) for n, row in enumerate(rows)]


def split_words(rng, known):
    return {each.split: rng.choice(SPLIT_WORDS[each.split]) for each in sorted(known, key=_number)}


def _number(each):
    return each.number


def save_picture(picture, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture).save(path)


def save_table(rng, table, path, header=True):
    separator = rng.choice(",;\t")
    encoding = rng.choice(["utf-8", "utf-8-sig"])
    text = table.to_csv(sep=separator, index=False, header=header)
    title = rng.choice(["", "", "My data\n\n"] if header and len(table.columns) > 1 else [""])
    path.write_text(title + text, encoding)


def shuffled_columns(rng, table):
    return table[rng.sample(list(table), len(table.columns))]


def maybe_zipped(rng, folder):
    if rng.random() < 0.2:
        (folder / "README.txt").write_text("Some digits, collected in class.")
    if rng.random() < 0.7:
        return folder
    inside = rng.choice([(folder, "."), (folder.parent, folder.name)])
    return folder.parent / shutil.make_archive(str(folder), "zip", *inside)


def label_columns(rng, labels):
    """Plain, as floats, or one-hot."""
    form = rng.choice(["plain", "plain", "float", "one-hot"])
    if form == "one-hot":
        return pd.get_dummies(
            labels, prefix=rng.choice([None, "label"]), dtype=rng.choice([int, bool, float])
        )
    is_float = form == "float" and all(map(str.isdecimal, labels))
    name = rng.choice(["label", "Label", "class", "target", "kind"])
    return pd.DataFrame({name: [f"{each}.0" for each in labels] if is_float else labels})


def split_columns(rng, known):
    words, splits = split_words(rng, known), [each.split for each in known]
    if len(words) == 1:
        return {}
    if rng.random() < 0.6:
        return {rng.choice(["split", "set", "Usage", "part"]): [words[each] for each in splits]}
    kind = rng.choice([int, bool])
    return {f"is_{s}": [kind(each == s) for each in splits] for s in words if s != "train"}


def picture_folders(rng, known, folder):
    words, suffix = split_words(rng, known), rng.choice([".png", ".PNG", ".bmp", ".pgm"])
    levels = ["label", *(["split"] * (len(words) > 1)), *rng.choice([[], ["writer"]])]
    rng.shuffle(levels)
    decorated = rng.choice(["{}", "{}", "{} Images", "{}_set", "mine_{}"])
    inner = rng.choice(["", "", "images"])
    for each in known:
        names = each._asdict() | {"split": decorated.format(words[each.split])}
        path = folder.joinpath(*(names[level] for level in levels), inner, f"{each.number}{suffix}")
        save_picture(each.picture, path)
    return maybe_zipped(rng, folder)


def picture_names(rng, known, folder):
    words, by_writer = split_words(rng, known), rng.random() < 0.3
    for each in known:
        copy = rng.choice(["", "", " (1)", " - Copy", " copy 2", " - Copy (2)"])
        parent = folder / (words[each.split] if len(words) > 1 else "") / (each.writer * by_writer)
        save_picture(each.picture, parent / f"id_{each.number}_label_{each.label}{copy}.png")
    return maybe_zipped(rng, folder)


def pictures_and_table(rng, known, folder):
    words, inner = split_words(rng, known), rng.choice(["", "Img", "my scans"])
    by_folder = len(words) > 1 and rng.random() < 0.5
    stem = rng.choice(["{}", "img{}", "{:04}"])
    paths = [
        folder / inner / (words[each.split] * by_folder) / f"{stem.format(each.number)}.png"
        for each in known
    ]
    for each, path in zip(known, paths, strict=True):
        save_picture(each.picture, path)
    spelling = rng.choice(
        [
            lambda path: path.relative_to(folder).as_posix(),
            lambda path: "C:\\data\\" + str(path.relative_to(folder)).replace("/", "\\"),
            lambda path: path.name,
            lambda path: path.stem,
        ]
    )
    table = label_columns(rng, [each.label for each in known])
    table[rng.choice(["file", "filename", "image", "id"])] = list(map(spelling, paths))
    table = table.assign(**({} if by_folder else split_columns(rng, known)))
    table = shuffled_columns(rng, table).sample(frac=1, random_state=0)
    if by_folder and rng.random() < 0.5:
        for split, word in words.items():
            rows = [known[row].split == split for row in table.index]
            save_table(rng, table[rows], folder / f"{word}.csv")
    else:
        save_table(rng, table, folder / "labels.csv")
    return maybe_zipped(rng, folder)


def _pixels(rng, known):
    pixels = pd.DataFrame([each.picture.ravel() for each in known])
    return (pixels / 255 if rng.random() < 0.2 else pixels).add_prefix("pixel")


def one_table(rng, known, folder):
    texts = label_columns(rng, [each.label for each in known]).assign(**split_columns(rng, known))
    has_header = len(texts.columns) > 1 or rng.random() < 0.5
    if has_header and rng.random() < 0.5:
        texts = texts.assign(id=[each.number for each in known], writer=[e.writer for e in known])
    parts = rng.sample([shuffled_columns(rng, texts), _pixels(rng, known)], 2)
    save_table(rng, pd.concat(parts, axis=1), folder / "digits.csv", has_header)
    return rng.choice([folder, folder / "digits.csv"])


def two_tables(rng, known, folder):
    names = rng.choice([("x_{}", "y_{}"), ("{}_images", "{}_labels"), ("{}", "{}Labels")])
    by_id, is_bare = rng.random() < 0.5, rng.random() < 0.4
    for split, word in split_words(rng, known).items():
        part = [each for each in known if each.split == split]
        pixels, labels = _pixels(rng, part), label_columns(rng, [each.label for each in part])
        has_header = not is_bare or len(labels.columns) > 1
        if has_header and rng.random() < 0.5:
            labels = shuffled_columns(rng, labels.assign(writer=[each.writer for each in part]))
        if by_id:
            for table in (pixels, labels):
                table.insert(0, "id", [each.number for each in part])
            labels = labels.sample(frac=1, random_state=1)
        save_table(rng, pixels, folder / f"{names[0].format(word)}.csv", not is_bare)
        save_table(rng, labels, folder / f"{names[1].format(word)}.csv", has_header)
    return maybe_zipped(rng, folder)


def arrays(rng, known, folder):
    names = rng.choice([("x_{}", "y_{}"), ("X_{}", "Y_{}"), ("{}_images", "{}_labels")])
    is_flat, as_bytes, saved = rng.random() < 0.3, rng.random() < 0.3, {}
    for split, word in split_words(rng, known).items():
        part = [each for each in known if each.split == split]
        images, labels = np.stack([e.picture for e in part]), np.array([e.label for e in part])
        if as_bytes:
            labels = np.char.encode(labels)
        elif np.char.isdecimal(labels).all():
            labels = labels.astype(rng.choice([int, float]))
        saved[names[0].format(word)] = images.reshape(len(part), -1) if is_flat else images
        saved[names[1].format(word)] = labels
    np.savez(folder / "set.npz", **saved)
    return folder / "set.npz"


def idx_files(rng, known, folder):
    if not all(each.label.isdecimal() for each in known):
        return arrays(rng, known, folder)
    for split, word in split_words(rng, known).items():
        part = [each for each in known if each.split == split]
        images = struct.pack(">4I", 0x803, len(part), 6, 6) + b"".join(
            e.picture.tobytes() for e in part
        )
        labels = struct.pack(">2I", 0x801, len(part)) + bytes(int(each.label) for each in part)
        (folder / f"{word}-images-idx3-ubyte.gz").write_bytes(gzip.compress(images))
        (folder / f"{word}-labels-idx1-ubyte").write_bytes(labels)
    return maybe_zipped(rng, folder)


def as_stroke(picture):
    """Starts at the origin, as a stored drawing does."""
    return np.vstack([[0, 0], picture[1:-1, 1:-1].reshape(-1, 2)])


def strokes(rng, known, folder):
    keys = rng.choice([("label", "strokes"), ("word", "drawing")])
    spelling = rng.choice(
        [
            lambda points: points.tolist(),
            lambda points: points.T.tolist(),
            lambda points: [*points.T.tolist(), list(range(len(points)))],
            lambda points: [{"x": x, "y": y} for x, y in points.tolist()],
        ]
    )
    columns = split_columns(rng, known)
    records = [
        dict(zip(keys, (each.label, [spelling(as_stroke(each.picture))]), strict=True))
        | {name: values[row] for name, values in columns.items()}
        for row, each in enumerate(known)
    ]
    lines = "\n".join(map(json.dumps, records))
    whole = json.dumps(rng.choice([records, {"samples": records}]), indent=rng.choice([None, 1]))
    (folder / "set.json").write_text(rng.choice([lines, whole]))
    return folder / "set.json"


LAYOUTS = (
    *(picture_folders, picture_names, pictures_and_table),
    *(one_table, two_tables, arrays, idx_files, strokes),
)
