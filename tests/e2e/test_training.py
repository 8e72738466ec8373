import os
import signal

import pytest

from tests.drawings import SEVEN
from training.models.lookup import SHIPPED_PATH
from training.runs.run import delete_run, list_runs
from training.runs.summaries import import_model


@pytest.fixture
def trainer(window):
    return window.workspace.trainer


@pytest.fixture
def long_run(user, trainer):
    page = user.starts_training("starter-digits", epochs=400)
    user.wait(lambda: trainer.history.steps)
    return page


def test_draw_pause_stop_and_resume_during_a_run(user, trainer, long_run):
    assert "CPU" in long_run.details.text() or trainer.history.started.device != "cpu"
    user.go("draw")
    user.draw(SEVEN)
    user.sees("7")

    user.go("train")
    user.click(long_run.pause)
    user.qtbot.wait(500)
    paused_at = len(trainer.history.steps)
    user.qtbot.wait(1500)
    assert len(trainer.history.steps) == paused_at
    user.click(long_run.stop)
    user.wait(long_run.try_it.isVisible)
    assert "kept the best model" in long_run.details.text()

    reached = trainer.history.steps[-1].step
    user.click(long_run.resume)
    user.wait(lambda: trainer.history.steps[-1].step > reached)
    assert trainer.history.started.first_step == reached


def test_stop_works_while_loading(user, trainer):
    page = user.starts_training("starter-digits")
    user.click(page.stop)
    user.wait(lambda: not trainer.running)
    assert (trainer.history.started, page.headline.text()) == (None, "Stopped")
    assert page.start.isEnabled()


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_crashed_trainer_is_reported_and_the_window_carries_on(user, trainer, long_run):
    os.kill(trainer.child.processId(), signal.SIGKILL)
    user.wait(long_run.banner.isVisible)
    assert "crashed or was killed" in long_run.banner.message.text()
    assert long_run.start.isEnabled()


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


def test_advanced_settings_reach_the_run_and_the_preview_follows(user):
    setup = user.go("train").setup
    user.click(setup.advanced)
    user.wait(lambda: not setup.preview.view.image.isNull())
    before = setup.preview.view.image
    setup.recipes.setCurrentText("classic-mlp-40")
    setup.form.fields["augmentation"].setValue(2)
    assert setup.preview.view.image != before
    recipe = setup.new_run().recipe()
    assert (recipe.network, recipe.batch_size, recipe.augmentation) == ("mlp-40", "all", 2)


def test_choosing_and_losing_a_base_model_keeps_the_other_settings(user, window):
    base = import_model(SHIPPED_PATH)
    setup = user.go("train").setup
    setup.form.fields["seed"].setValue(5)
    scratch = setup.form.recipe()
    setup.base.setCurrentText(base.name)
    assert (setup.form.recipe().network, setup.form.recipe().seed) == ("deep", 5)
    delete_run(base)
    window.workspace.models_changed.emit()
    assert setup.form.recipe() == scratch
