"""`pyinstaller build.spec` makes dist/charrec, which runs with no Python, and an archive of it."""

# ruff: noqa: F821  PyInstaller provides Analysis, PYZ, EXE, COLLECT, BUNDLE and the paths.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_dynamic_libs, copy_metadata
from torch.version import cuda

sys.path.insert(0, SPECPATH)
from scripts.bundle import contents, finishing, licences

analysis = Analysis(
    ["charrec_gui/__main__.py"],
    pathex=["."],
    # No hook collects CUDA 13's libraries.
    binaries=collect_dynamic_libs("nvidia", search_patterns=["*.so*", "*.dll"]) if cuda else [],
    datas=[("resources", "resources"), *copy_metadata("charrec"), *copy_metadata("torch")],
    hiddenimports=["onnx.onnx_ml_pb2", "tomli_w"],
    excludes=contents.unused_modules(gpu=bool(cuda) or sys.platform == "darwin"),
)
binaries = contents.needed(analysis.binaries, cuda=bool(cuda))
datas = contents.needed(analysis.datas, cuda=bool(cuda))
icon = finishing.icon_as_png(Path(workpath))
notices = licences.write_notices(Path(workpath), [*analysis.pure, *binaries])
if sys.platform == "darwin":  # Elsewhere it is put beside the program.
    datas.append((notices.name, str(notices), "DATA"))

# Only Windows and macOS tell a console program from an app, so they get one of each.
names = {"charrec": True} if sys.platform == "linux" else {"charrec-app": False, "charrec": True}
options = {"exclude_binaries": True, "icon": None if sys.platform == "linux" else str(icon)}
code = PYZ(analysis.pure)
programs = [
    EXE(code, analysis.scripts, name=name, console=console, **options)
    for name, console in names.items()
]
folder = COLLECT(*programs, binaries, datas, name="charrec")
if sys.platform == "darwin":
    folder = BUNDLE(
        folder,
        name="charrec.app",
        icon=str(icon),
        version=finishing.VERSION,
        info_plist={"CFBundleExecutable": "charrec-app", "LSBackgroundOnly": False},
    )
finishing.finish(Path(folder.name), notices, variant="cuda" if cuda else "cpu")
