"""ONNX's protobuf classes, without the rest of its package.

`import onnx` takes half a second, nearly all of it for number types that our models never use.
"""

from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import TYPE_CHECKING


def _protobuf_module() -> ModuleType:
    package = find_spec("onnx")
    spec = package and PathFinder.find_spec("onnx.onnx_ml_pb2", package.submodule_search_locations)
    assert spec and spec.loader
    spec.loader.exec_module(module := module_from_spec(spec))
    return module


if TYPE_CHECKING:
    from onnx import onnx_ml_pb2 as proto
else:
    proto = _protobuf_module()

__all__ = ["proto"]
