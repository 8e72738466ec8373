"""The plan: what is really trained. One pure function makes it, and the run keeps it."""

import math
from typing import Literal

import msgspec
from msgspec.structs import replace

from training.datasets.alphabets import alphabets_of
from training.datasets.synthetic.pack import PACKED_CHARACTERS
from training.errors import CharrecError, UsageError
from training.messages import Message
from training.models.card import Card
from training.models.network import Network, named_network
from training.runs import auto_settings, few_shot
from training.runs.recipe import Recipe, with_network
from training.runs.statistics import DataStatistics

_FINE_TUNING_RATE_DIVISOR, _FINE_TUNING_EFFORT_DIVISOR = 3, 4
_ADAPTING_RATE_DIVISOR = 10
_SEEN_TO_ADAPT = 80_000
_ENOUGH_TO_VALIDATE = 600
"""Samples, for a smooth curve and a calibration that can be trusted."""
_LARGEST_AUTO_SHARE = 0.1


class Plan(Recipe, frozen=True, kw_only=True):
    """A recipe with nothing left open. With `epochs` at "auto", `steps` is the exact length."""

    augmentation: float
    keep_labels: bool
    labels: tuple[str, ...]
    start: Literal["scratch", "chosen model", "shipped model"]
    head: Literal["dense", "distance"] = "dense"
    """A distance head is fitted after the loop, in the dense one's place."""

    def built_network(self) -> Network:
        return Network(self.layers, self.initialisation)

    def length(self, samples: int) -> tuple[int, int]:
        """The number of steps and the batch size, for an epoch of this many samples."""
        return _length(self, samples)

    def settings(self) -> dict[str, object]:
        """For the model card, and for comparing runs."""
        return {key: value for key, value in msgspec.to_builtins(self).items() if key != "labels"}


def make_plan(recipe: Recipe, data: DataStatistics, base: Card | None, shipped: Card) -> Plan:
    """`base` is the model that the user chose to fine-tune, if any."""
    if not data.samples:
        raise CharrecError("the data has no training samples")
    is_few = few_shot.has_few_samples(data)
    start = "chosen model" if base else "scratch"
    if not base and (recipe.keep_labels is True or (is_few and not recipe.chosen_network())):
        base, start = shipped, "shipped model"
    keep_labels = recipe.keep_labels is True
    if base and start == "chosen model" and recipe.keep_labels == "auto":
        keep_labels = is_few and set(data.class_counts) <= set(base.labels)

    draft = _fine_tuning(recipe, base) if base else _from_scratch(recipe, data)
    labels = (
        sum(alphabets_of(data.labels).values(), ()) if recipe.known_labels_only else data.labels
    )
    head = "dense"
    if base and keep_labels:
        draft, labels = _adapting(draft, data, base), base.labels
    elif base and is_few and few_shot.suits_distance_head(recipe, base):
        draft, head = few_shot.for_distance_head(draft, recipe, data), "distance"
    elif base and is_few:
        draft = replace(few_shot.for_dense_head(draft, data), supplement=False)
    if not is_few:
        enough = min(
            math.ceil(1000 * _ENOUGH_TO_VALIDATE / data.samples) / 1000, _LARGEST_AUTO_SHARE
        )
        share = draft.validation_share and max(draft.validation_share, enough)
        draft = replace(draft, validation_share=share)
    if recipe.max_samples != "all":
        # The limit is there to show over-fitting, which more varied data would hide.
        strength = 0.0 if recipe.augmentation == "auto" else recipe.augmentation
        draft = replace(draft, supplement=False, augmentation=strength)

    if len(labels) < 2:
        raise CharrecError("training needs at least two classes")
    draft = _with_auto_settings(_with_fixed(draft, recipe), data, len(labels))
    settings = msgspec.structs.asdict(draft)
    settings.update(keep_labels=keep_labels, labels=labels, start=start, head=head)
    plan = Plan(**settings)
    check_network(plan.built_network(), plan.framing.size, len(labels))
    return plan


def check_network(network: Network, frame_size: int, classes: int) -> None:
    try:
        network.parameters(frame_size, classes)
    except CharrecError as error:
        raise CharrecError("the network cannot be built: {}", error) from error


