"""A recipe says how to train. It is data: a TOML file, validated when read."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta

from training.datasets.samples import natural_key
from training.errors import CharrecError, UsageError
from training.folders import RESOURCES, write_whole
from training.ink.framing import Framing

NetworkName = Literal["swift", "deep", "deep-pair", "mlp-40", "mlp-128", "tiny-cnn", "arabic-cnn"]
OptimiserName = Literal["muon", "adam", "adamw", "sgd"]
DEFAULT_RECIPE = "quick"
MAX_AUGMENTATION = 2.0
AUGMENTATION_LEVELS = tuple(tenth / 10 for tenth in range(int(MAX_AUGMENTATION * 10) + 1))
_MAX_BYTES = 1_000_000
_FOLDER = RESOURCES / "recipes"


class Recipe(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Each field is explained in docs/training.md."""

    name: str = "custom"
    description: str = ""
    network: NetworkName | Literal["auto"] = "swift"
    epochs: Annotated[int, Meta(ge=1, le=100_000)] | Literal["auto"] = "auto"
    steps: Annotated[int, Meta(ge=0, le=10_000_000)] = 0
    effort: Annotated[float, Meta(gt=0, le=10_000)] = 1.0
    batch_size: Annotated[int, Meta(ge=2)] | Literal["all"] = 256
    optimiser: OptimiserName = "muon"
    learning_rate: Annotated[float, Meta(gt=0, le=1e6)] = 0.06
    weight_decay: Annotated[float, Meta(ge=0, le=1)] = 0.0
    schedule: Literal["ramp", "constant"] = "ramp"
    label_smoothing: Annotated[float, Meta(ge=0, lt=1)] = 0.0
    augmentation: Annotated[float, Meta(ge=0, le=MAX_AUGMENTATION)] | Literal["auto"] = "auto"
    validation_share: Annotated[float, Meta(ge=0, le=0.5)] = 0.05
    validate_by_writer: bool = True
    precision: Literal["auto", "float32"] = "auto"
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] = 0
    keep_labels: bool | Literal["auto"] = False
    joined_forms: bool = True
    known_labels_only: bool = False
    generated_per_class: Annotated[int, Meta(ge=0, le=100_000)] = 0
    scribbles: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    default_alphabets: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()
    framing: Framing = Framing()


class Plan(NamedTuple):
    """A recipe's settings, worked out for one body of data."""

    steps: int
    batch_size: int
    augmentation: float


def plan(recipe: Recipe, samples: int, classes: int) -> Plan:
    batch_size = samples if recipe.batch_size == "all" else recipe.batch_size
    if recipe.epochs != "auto":
        batch_size = min(batch_size, samples)
        steps = recipe.epochs * math.ceil(samples / batch_size)
    elif recipe.steps:
        steps = math.ceil(recipe.effort * recipe.steps)
    else:
        # More classes need more looks, and a large set deserves to be seen for the most part.
        looks = max(350 * min(max(classes, 8), 36) ** 2, 0.6 * samples)
        steps = math.ceil(recipe.effort * looks / batch_size)
    if recipe.augmentation != "auto":
        return Plan(steps, batch_size, recipe.augmentation)
    # The more often each sample comes round, the more it has to be varied.
    passes = steps * batch_size / samples
    strength = 0.5 if passes < 2 else 0.4 + 0.2 * math.log(passes)
    # Strong warps blur what many samples could teach, but a handful shows too few hands.
    strongest = min(max(2 - 0.21 * math.log(samples / classes), 0.7), 1.5)
    return Plan(steps, batch_size, round(min(strength, strongest), 1))


def recipe_names() -> list[str]:
    names = sorted((file.stem for file in _FOLDER.glob("*.toml")), key=natural_key)
    return sorted(names, key=lambda name: (name != DEFAULT_RECIPE, name != "accurate"))


def load_recipe(name_or_path: str | Path) -> Recipe:
    names = recipe_names()
    path = _FOLDER / f"{name_or_path}.toml" if name_or_path in names else Path(name_or_path)
    if not path.is_file():
        raise UsageError(
            "{} is neither a file nor one of the recipes {}", name_or_path, ", ".join(names)
        )
    if path.stat().st_size > _MAX_BYTES:
        raise CharrecError("{} is too large to be a recipe", path)
    try:
        return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Recipe)
    except (ValueError, RecursionError) as error:
        raise CharrecError("{} is not a valid recipe: {}", path, error) from error


def save_recipe(recipe: Recipe, path: Path) -> None:
    write_whole(path, msgspec.toml.encode(recipe))


def adjusted(recipe: Recipe, **changes: Any) -> Recipe:
    """A validated copy. A change of None leaves that setting as it is."""
    given = {name: value for name, value in changes.items() if value is not None}
    try:
        return msgspec.convert(msgspec.to_builtins(recipe) | given, Recipe, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError("invalid training setting: {}", error) from error
