"""A recipe says how to train. It is data: a TOML file, validated when read."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, inspect
from msgspec.structs import replace

from training.datasets.samples import natural_key
from training.errors import CharrecError, UsageError
from training.folders import RESOURCES, write_whole
from training.ink.framing import Framing
from training.messages import Message, joined
from training.models.card import TaskName
from training.models.layers import AnyLayer
from training.models.network import Initialisation, Network, named_network, network_names
from training.outputs import FileKind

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
    task: TaskName = "classification"
    network: str = "swift"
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
    max_samples: Annotated[int, Meta(ge=2)] | Literal["all"] = "all"
    supplement: bool = False
    precision: Literal["auto", "float32"] = "auto"
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] = 0
    keep_labels: bool | Literal["auto"] = False
    joined_forms: bool = True
    known_labels_only: bool = False
    generated_per_class: Annotated[int, Meta(ge=0, le=100_000)] = 0
    scribbles: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    default_alphabets: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()
    """The settings that the user chose. The plan takes them exactly as they are."""
    initialisation: Initialisation = "default"
    framing: Framing = Framing()
    layers: tuple[AnyLayer, ...] = ()
    """If there are any, they take the place of the named `network`."""

    def __post_init__(self) -> None:
        if self.network not in ("auto", "custom", *network_names()):
            raise ValueError(f"`network` must be auto or one of {', '.join(network_names())}")
        if self.network == "custom" and not self.layers:
            raise ValueError("a custom network needs `layers`")
        if unknown := set(self.fixed) - set(Recipe.__struct_fields__):
            raise ValueError(f"`fixed` names no setting {min(unknown)}")

    def chosen_network(self) -> Network | None:
        """None while it is left to the plan."""
        if self.layers:
            return Network(self.layers, self.initialisation)
        return None if self.network == "auto" else named_network(self.network)


def with_network(recipe: Recipe, network: Network) -> Recipe:
    """The same recipe, with this network's layers written out."""
    return replace(recipe, network=network.name, **msgspec.structs.asdict(network))


def with_changes(recipe: Recipe, **changes: Any) -> Recipe:
    """A validated copy with the user's own settings. A change of None leaves a setting as it is."""
    given = {name: value for name, value in changes.items() if value is not None}
    if "layers" in given:
        given = {"network": "custom"} | given
    elif "network" in given:
        given = {"layers": (), "initialisation": "default"} | given
    given["fixed"] = list(dict.fromkeys([*recipe.fixed, *given]))
    for field in inspect.type_info(Recipe).fields:  # type: ignore[attr-defined]
        if field.name in given and (allowed := _allowed_values(field.type)):
            try:
                msgspec.convert({field.name: given[field.name]}, Recipe, strict=False)
            except msgspec.ValidationError:
                raise UsageError(
                    "{} cannot be {}: it takes {}", field.name, given[field.name], allowed
                ) from None
    try:
        settings = msgspec.to_builtins(recipe) | msgspec.to_builtins(given)
        return msgspec.convert(settings, Recipe, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError("invalid training setting: {}", error) from error


def _allowed_values(kind: inspect.Type) -> Message | None:
    """In words, for a setting that is a number or one of a few names."""
    if isinstance(kind, inspect.UnionType):
        parts = list(filter(None, map(_allowed_values, kind.types)))
        return Message("{}, or {}", *parts) if len(parts) == 2 else None
    if isinstance(kind, inspect.LiteralType):
        return joined(", ", map(str, kind.values))
    if isinstance(kind, inspect.IntType):
        if kind.le is None:
            return Message("a whole number from {:,} up", kind.ge)
        return Message("a whole number from {:,} to {:,}", kind.ge, kind.le)
    if isinstance(kind, inspect.FloatType):
        if kind.gt is not None:
            return Message("a number above {:g}, up to {:,.0f}", kind.gt, kind.le)
        return Message("a number from {:g} to {:g}", kind.ge, kind.le or kind.lt)
    return None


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
        text = path.read_text(encoding="utf-8-sig")
        recipe = msgspec.toml.decode(text, type=Recipe)
    except (ValueError, RecursionError) as error:
        raise CharrecError("{} is not a valid recipe: {}", path, error) from error
    if recipe.layers and "network" in msgspec.toml.decode(text):
        listed = Network(recipe.layers, recipe.initialisation).name
        if recipe.network != "custom" and listed not in ("custom", recipe.network):
            raise CharrecError(
                "{} names the network {}, but lists the layers of {}: remove one of the two",
                *(path, recipe.network, listed),
            )
    return recipe


def save_recipe(recipe: Recipe, path: Path) -> None:
    """With the network's layers written out, so that they can be read and changed."""
    if network := recipe.chosen_network():
        recipe = with_network(recipe, network)
    write_whole(path, msgspec.toml.encode(recipe))


def _is_recipe(path: Path) -> bool:
    try:
        return load_recipe(path.absolute()) != Recipe()
    except CharrecError:
        return False


RECIPE_FILE_KIND = FileKind(Message("a recipe"), _is_recipe)
