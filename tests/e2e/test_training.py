import os
import signal

import pytest
from PySide6.QtGui import QGuiApplication

from tests.drawings import SEVEN
from tests.e2e.drivers.draw import DrawDriver
from tests.e2e.drivers.train import TrainDriver
from training.messages import Message
from training.models.lookup import SHIPPED_PATH
from training.runs.recipe import load_recipe
from training.runs.run import create_run, delete_run, list_runs, rename_run
from training.runs.summaries import import_model


@pytest.fixture
def trainer(window):
    return window.workspace.trainer


@pytest.fixture
def page(user):
    return TrainDriver(user)


@pytest.fixture
def long_run(user, page):
    page.choose("Recipe", "classic-mlp-128")
    page.start("starter-digits", epochs=4000)
    user.wait(page.points)
    return page


def test_nothing_is_loaded_for_training_until_its_page_is_opened(user, trainer):
    for name in ("data", "teach", "models"):
        user.go(name)
    user.qtbot.wait(400)
    assert not trainer.child.running
    page = TrainDriver(user)
    user.wait(lambda: trainer.child.running)
    waiting = trainer.child.processId()
    page.click("Start")
    assert trainer.child.processId() == waiting


def test_draw_pause_stop_and_resume_during_a_run(user, trainer, long_run):
    assert "CPU" in long_run.text or trainer.history.started.device != "cpu"
    DrawDriver(user).reads(SEVEN, "7")

    user.go("train")
    long_run.click("Pause")
    user.qtbot.wait(500)
    paused_at = long_run.points()
    user.qtbot.wait(1000)
    assert long_run.points() == paused_at
    long_run.click("Stop")
    long_run.waits_for_model()
    assert "kept the best model" in long_run.text

    reached = trainer.history.steps[-1].step
    long_run.click("Resume")
    user.wait(lambda: trainer.history.steps[-1].step > reached)
    assert trainer.history.started.first_step == reached


def test_pause_does_not_hold_up_a_run_that_is_stopping(user, trainer, long_run):
    long_run.click("Stop")
    trainer.toggle_pause()
    assert not trainer.paused
    long_run.waits_for_model()


def test_stop_works_while_loading(user, page):
    page.start()
    page.click("Stop")
    user.wait(lambda: page.can_click("Start"))
    assert (page.points(), page.text.count("Stopped")) == (0, 1)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_crashed_trainer_is_reported_until_the_next_start(user, trainer, long_run):
    os.kill(trainer.child.processId(), signal.SIGKILL)
    user.wait(lambda: long_run.error)
    assert "crashed or was killed" in long_run.error
    long_run.click("Start")
    assert not long_run.error


@pytest.mark.skipif(os.name != "posix", reason="needs a symbolic link")
def test_a_failure_is_reported_even_when_no_event_can_be_written(user, trainer, page, tmp_path):
    run = create_run(["starter-digits"], load_recipe("quick"))
    run.events_path.symlink_to(tmp_path / "unplugged" / "events.jsonl")
    trainer.start(run)
    user.wait(lambda: not trainer.running)
    assert "No such file or directory" in page.error
    assert isinstance(trainer.outcome.error, Message)


def test_closing_asks_first_and_leaves_a_run_to_resume(user, window, trainer, long_run):
    user.answers("Cancel")
    assert not window.close()
    assert trainer.running
    user.answers("Stop and quit")
    assert window.close()
    assert not trainer.child.running
    assert list_runs()[0].checkpoint_path.exists()


def test_a_trainer_whose_window_has_gone_stops_by_itself(user, trainer, long_run):
    trainer.child.closeWriteChannel()
    user.wait(lambda: not trainer.running)
    assert list_runs()[0].state() == "stopped"


def test_advanced_settings_reach_the_run_and_the_preview_follows(user, page):
    page.show_tab("Advanced")
    user.wait(lambda: not page.preview.isNull())
    before = page.preview
    page.choose("Recipe", "classic-mlp-40")
    page.type_into("Augmentation", "2")
    assert page.preview != before
    page.click("Start")
    recipe = list_runs()[0].recipe()
    assert (recipe.network, recipe.batch_size, recipe.augmentation) == ("mlp-40", "all", 2)


