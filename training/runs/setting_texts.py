"""A plan's settings in words, for the model card and for comparing runs."""

from collections.abc import Mapping
from typing import Any

from training.datasets.alphabets import ALPHABETS
from training.messages import Message, joined

TITLES = {
    "name": Message("Recipe"),
    "task": Message("Task"),
    "start": Message("Started from"),
    "network": Message("Network"),
    "head": Message("Output layer"),
    "initialisation": Message("Initialisation"),
    "framing": Message("Frame"),
    "epochs": Message("Epochs"),
    "steps": Message("Steps"),
    "effort": Message("Effort"),
    "batch_size": Message("Batch size"),
    "optimiser": Message("Optimiser"),
    "learning_rate": Message("Learning rate"),
    "schedule": Message("Schedule"),
    "weight_decay": Message("Weight decay"),
    "label_smoothing": Message("Label smoothing"),
    "augmentation": Message("Augmentation"),
    "max_samples": Message("Samples used"),
    "supplement": Message("Added ways of writing"),
    "generated_per_class": Message("Generated samples a class"),
    "scribbles": Message("Scribbles"),
    "validation_share": Message("Validation share"),
    "validate_by_writer": Message("Validation by writer"),
    "joined_forms": Message("Joined letter forms"),
    "keep_labels": Message("Keeps the base model's labels"),
    "known_labels_only": Message("Known characters only"),
    "default_alphabets": Message("Default alphabets"),
    "precision": Message("Number precision"),
    "seed": Message("Seed"),
}
"""In the order shown. A setting that a newer charrec wrote is shown under its own name."""
_NOT_SETTINGS = ("description", "weaknesses", "fixed", "layers")
_WORDS = {
    "auto": Message("auto"),
    "all": Message("all"),
    "custom": Message("custom"),
    "ramp": Message("ramp"),
    "constant": Message("constant"),
    "default": Message("default"),
    "classification": Message("classification"),
    "dense": Message("dense"),
    "distance": Message("distance to each class"),
    "scratch": Message("random weights"),
    "chosen model": Message("a chosen model"),
    "shipped model": Message("the shipped model"),
    **{name: Message(alphabet.title) for name, alphabet in ALPHABETS.items()},
}


def setting_texts(settings: Mapping[str, Any]) -> dict[str, str]:
    """Each setting's title, and its value. `settings` is a card's record, so may hold anything."""
    if settings.get("steps") == 0:
        settings = {**settings, "steps": "auto"}
    names = [name for name in dict.fromkeys([*TITLES, *settings]) if name in settings]
    return {
        TITLES.get(name, name): str(settings[name]) if name == "name" else _text(settings[name])
        for name in names
        if name not in _NOT_SETTINGS
    }


def layers_text(layers: object) -> str:
    """A layer a line, as a recipe writes it: "conv channels=16"."""
    if not isinstance(layers, list | tuple):
        return str(layers)
    lines = []
    for layer in layers:
        settings = dict(layer) if isinstance(layer, dict) else {"type": layer}
        kind, inner = settings.pop("type", ""), layers_text(settings.pop("layers", ()))
        lines.append(" ".join([str(kind), *(f"{key}={value}" for key, value in settings.items())]))
        lines += (f"    {line}" for line in inner.splitlines())
    return "\n".join(lines)


def _text(value: object) -> str:
    match value:
        case bool():
            return Message("yes") if value else Message("no")
        case int():
            return f"{value:,}"
        case float():
            return f"{value:g}"
        case {"size": size, "box": box, "pen": pen}:
            sizes = (size, box, pen)
            return Message("{} pixels, ink box {}, pen {}", *map(_text, sizes))
        case list() | tuple():
            return joined(", ", map(_text, value)) or Message("none")
    return _WORDS.get(str(value), str(value))
