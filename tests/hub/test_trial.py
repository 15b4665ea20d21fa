"""The trial's bounds and bookkeeping. No account is made here."""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

if sys.platform != "linux":
    pytest.skip("the hub trial is for Linux", allow_module_level=True)

from hub import accounts
from tests.drivers.hub_trial import load, machine
from tests.drivers.hub_trial.__main__ import parse
from tests.drivers.hub_trial.learner import Failure


@pytest.mark.parametrize(
    "option", ["--learners=1", "--learners=61", "--seconds=0", "--seconds=3601", "--lesson=none"]
)
def test_a_run_outside_the_bounds_is_refused(option, capsys):
    with pytest.raises(SystemExit):
        parse([option])
    assert f"{option.partition('=')[0]} must be" in capsys.readouterr().err


def test_one_failed_learner_is_counted_and_fails_the_trial(capsys):
    samples = [{"a": 300 * load.MIB, "b": 100 * load.MIB}, {"a": 200 * load.MIB}]
    with pytest.raises(Failure, match="b: no kernel"):
        load.report([load.Finish(1, 2), "b: no kernel"], samples, ["a", "b"])
    printed = capsys.readouterr().out
    assert "Learners: 2. Failures: 1." in printed
    assert "Peak MiB of a learner: median 200, most 300" in printed


def test_a_failure_halfway_removes_exactly_the_accounts_made(monkeypatch):
    made, removed = [], []

    def add(name, password, group):
        if len(made) == 2:
            raise OSError("disk full")
        made.append(name)

    monkeypatch.setattr(accounts, "run", lambda *words: None)
    monkeypatch.setattr(accounts, "add", add)
    monkeypatch.setattr(accounts, "members", lambda group: made)
    monkeypatch.setattr(accounts, "remove", removed.append)
    with pytest.raises(OSError, match="disk full"), ExitStack() as undo:
        machine.make_accounts(undo, 5)
    assert sorted(removed) == made


STOPPED_RUN = """
import signal, subprocess, time
from tests.drivers.hub_trial.machine import bounded, descendants
with bounded(3) as undo:
    undo.callback(lambda: print("undone, leaving", descendants()))
    undo.callback(signal.raise_signal, signal.SIGINT)
    subprocess.run("sleep 20 >/dev/null 2>&1 &", shell=True)
    print("orphans found:", len(descendants()))
    {}
"""


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("signal.raise_signal(signal.SIGINT)", "SIGINT"),
        ("signal.raise_signal(signal.SIGTERM)", "SIGTERM"),
        ("signal.raise_signal(signal.SIGHUP)", "SIGHUP"),
        ("time.sleep(20)", "out of time"),
        ("1 / 0", "division by zero"),
    ],
)
def test_every_ending_cleans_up_despite_a_second_interrupt(event, cause):
    command = [sys.executable, "-c", STOPPED_RUN.format(event)]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert result.stdout == "orphans found: 1\nundone, leaving []\n"
    assert result.stderr.endswith(f"{cause}\n")
