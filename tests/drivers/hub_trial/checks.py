"""The manual's promises. A refusal counts only beside the same request succeeding for its owner."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import psutil

from actlib.language import languages
from actlib.work.stamp import fingerprint
from hub import accounts
from tests.drivers.hub_trial.learner import Failure, Learner
from tests.drivers.hub_trial.machine import Hub, descendants

REVISED = "A revised opening."
NEW_LESSON = "99_added_by_the_upgrade.ipynb"


def expect(promise: str, seen: object, wanted: object) -> None:
    if seen != wanted:
        raise Failure(f"{promise}: expected {wanted!r:.200}, got {seen!r:.200}")
    print(f"ok  {promise}", flush=True)


def logins(hub: Hub, learner: Learner, outsider: Learner) -> None:
    for promise, visitor in {
        "a wrong password is refused": Learner(hub.url, learner.name, "wrong"),
        "an empty password is refused": Learner(hub.url, learner.name, ""),
        "an account outside the class is refused": outsider,
    }.items():
        expect(promise, visitor.submit_password(), 403)
    reply = outsider.request("GET", f"{learner.home}api/contents", allow_redirects=False)
    expect("a server refuses a visitor who is not logged in", reply.status_code, 403)


def files(hub: Hub, owner: Learner, other: Learner, notebook: str) -> None:
    work = accounts.HOMES / owner.name / "lessons" / notebook
    read = f"print({owner.answer!r} in open({str(work)!r}).read())"
    expect("a learner's kernel reads their own answer", owner.printed_by(read), "True")
    expect("another learner's kernel cannot", other.printed_by(read), "PermissionError")
    for name in ("cookie_secret", "hub.sqlite"):
        secret = hub.installation / "hub-state" / name
        seen = secret.is_file(), other.printed_by(f"open({str(secret)!r})")
        expect(f"a learner cannot read the hub's {name}", seen, (True, "PermissionError"))
    write = "import actlib; open(actlib.__file__, 'a')"
    expect("a learner cannot change the course", other.printed_by(write), "PermissionError")
    owner.printed_by(f"%pip install --no-index {tiny_wheel(hub.folder)}")
    find = "import importlib; importlib.invalidate_caches(); import tiny; print(tiny.SIZE)"
    seen_by = [learner.printed_by(find) for learner in (owner, other)]
    expect("%pip installs for that learner only", seen_by, ["1", "ModuleNotFoundError"])


def tiny_wheel(folder: Path) -> Path:
    path, about = folder / "tiny-1-py3-none-any.whl", "tiny-1.dist-info"
    with ZipFile(path, "w") as wheel:
        wheel.writestr("tiny.py", "SIZE = 1")
        wheel.writestr(f"{about}/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{about}/RECORD", "")
    path.chmod(0o644)
    return path


def web(hub: Hub, owner: Learner, other: Learner, notebook: str) -> None:
    page = f"{owner.home}files/lessons/{notebook}"
    seen = [learner.request("GET", page).status_code for learner in (owner, other)]
    expect("a saved notebook opens in its owner's browser only", seen, [200, 403])

    token = "import os; print(os.environ['JUPYTERHUB_API_TOKEN'])"
    headers = [{"Authorization": f"token {each.printed_by(token)}"} for each in (owner, other)]
    for promise, path, refusal in [
        ("a server accepts", f"{owner.home}api/contents/lessons/{notebook}", 403),
        ("the hub's record of a learner accepts", f"/hub/api/users/{owner.name}", 404),
    ]:
        seen = [
            Learner(hub.url, "", "").request("GET", path, headers=header).status_code
            for header in headers
        ]
        expect(f"{promise} only its owner's token", seen, [200, refusal])

    tokens = f"/hub/api/users/{owner.name}/tokens"
    for learner in (owner, other):
        learner.request("GET", "/hub/home")  # the page that a browser would ask from
    seen = [
        learner.request("POST", tokens, json={"expires_in": 60}).status_code
        for learner in (owner, other)
    ]
    expect("the hub makes a learner's token for that learner only", seen, [201, 403])


def sockets(owner: Learner, other: Learner) -> None:
    addresses = {
        connection.laddr.ip
        for process in descendants()
        for connection in process.net_connections("tcp")
        if connection.status == psutil.CONN_LISTEN
    }
    expect("everything listens on loopback", addresses, {"127.0.0.1"})
    kernel = json.loads(
        owner.printed_by("import ipykernel.connect as c; print(c.get_connection_info())")
    )
    expect("a kernel's output goes to a socket file, not a port", kernel["transport"], "ipc")
    look = f"import pathlib; print(pathlib.Path('{kernel['ip']}-{kernel['iopub_port']}').stat())"
    seen = "st_mode" in owner.printed_by(look), other.printed_by(look)
    expect("only its owner can reach that file", seen, (True, "PermissionError"))


def log_in_again(hub: Hub, learners: list[Learner]) -> None:
    for learner in learners:
        learner.hub_url = hub.url
        learner.browser.cookies.clear()
        learner.log_in()


def survival(hub: Hub, first: Learner, second: Learner, notebook: str) -> None:
    pair = [first, second]
    saved = [learner.open(notebook) for learner in pair]
    answers = [content["cells"][-1]["source"] for content in saved]
    expect("each learner's copy holds their own answer", answers, [first.answer, second.answer])

    roots_folder = hub.folder / "only-root-writes-here"
    roots_folder.mkdir(mode=0o755)
    labs = accounts.HOMES / second.name / "lessons/labs"
    second.printed_by(
        f"import os; os.rename({str(labs)!r}, {f'{labs}-moved'!r}); "
        f"os.symlink({str(roots_folder)!r}, {str(labs)!r})"
    )

    hub.stop()
    hub.start()
    log_in_again(hub, pair)
    expect("answers survive a restart", [learner.open(notebook) for learner in pair], saved)

    hub.stop()
    revised = revise_course(hub.source / "notebooks", notebook)
    hub.install()
    hub.start()
    log_in_again(hub, pair)
    installed = next(hub.installation.glob(f"lib/*/site-packages/actlib/notebooks/{notebook}"))
    expect("the upgrade installs the revised lesson", installed.read_text(), revised)
    expect("answers survive the upgrade", [learner.open(notebook) for learner in pair], saved)
    for language in languages():
        names = [entry["name"] for entry in first.open(language)]
        expect(f"the upgrade's new lesson arrives in {language}", NEW_LESSON in names, True)
        if (copy := f"{language}/{Path(notebook).name}") != notebook:
            seen_first = first.open(copy)["cells"][0]["source"]
            expect(f"{copy}, which holds no work, is refreshed", seen_first, REVISED)
    seen = labs.is_symlink(), list(roots_folder.iterdir())
    expect("root writes nothing through a learner's link", seen, (True, []))
    second.start_kernel(notebook)
    second.printed_by(f"import os; os.unlink({str(labs)!r})")


def revise_course(notebooks: Path, notebook: str) -> str:
    """Add a lesson, and revise the answered one in every language. Return the revised text."""
    model, added = min((notebooks / "source").glob("[0-9]*")), Path(NEW_LESSON).stem
    shutil.copytree(model, model.with_name(added))
    for built in notebooks.glob(f"*/{model.name}.ipynb"):
        text = built.read_text().replace(model.name.partition("_")[2], added.partition("_")[2])
        built.with_name(NEW_LESSON).write_text(text)
    for built in notebooks.glob(f"*/{Path(notebook).name}"):
        content = json.loads(built.read_bytes())
        content["cells"][0]["source"] = REVISED
        mark = content["metadata"]["actlib"]
        mark["cells"][content["cells"][0]["id"]] = mark["revision"] = fingerprint(REVISED)
        built.write_text(json.dumps(content))
    return (notebooks / notebook).read_text()
