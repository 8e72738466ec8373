import os
import sys

import pytest

from tests.commands import charrec

WATCH = """
import os, sys
def watch(event, _):
    if event.startswith(("socket.", "urllib.")) and event != "socket.gethostname":
        print(event, file=open(os.environ["NETWORK_LOG"], "a"))
sys.addaudithook(watch)
"""
USE_EVERYTHING = """
import contextlib, os, pathlib
from charrec_gui.ui.application import Preferences, QApplication, open_window
app, window = QApplication([]), open_window(Preferences(views=["heat", "inside"]))
window.page("draw").files.open([[[0, 0], [9, 0], [4, 9]]])
window.show_page("data")
window.page("data").selection.choose("mnist")
window.workspace.go_to("report", "shipped")
window.workspace.go_to("train", "starter-digits")
targets = set()
while window.workspace.trainer.running:
    for process in (os.getpid(), window.workspace.trainer.child.processId()):
        with contextlib.suppress(OSError):
            targets |= {os.readlink(file) for file in pathlib.Path(f"/proc/{process}/fd").iterdir()}
    with contextlib.suppress(OSError):
        for kind in ("tcp", "tcp6", "udp", "udp6"):
            for line in pathlib.Path("/proc/self/net", kind).read_text().splitlines()[1:]:
                assert f"socket:[{line.split()[9]}]" not in targets, line
    window.workspace.trainer.child.waitForFinished(20)
    app.processEvents()
assert window.workspace.trainer.outcome.model
window.close()
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="looks at /proc for what native code opens")
def test_nothing_but_a_download_opens_a_connection(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WATCH)
    log = tmp_path / "network.log"
    watched = {"env": os.environ | {"PYTHONPATH": str(tmp_path), "NETWORK_LOG": str(log)}}
    charrec(program=(sys.executable, "-c", USE_EVERYTHING), **watched)
    charrec("doctor", **watched)
    charrec("data", "list", **watched)
    assert not log.exists()
    charrec("data", "get", "mnist", status=1, **watched)
    assert "urllib.Request" in log.read_text()
