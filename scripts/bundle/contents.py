"""What the executable leaves out, to stay small."""

import re
from collections.abc import Iterable

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, its source and its kind."""

_UNUSED_MODULES = [
    *("tkinter", "pytest", "_pytest", "hypothesis", "mypy", "IPython", "matplotlib", "setuptools"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtTest", "pyqtgraph.examples"),
    *("torch.testing._internal.opinfo", "torch.testing._internal.distributed", "numpy.f2py"),
    *("torch.testing._internal.common_methods_invocations", "onnx.backend", "ml_dtypes"),
]
_UNUSED_ON_CPU = [
    *("torch._dynamo", "torch._inductor", "torch.onnx", "onnxscript"),
    *(f"torch.distributed.{part}" for part in ("checkpoint", "elastic", "fsdp", "pipelining")),
    *("sympy", "mpmath", "networkx", "jinja2", "fsspec"),
]
_UNUSED_FILES = [
    r"torch/(test|include|share)/",
    r"torch/bin/(?!torch_shm_manager)",
    r"torch/lib/.*(_test|_with_compiler|custom_ops)\.",
    # PyTorch runs from the archive, and reads only these few sources. ONNX Runtime looks for
    # torch/__init__.py to find CUDA's libraries.
    r"torch/(?!__init__|.*config|(nn/)?functional|nn/modules/rnn|_dynamo/polyfills).*\.pyi?$",
    # The library for C programs. The Python module has its own copy of this code.
    r"onnxruntime/capi/libonnxruntime\.",
    # Only ONNX's protobuf classes are used: see training/models/onnx_proto.py.
    r"onnx/onnx_cpp2py_export",
    r"PySide6/(Qt/)?translations/(?!qtbase_ar)",
    r"PySide6/(Qt/)?plugins/(egldeviceint|generic|networkinformation|tls)",
    r".*(qgtk3|qeglfs|qlinuxfb|qvnc|qminimal|qvkkhr|Qt6EglF[sS])",
    r".*libQt6Network\.so",
    # Linux's own libraries that only Qt's network module and GTK theme need.
    r"lib(krb5|k5crypto|gssapi|gobject|mount|blkid|graphite2).*\.so",
    r"lib(gtk|gdk|atk|atspi|pango|cairo|pixman|epoxy|gio-2|harfbuzz|thai|datrie|fribidi).*\.so",
]
_CUDA_FILES = [
    r"libcudart",
    r"(.*/)?(lib)?onnxruntime_providers_(cuda|tensorrt)",
    # On Windows, ONNX Runtime finds CUDA's libraries through torch's metadata.
    r"torch-.*\.dist-info/",
]


def unused_modules(gpu: bool) -> list[str]:
    """Training on the CPU loads neither PyTorch's compiler nor its cluster tools. A GPU might."""
    return _UNUSED_MODULES if gpu else _UNUSED_MODULES + _UNUSED_ON_CPU


def needed(files: Iterable[Entry], cuda: bool) -> list[Entry]:
    """A link stays or goes with its target: on macOS, libraries find each other through links."""
    unused = re.compile("|".join(_UNUSED_FILES if cuda else _UNUSED_FILES + _CUDA_FILES))
    return [
        (name, source, kind)
        for name, source, kind in files
        if not unused.match((source if kind == "SYMLINK" else name).replace("\\", "/"))
    ]
