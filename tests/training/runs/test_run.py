import msgspec
import onnx
import pytest

from training.errors import CharrecError
from training.models.card import METADATA_KEY, card_of
from training.models.lookup import SHIPPED_PATH, find_model
from training.runs import run as runs
from training.runs.events import History, Status, append_event
from training.runs.recipe import Recipe, load_recipe
from training.runs.summaries import export_model, import_model


@pytest.mark.parametrize("name", ["../x", "<b>", "=1+1", "CON", "نموذجي"])
def test_a_name_is_only_text(name, home, tmp_path):
    run = runs.rename_run(import_model(SHIPPED_PATH), name)
    assert find_model(name) == run.model_path
    assert run.folder.parent == home / "runs"
    export_model(name, tmp_path / "out.onnx")
    assert (tmp_path / "out.onnx").read_bytes() == SHIPPED_PATH.read_bytes()
    runs.delete_run(run)
    assert [path for path in (home / "runs").iterdir() if path.name != ".lock"] == []


def test_names_stay_distinct():
    first, second = (runs.create_run(["starter-digits"], Recipe()) for _ in range(2))
    assert first.name != second.name
    with pytest.raises(CharrecError, match="taken"):
        runs.rename_run(second, first.name)


def test_a_run_in_progress_cannot_be_deleted():
    run = runs.create_run(["starter-digits"], Recipe())
    lock = run.claim()
    assert run.state() == "running"
    with pytest.raises(CharrecError, match="still training"):
        runs.delete_run(run)
    lock.release()
    assert run.state() == "stopped"


@pytest.mark.parametrize(
    ("change", "cause"),
    [(None, "no model card"), ({"version": 99}, "newer"), ({"labels": ["a"]}, "does not match")],
)
def test_a_model_that_is_not_ours_is_refused(tmp_path, change, cause):
    model = onnx.load(SHIPPED_PATH)
    del model.metadata_props[:]
    if change:
        card = msgspec.to_builtins(card_of(SHIPPED_PATH)) | change
        model.metadata_props.add(key=METADATA_KEY, value=msgspec.json.encode(card).decode())
    onnx.save(model, tmp_path / "other.onnx")
    with pytest.raises(CharrecError, match=cause):
        import_model(tmp_path / "other.onnx")
    assert runs.list_runs() == []


def test_an_event_cut_off_by_a_kill_costs_no_other(tmp_path):
    history = History(tmp_path / "events.jsonl")
    append_event(history.path, Status("one"))
    history.path.write_bytes(history.path.read_bytes() + b'\n{"event":"sta')
    assert history.catch_up()
    assert not history.catch_up()
    append_event(history.path, Status("two"))
    assert history.catch_up()
    assert history.last == Status("two")


def test_a_newer_run_is_listed_with_the_reason_and_never_opened():
    run = runs.create_run(["starter-digits"], Recipe())
    record = run.folder / "run.json"
    record.write_text(record.read_text().replace('"version":2', '"version":99'))
    (listed,) = runs.list_runs()
    with pytest.raises(CharrecError, match="newer charrec"):
        listed.check_resumable()


def test_adapting_again_starts_from_the_original_model():
    recipe = load_recipe("adapt")
    first = runs.create_run(["starter-digits"], recipe, start_from=SHIPPED_PATH)
    first.model_path.write_bytes(b"adapted")
    again = runs.create_run(["starter-digits"], recipe, start_from=first.model_path)
    assert again.base_path.read_bytes() == SHIPPED_PATH.read_bytes()
