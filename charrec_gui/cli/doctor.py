"""charrec doctor"""

import os
import platform
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Exit, Option

from charrec_gui.cli.options import AsJson
from charrec_gui.cli.output import percent, print_json, print_table, say
from training.errors import CharrecError

if TYPE_CHECKING:
    from training.engine.self_test import Check
    from training.runs.run import DeviceChoice


def doctor(
    train: Annotated[
        bool, Option("--train", help="Prove that training works, in under a minute.")
    ] = False,
    device: Annotated[Literal["auto", "cpu", "cuda", "mps"], Option(help="To prove.")] = "auto",
    as_json: AsJson = False,
) -> None:
    """Show versions, devices, providers and folders, and why a GPU is not in use."""
    if train:
        raise Exit(0 if _test_training(device, as_json) else 1)
    facts = _system_facts()
    if as_json:
        print_json(facts)
        return
    rows = (
        [group if index == 0 else "", name.replace("_", " "), value]
        for group, entries in facts.items()
        for index, (name, value) in enumerate(entry for entry in entries.items() if entry[1])
    )
    print_table(["Topic", "Item", "Finding"], rows)


def _test_training(choice: "DeviceChoice", as_json: bool) -> bool:
    import msgspec

    from training.engine.devices import choose_device
    from training.engine.self_test import self_test

    device = choose_device(choice)
    if choice not in ("auto", device.kind):
        raise CharrecError("{} cannot be used: {}", choice, device.note)
    say(f"Training each task on {device.name}, and on the CPU in float32")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CHARREC_HOME"] = folder  # Keeps these runs out of the user's own list.
        checks = list(self_test(choice, Path(folder)))
    if as_json:
        for check in checks:
            print_json({"device": device.kind, **msgspec.structs.asdict(check)})
    else:
        header = ["Task", "Result", "Accuracy", "On the CPU", "Samples a second", "On the CPU", ""]
        print_table(header, map(_check_row, checks))
    return all(check.passed for check in checks)


def _check_row(check: "Check") -> list[object]:
    accuracies = map(percent, (check.accuracy, check.cpu_accuracy))
    speeds = (
        speed and f"{speed:,.0f}"
        for speed in (check.samples_per_second, check.cpu_samples_per_second)
    )
    return [check.task, "passed" if check.passed else "FAILED", *accuracies, *speeds, check.problem]


def _system_facts() -> dict[str, dict[str, Any]]:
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
