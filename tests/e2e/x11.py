"""Work the real program on a real X server, with real pointer and key events."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest


class Desktop:
    def __init__(self, environment):
        self.environment = environment
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^charrec$")[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(
            command, env=self.environment, text=True, timeout=120
        ).split()

    def draw(self, strokes):
        for first, *rest in strokes:
            moves = [part for point in rest for part in self._move(point)]
            self.xdotool(*self._move(first), "mousedown", 1, *moves, "mouseup", 1, "sleep", 0.05)

    def click(self, point):
        self.xdotool(*self._move(point), "click", 1)

    def wait(self, condition, nudge=lambda: None):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            nudge()
            time.sleep(0.5)

    def _move(self, point):
        return "mousemove", "--window", self.window, *map(round, point), "sleep", 0.01


@contextmanager
def on_x11(program, folder, **variables):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
            environment = os.environ | display | {"LANGUAGE": "en"}
            with subprocess.Popen(program, cwd=folder, env=environment | variables) as app:
                try:
                    yield Desktop(environment), app
                finally:
                    app.kill()
        finally:
            server.terminate()
