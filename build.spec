"""`pyinstaller build.spec` makes dist/charrec, which runs with no Python, and an archive of it."""

# ruff: noqa: F821  PyInstaller provides Analysis, PYZ, EXE, COLLECT, BUNDLE and the paths.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_dynamic_libs, collect_submodules, copy_metadata
from torch.version import cuda

sys.path.insert(0, SPECPATH)
from scripts.bundle import finishing, licences

UNUSED_FILES = [
    r"torch/(test|include|share)/",
    r"torch/bin/(?!torch_shm_manager)",
    r"torch/lib/.*(_test|_with_compiler|custom_ops)\.",
    # PyTorch runs from the archive, and reads only these few sources.
    r"torch/(?!.*config|(nn/)?functional|nn/modules/rnn|_dynamo/polyfills).*\.pyi?$",
    r"PySide6/(Qt/)?translations/(?!qtbase_ar)",
    r"PySide6/(Qt/)?plugins/(egldeviceint|generic|networkinformation|tls)",
    r".*(qgtk3|qeglfs|qlinuxfb|qvnc|qminimal|qvkkhr|Qt6EglF[sS])",
    r"lib(gtk|gdk|atk|atspi|pango|cairo|pixman|epoxy|gio-2|harfbuzz|thai|datrie|fribidi)",
    r"pillow.libs/libavif-",
    *([] if cuda else [r"libcudart", r"(.*/)?(lib)?onnxruntime_providers_(cuda|tensorrt)"]),
]
UNUSED_MODULES = [
    *("tkinter", "pytest", "_pytest", "hypothesis", "mypy", "IPython", "matplotlib", "setuptools"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PySide6.QtNetwork", "PySide6.QtDBus"),
    *("pyqtgraph.examples", "torch.testing._internal.opinfo", "onnx.backend"),
]

analysis = Analysis(
    ["charrec_gui/__main__.py"],
    pathex=["."],
    # No hook collects CUDA 13's libraries.
    binaries=collect_dynamic_libs("nvidia", search_patterns=["*.so*", "*.dll"]) if cuda else [],
    datas=[("resources", "resources"), *copy_metadata("charrec")],
    hiddenimports=[*collect_submodules("onnxscript"), "tomli_w"],
    excludes=UNUSED_MODULES,
    # The exporter reads onnxscript's source code.
    module_collection_mode={"onnxscript": "pyz+py"},
)
binaries, datas = (
    [file for file in files if not re.match("|".join(UNUSED_FILES), file[0].replace("\\", "/"))]
    for files in (analysis.binaries, analysis.datas)
)
icon = finishing.icon_as_png(Path(workpath))
notices = licences.write_notices(Path(workpath), [*analysis.pure, *binaries])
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
