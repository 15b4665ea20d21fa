"""What the trial puts on the machine, and the taking away of all of it."""

import ctypes
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import FrameType

import psutil

from hub import accounts

CLONE = Path(__file__).parents[3]
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGALRM}
PR_SET_CHILD_SUBREAPER = 36


class Stopped(BaseException):
    """Not an Exception, so that nothing takes it for one learner's failure."""


def ignore_signals() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def stop(number: int, frame: FrameType | None) -> None:
    ignore_signals()
    raise Stopped("out of time" if number == signal.SIGALRM else signal.Signals(number).name)


@contextmanager
def uninterrupted() -> Iterator[None]:
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)


@contextmanager
def bounded(seconds: int) -> Iterator[ExitStack]:
    """A stack of things to undo. Signals and the time limit stop the work, never the undoing."""
    # Adopt orphans, so that servers left by a crashed hub are still found as descendants.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    for number in STOP_SIGNALS:
        signal.signal(number, stop)
    signal.alarm(seconds)
    with ExitStack() as undo:
        try:
            yield undo
        finally:
            ignore_signals()
            end_descendants()


def descendants() -> list[psutil.Process]:
    return list(psutil.Process().children(recursive=True))


def end_descendants() -> None:
    deadline = time.monotonic() + 30
    while (running := descendants()) and time.monotonic() < deadline:
        for process in running:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(running, timeout=1)


def make_accounts(undo: ExitStack, count: int) -> tuple[str, dict[str, str]]:
    """Return a new group and its passwords. No real hub lets that group in."""
    group = f"trial-{secrets.token_hex(4)}"
    passwords = {f"{group}-{number:02}": accounts.new_password() for number in range(count)}
    accounts.require_free([group, *passwords])
    with uninterrupted():
        accounts.run("groupadd", group)
        undo.callback(accounts.run, "groupdel", group)
        for name, password in passwords.items():
            undo.callback(remove_if_made, name, group)
            accounts.add(name, password, group)
    return group, passwords


def remove_if_made(name: str, group: str) -> None:
    if name in accounts.members(group):
        accounts.remove(name)


def memory_by_account() -> dict[str, int]:
    """Proportional set size in bytes: a page shared by n processes counts 1/n for each."""
    used: dict[str, int] = {}
    for process in descendants():
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
            name = pwd.getpwuid(process.uids().real).pw_name
            used[name] = used.get(name, 0) + process.memory_full_info().pss
    return used


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


class Hub:
    """A hub installed and configured as the manual says, but for its ports and its groups."""

    def __init__(self, undo: ExitStack, group: str, instructors: str) -> None:
        self.group, self.instructors = group, instructors
        with uninterrupted():
            self.folder = Path(tempfile.mkdtemp(prefix="actlib-hub-", dir="/var/tmp"))
            undo.callback(shutil.rmtree, self.folder)
        self.folder.chmod(0o755)
        self.source = self.folder / "source"
        self.installation = self.folder / "installation"
        self.log = self.folder / "hub.log"
        self.log.touch(mode=0o600)
        for name in ("actlib", "hub", "notebooks"):
            shutil.copytree(CLONE / name, self.source / name)
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(CLONE / name, self.source)

    def install(self) -> None:
        accounts.run(str(self.source / "hub/install"), str(self.installation))

    def configure(self, changes: Mapping[str, str]) -> Path:
        """Edit a copy of the configuration, as an instructor might."""
        text = (CLONE / "hub/jupyterhub_config.py").read_text()
        groups = {accounts.GROUP: self.group, accounts.INSTRUCTORS: self.instructors}
        for old, new in {**groups, **changes}.items():
            assert old in text, f"the configuration no longer holds {old}"
            text = text.replace(old, new)
        file = self.source / "hub/jupyterhub_config.py"
        file.write_text(text)
        return file

    def start(self, changes: Mapping[str, str] = {}, **environment: str) -> None:
        public, internal, proxy = free_ports(3)
        self.url = f"http://127.0.0.1:{public}"
        command = [
            str(self.installation / "bin/jupyterhub"),
            f"--config={self.configure(changes)}",
            f"--JupyterHub.bind_url={self.url}",
            f"--JupyterHub.hub_port={internal}",
            f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{proxy}",
        ]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                command,
                env={"PATH": os.environ["PATH"], **environment},  # not the caller's TLS settings
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        while b"JupyterHub is now running" not in self.log.read_bytes():
            if self.process.poll() is not None:
                raise OSError("the hub did not start")
            time.sleep(0.2)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def report(self, *options: str) -> subprocess.CompletedProcess[str]:
        command = [str(self.installation / "bin/python"), "-m", "hub.report", "--group", self.group]
        return subprocess.run(
            [*command, *options], cwd=self.source, env={}, capture_output=True, text=True
        )

    def last_log_lines(self) -> list[str]:
        servers = sorted(accounts.HOMES.glob(f"{self.group}-*/.jupyter.log"))
        logs = [log.read_text(errors="replace") for log in (*servers[:2], self.log)]
        return [line for log in logs for line in log.splitlines()[-20:]]
