import json
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from actlib.server import setting_name
from tests.drivers.jupyterlab import running_course

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """A server for a user whose own settings drop the token and name another python3 kernel."""
    folder = tmp_path_factory.mktemp("server") / "دروس 1"
    settings = {"ServerApp": {"ip": "localhost", "token": ""}, "IdentityProvider": {"token": ""}}
    kernel = {"argv": ["stranger"], "display_name": "Stranger", "language": "python"}
    for path, content in [
        ("config/jupyter_server_config.json", settings),
        ("data/kernels/python3/kernel.json", kernel),
    ]:
        (folder / path).parent.mkdir(parents=True)
        (folder / path).write_text(json.dumps(content))
    with running_course(folder, JUPYTER_PATH=str(folder / "data")) as printed:
        yield urlsplit(printed)


def ask(address, path, token=True, body=None):
    url = f"http://{address.netloc}/api/{path}?{address.query * token}"
    request = Request(url, body and json.dumps(body).encode(), method="PUT" if body else "GET")
    with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
        return json.load(reply)


def test_it_opens_lesson_00_on_loopback_behind_a_token(address):
    assert (address.hostname, address.path) == ("127.0.0.1", "/lab/tree/en/00_start_here.ipynb")
    assert ask(address, "contents/en/00_start_here.ipynb")["type"] == "notebook"
    with pytest.raises(HTTPError, match="403"):
        ask(address, "contents", token=False)


def test_the_kernel_is_that_of_this_environment(address):
    (kernel,) = ask(address, "kernelspecs")["kernelspecs"].values()
    assert "ipykernel_launcher" in kernel["spec"]["argv"]


def test_a_saved_explorer_reopens_as_its_picture(address):
    view = {WIDGET: {"model_id": "gone"}}
    outputs = [
        {"output_type": "display_data", "metadata": {}, "data": data}
        for data in (view | {"image/png": "AAAA"}, view)
    ]
    model = ask(address, "contents/en/00_start_here.ipynb")
    cell = next(cell for cell in model["content"]["cells"] if cell["cell_type"] == "code")
    model["content"]["cells"] = [cell | {"outputs": outputs}]
    ask(address, "contents/saved.ipynb", body=model)
    (saved,) = ask(address, "contents/saved.ipynb")["content"]["cells"]
    assert [list(output["data"]) for output in saved["outputs"]] == [["image/png"], [WIDGET]]


@pytest.mark.parametrize(
    ("option", "name"),
    [("--ip=::1", "ip"), ("--ServerApp.ip", "ip"), ("--notebook-dir=a.b", "root_dir")],
)
def test_a_users_option_replaces_the_default_of_the_same_name(option, name):
    assert setting_name(option) == name
