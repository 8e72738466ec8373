"""Run a charrec command in a process of its own, so that the window never imports torch."""

import sys
from collections import deque

from PySide6.QtCore import QObject, QProcess, Signal

from charrec_gui.ui.widgets.translation import tr


class Child(QProcess):
    ended = Signal(str)
    """Why it failed; empty when it succeeded or was told to end."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_error_line: deque[str] = deque(maxlen=1)
        self._was_told_to_end = False
        self.setStandardOutputFile(QProcess.nullDevice())
        self.readyReadStandardError.connect(self._read_stderr)
        self.finished.connect(self._report_end)
        self.errorOccurred.connect(self._report_no_start)

    @property
    def running(self) -> bool:
        return self.state() != QProcess.ProcessState.NotRunning

    def launch(self, *arguments: str) -> None:
        self._last_error_line.clear()
        self._was_told_to_end = False
        # -P keeps a user's own training.py, in the working folder, from being imported.
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "charrec_gui"]
        self.start(sys.executable, [*module, *arguments])

    def end(self) -> None:
        """Every file is renamed into place, so none is left half-written."""
        if self.running:
            self._was_told_to_end = True
            self.kill()

    def dismiss(self) -> None:
        """End it, and wait until it is gone."""
        self.end()
        if self.running:
            self.waitForFinished()

    def _read_stderr(self) -> None:
        text = bytes(self.readAllStandardError().data()).decode(errors="replace")
        self._last_error_line.extend(filter(str.strip, text.splitlines()))

    def _report_end(self, code: int, status: QProcess.ExitStatus) -> None:
        self._read_stderr()
        if self._was_told_to_end:
            self.ended.emit("")
        elif status == QProcess.ExitStatus.CrashExit:
            cause = tr("it crashed or was killed (code {}), perhaps for lack of memory")
            self.ended.emit(cause.format(code))
        else:
            cause = "".join(self._last_error_line) or tr("exit status {}").format(code)
            self.ended.emit(cause if code else "")

    def _report_no_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self.ended.emit(self.errorString())
