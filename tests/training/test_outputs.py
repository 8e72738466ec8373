import pytest

from training.errors import CharrecError
from training.messages import Message
from training.outputs import FileKind, check_output, starts_like

LIST = FileKind(Message("a list"), starts_like(rb"item,count\r?\n"))


def test_only_a_new_or_empty_file_or_one_of_the_same_kind_may_be_written(tmp_path):
    path = tmp_path / "list.csv"
    check_output(tmp_path / "new/folder/list.csv", LIST)
    for content in (b"", b"\xef\xbb\xbfitem,count\r\n"):
        path.write_bytes(content)
        check_output(path, LIST)
    path.write_text("my notes")
    for taken in (path, tmp_path):
        with pytest.raises(CharrecError, match="is not a list"):
            check_output(taken, LIST)
    with pytest.raises(CharrecError, match="cannot be written"):
        check_output(path / "inside.csv", LIST)
    assert list(tmp_path.iterdir()) == [path]


def test_an_input_is_known_under_any_spelling(tmp_path, monkeypatch):
    (tmp_path / "list.csv").write_text("item,count\n")
    monkeypatch.chdir(tmp_path)
    for source in ("list.csv", ".", f"../{tmp_path.name}/list.csv"):
        with pytest.raises(CharrecError, match="is an input"):
            check_output(tmp_path / "list.csv", LIST, [None, "a set's name", source])
