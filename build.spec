"""`pyinstaller build.spec` makes dist/charrec, which runs with no Python installed."""

# ruff: noqa: F821  PyInstaller provides Analysis, PYZ, EXE and COLLECT.
import re

from PyInstaller.utils.hooks import collect_dynamic_libs, collect_submodules, copy_metadata
from torch.version import cuda

# PyTorch's own tests, tools and headers; without CUDA, also what ONNX Runtime needs for it.
unused = [r"torch/(test|include|share)/", r"torch/bin/(?!torch_shm_manager)"]
if not cuda:
    unused.append(r"(.*/)?(lib)?onnxruntime_providers_(cuda|tensorrt)")

analysis = Analysis(
    ["charrec_gui/__main__.py"],
    pathex=["."],
    # No hook collects CUDA 13's libraries.
    binaries=collect_dynamic_libs("nvidia", search_patterns=["*.so*", "*.dll"]) if cuda else [],
    datas=[("resources", "resources"), *copy_metadata("charrec")],
    hiddenimports=[*collect_submodules("onnxscript"), "tomli_w"],
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "IPython", "matplotlib"],
    # The exporter reads onnxscript's source code.
    module_collection_mode={"onnxscript": "pyz+py"},
)


def needed(files: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    return [file for file in files if not re.match("|".join(unused), file[0].replace("\\", "/"))]


program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="charrec")
COLLECT(program, needed(analysis.binaries), needed(analysis.datas), name="charrec")
