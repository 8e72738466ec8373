"""The one place that opens an ONNX Runtime session."""

import contextlib
import io
from pathlib import Path
from typing import TypeAlias

import onnxruntime

from training.errors import CharrecError

CPU = "CPUExecutionProvider"
CUDA = "CUDAExecutionProvider"
INPUT = "frames"
LOGITS = "logits"
FEATURES = "features"
MAX_MODEL_BYTES = 500_000_000

Session: TypeAlias = onnxruntime.InferenceSession

# Covers a host program that imported ONNX Runtime before it imported us.
onnxruntime.disable_telemetry_events()


def read_model(path: Path) -> bytes:
    if path.stat().st_size > MAX_MODEL_BYTES:
        raise CharrecError("{} is larger than {} MB", path, MAX_MODEL_BYTES // 10**6)
    return path.read_bytes()


def open_session(path: Path) -> Session:
    return session_of(read_model(path), path)


def session_of(content: bytes, path: Path) -> Session:
    """A CPU session on one thread: fastest for one glyph, and batches bring their own threads."""
    try:
        return Session(content, _options(), providers=[CPU], enable_fallback=False)
    except Exception as error:  # Its errors share no base class.
        raise CharrecError("{} is not an ONNX model that can be run: {}", path, error) from error


def open_cuda_session(content: bytes) -> Session:
    """A session on the graphics card, or an error that says why there is none."""
    if CUDA not in onnxruntime.get_available_providers():
        raise CharrecError("this build of ONNX Runtime has no CUDA provider")
    onnxruntime.set_default_logger_severity(4)
    # TF32 would make answers differ from the CPU's.
    providers = [(CUDA, {"use_tf32": "0", "cudnn_conv_algo_search": "HEURISTIC"})]
    # Failures to load are printed on stdout, which belongs to our own output.
    with contextlib.redirect_stdout(io.StringIO()):
        onnxruntime.preload_dlls()
        try:
            session = Session(content, _options(), providers, enable_fallback=False)
        except Exception as error:
            raise CharrecError("CUDA could not start: {}", error) from error
    if CUDA not in session.get_providers():
        raise CharrecError("the CUDA 13 and cuDNN 9 libraries, or an NVIDIA driver, are missing")
    return session


def _options() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    return options
