"""The words that people use for a split, in the names of files, folders and columns."""

import re
from functools import lru_cache

from training.datasets.samples import Split

_WORDS: dict[Split, str] = {
    "train": "train|training|trainval|trn|(?:ال)?تدريب",
    "test": "test|testing|tst|holdout|heldout|unseen|eval|evaluation|(?:ال)?[اإ]ختبار",
    "validation": "val|valid|validate|validation|validating|dev|development|(?:ال)?تحقق",
}
GENERAL_WORDS = "images?|imgs?|pictures?|pics|photos?|scans|samples|files|data|datasets?|sets?"
"""A folder with such a name says nothing about its content."""
_FILLERS = f"{GENERAL_WORDS}|labels?|split|public|private|final|csv|zip|is|x|y|s"
_SUBJECTS = "mnist|ahcd|digits?|letters?|chars?|characters?|arabic"
"""Words that are often run together with a split's, as in `mnisttest`."""


def words_in(name: str) -> list[str]:
    """In lower case, without numbers: `csvTestImages 3360.csv` gives csv, test, images, csv."""
    name = re.sub(r"(?i)t10k|h[eo]ld[-_ ]out", " test ", name)
    name = re.sub(f"(?i)({_SUBJECTS})(?=train|test|val)", r"\1 ", name)
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_a-zA-Z]+", name)
    return [word.lower() for word in words]


@lru_cache(1000)
def split_named(name: str) -> Split | None:
    """Finds one in `mnist_test.csv`, `Test Images` and `testset`, but not in `latest.csv`."""
    words = words_in(name)
    for split, names in _WORDS.items():
        if any(re.fullmatch(f"(?:{_FILLERS})?(?:{names})(?:{_FILLERS})?", word) for word in words):
            return split
    return None


def names_only_a_split(name: str) -> bool:
    """True of `Test Images`, but not of `test tube`."""
    return bool(split_named(name)) and not without_split(name)


def without_split(name: str) -> list[str]:
    """What the names of one set's splits have in common."""
    words = (word for word in words_in(name) if not split_named(word))
    return [word for word in words if not re.fullmatch(_FILLERS, word)]
