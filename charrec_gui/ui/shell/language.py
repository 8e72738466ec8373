"""Switch the application between Arabic and English."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from charrec_gui.ui.shell.preferences import Language
from training.folders import RESOURCES

TRANSLATIONS = RESOURCES / "translations"


def apply_language(language: Language) -> None:
    """Applies to windows that are made from now on."""
    app = QCoreApplication.instance()
    assert app
    if language == "system":
        preferred = (name[:2] for name in QLocale.system().uiLanguages())
        language = (
            "ar" if next((name for name in preferred if name in ("ar", "en")), "") == "ar" else "en"
        )
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    if language == "ar":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_ar", qt_folder), ("charrec_ar", str(TRANSLATIONS))):
            translator = QTranslator(app)
            if translator.load(name, folder):
                app.installTranslator(translator)
    directions = Qt.LayoutDirection
    QGuiApplication.setLayoutDirection(
        directions.RightToLeft if language == "ar" else directions.LeftToRight
    )
