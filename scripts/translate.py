"""Update the Arabic catalogue from the source, and compile it: `python scripts/translate.py`.

Translate what it lists as unfinished, in Qt Linguist or any editor, and run it again.
"""

import ast
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from charrec_gui.widgets.language import MESSAGES, TRANSLATIONS
from training.data.alphabets import ALPHABETS, character_name
from training.folders import RESOURCES

ROOT = Path(__file__).parent.parent
CATALOGUE = TRANSLATIONS / "charrec_ar.ts"
_WITHOUT_QT = (
    "training/**/*.py",
    "charrec_gui/recognition/*.py",
    "charrec_gui/widgets/problems.py",
)
_PROSE = re.compile(r"(?:[A-Za-z][a-z']+[,:]?|\{\}) [a-z{]|[A-Z][a-z]+ [A-Z0-9]")
_CODE = re.compile(r"[<\\|]|^(?:SELECT|INSERT|DELETE|CREATE|PRAGMA| GROUP| WHERE)|\.zip$|^[^a-z]*$")
_SYSTEM_ERRORS = (
    "No such file or directory",
    "No space left on device",
    "Permission denied",
    "Read-only file system",
    "Connection refused",
)


def messages() -> set[str]:
    """All prose in the layers that know no Qt, with {} for each value."""
    files = (file for pattern in _WITHOUT_QT for file in ROOT.glob(pattern))
    files = (file for file in files if file.name != "report_page.py")  # The HTML is in English.
    texts = (text for file in files for text in _texts(ast.parse(file.read_bytes())))
    found = {text for text in texts if _PROSE.search(text) and not _CODE.search(text)}
    for file in RESOURCES.glob("recipes/*.toml"):
        recipe = tomllib.loads(file.read_text(encoding="utf-8"))
        found |= {recipe["description"], *recipe.get("weaknesses", ())}
    found |= {character_name(label) for labels in ALPHABETS.values() for label in labels}
    return found | set(_SYSTEM_ERRORS)


def update(catalogue: Path) -> list[str]:
    """Bring a catalogue in line with the source, and return its untranslated strings."""
    with tempfile.TemporaryDirectory() as folder:
        marked = Path(folder, "messages.py")
        lines = (f"QT_TRANSLATE_NOOP({MESSAGES!r}, {text!r})" for text in sorted(messages()))
        marked.write_text("\n".join(lines), encoding="utf-8")
        options = ("-no-obsolete", "-locations", "none", "-target-language", "ar", "-ts", catalogue)
        _qt_tool("lupdate", *sorted(ROOT.glob("charrec_gui/**/*.py")), marked, *options)
    return [
        message.findtext("source", "")
        for message in ElementTree.parse(catalogue).iter("message")
        if message.find("translation[@type]") is not None or not message.findtext("translation")
    ]


def release(catalogue: Path, compiled: Path) -> None:
    """Each value is set apart, so that a name or number keeps its own direction inside Arabic."""
    tree = ElementTree.parse(catalogue)
    for translation in tree.iter("translation"):
        text = re.sub(r"\{.*?\}", "\u2068\\g<0>\u2069", translation.text or "")
        translation.text = "\u200f" + text if re.match("[A-Za-z\u2068]", text) else text
    with tempfile.TemporaryDirectory() as folder:
        tree.write(marked := Path(folder, catalogue.name), encoding="utf-8", xml_declaration=True)
        _qt_tool("lrelease", marked, "-qm", compiled)


def _texts(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.JoinedStr):
        yield "".join(
            str(part.value) if isinstance(part, ast.Constant) else "{}" for part in node.values
        )
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):  # A docstring.
        for child in ast.iter_child_nodes(node):
            yield from _texts(child)


def _qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


if __name__ == "__main__":
    unfinished = update(CATALOGUE)
    release(CATALOGUE, CATALOGUE.with_suffix(".qm"))
    sys.exit("\n".join(["Unfinished:", *unfinished]) if unfinished else 0)
