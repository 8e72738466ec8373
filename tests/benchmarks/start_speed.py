"""From the command to a window on the screen. Needs an X server and xdotool."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.measuring import megabytes

BARE = """
import numpy, onnxruntime
from PySide6.QtWidgets import QApplication, QWidget
app, window = QApplication([]), QWidget(windowTitle="charrec")
window.show()
app.exec()
"""
PROGRAMS = {
    "bare Qt": [sys.executable, "-c", BARE],
    "installed": [Path(sys.executable).with_name("charrec")],
    "executable": [Path(__file__).parents[2] / "dist/charrec/charrec"],
}
SEARCH = ["xdotool", "search", "--onlyvisible", "--name", "^charrec$"]


def start(command):
    """charrec shows its window only once the model is loaded."""
    began = time.perf_counter()
    with subprocess.Popen(command) as program:
        while subprocess.run(SEARCH, capture_output=True, check=False).returncode:
            assert program.poll() is None
            time.sleep(0.003)
        seconds = time.perf_counter() - began
        time.sleep(0.3)
        memory = megabytes(process=program.pid)
        program.kill()
    time.sleep(0.1)
    return seconds, memory


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHARREC_HOME"] = home
        present = {name: command for name, command in PROGRAMS.items() if Path(command[0]).exists()}
        turns = [{name: start(command) for name, command in present.items()} for _ in range(9)]
    medians = {name: statistics.median(turn[name][0] for turn in turns) for name in present}
    for name, seconds in medians.items():
        ratio = seconds / medians["bare Qt"]
        print(f"{name}: {seconds:.2f} s, {ratio:.2f} of bare, {turns[-1][name][1]} MB")