def test_a_value_out_of_range_is_explained_and_not_changed(page):
    page.show_tab("Advanced")
    page.type_into("Validation share", "0.9")
    assert page.shown_value("Validation share") == "0.9"
    assert "from 0 to 0.5" in page.text
    assert not page.can_click("Start")
    page.type_into("Validation share", ".2")
    page.click("Start")
    assert list_runs()[0].recipe().validation_share == 0.2


def test_choosing_and_losing_a_base_model_keeps_the_other_settings(user, window):
    base, page = import_model(SHIPPED_PATH), TrainDriver(user)
    page.show_tab("Advanced")
    page.type_into("Seed", "5")
    page.choose("Start from", base.name)
    assert (page.shown_value("Learning rate"), page.shown_value("Seed")) == ("0.02", "5")
    delete_run(base)
    window.workspace.models_changed.emit()
    assert (page.shown_value("Learning rate"), page.shown_value("Seed")) == ("0.06", "5")


def test_the_base_model_stays_chosen_when_it_is_renamed(user, window):
    base, page = import_model(SHIPPED_PATH), TrainDriver(user)
    page.show_tab("Advanced")
    page.choose("Start from", base.name)
    rename_run(base, "renamed")
    window.workspace.models_changed.emit()
    page.click("Start")
    assert list_runs()[0].base_path.exists()


def test_a_loaded_recipe_shows_its_own_layers_even_if_they_cannot_be_built(page, tmp_path):
    (tmp_path / "broken.toml").write_text('layers = [{ type = "dense", units = 5 }]')
    page.show_tab("Advanced")
    with page.picking(tmp_path / "broken.toml"):
        page.click("Load a recipe…")
    page.show_tab("Network")
    assert [row[0] for row in page.layers] == ["Input", "1. Dense", "Output"]
    page.click_item("Layers", "Input")
    page.click("Add layer", "Flatten")
    assert page.can_click("Start")


def test_the_classics_learn_from_the_chosen_data_alone(page):
    assert "generated drawings are added" in page.text
    page.click("Add missing ways of writing")
    assert "chosen data alone" in page.text
    page.choose("Recipe", "classic-mlp-40")
    assert not page.can_click("Add missing ways of writing")


def test_a_learner_builds_a_network_trains_it_on_a_few_samples_and_looks_inside(
    user, page, tmp_path
):
    page.choose("Recipe", "classic-mlp-40")
    assert [row[2:] for row in page.layers[2:]] == [["40", "31,400"], ["40", "0"], ["10", "410"]]
    page.click_item("Layers", "1. Flatten")
    page.click("Add layer", "Convolution")
    assert "layer 2 (Convolution): it takes an image, but gets a vector" in page.text
    assert not page.can_click("Start")
    page.click("Move up")
    page.type_into("Channels", "4")
    page.click_item("Layers", "4. ReLU")
    page.click("Add layer", "Dropout")
    page.click("Remove layer")
    assert page.layers[1][2:] == ["4×28×28", "40"]
    assert "125,930 parameters" in page.text

    page.click("Copy as PyTorch")
    assert "nn.Conv2d(1, 4, 3, padding=1)" in QGuiApplication.clipboard().text()
    QGuiApplication.clipboard().clear()
    page.type_into("Use only", "50")
    page.show_tab("Advanced")
    with page.picking(tmp_path / "mine.toml"):
        page.click("Save the recipe…")
    assert len(load_recipe(tmp_path / "mine.toml").layers) == 4

    page.click("Start")
    page.waits_for_model()
    history = list_runs()[0].history()
    assert (history.started.samples, history.started.parameters) == (50, 125_930)
    assert history.steps[-1].accuracy == 1 > 0.85 > history.steps[-1].validation_accuracy
    assert history.steps[-1].epoch == 100
    page.click("Try it")
    draw = DrawDriver(user)
    for key in ("F2", "F3"):
        user.press(key)
    user.draw(SEVEN)
    user.wait(lambda: draw.shows_heat and draw.shows_layers)
