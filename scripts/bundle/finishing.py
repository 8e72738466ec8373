"""The last steps of build.spec: icon, smaller libraries, desktop entry and archive."""

import importlib.metadata
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from training.folders import RESOURCES

VERSION = importlib.metadata.version("charrec")
# Not every library: strip can break those that patchelf has rewritten, as in many wheels.
_WORTH_STRIPPING = ("torch/lib/libtorch_*.so", "libpython3*.so*", "python3*/lib-dynload/*.so")


def icon_as_png(folder: Path) -> Path:
    """PyInstaller turns it into each system's own format."""
    image = QImage(512, 512, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icon.svg")).render(painter)
    image.save(str(folder / "icon.png"))
    return folder / "icon.png"


def finish(program: Path, notices: Path, variant: str) -> None:
    if sys.platform != "darwin":  # A signed bundle must not change.
        shutil.copy(notices, program)
    if sys.platform == "linux":
        for name in ("charrec.desktop", "add-to-menu.sh"):
            shutil.copy(Path(__file__).with_name(name), program)
        libraries = [
            file for name in _WORTH_STRIPPING for file in program.glob(f"_internal/{name}")
        ]
        subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)
    system = f"{platform.system()}-{platform.machine()}".lower()
    archive = program.with_name(f"charrec-{VERSION}-{system}-{variant}")
    if sys.platform == "win32":
        shutil.make_archive(str(archive), "zip", program.parent, program.name)
    else:
        with tarfile.open(f"{archive}.tar.gz", "w:gz", compresslevel=3) as packed:
            packed.add(program, program.name, filter=_without_owner)


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry
