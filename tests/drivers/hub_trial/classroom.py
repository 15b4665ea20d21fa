"""What the manual promises an instructor: logins that end, the admin page and the report."""

import csv
import json
import time
from collections.abc import Callable
from datetime import datetime

from actlib.language import languages
from hub import accounts
from tests.drivers.hub_trial.checks import expect, log_in_again
from tests.drivers.hub_trial.learner import Learner
from tests.drivers.hub_trial.machine import Hub, memory_by_account

PATIENCE = 90  # seconds


def soon(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.5)
    return condition()


def is_signed_in(learner: Learner) -> bool:
    return learner.status_of("/hub/home") == 200


def has_processes(learner: Learner) -> bool:
    return memory_by_account().get(learner.name, 0) > 0  # a zombie holds none


def login_length(learner: Learner) -> None:
    path = f"/hub/api/users/{learner.name}/tokens"
    (login,) = (t for t in learner.request("GET", path).json()["api_tokens"] if t["session_id"])
    own = learner.request("POST", path, json={}).json()
    ends = [datetime.fromisoformat(token["expires_at"]).timestamp() for token in (login, own)]
    hours = [round((end - time.time()) / 3600) for end in ends]
    expect("a login to a server, and a token that it makes, end after 8 hours", hours, [8, 8])


def admin_page(instructor: Learner, learner: Learner, other: Learner) -> None:
    instructor.submit_password()
    seen = [each.status_of("/hub/admin") for each in (instructor, learner)]
    expect("the admin page opens for the instructor only", seen, [200, 403])
    listed = {user["name"] for user in instructor.request("GET", "/hub/api/users").json()}
    expect("it lists the class", listed >= {learner.name, other.name}, True)
    reply = instructor.request("POST", f"/hub/api/users/{learner.name}-new")
    expect("the instructor's login cannot add a user", reply.status_code, 403)
    page = instructor.request("GET", f"{learner.home}lab")
    instructor.request("GET", "/hub/admin")  # the page that a browser would ask from
    expect("nor open a learner's server", page.status_code, 403)
    server = f"/hub/api/users/{other.name}/server"
    seen = [each.request("DELETE", server).ok for each in (learner, instructor)]
    expect("only the instructor can stop another's server", seen, [False, True])
    expect("its processes end", soon(lambda: not has_processes(other)), True)
    other.log_in()


def report(hub: Hub, owner: Learner, other: Learner, notebook: str) -> None:
    content = owner.open(notebook)
    cell = next(cell for cell in content["cells"] if ".check(" in cell["source"])
    exercise = cell["source"].partition('.check("')[2].partition('"')[0]
    owner.start_kernel(notebook)
    seen = owner.printed_by("print(type(lesson).__name__)")
    expect("a new kernel knows its lesson before the set-up cell", seen, "Lesson")

    def answered(answer: str) -> dict[str, object]:
        cell.update(source=f"lesson.check({exercise!r}, {answer!r})", outputs=[])
        return dict(content)

    model = {"type": "notebook", "content": answered("the owner's answer")}
    owner.api("PUT", f"contents/lessons/{notebook}", model)
    outside = hub.folder / "outside"
    outside.mkdir(mode=0o755)
    (outside / "linked.ipynb").write_text(json.dumps(answered("read through a link")))
    (outside / "linked.ipynb").chmod(0o644)
    other.start_kernel(notebook)
    other.printed_by(
        f"import os; os.symlink({str(outside)!r}, 'folder'); os.mkfifo('pipe.ipynb'); "
        "os.symlink('folder/linked.ipynb', 'link.ipynb')"
    )

    table = hub.folder / "class.csv"
    result = hub.report(f"--csv={table}")
    expect("the report ends well", result.returncode and result.stderr, 0)
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
    answers = {row["learner"]: row["answer"] for row in rows if row["exercise"] == exercise}
    expect("it holds a learner's answer", answers[owner.name], "the owner's answer")
    expect("it follows no link", answers[other.name], "")
    skipped = [name in result.stderr for name in ("folder'", "link.ipynb'", "pipe.ipynb'")]
    expect("it names the links and the pipe that it skipped", skipped, [True] * 3)
    expect("only its maker can read the table", table.stat().st_mode & 0o777, 0o600)


def password_reset(hub: Hub, learner: Learner, other: Learner, notebook: str) -> None:
    saved, contents = learner.open(notebook), f"{learner.home}api/contents"
    anew = Learner(hub.url, learner.name, accounts.new_password())
    accounts.run("chpasswd", text=f"{anew.name}:{anew.password}\n")
    expect("a new password signs the learner out", soon(lambda: not is_signed_in(learner)), True)
    expect("and nobody else", is_signed_in(other), True)
    anew.log_in()
    expect("the new password opens the same work", anew.open(notebook), saved)
    seen = [each.status_of(contents) for each in (anew, learner)], is_signed_in(learner)
    expect("the old login stays ended", seen, ([200, 403], False))
    learner.password = anew.password


def login_runs_out(hub: Hub, learner: Learner) -> None:
    """With a login of seconds in place of hours."""
    hub.stop()
    hub.start({"LOGIN_HOURS / 24": "10 / 86400"})
    visitor = Learner(hub.url, learner.name, learner.password)
    visitor.submit_password()
    seen = is_signed_in(visitor), soon(lambda: not is_signed_in(visitor))
    expect("the login to the hub runs out, even while it is used", seen, (True, True))


def next_day(hub: Hub, returning: Learner, learner: Learner, notebook: str) -> None:
    """With another first language, and a culler that waits seconds in place of an hour."""
    hub.stop()
    hurried = {"IDLE_MINUTES * 60": "30", "--cull-every=60": "--cull-every=2"}
    hub.start(hurried, ACTLIB_HUB_LANG=languages()[-1])
    log_in_again(hub, [returning, learner])
    seen = returning.first_page.split("/")[0]
    expect("a learner comes back to the language of their work", seen, notebook.split("/")[0])
    seen = learner.first_page.split("/")[0]
    expect("without work, the chosen language opens first", seen, languages()[-1])
    expect("an idle server is stopped", soon(lambda: not has_processes(learner)), True)
    expect("and its learner is signed out", soon(lambda: not is_signed_in(learner)), True)
    work = (accounts.HOMES / learner.name / "lessons" / notebook).read_text()
    expect("their answer stays", learner.answer in work, True)
