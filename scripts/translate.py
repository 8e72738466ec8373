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

from charrec_gui.ui.shell.language import TRANSLATIONS
from training.datasets.alphabets import ALPHABETS, CHARACTERS
from training.datasets.library import built_in_sets
from training.folders import RESOURCES

ROOT = Path(__file__).parent.parent
CATALOGUE = TRANSLATIONS / "charrec_ar.ts"
_TAKE_A_TEMPLATE = re.compile(r"tr|Message|CharrecError|UsageError")
_SYSTEM_ERRORS = (
    "No such file or directory",
    "No space left on device",
    "Permission denied",
    "Read-only file system",
    "Connection refused",
)


def templates() -> Iterator[tuple[Path, ast.expr]]:
    """The first argument of each call that takes a template. The command line is English only."""
    for file in (*ROOT.glob("training/**/*.py"), *ROOT.glob("charrec_gui/**/*.py")):
        for node in () if file.parent.name == "cli" else ast.walk(ast.parse(file.read_bytes())):
            name = ast.unparse(node.func) if isinstance(node, ast.Call) and node.args else ""
            if _TAKE_A_TEMPLATE.fullmatch(name):
                yield file, node.args[0]


def texts() -> set[str]:
    """All that the window translates: templates, and the fixed texts of built-in data."""
    found = {node.value for _, node in templates() if isinstance(node, ast.Constant)}
    for file in RESOURCES.glob("recipes/*.toml"):
        recipe = tomllib.loads(file.read_text(encoding="utf-8"))
        found |= {recipe["description"], *recipe.get("weaknesses", ())}
    found |= {text for info in built_in_sets() for text in (info.description, info.credit)}
    found |= {alphabet.title for alphabet in ALPHABETS.values()}
    found |= {character.name for character in CHARACTERS.values()}
    worded = {text for text in found if re.search("[A-Za-z]", re.sub(r"\{.*?\}", "", text))}
    return worded | set(_SYSTEM_ERRORS)


def update(catalogue: Path) -> list[str]:
    """Bring a catalogue in line with the source, and return its untranslated strings."""
    with tempfile.TemporaryDirectory() as folder:
        marked = Path(folder, "messages.py")
        lines = (f"QT_TRANSLATE_NOOP('', {text!r})" for text in sorted(texts()))
        marked.write_text("\n".join(lines), encoding="utf-8")
        options = ("-no-obsolete", "-locations", "none", "-target-language", "ar", "-ts", catalogue)
        _qt_tool("lupdate", marked, *options)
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


def _qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


if __name__ == "__main__":
    unfinished = update(CATALOGUE)
    release(CATALOGUE, CATALOGUE.with_suffix(".qm"))
    sys.exit("\n".join(["Unfinished:", *unfinished]) if unfinished else 0)
