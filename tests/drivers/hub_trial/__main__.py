"""Install a throwaway hub on loopback, run a class on it, check its promises, and remove it all."""

import argparse
import os
import sys
from collections.abc import Sequence

from actlib.language import ORIGINAL, languages
from tests.drivers.hub_trial import checks, classroom
from tests.drivers.hub_trial.learner import Failure, Learner
from tests.drivers.hub_trial.load import run_class
from tests.drivers.hub_trial.machine import CLONE, Hub, Stopped, bounded, make_accounts

LESSON = f"{ORIGINAL}/03_value_table.ipynb"
MOST_LEARNERS = 60
MOST_SECONDS = 3600

Passwords = dict[str, str]


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.drivers.hub_trial", description=__doc__)
    parser.add_argument("--learners", type=int, default=2, help="default: %(default)s")
    parser.add_argument("--lesson", default=LESSON, help="default: %(default)s")
    parser.add_argument("--seconds", type=int, default=900, help="time limit; default: %(default)s")
    arguments = parser.parse_args(argv)
    if not 2 <= arguments.learners <= MOST_LEARNERS:
        parser.error(f"--learners must be from 2 to {MOST_LEARNERS}")
    if not 1 <= arguments.seconds <= MOST_SECONDS:
        parser.error(f"--seconds must be from 1 to {MOST_SECONDS}")
    built = (path for code in languages() for path in CLONE.glob(f"notebooks/{code}/*.ipynb"))
    lessons = [f"{path.parent.name}/{path.name}" for path in built]
    if arguments.lesson not in lessons:
        parser.error(f"--lesson must be one of: {', '.join(sorted(lessons))}")
    if sys.platform != "linux" or os.geteuid() != 0:
        parser.error("the trial makes accounts, so it needs root on Linux")
    return arguments


def trial(
    hub: Hub, passwords: Passwords, outsiders: Passwords, teachers: Passwords, notebook: str
) -> None:
    print(f"Installing in {hub.folder}", flush=True)
    hub.install()
    hub.start()
    learners = [Learner(hub.url, name, password) for name, password in passwords.items()]
    print(f"Running {notebook} at {hub.url}", flush=True)
    run_class(learners, notebook)
    first, second = learners[:2]
    checks.logins(hub, first, Learner(hub.url, *outsiders.popitem()))
    checks.files(hub, first, second, notebook)
    checks.web(hub, first, second, notebook)
    checks.sockets(first, second)
    classroom.login_length(first)
    classroom.admin_page(Learner(hub.url, *teachers.popitem()), first, second)
    classroom.report(hub, first, second, notebook)
    checks.survival(hub, first, second, notebook)
    classroom.password_reset(hub, first, second, notebook)
    classroom.login_runs_out(hub, first)
    classroom.next_day(hub, first, second, notebook)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parse(argv)
    try:
        with bounded(arguments.seconds) as undo:
            group, passwords = make_accounts(undo, arguments.learners)
            _, outsiders = make_accounts(undo, 1)
            instructors, teachers = make_accounts(undo, 1)
            hub = Hub(undo, group, instructors)
            try:
                trial(hub, passwords, outsiders, teachers, arguments.lesson)
            except Exception:
                print(*hub.last_log_lines(), sep="\n", file=sys.stderr)
                raise
    except (Failure, OSError, Stopped) as error:
        print(f"The trial failed: {error}", file=sys.stderr)
        return 1
    print("The trial passed. Its accounts and files are removed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
