"""The one place that opens an ONNX Runtime session."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnxruntime

from training.errors import CharrecError, UsageError

CPU = "CPUExecutionProvider"
CUDA = "CUDAExecutionProvider"
INPUT = "frames"
LOGITS = "logits"
FEATURES = "features"
MAX_MODEL_BYTES = 500_000_000
LARGE_JOB = 20_000
"""Samples. CUDA takes seconds to start, and the CPU reads about this many in that time."""

Session: TypeAlias = onnxruntime.InferenceSession

# Covers a host program that imported ONNX Runtime before it imported us.
onnxruntime.disable_telemetry_events()


def read_model(path: Path) -> bytes:
    if path.stat().st_size > MAX_MODEL_BYTES:
        raise CharrecError("{} is larger than {} MB", path, MAX_MODEL_BYTES // 10**6)
    return path.read_bytes()


def open_session(path: Path) -> Session:
    return session_of(read_model(path), path)


def device_for(choice: str, samples: int) -> str:
    """The device for a job of this size. Only a large job leaves "auto" to try CUDA."""
    return "cpu" if choice == "auto" and samples < LARGE_JOB else choice


def session_on(device: str, content: bytes, path: Path) -> Session:
    """On "cpu" or "cuda". "auto" is CUDA if that can start, and otherwise the CPU."""
    if device == "cuda":
        try:
            return open_cuda_session(content)
        except CharrecError as error:
            raise CharrecError("CUDA cannot be used: {}. Choose the device cpu", error) from error
    if device == "auto":
        with contextlib.suppress(CharrecError):
            return open_cuda_session(content)
    elif device != "cpu":
        raise UsageError("there is no device {!r}: choose auto, cpu or cuda", device)
    return session_of(content, path)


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
    try:
        with _quiet_library():
            onnxruntime.preload_dlls()
            session = Session(content, _options(), providers, enable_fallback=False)
        if started := CUDA in session.get_providers():
            # Some libraries load only at the first run, and a failure must come before the work.
            shape = (1, *session.get_inputs()[0].shape[1:])
            session.run(None, {INPUT: np.zeros(shape, np.float32)})
    except Exception as error:  # Its errors share no base class.
        raise CharrecError("CUDA could not start: {}", error) from error
    if not started:
        raise CharrecError("the CUDA 13 and cuDNN 9 libraries, or an NVIDIA driver, are missing")
    return session


@contextlib.contextmanager
def _quiet_library() -> Iterator[None]:
    """`preload_dlls` prints its failures on stdout, which belongs to our own output.

    Only that module's `print` is replaced: redirecting stdout would lose other threads' output.
    """
    vars(onnxruntime)["print"] = lambda *_, **__: None
    try:
        yield
    finally:
        vars(onnxruntime).pop("print", None)


def _options() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    return options
