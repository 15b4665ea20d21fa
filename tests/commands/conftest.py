import pytest


@pytest.fixture
def at_home(tmp_path_factory, monkeypatch):
    """An empty home, and an empty current folder inside it."""
    home = tmp_path_factory.mktemp("home")
    (home / "here").mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home / "here")
