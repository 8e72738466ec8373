import ast
import re
import shutil
from xml.etree import ElementTree

from scripts.translate import CATALOGUE, release, templates, update


def test_every_string_is_translated_and_compiled(tmp_path):
    copy = shutil.copy(CATALOGUE, tmp_path)
    assert update(tmp_path / CATALOGUE.name) == []
    release(tmp_path / CATALOGUE.name, tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == CATALOGUE.with_suffix(".qm").read_bytes()
    for message in ElementTree.parse(copy).iter("message"):
        source, translation = (message.findtext(part) for part in ("source", "translation"))
        assert re.findall(r"\{.*?\}", source) == re.findall(r"\{.*?\}", translation)
        assert re.search("[ء-ي]", translation)


def test_no_template_has_its_values_filled_in_already():
    filled = [f"{file}:{at.lineno}" for file, at in templates() if isinstance(at, ast.JoinedStr)]
    assert filled == []
