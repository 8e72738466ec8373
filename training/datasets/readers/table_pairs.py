"""Find each table of pixels, and the table that holds its labels, by their names."""

import re
from collections.abc import Sequence

from training.datasets.readers import label_table
from training.datasets.readers.files import File, Source
from training.datasets.readers.split_names import split_named, words_in
from training.datasets.readers.table_layout import SMALLEST_SIDE

_FOR_LABELS = "labels?|targets?|answers|y"
_FOR_EITHER = f"{_FOR_LABELS}|images?|imgs?|pixels|data|features|inputs?|x|[ct]sv|txt|gz|k"
_BYTES_TO_LOOK_AT = 20_000
_AHCD = re.compile(r"csv(train|test)(images|label) ")


def pair_tables(files: Sequence[File], source: Source) -> dict[File, File | None]:
    """Such as x_train.csv with y_train.csv. The user may have picked either of them."""
    around = source.with_suffix(*label_table.SUFFIXES)
    keys = {_key(file) for file in files if _is_labels(file)}
    is_ahcd = any(_AHCD.match(file.name) for file in files)  # Its four files come together.
    partners = [f for f in around if (_AHCD.match(f.name) if is_ahcd else _key(f) in keys)]
    labels = {_key(file): file for file in around if _is_labels(file)}
    candidates = list(dict.fromkeys([*files, *partners]))
    # A name such as labels.csv means nothing if no other table goes with it.
    paired = {_key(file) for file in candidates if not _is_labels(file)}
    tables = [f for f in candidates if not (_is_labels(f) and _key(f) in paired) and is_wide(f)]
    pairs = {
        file: None if _is_labels(file) else labels.get(_key(file)) for file in tables or files[:1]
    }

    # Such as digits.csv with labels.csv, in a folder of their own.
    spare = [f for f in source.files if f in labels.values() and f not in (*pairs, *pairs.values())]
    for file in pairs:
        fitting = [each for each in spare if _split(each) == _split(file)]
        if not pairs[file] and len(fitting) == 1:
            pairs[file] = fitting[0]
    return pairs


def _split(file: File) -> str:
    return split_named(file.path.name) or "train"


def is_wide(file: File) -> bool:
    """Whether a line near the start has enough cells for the smallest picture."""
    separators = re.sub(rb"[^,;\t\r\n]", b"", file.head(_BYTES_TO_LOOK_AT))
    is_table = file.name.endswith((".csv", ".tsv"))
    return is_table and any(len(line) >= SMALLEST_SIDE**2 - 1 for line in separators.splitlines())


def _is_labels(file: File) -> bool:
    name = file.path.name
    is_joined = re.match(r"y(train|test|val)|(train|test|val)(y\b|labels?)", name.lower())
    return bool(is_joined) or any(re.fullmatch(_FOR_LABELS, word) for word in words_in(name))


def _key(file: File) -> str:
    """What is left of a name without the words for pixels or labels, and without sizes."""
    name = re.sub(r"\d+k? ?x ?\d+", "", file.path.name)
    words = [split_named(word) or word for word in words_in(name)]
    kept = [word for word in words if not re.fullmatch(_FOR_EITHER, word)]
    return str([str(file.path.parent), *kept, *re.findall(r"\d+", name)])
