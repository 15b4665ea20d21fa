"""The account commands are recorded here, never run. The hub trial runs them for real."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest

accounts = pytest.importorskip("hub.accounts", reason="the hub needs Unix accounts")


@pytest.fixture
def commands(monkeypatch, tmp_path):
    recorded = []
    users = {"amal": accounts.MARK, "teacher": "The Teacher", "other-class": accounts.MARK}
    entries = [SimpleNamespace(pw_name=name, pw_gecos=note) for name, note in users.items()]
    group = SimpleNamespace(gr_name=accounts.GROUP, gr_mem=["amal", "teacher"])
    monkeypatch.setattr(accounts, "run", lambda *words, text="": recorded.append((words, text)))
    monkeypatch.setattr(accounts.pwd, "getpwall", lambda: entries)
    monkeypatch.setattr(accounts.grp, "getgrall", lambda: [group])
    monkeypatch.setattr(accounts, "HOMES", tmp_path / "home")
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home/left-behind").mkdir(parents=True)
    return recorded


def call(action, names):
    Path("names.txt").write_bytes(names.encode())
    return accounts.main([action, "names.txt", *(["passwords.csv"] if action == "add" else [])])


def test_each_learner_gets_a_password_that_only_root_sees(commands, tmp_path, capsys):
    assert call("add", "\ufeffbadr\r\n\r\n dina \r\n") == 0
    file = tmp_path / "passwords.csv"
    passwords = dict(line.split(",") for line in file.read_text().splitlines())
    assert list(passwords) == ["badr", "dina"]
    assert passwords["badr"] != passwords["dina"]
    assert file.stat().st_mode & 0o777 == 0o600
    assert [text for _, text in commands if text] == [f"{n}:{p}\n" for n, p in passwords.items()]
    visible = capsys.readouterr().out + str([words for words, _ in commands])
    assert not any(password in visible for password in passwords.values())


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("\n", "holds no names"),
        ("badr\nDina Ali", "'Dina Ali' cannot name"),
        ("badr\n--system", "'--system' cannot name"),
        ("badr\nأمل", "cannot name"),
        ("badr\nbadr", "more than once"),
        ("badr\nteacher", "already has the name teacher"),
        ("badr\nleft-behind", "already has the name left-behind"),
    ],
)
def test_one_bad_name_stops_the_list_before_any_change(commands, tmp_path, capsys, names, cause):
    assert call("add", names) == 1
    assert cause in capsys.readouterr().err
    assert commands == []
    assert not (tmp_path / "passwords.csv").exists()


@pytest.mark.parametrize(
    ("options", "group"), [([], "actlib-learners"), (["--instructors"], "actlib-instructors")]
)
def test_only_those_named_as_instructors_join_their_group(commands, options, group):
    Path("names.txt").write_text("badr")
    assert accounts.main(["add", *options, "names.txt", "passwords.csv"]) == 0
    assert [w for words, _ in commands for w in words if "--groups" in w] == [f"--groups={group}"]


def test_earlier_passwords_are_never_overwritten(commands, tmp_path):
    (tmp_path / "passwords.csv").write_text("earlier")
    assert call("add", "badr") == 1
    assert (tmp_path / "passwords.csv").read_text() == "earlier"
    assert commands == []


@pytest.mark.parametrize(
    ("names", "reply", "removed"),
    [
        ("amal", "delete", ["amal"]),
        ("amal", "", []),
        ("amal\nteacher", "delete", []),
        ("amal\nother-class", "delete", []),
        ("amal\nalready-gone", "delete", ["amal"]),
        ("already-gone", "delete", []),
    ],
)
def test_removal_needs_consent_and_spares_strangers(commands, monkeypatch, names, reply, removed):
    monkeypatch.setattr("builtins.input", lambda prompt: reply)
    assert call("remove", names) == (0 if removed else 1)
    assert [words[-1] for words, _ in commands] == removed
