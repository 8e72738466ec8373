"""charrec train"""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Option

from charrec_gui.cli.options import DATA_HELP, AsJson
from charrec_gui.cli.output import say
from training.errors import UsageError


def _setting(description: str, *names: str) -> Any:
    return Option(*names, help=description, rich_help_panel="Changes to the recipe")


def train(
    data: Annotated[list[str] | None, Option(help=f"{DATA_HELP} Can repeat.")] = None,
    recipe: Annotated[
        str | None,
        Option(
            help="quick, accurate, adapt, a classic's name or a TOML file.", show_default="quick"
        ),
    ] = None,
    device: Annotated[
        Literal["auto", "cpu", "cuda", "mps"] | None, Option(show_default="auto")
    ] = None,
    start_from: Annotated[str | None, Option("--from", help="Fine-tune this model.")] = None,
    out: Annotated[Path | None, Option(help="Also save the model here.", dir_okay=False)] = None,
    resume: Annotated[str | None, Option(help="Carry on with a run, by name or folder.")] = None,
    save_recipe: Annotated[
        Path | None, Option(help="Save the recipe, with your changes, as TOML.", dir_okay=False)
    ] = None,
    network: Annotated[
        str | None, _setting("nimble, brisk, swift, deep, deep-pair, or a classic's.")
    ] = None,
    epochs: Annotated[int | None, _setting("Passes over the data.")] = None,
    batch_size: Annotated[str | None, _setting("Samples in one step, or all.")] = None,
    optimiser: Annotated[
        str | None, _setting("muon, adam, adamw or sgd.", "--optimiser", "--optimizer")
    ] = None,
    learning_rate: Annotated[
        float | None, _setting("At its peak.", "--learning-rate", "--lr")
    ] = None,
    weight_decay: Annotated[float | None, _setting("Pull of the weights towards zero.")] = None,
    validation_share: Annotated[float | None, _setting("Held out, from 0 to 0.5.")] = None,
    augmentation: Annotated[float | None, _setting("Strength, from 0 to 2.")] = None,
    max_samples: Annotated[
        int | None, _setting("Train on only this many, to show over-fitting.")
    ] = None,
    supplement: Annotated[
        bool | None, _setting("Add generated ways of writing that the data lacks.")
    ] = None,
    seed: Annotated[int | None, _setting("The same seed gives the same CPU result.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train a model and export it as one ONNX file. Ctrl+C stops and keeps the best so far."""
    from charrec_gui.cli.train_progress import carry_out_watched
    from training.datasets.library import typed_name
    from training.models.lookup import find_model
    from training.outputs import check_output
    from training.runs import recipe as recipes
    from training.runs.run import create_run, find_run

    changes = {
        "network": network,
        "epochs": epochs,
        "batch_size": batch_size,
        "optimiser": optimiser,
        "learning_rate": learning_rate,
        "weight_decay": weight_decay,
        "validation_share": validation_share,
        "augmentation": augmentation,
        "max_samples": max_samples,
        "supplement": supplement,
        "seed": seed,
    }
    if resume:
        fixed = (data or None, recipe, device, start_from, save_recipe, *changes.values())
        if any(value is not None for value in fixed):
            raise UsageError("a resumed run keeps its data and settings")
        run = find_run(resume).saving_to(out)
    else:
        if start_from and network:
            raise UsageError("a fine-tuned model keeps its network: leave out --network")
        base = find_model(start_from) if start_from else None
        settings = recipes.with_changes(
            recipes.load_recipe(recipe or recipes.DEFAULT_RECIPE), **changes
        )
        if save_recipe:
            check_output(save_recipe, recipes.RECIPE_FILE_KIND, (recipe, *(data or ())))
            recipes.save_recipe(settings, save_recipe)
            say(f"Saved {save_recipe}")
            if not data:
                return
        if not data:
            raise UsageError("name some data with --data, or a run with --resume")
        data = [typed_name(each, say) for each in data]
        run = create_run(data, settings, device=device or "auto", start_from=base, out=out)
    raise typer.Exit(0 if carry_out_watched(run, as_json) else 1)
