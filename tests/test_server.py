import json
import sys
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener, url2pathname

import psutil
import pytest

from actlib.language import ORIGINAL
from actlib.server import setting_name
from actlib.work.recorded import FIRST_TRIES
from tests.drivers.jupyterlab import running_course

FIRST = f"{ORIGINAL}/00_start_here.ipynb"

# Alone, each line would open the server, move it, or stop it from starting.
OWN_SETTINGS = """
c.ServerApp.ip = "localhost"
c.ServerApp.token = c.NotebookApp.token = c.IdentityProvider.token = ""
c.PasswordIdentityProvider.token = c.LegacyIdentityProvider.token = ""
c.ServerApp.identity_provider_class = "jupyter_server.auth.identity.LegacyIdentityProvider"
c.ServerApp.allow_origin = "*"
c.ServerApp.allow_remote_access = c.ServerApp.disable_check_xsrf = True
c.ServerApp.base_url = "/elsewhere/"
c.ServerApp.preferred_dir = c.FileContentsManager.root_dir = {home!r}
c.AsyncLargeFileManager.pre_save_hook = lambda **_: None
"""
CONFIGURATION_FILES = [
    "config/jupyter_config.py",
    "config/jupyter_server_config.py",
    "config/jupyter_lab_config.py",
    "config/jupyter_notebook_config.py",
    "site/jupyter_server_config.py",
    "home/.ipython/profile_default/ipython_notebook_config.py",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "دروس 1"


@pytest.fixture(scope="module")
def address(folder):
    """A server for a user with Jupyter settings of their own, and a terminal without Arabic."""
    home = str(folder / "home")
    kernel = {"argv": ["stranger"], "display_name": "Stranger", "language": "python"}
    files = dict.fromkeys(CONFIGURATION_FILES, OWN_SETTINGS.format(home=home)) | {
        "config/jupyter_server_config.json": '{"PasswordIdentityProvider": {"token": ""}}',
        "data/kernels/python3/kernel.json": json.dumps(kernel),
        "empty-token": "",
    }
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(content, encoding="utf-8")
    with running_course(
        folder,
        HOME=home,
        JUPYTER_CONFIG_PATH=str(folder / "site"),
        JUPYTER_PATH=str(folder / "data"),
        JUPYTER_TOKEN_FILE=str(folder / "empty-token"),
        PYTHONIOENCODING="cp1252",
    ) as printed:
        yield urlsplit(printed)


def reply_to(address, path, token=True, body=None, **headers):
    url = f"http://{address.netloc}/{path}?{address.query * token}"
    method = "PUT" if body else "GET"
    request = Request(url, body and json.dumps(body).encode(), headers, method=method)
    return build_opener(ProxyHandler({})).open(request, timeout=60)


def ask(address, path, **options):
    with reply_to(address, f"api/{path}", **options) as reply:
        return json.load(reply)


def test_it_opens_the_first_lesson_on_loopback_behind_a_token(address):
    assert (address.hostname, address.path) == ("127.0.0.1", f"/lab/tree/{FIRST}")
    assert ask(address, f"contents/{FIRST}")["type"] == "notebook"
    with pytest.raises(HTTPError, match="403"):
        ask(address, "contents", token=False)


def test_no_other_site_may_use_the_server(address):
    with reply_to(address, "api/contents") as reply:
        assert not reply.headers["Access-Control-Allow-Origin"]
    with pytest.raises(HTTPError, match="403"):
        ask(address, "contents", Host="another.example")


def test_the_kernel_is_that_of_this_environment(address):
    (kernel,) = ask(address, "kernelspecs")["kernelspecs"].values()
    assert "ipykernel_launcher" in kernel["spec"]["argv"]


def test_saving_keeps_a_first_try_after_its_output_is_gone(address):
    first = {"state": "wrong", "answer": "3", "mistake": "sign"}
    record = {"actlib": {"exercise": "a_question", "first": first}}
    model = ask(address, f"contents/{FIRST}")
    cell = next(cell for cell in model["content"]["cells"] if cell["cell_type"] == "code")
    for outputs in ([{"output_type": "display_data", "metadata": record, "data": {}}], []):
        cell["outputs"] = outputs
        ask(address, "contents/saved.ipynb", body=model)
    saved = ask(address, "contents/saved.ipynb")["content"]
    assert saved["metadata"][FIRST_TRIES] == {"a_question": first}


def test_an_option_after_the_dashes_may_open_the_server(tmp_path):
    (tmp_path / "mine.py").write_text('c.ServerApp.allow_origin = "*"')
    options = ["--no-browser", "--debug", "--ServerApp.token=", f"--config={tmp_path / 'mine.py'}"]
    with running_course(tmp_path, options=options) as printed:
        reply = reply_to(urlsplit(printed), "api/contents", token=False)
        assert reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_the_browser_gets_its_token_from_a_private_file_that_a_snap_can_read(tmp_path):
    home, browser, opened = tmp_path / "home", tmp_path / "browser", tmp_path / "opened"
    home.mkdir()
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" >{opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o700)
    with running_course(tmp_path, options=[], HOME=str(home), BROWSER=str(browser)) as printed:
        deadline = time.monotonic() + 60
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        token = urlsplit(printed).query.removeprefix("token=")
        file = Path(url2pathname(urlsplit(opened.read_text()).path))
        assert (file.parent, file.name[0] != ".") == (home, True)
        assert file.stat().st_mode & 0o777 == 0o600
        assert token in file.read_text()
        (server,) = (p for p in psutil.Process().children() if str(tmp_path) in str(p.cmdline()))
        assert token not in str([opened.read_text(), server.cmdline()])
    assert not file.exists()


@pytest.mark.parametrize(
    ("option", "name"),
    [("--ip=::1", "ip"), ("--ServerApp.ip", "ip"), ("--notebook-dir=a.b", "root_dir")],
)
def test_a_users_option_replaces_the_default_of_the_same_name(option, name):
    assert setting_name(option) == name
