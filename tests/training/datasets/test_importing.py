import numpy as np
import pytest

from tests.training.datasets.readers.sources import LABELS, PICTURES, PIXELS, pictures_at, read
from training.datasets import importing
from training.datasets.importing import Adjustments
from training.datasets.library import known_sets, open_set
from training.errors import CharrecError
from training.jobs import finish


@pytest.mark.parametrize("name", ["mine", "../x", "CON", "أرقامي"])
def test_an_import_is_adjusted_and_kept_under_any_name(tmp_path, home, name):
    PIXELS.assign(label=LABELS).to_csv(tmp_path / "digits.csv")
    changes = Adjustments(transpose=True, invert=True, labels="a, b, c, d")
    finish(importing.keep(finish(importing.adjusted(read(tmp_path / "digits.csv"), changes)), name))
    kept = finish(open_set(name))
    assert (known_sets()[-1].name, kept.label(0), kept.label(2)) == (name, "c", "d")
    assert np.array_equal(kept.glyph(0), 255 - PICTURES[0].T)
    assert [folder.name for folder in home.iterdir()] == ["sets"]
    with pytest.raises(CharrecError, match="taken"):
        finish(importing.keep(kept, name))


def test_file_names_and_splits_are_stored(tmp_path):
    samples = read(pictures_at(tmp_path / "in", "train/3/a.png val/7/ب.png"))
    finish(importing.keep(finish(importing.adjusted(samples, Adjustments(invert=True))), "mine"))
    kept = finish(open_set("mine"))
    assert (kept.source(1), kept.split(1)) == ("val/7/ب.png", "validation")
