"""A bar that shows a share: progress, or confidence."""

from PySide6.QtWidgets import QProgressBar

from charrec_gui.ui.widgets.translation import tr


class ShareBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__(textVisible=False)
        self.setAccessibleName(tr("Progress"))
        self.show_share(0)

    def show_share(self, share: float | None) -> None:
        """From 0 to 1, or None while the share is unknown."""
        self.setRange(0, 0 if share is None else 1000)
        self.setValue(round(min(share or 0, 1) * 1000))
