"""Gather the licence of everything that goes into the executable."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from pathlib import Path

from scripts.bundle.contents import Entry
from training.datasets.catalogue import CATALOGUE
from training.folders import RESOURCES

_LICENCE_FILE = re.compile(r"licen[sc]e|copying|notices?\b|ThirdPartyNotices", re.IGNORECASE)


def write_notices(folder: Path, bundled: Sequence[Entry]) -> Path:
    credits = (f"{name}: {entry.info.credit}" for name, entry in CATALOGUE.items())
    python = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    )
    sections = [
        ("The shipped model's data, and the starter digits (mnist)", "\n".join(credits)),
        ("Noto Sans and Noto Naskh Arabic", _text([RESOURCES / "fonts/OFL.txt"])),
        ("Python", _text(python)),
        (
            "Qt, PySide6, libheif and libde265, which are used under the LGPL",
            _text(Path(__file__).parent.glob("*GPL-3")),
        ),
        *_packages(bundled),
        *_system_libraries(bundled),
    ]
    path = folder / "THIRD-PARTY-LICENCES.txt"
    parts = (f"{title}\n{'=' * len(title)}\n\n{text}\n" for title, text in sections)
    path.write_text("\n\n".join(parts), encoding="utf-8")
    return path


def _packages(bundled: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    owners = importlib.metadata.packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name, _, _ in bundled}
    for name in sorted({owner for top in tops for owner in owners.get(top, ())} - {"charrec"}):
        package = importlib.metadata.distribution(name)
        files = [
            Path(file.locate())
            for file in package.files or ()
            if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
        ]
        stated = package.metadata.get("License-Expression") or package.metadata.get("License", "")
        yield f"{name} {package.version}", _text(files) or stated


def _system_libraries(bundled: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """On Debian and Ubuntu, which say where each library came from."""
    if not shutil.which("dpkg"):
        return
    names = [
        f"*/{Path(path).name}" for _, path, _ in bundled if path.startswith(("/lib", "/usr/lib"))
    ]
    found = subprocess.run(
        ["dpkg", "--search", *names], capture_output=True, text=True, check=False
    )
    for package in sorted({line.split(":")[0] for line in found.stdout.splitlines()}):
        yield package, _text([Path("/usr/share/doc", package, "copyright")])


def _text(files: Iterator[Path] | Sequence[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", "replace") for file in files if file.is_file())
