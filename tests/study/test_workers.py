import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from actlib.study.workers import borrow_workers


def elsewhere(job):
    with borrow_workers(1) as (worker,):
        worker.start(job)
        return worker.result()


def script(tmp_path, text):
    path = tmp_path / "script.py"
    path.write_text("import os\nfrom actlib.study.workers import borrow_workers\n" + text)
    command = [sys.executable, "-X", "dev", path]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_a_worker_is_kept_for_the_next_job():
    assert elsewhere(os.getpid) == elsewhere(os.getpid) != os.getpid()


def test_a_dead_workers_job_is_done_here_and_it_is_replaced():
    with borrow_workers(1) as (worker,):
        worker.process.kill()
        worker.process.wait()
    with borrow_workers(1) as (worker,):
        worker.process.kill()
        worker.start(os.getpid)
        assert worker.result() == os.getpid()
    assert elsewhere(os.getpid) not in (os.getpid(), worker.process.pid)


def test_an_error_reaches_the_caller():
    with pytest.raises(ValueError, match="seven"):
        elsewhere(partial(int, "seven"))


def test_an_interrupt_stops_the_work_and_leaves_no_stale_result():
    with pytest.raises(KeyboardInterrupt), borrow_workers(2) as (quick, slow):
        quick.start(partial(str, "stale"))
        slow.start(partial(time.sleep, 1000))
        raise KeyboardInterrupt
    assert quick.process.poll() is not None and slow.process.poll() is not None
    assert elsewhere(partial(str, "fresh")) == "fresh"


def test_each_thread_gets_its_own_results():
    with ThreadPoolExecutor(3) as pool:
        found = pool.map(elsewhere, [partial(abs, -number) for number in range(60)])
    assert list(found) == list(range(60))


def test_a_worker_ends_when_its_callers_pipe_closes():
    with borrow_workers(1) as (worker,):
        worker.jobs.close()
        worker.process.wait(timeout=60)
        worker.stop()
    assert worker.process.returncode > 0  # by itself, not by a signal


def test_a_file_in_the_current_folder_cannot_stand_in_for_a_module(tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    with borrow_workers(5) as workers:  # more than any other test leaves idle
        workers[-1].start(os.getcwd)
        assert workers[-1].result() == str(tmp_path)
        assert workers[-1].process.poll() is None


def test_a_script_without_a_main_guard_runs_once_and_ends_quietly(tmp_path):
    done = script(
        tmp_path,
        "with borrow_workers(1) as (worker,):\n"
        "    worker.start(os.getppid)\n"
        "    print(worker.result() == os.getpid())\n",
    )
    assert (done.stdout, done.stderr, done.returncode) == ("True\n", "", 0)


def test_a_forked_process_does_not_share_its_parents_workers(monkeypatch):
    parents = elsewhere(os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(os, "getpid", lambda: -1)
        with borrow_workers(1) as (worker,):
            assert worker.process.pid != parents
