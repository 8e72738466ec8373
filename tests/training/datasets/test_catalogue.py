import gzip
import shutil
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from training.datasets.catalogue import CATALOGUE, install
from training.datasets.library import known_sets, needs_download, open_set
from training.errors import CharrecError
from training.folders import RESOURCES
from training.jobs import finish


@pytest.fixture
def serve(monkeypatch):
    """Makes the mirror a loopback server, which answers with what `reply` gives for a path."""
    servers = []

    def start(reply):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                status, body, promised = reply(self.path)
                self.send_response(status)
                self.send_header("Content-Length", str(promised or len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        server = HTTPServer(("127.0.0.1", 0), Handler)
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        servers.append((server, thread))
        monkeypatch.setenv("CHARREC_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")

    yield start
    for server, thread in servers:
        server.shutdown()
        server.server_close()
        thread.join()


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((403, b"", 0), "403"),
        ((200, b"\n<!DOCTYPE html><p>Sign in", 0), "web page"),
        ((200, b"half", 8), "cut off"),
        ((200, gzip.compress(b"not MNIST"), 0), "damaged"),
    ],
)
def test_a_failed_download_names_the_cause_and_installs_nothing(serve, home, reply, cause):
    serve(lambda _: reply)
    with pytest.raises(CharrecError, match=cause):
        finish(open_set("mnist"))
    assert not home.exists()


def test_a_missing_mirror_file_is_named():
    with pytest.raises(CharrecError, match=r"pendigits-train.*No such file"):
        finish(open_set("pendigits"))


def test_a_set_comes_over_http_with_progress(serve, mirror):
    serve(lambda path: (200, (mirror / path.lstrip("/")).read_bytes(), 0))
    seen = []
    assert len(finish(open_set("pendigits"), seen.append)) == 10_992
    assert any(0 < step.done < step.total and "Downloading" in step.task for step in seen)
    assert not needs_download("pendigits")


def test_a_cancelled_download_leaves_nothing(mirror, home):
    job = install("pendigits")
    while not next(job).task.startswith("Reading"):
        pass
    job.close()
    assert not home.exists()


def test_one_changed_point_fails_the_checksum(mirror_folder, tmp_path):
    copy = shutil.copytree(
        mirror_folder / "pendigits", tmp_path / "mirror/pendigits", copy_function=shutil.copyfile
    )
    changed = copy / "pendigits-train"
    changed.write_text(changed.read_text().replace(" 267  333", " 267  334", 1))
    with pytest.raises(CharrecError, match="checksum"):
        finish(open_set("pendigits"))
    assert needs_download("pendigits")


@pytest.mark.slow
def test_hijja_is_accepted_as_its_publisher_packs_it(mirror_folder, tmp_path):
    repacked = tmp_path / "mirror/hijja/Hijja2.zip"
    repacked.parent.mkdir(parents=True)
    with (
        zipfile.ZipFile(mirror_folder / "hijja/Hijja2.zip") as source,
        zipfile.ZipFile(repacked, "w") as target,
    ):
        target.writestr("Hijja2-9655/README.md", "More files")
        for name in reversed(source.namelist()):
            target.writestr(name.replace("Hijja2/", "Hijja2-9655/"), source.read(name))
    assert len(finish(install("hijja"))) == 47_434


def test_a_damaged_copy_can_be_got_again(mirror, home):
    finish(install("pendigits"))
    (home / "sets/pendigits/index.npy").write_bytes(b"")
    assert needs_download("pendigits")
    assert len(finish(open_set("pendigits"))) == 10_992


@pytest.mark.slow
@pytest.mark.parametrize("info", known_sets(), ids=lambda info: info.name)
def test_each_set_is_as_listed_and_upright(info, request, shipped):
    is_public = info.name in CATALOGUE
    samples = (
        request.getfixturevalue("full_set")(info.name) if is_public else finish(open_set(info.name))
    )
    assert (len(samples), samples.info.labels) == (info.samples, info.labels)
    rows = samples.rows("test")
    rows = np.random.default_rng(0).choice(rows[~samples.index["joined"][rows]], 100)
    reader = shipped.with_alphabets(
        [name for name, labels in shipped.card.alphabets.items() if labels[0] in info.labels]
    )
    answers = reader.read([samples.glyph(row) for row in rows])
    assert (
        sum(answer.label == samples.label(row) for answer, row in zip(answers, rows, strict=True))
        > 75
    )


@pytest.mark.slow
def test_the_starter_sample_is_small_and_keeps_mnists_splits_apart(full_set):
    assert (RESOURCES / "starter-digits.npz").stat().st_size < 1_500_000
    starter, mnist = finish(open_set("starter-digits")), full_set("mnist")
    for split in ("train", "test"):
        ours, theirs = (
            {each.glyph(row).tobytes() for row in each.rows(split)} for each in (starter, mnist)
        )
        assert ours <= theirs
