from tests.e2e.drivers.base import Driver
from tests.e2e.drivers.data import DataDriver
from tests.training.datasets.readers.sources import by_file, pictures_at
from training.datasets.library import open_set
from training.jobs import finish


def test_the_dialog_asks_and_lets_each_choice_be_changed(user, tmp_path):
    names = "train/alef/ali/a.png train/beh/omar/a.png test/beh/ali/a.png"
    folder = pictures_at(tmp_path / "scans", names)
    (folder / "notes.pdf").touch()
    data = DataDriver(user)
    dialog = Driver(user, data.start_import(folder))
    user.wait(lambda: "the classes could be" in dialog.error and "Labels from" in dialog.text)
    assert not dialog.can_click("Import")

    dialog.choose("Labels from", "the folders at level 1 (beh, alef)")
    user.wait(lambda: "(1 for testing)" in dialog.text and "Split of test" in dialog.text)
    assert "notes.pdf" in dialog.text
    assert not dialog.error
    dialog.choose("Split of test", "Validation")
    user.wait(lambda: "1 for validation" in dialog.text)
    dialog.type_into("Rename classes", "arabic")
    assert dialog.items("Classes") == ["ا", "ب"]
    dialog.click("Import")
    user.wait(lambda: "scans" in data.sets)
    assert by_file(finish(open_set("scans")))["test/beh/ali/a.png"] == ("ب", "validation")
