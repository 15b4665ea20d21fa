import os

import pytest

from actlib.work.files import create, replace


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_that_appears_meanwhile_is_kept(tmp_path, monkeypatch, has_links):
    def no_links(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", no_links)
    target = tmp_path / "lesson.ipynb"
    assert create(target, b"mine")
    assert not create(target, b"theirs")
    assert list(tmp_path.iterdir()) == [target]
    assert target.read_bytes() == b"mine"


def test_a_file_that_is_saved_meanwhile_is_not_replaced(tmp_path):
    target = tmp_path / "lesson.ipynb"
    target.write_bytes(b"saved again")
    assert not replace(target, b"as it was read", b"revised", tmp_path / "kept")
    assert target.read_bytes() == b"saved again"


def test_each_earlier_version_is_kept_once_and_stays_private(tmp_path):
    target = tmp_path / "lesson.ipynb"
    for version in (b"one", b"two", b"one"):
        target.write_bytes(version)
        target.chmod(0o600)
        os.utime(target, (10**9, 10**9))
        assert replace(target, version, b"revised", tmp_path / "kept")
    kept = sorted((tmp_path / "kept").iterdir())
    assert [file.read_bytes() for file in [*kept, target]] == [b"one", b"two", b"revised"]
    assert {file.stat().st_mode & 0o777 for file in [*kept, target]} == {0o600}
