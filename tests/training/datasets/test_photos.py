import numpy as np
import pytest
from PIL import Image

from tests.drawings import SEVEN, on_paper
from tests.training.datasets.readers.sources import contents, read
from training.datasets import importing
from training.datasets.exporting import export_set
from training.datasets.importing import Adjustments
from training.datasets.library import open_set
from training.datasets.samples import Sample, SetInfo
from training.datasets.storage.packing import collect
from training.errors import CharrecError
from training.jobs import finish
from training.limits import MAX_CLASSES


def photo_at(path, size, **options):
    grey = np.asarray(on_paper(SEVEN).convert("L").resize(size)) * 0.8
    noisy = (grey + np.random.default_rng(0).normal(20, 3, grey.shape)).clip(0, 255)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(noisy.astype(np.uint8)).convert("RGB").save(path, **options)
    return path


@pytest.mark.parametrize(
    ("name", "size", "quality"),
    [
        ("a.jpg", (2400, 1800), 90),
        ("a.jpg", (1200, 900), 40),
        ("a.webp", (1200, 900), 50),
        ("a.jpg", (400, 300), 75),
    ],
)
@pytest.mark.parametrize("changes", [Adjustments(), Adjustments(invert=True)])
def test_a_photo_takes_less_space_than_its_file(
    tmp_path, home, shipped, name, size, quality, changes
):
    path = photo_at(tmp_path / "in/7" / name, size, quality=quality)
    finish(importing.keep(finish(importing.adjusted(read(tmp_path / "in"), changes)), "mine"))
    samples = finish(open_set("mine"))
    assert samples.content.size + samples.index.nbytes < path.stat().st_size
    assert shipped.predict(samples.glyph(0)).label == "7"
    assert samples.thumbnail(0, 56).shape == (42, 56)


def test_a_large_scan_loses_nothing_and_a_photo_loses_nothing_more(tmp_path):
    scan = photo_at(tmp_path / "in/7/a.png", (600, 500))
    photo_at(tmp_path / "in/7/b.jpg", (600, 500))
    samples = read(tmp_path / "in")
    assert np.array_equal(samples.glyph(0), Image.open(scan).convert("L"))
    finish(export_set(samples, tmp_path / "out"))
    assert contents(read(tmp_path / "out")) == contents(samples)


def test_a_set_that_will_be_too_large_is_refused_early(monkeypatch):
    monkeypatch.setattr("training.limits._ENOUGH_TO_EXTRAPOLATE", 10**6)
    samples = iter([Sample(np.zeros((500, 500), np.uint8), "7")] * 100)
    with pytest.raises(CharrecError, match="GB"):
        finish(collect(SetInfo(name="huge", samples=100_000), samples))
    assert len(list(samples)) > 90


def test_a_set_of_texts_has_no_limit_on_classes():
    count = 2**16 + MAX_CLASSES
    samples = (Sample([], str(number)) for number in range(count))
    assert finish(collect(SetInfo(name="words", task="text"), samples)).label(count - 1) == str(
        count - 1
    )
