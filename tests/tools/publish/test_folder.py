import json
import shutil

import pytest

from tools.publish import PublishError, folder


def tree(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def contents(root):
    files = (file for file in root.rglob("*") if file.is_file() and file.name != folder.RECORD)
    return {file.relative_to(root).as_posix(): file.read_text() for file in files}


@pytest.fixture
def stick(tmp_path):
    folder.update(tmp_path / "stick", tree(tmp_path / "first", {"en/a": "1", "en/b": "1"}))
    return tmp_path / "stick"


@pytest.fixture
def second(tmp_path):
    return tree(tmp_path / "second", {"en/a": "2", "ar/c": "2"})


def test_a_rebuild_replaces_and_removes_only_its_own_files(stick, second):
    tree(stick, {"en/mine": "notes"})
    folder.update(stick, second)
    assert contents(stick) == {"en/a": "2", "ar/c": "2", "en/mine": "notes"}


def test_an_edited_file_that_is_no_longer_built_stays(stick, second):
    tree(stick, {"en/b": "edited"})
    folder.update(stick, second)
    assert contents(stick)["en/b"] == "edited"


@pytest.mark.parametrize("name", ["en/a", "ar/c", "ar", "ar/c/inside"])
def test_a_file_in_the_way_stops_the_build_before_any_change(stick, second, name):
    before = contents(tree(stick, {name: "mine"}))
    with pytest.raises(PublishError, match="nothing was published"):
        folder.update(stick, second)
    assert contents(stick) == before


def test_a_link_is_not_followed_out_of_the_folder(stick, second, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    try:
        (stick / "ar").symlink_to(tmp_path / "elsewhere", target_is_directory=True)
    except OSError:
        pytest.skip("this account may not make links, as is usual on Windows")
    with pytest.raises(PublishError, match="nothing was published"):
        folder.update(stick, second)
    assert contents(tmp_path / "elsewhere") == {}


@pytest.mark.parametrize("record", ["{", "[]", json.dumps({"../a": []}), json.dumps({"a": 1})])
def test_a_damaged_record_is_refused(stick, second, record):
    (stick / folder.RECORD).write_text(record)
    with pytest.raises(PublishError, match="not a record"):
        folder.update(stick, second)


def test_a_build_that_was_cut_short_can_be_run_again(stick, second, monkeypatch):
    copy = shutil.copyfile

    def fill_the_disk(source, target):
        if source.name == "a":
            target.write_text("half")
            raise OSError("no space left")
        return copy(source, target)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="no space"):
        patch.setattr(shutil, "copyfile", fill_the_disk)
        folder.update(stick, second)
    assert contents(stick) == {"en/a": "1", "en/b": "1", "ar/c": "2"}
    folder.update(stick, second)
    assert contents(stick) == contents(second)
