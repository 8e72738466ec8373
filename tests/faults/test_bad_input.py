"""Whatever a file holds, reading it gives a result or a CharrecError."""

import gzip
import io
import json
import struct
import sys
import zipfile
from contextlib import suppress

import numpy as np
import onnx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from charrec_gui.recognition import Recognizer
from tests.commands import charrec
from tests.drawings import SEVEN, on_paper
from training.datasets.frame_cache import frames_of
from training.datasets.library import open_set
from training.datasets.readers.unipen import parse_unipen
from training.errors import CharrecError
from training.folders import RESOURCES
from training.ink.framing import Framing
from training.jobs import finish
from training.models.card import METADATA_KEY
from training.models.lookup import SHIPPED_PATH, shipped_card
from training.runs.card_facts import card_facts
from training.runs.plan import make_plan
from training.runs.recipe import load_recipe
from training.runs.statistics import DataStatistics

FUZZ = settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
NASTY = [*b'"\n\r\t,;[]{}\0\xff-. 09e']
WORDS = [b"nan", b"inf", b"1e999", b"null", b"\xef\xbb\xbf", b"\xff\xff\xff\x7f", b"label", b"[[]]"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=8,
)


@st.composite
def damaged(draw, content):
    content = bytearray(content)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(content)))
        new = st.lists(st.sampled_from(NASTY), max_size=3).map(bytes) | st.sampled_from(WORDS)
        content[start : start + draw(st.sampled_from([0, 1, 1, 4, 40, 9999]))] = draw(new)
    return bytes(content)


def idx(*shape):
    return struct.pack(f">4B{len(shape)}I", 0, 0, 8, len(shape), *shape)


def packed(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, inner in files.items():
            archive.writestr(zipfile.ZipInfo(name), inner)
    return content.getvalue()


def saved(save):
    save(content := io.BytesIO())
    return content.getvalue()


PNG = saved(lambda file: on_paper(SEVEN, (30, 30), 0.25, (2, 2), 2).save(file, "PNG"))
ROWS = "".join(f"{label}," + ",".join(["0", "0", "255", "9"] * 4) + "\n" for label in "abc")
SOUND = {
    "set.csv": ROWS.encode(),
    "titled.csv": ("Mine\nlabel;" + "p;" * 15 + "p\n" + ROWS.replace(",", ";")).encode(),
    "set.jsonl": json.dumps({"strokes": SEVEN, "label": "7", "writer": 1}).encode(),
    "train-images-idx3-ubyte": idx(2, 3, 3) + bytes(range(18)),
    "set.zip": packed({"7/a.png": PNG}),
    "set.npz": packed(
        {
            "x_train.npy": saved(lambda file: np.save(file, np.ones((2, 4, 4), np.uint8))),
            "y_train.npy": saved(lambda file: np.save(file, np.arange(2))),
        }
    ),
}


def read_and_framed(path):
    samples = finish(open_set(str(path)))
    return finish(frames_of(samples, Framing()))


@pytest.mark.parametrize("name", SOUND)
@FUZZ
@given(st.data())
def test_a_damaged_data_set(tmp_path, name, data):
    (tmp_path / "train-labels-idx1-ubyte").write_bytes(idx(2) + b"\1\2")
    (tmp_path / name).write_bytes(data.draw(damaged(SOUND[name])))
    with suppress(CharrecError):
        assert len(read_and_framed(tmp_path / name))


@FUZZ
@given(JSON, JSON)
def test_any_json_as_a_drawing(tmp_path, strokes, label):
    (tmp_path / "set.jsonl").write_text(json.dumps({"strokes": [strokes], "label": label or "7"}))
    with suppress(CharrecError):
        assert len(read_and_framed(tmp_path / "set.jsonl")) == 1


@FUZZ
@given(damaged(b'.SEGMENT DIGIT 0 ? "8"\n.COMMENT 8 1 1\n.PEN_DOWN\n 1 2\n 3 4\n.PEN_UP\n' * 2))
def test_damaged_unipen(content):
    with suppress(CharrecError):
        for sample in parse_unipen(content.decode("latin-1"), "train"):
            assert all(np.isfinite(stroke).all() for stroke in sample.glyph)


@FUZZ
@given(damaged((RESOURCES / "recipes/accurate.toml").read_bytes()))
def test_a_damaged_recipe(tmp_path, content):
    (tmp_path / "recipe.toml").write_bytes(content)
    with suppress(CharrecError):
        data = DataStatistics(("a", "b"), {"a": 50, "b": 50})
        plan = make_plan(load_recipe(tmp_path / "recipe.toml"), data, None, shipped_card())
        assert min(plan.length(100)) > 0


@settings(FUZZ, max_examples=60)
@given(st.data())
def test_a_damaged_model_card(tmp_path, data):
    model = onnx.load(SHIPPED_PATH)
    (entry,) = (each for each in model.metadata_props if each.key == METADATA_KEY)
    card = json.loads(entry.value)
    part = data.draw(st.sampled_from([card, card["framing"], card["alphabets"], card["recipe"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(JSON)
    entry.value = json.dumps(card)
    onnx.save(model, tmp_path / "model.onnx")
    with suppress(CharrecError):
        recognizer = Recognizer(tmp_path / "model.onnx")
        assert recognizer.predict(SEVEN).label
        assert card_facts(recognizer.card)


def test_an_archive_cannot_write_outside_its_folder(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep/set.zip").write_bytes(
        packed({"a/../../../7/x.png": PNG, f"{tmp_path}/8/y.png": PNG})
    )
    charrec("data", "import", "set.zip", "--name", "../../x", cwd=tmp_path / "deep")
    charrec("data", "export", "../../x", "out", cwd=tmp_path / "deep")
    assert {path.name for path in tmp_path.iterdir()} == {"deep", "home"}


def lying_archive():
    content = bytearray(packed({f"7/{number}.png": PNG for number in range(5)}))
    start = 0
    while (start := content.find(b"PK\1\2", start + 1)) > 0:
        content[start + 24 : start + 28] = struct.pack("<I", 4 * 10**9)
    return content


BOMBS = {
    "samples.idx": (lambda: idx(2**31, 28, 28), "samples"),
    "pixels.idx": (lambda: idx(1, 10**5, 10**5), "megapixels"),
    "size.zip": (lying_archive, "GB"),
    "line.csv.gz": (lambda: gzip.compress(b"0," * 10**6) * 2000, "line is longer"),
    "late.csv.gz": (
        lambda: gzip.compress(ROWS.encode() * 30) + gzip.compress(b"0," * 10**6) * 2000,
        "line is longer",
    ),
    "points.jsonl": (
        lambda: b'{"label":1,"strokes":[[' + b"[1,1]," * 5 * 10**6 + b"[1,1]]]}",
        "points",
    ),
    "classes.jsonl": (
        lambda: b"".join(b'{"label":%d,"strokes":[]}\n' % number for number in range(5000)),
        "classes",
    ),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.parametrize("name", BOMBS)
def test_input_past_a_limit_is_refused_under_a_memory_cap(tmp_path, monkeypatch, name):
    import resource

    make, cause = BOMBS[name]
    (tmp_path / name).write_bytes(make())
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # Each of its threads reserves memory.
    cap = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_DATA, (10**9, 10**9))}
    assert cause in charrec("data", "import", tmp_path / name, status=1, **cap).stderr
