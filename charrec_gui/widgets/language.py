"""Arabic or English. The layers below know no Qt, so their messages are translated as they show."""

import re
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from charrec_gui.widgets.preferences import Language
from training.data.alphabets import TRANSLITERATIONS, character_name
from training.data.drawn import MY_HANDWRITING
from training.folders import RESOURCES

TRANSLATIONS = RESOURCES / "translations"
MESSAGES = "Messages"
"""The context of strings from the layers below, which scripts/translate.py collects."""
_LONGEST_MESSAGE = 2000


def apply_language(language: Language) -> None:
    """For windows made from now on."""
    app = QCoreApplication.instance()
    assert app
    if language == "system":
        liked = (name[:2] for name in QLocale.system().uiLanguages())
        language = (
            "ar" if next((name for name in liked if name in ("ar", "en")), "") == "ar" else "en"
        )
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    if language == "ar":
        qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_ar", qts_own), ("charrec_ar", str(TRANSLATIONS))):
            translator = QTranslator(app)
            if translator.load(name, folder):
                app.installTranslator(translator)
    directions = Qt.LayoutDirection
    QGuiApplication.setLayoutDirection(
        directions.RightToLeft if language == "ar" else directions.LeftToRight
    )


def tr(text: str) -> str:
    """Qt's lupdate finds the calls. They all share one context, so each text is translated once."""
    return QCoreApplication.translate("", text)


def localised(message: str) -> str:
    """A message from below, matched to the template that made it. Others come back unchanged."""
    if not QGuiApplication.isRightToLeft() or len(message) > _LONGEST_MESSAGE:
        return message
    if (whole := QCoreApplication.translate(MESSAGES, message)) != message:
        return whole
    if " · " in message:
        return "\N{RIGHT-TO-LEFT MARK}" + " · ".join(map(_part, message.split(" · ")))
    for template, pattern in _templates():
        if found := pattern.fullmatch(message):
            return QCoreApplication.translate(MESSAGES, template).format(
                *map(_part, found.groups())
            )
    source, colon, cause = message.partition(": ")
    return f"{source}{colon}{localised(cause)}" if colon else message


def set_title(name: str) -> str:
    """Other names are the user's, or are typed in commands."""
    return localised(name) if name == MY_HANDWRITING else name


def character_title(label: str) -> str:
    """Such as "Beh · b · U+0628"; empty for a label that is not a single character."""
    if len(label) != 1:
        return ""
    parts = (localised(character_name(label)), TRANSLITERATIONS.get(label), f"U+{ord(label):04X}")
    return " · ".join(filter(None, parts))


def _part(text: str) -> str:
    """A phrase inside a message may be a message too. One word is more likely a name."""
    return localised(text) if " " in text else text


@cache
def _templates() -> list[tuple[str, re.Pattern[str]]]:
    """Longest first, so that the most specific one matches."""
    from xml.etree import ElementTree

    sources = ElementTree.parse(TRANSLATIONS / "charrec_ar.ts").iterfind(
        f"context[name='{MESSAGES}']/message/source"
    )
    templates = [source.text for source in sources if source.text and "{}" in source.text]
    return [
        (template, re.compile("(.*?)".join(map(re.escape, template.split("{}"))), re.DOTALL))
        for template in sorted(templates, key=len, reverse=True)
    ]
