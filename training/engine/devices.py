"""Choose where to train and in what precision, and make that device ready."""

import sys
import warnings
from dataclasses import dataclass

import torch

from training.messages import Message
from training.runs.run import DeviceChoice


@dataclass(frozen=True)
class Device:
    kind: str
    name: str
    fast_bfloat16: bool
    note: str = ""
    """Why a graphics card is not in use."""

    @property
    def layout(self) -> torch.memory_format:
        # On MPS, batch norm has wrong gradients in the channels-last layout.
        return torch.contiguous_format if self.kind == "mps" else torch.channels_last


def choose_device(choice: DeviceChoice) -> Device:
    """CUDA, else MPS, else the CPU. A device that was asked for but does not work gives the CPU."""
    usual = "mps" if sys.platform == "darwin" else "cuda"
    kind = usual if choice == "auto" else choice
    reason = "" if kind == "cpu" else why_unusable(kind)
    if kind == "cuda" and not reason:
        has_bfloat16 = torch.cuda.is_bf16_supported(including_emulation=False)
        return Device(kind, torch.cuda.get_device_name(), has_bfloat16)
    if kind == "mps" and not reason:
        return Device(kind, Message("Apple GPU"), fast_bfloat16=False)
    # Without these instructions, bfloat16 is emulated and slower than float32.
    has_bfloat16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    name = Message("CPU, {} threads", torch.get_num_threads())
    return Device("cpu", name, has_bfloat16, reason)


def why_unusable(kind: str) -> str:
    """Empty when the device works."""
    if kind == "mps" and not torch.backends.mps.is_available():
        return Message("this machine has no Apple GPU that PyTorch can use")
    if kind == "cuda" and not torch.backends.cuda.is_built():
        return Message("this build of PyTorch has no CUDA")
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always")
        if kind == "cuda" and not torch.cuda.is_available():
            return str(complaints[0].message) if complaints else Message("no NVIDIA card was found")
        try:
            # A card can be listed and still have no kernels in this build.
            ones = torch.ones(1, 1, 4, 4, device=kind)
            torch.nn.functional.conv2d(ones, ones).item()
        except RuntimeError as error:
            return Message("the card cannot run PyTorch: {}", str(error).splitlines()[0])
    return ""
