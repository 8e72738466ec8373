"""charrec doctor"""

import os
import platform
from typing import Any

from charrec_gui.cli.options import AsJson
from charrec_gui.cli.output import print_json, print_table
from training.errors import CharrecError


def doctor(as_json: AsJson = False) -> None:
    """Show versions, devices, providers and folders, and why a GPU is not in use."""
    findings = _findings()
    if as_json:
        print_json(findings)
        return
    rows = (
        [group if place == 0 else "", name.replace("_", " "), value]
        for group, entries in findings.items()
        for place, (name, value) in enumerate(entry for entry in entries.items() if entry[1])
    )
    print_table(["Topic", "Item", "Finding"], rows)


def _findings() -> dict[str, dict[str, Any]]:
    import importlib.metadata

    import cv2
    import numpy
    import onnxruntime
    import torch

    from training.engine.devices import choose_device
    from training.folders import RESOURCES, home
    from training.models import session as runtime
    from training.models.lookup import SHIPPED_PATH

    device = choose_device("auto")
    try:
        runtime.open_cuda_session(SHIPPED_PATH.read_bytes())
        batch_provider, why_not = runtime.CUDA, ""
    except CharrecError as error:
        batch_provider, why_not = runtime.CPU, str(error)
    libraries = {"torch": torch, "onnxruntime": onnxruntime, "numpy": numpy, "opencv": cv2}
    return {
        "versions": {
            "charrec": importlib.metadata.version("charrec"),
            "python": platform.python_version(),
            **{name: str(library.__version__) for name, library in libraries.items()},
            "system": platform.platform(),
        },
        "training": {
            "device": device.kind,
            "name": device.name,
            "precision": "bfloat16" if device.fast_bfloat16 else "float32",
            "why_no_gpu": device.note,
        },
        "prediction": {
            "provider": runtime.open_session(SHIPPED_PATH).get_providers()[0],
            "provider_for_long_batches": batch_provider,
            "why_no_gpu": why_not,
            "telemetry": "off" if os.environ.get("ORT_DISABLE_TELEMETRY") == "1" else "on",
        },
        "folders": {
            "home": str(home()),
            "resources": str(RESOURCES),
            "mirror": os.environ.get("CHARREC_MIRROR"),
        },
    }
