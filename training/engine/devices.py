"""Choose where to train and in what precision, and make that device ready."""

import sys
import warnings
from dataclasses import dataclass

import torch

from training.runs.run import DeviceChoice


@dataclass(frozen=True)
class Device:
    kind: str
    name: str
    fast_bfloat16: bool
    note: str = ""
    """Why a graphics card is not in use."""


def choose_device(choice: DeviceChoice) -> Device:
    """CUDA, else MPS, else the CPU. A device that was asked for but does not work gives the CPU."""
    usual = "mps" if sys.platform == "darwin" else "cuda"
    kind = usual if choice == "auto" else choice
    reason = "" if kind == "cpu" else why_unusable(kind)
    if kind == "cuda" and not reason:
        has_bfloat16 = torch.cuda.is_bf16_supported(including_emulation=False)
        return Device(kind, torch.cuda.get_device_name(), has_bfloat16)
    if kind == "mps" and not reason:
        return Device(kind, "Apple GPU", fast_bfloat16=False)
    # Without these instructions, bfloat16 is emulated and slower than float32.
    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    name = f"CPU, {torch.get_num_threads()} threads"
    return Device("cpu", name, has_bfloat16, reason)


def why_unusable(kind: str) -> str:
    """Empty when the device works."""
    if kind == "mps" and not torch.backends.mps.is_available():
        return "this machine has no Apple GPU that PyTorch can use"
    if kind == "cuda" and not torch.backends.cuda.is_built():
        return "this build of PyTorch has no CUDA"
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always")
        if kind == "cuda" and not torch.cuda.is_available():
            return str(complaints[0].message) if complaints else "no NVIDIA card was found"
        try:
            # A card can be listed and still have no kernels in this build.
            ones = torch.ones(1, 1, 4, 4, device=kind)
            torch.nn.functional.conv2d(ones, ones).item()
        except RuntimeError as error:
            return f"the card cannot run PyTorch: {str(error).splitlines()[0]}"
    return ""