def plan_notes(recipe: Recipe, plan: Plan) -> list[Message]:
    """Tell the user where the plan departs from the recipe."""
    notes = []
    if plan.start == "shipped model":
        notes.append(Message("It starts from the shipped model."))
    if plan.start != "scratch" and recipe.chosen_network() not in (None, plan.built_network()):
        notes.append(Message("It keeps the network of the model that it starts from."))
    if plan.learning_rate != recipe.learning_rate:
        notes.append(
            Message(
                "The learning rate is {:g}, not the recipe's {:g}, so that the model keeps "
                "what it knows.",
                plan.learning_rate,
                recipe.learning_rate,
            )
        )
    return notes


def _from_scratch(recipe: Recipe, data: DataStatistics) -> Recipe:
    network = recipe.chosen_network() or named_network(auto_settings.auto_network(recipe, data))
    return with_network(recipe, network)


def _fine_tuning(recipe: Recipe, base: Card) -> Recipe:
    """The base model's network and framing, and gentler steps."""
    network = base.network()
    if "layers" in recipe.fixed and recipe.chosen_network() not in (None, network):
        raise UsageError("a fine-tuned model keeps its network, so no other can be chosen")
    return replace(
        with_network(recipe, network),
        framing=base.framing,
        learning_rate=recipe.learning_rate / _FINE_TUNING_RATE_DIVISOR,
        effort=recipe.effort / _FINE_TUNING_EFFORT_DIVISOR,
    )


def _adapting(recipe: Recipe, data: DataStatistics, base: Card) -> Recipe:
    """The model keeps all its labels, and changes as little as it can."""
    if not set(data.class_counts) & set(base.labels):
        raise CharrecError("the model to adapt knows none of the labels of this data")
    is_few = few_shot.has_few_samples(data)
    if not recipe.steps and recipe.batch_size != "all":
        samples_seen = max(_SEEN_TO_ADAPT, few_shot.FEWEST_EPOCHS * data.samples * is_few)
        recipe = replace(recipe, steps=max(samples_seen // recipe.batch_size, 1))
    alphabets = dict.fromkeys([*base.default_alphabets, *alphabets_of(data.class_counts)])
    return replace(
        recipe,
        default_alphabets=tuple(alphabets) if base.default_alphabets else (),
        weaknesses=base.weaknesses,
        learning_rate=recipe.learning_rate / _ADAPTING_RATE_DIVISOR,
        supplement=False,
        # Each correction is there to be learned, and so few could not validate anything.
        validation_share=0 if is_few else recipe.validation_share,
    )


def _with_fixed(draft: Recipe, recipe: Recipe) -> Recipe:
    """What the user set comes last. Their network is in the draft already."""
    names = set(recipe.fixed) - {"network", "layers", "initialisation", "framing"}
    chosen = {name: getattr(recipe, name) for name in names}
    return replace(draft, **{name: value for name, value in chosen.items() if value != "auto"})


def _with_auto_settings(recipe: Recipe, data: DataStatistics, classes: int) -> Recipe:
    samples = math.ceil(data.samples * (1 - recipe.validation_share))
    if recipe.max_samples != "all":
        samples = min(samples, recipe.max_samples)
    samples += recipe.generated_per_class * classes + recipe.scribbles
    if recipe.epochs == "auto":
        batch_size = samples if recipe.batch_size == "all" else recipe.batch_size
        samples_seen = auto_settings.auto_samples_seen(recipe.network, samples, classes)
        steps = recipe.steps or samples_seen / batch_size
        effort = 1 if "steps" in recipe.fixed and "effort" not in recipe.fixed else recipe.effort
        recipe = replace(recipe, steps=math.ceil(effort * steps), effort=1.0)
    if recipe.augmentation == "auto":
        generated = sum(PACKED_CHARACTERS.get(label, 0) for label in data.labels)
        generated *= recipe.supplement and recipe.epochs == "auto"
        epochs = math.prod(_length(recipe, samples)) / (samples + generated)
        strength = auto_settings.auto_augmentation(epochs, samples, classes)
        recipe = replace(recipe, augmentation=strength)
    return recipe


def _length(recipe: Recipe, samples: int) -> tuple[int, int]:
    batch_size = samples if recipe.batch_size == "all" else recipe.batch_size
    if recipe.epochs == "auto":
        return recipe.steps, batch_size
    batch_size = min(batch_size, samples)
    return recipe.epochs * math.ceil(samples / batch_size), batch_size
