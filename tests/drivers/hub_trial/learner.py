"""One simulated learner, who uses the login form, cookies and kernel socket as a browser does."""

import json
import secrets
import time
from contextlib import closing
from typing import Any
from urllib.parse import unquote, urlsplit

import requests
import websocket

PATIENCE = 300  # seconds for any one reply


class Failure(Exception):
    """The hub did not do what the manual says."""


class Learner:
    def __init__(self, hub_url: str, name: str, password: str) -> None:
        self.hub_url, self.name, self.password = hub_url, name, password
        self.home = f"/user/{name}/"
        self.answer = f"my_answer = {secrets.token_hex(8)!r}"
        self.browser = requests.Session()
        self.browser.trust_env = False  # no proxy stands between us and loopback

    def xsrf(self, path: str) -> str:
        cookies = (c for c in self.browser.cookies if c.name == "_xsrf" and path.startswith(c.path))
        return next((cookie.value or "" for cookie in cookies), "")

    def request(self, method: str, path: str, **options: Any) -> requests.Response:
        options.setdefault("headers", {"X-XSRFToken": self.xsrf(path)})
        return self.browser.request(method, self.hub_url + path, timeout=PATIENCE, **options)

    def api(self, method: str, path: str, body: object = None) -> Any:
        reply = self.request(method, f"{self.home}api/{path}", json=body)
        reply.raise_for_status()
        return reply.json()

    def submit_password(self) -> int:
        self.request("GET", "/hub/login")
        form = {"username": self.name, "password": self.password, "_xsrf": self.xsrf("/hub/")}
        return self.request("POST", "/hub/login", data=form, allow_redirects=False).status_code

    def log_in(self) -> None:
        if (status := self.submit_password()) != 302:
            raise Failure(f"the login got HTTP {status}")
        page = self.request("GET", "/hub/spawn")
        while page.ok and "/spawn-pending/" in page.url:
            time.sleep(2)
            page = self.request("GET", f"/hub/spawn-pending/{self.name}")
        if not page.ok or f"{self.home}lab" not in page.url:
            raise Failure(f"JupyterLab did not open: HTTP {page.status_code}")
        self.first_page = unquote(urlsplit(page.url).path).partition("/lab/tree/lessons/")[2]

    def status_of(self, path: str) -> int:
        return self.request("GET", path, allow_redirects=False).status_code

    def open(self, notebook: str) -> Any:
        return self.api("GET", f"contents/lessons/{notebook}")["content"]

    def start_kernel(self, notebook: str) -> None:
        for running in self.api("GET", "sessions"):
            self.request("DELETE", f"{self.home}api/sessions/{running['id']}")
        session = {
            "path": f"lessons/{notebook}",
            "name": notebook.rpartition("/")[2],
            "type": "notebook",
        }
        self.kernel = self.api("POST", "sessions", session)["kernel"]["id"]

    def connect(self) -> websocket.WebSocket:
        path = f"{self.home}api/kernels/{self.kernel}/channels"
        request = self.browser.prepare_request(requests.Request("GET", self.hub_url + path))
        return websocket.create_connection(
            f"ws{self.hub_url.removeprefix('http')}{path}?session_id={secrets.token_hex(8)}",
            cookie=request.headers["Cookie"],
            header={"X-XSRFToken": self.xsrf(path)},
            http_no_proxy=["127.0.0.1"],
            skip_utf8_validation=True,
            timeout=PATIENCE,
        )

    def printed_by(self, code: str) -> str:
        """What the code prints in this learner's kernel, or the name of the error it raises."""
        with closing(self.connect()) as channel:
            outputs = execute(channel, code)
        return "".join(output.get("text") or output.get("ename", "") for output in outputs).strip()

    def take_lesson(self, notebook: str) -> None:
        """Run every cell, add an answer and save."""
        content = self.open(notebook)
        self.start_kernel(notebook)
        content["cells"].append(
            {"cell_type": "code", "id": "answer", "metadata": {}, "source": self.answer}
        )
        cells = [cell for cell in content["cells"] if cell["cell_type"] == "code"]
        with closing(self.connect()) as channel:
            for count, cell in enumerate(cells, start=1):
                cell.update(outputs=execute(channel, cell["source"]), execution_count=count)
                for output in cell["outputs"]:
                    if output["output_type"] == "error":
                        raise Failure(f"cell {count} raised {output['ename']}: {output['evalue']}")
        self.api("PUT", f"contents/lessons/{notebook}", {"type": "notebook", "content": content})


def execute(channel: websocket.WebSocket, code: str) -> list[dict[str, Any]]:
    """Run code and return its outputs in the notebook format."""
    request_id = secrets.token_hex(16)
    request = {
        "channel": "shell",
        "header": {"msg_id": request_id, "msg_type": "execute_request", "version": "5.3"},
        "parent_header": {},
        "metadata": {},
        "content": {"code": code, "silent": False, "allow_stdin": False, "stop_on_error": False},
    }
    channel.send(json.dumps(request))
    outputs: list[dict[str, Any]] = []
    while True:
        frame = channel.recv()
        if not frame:
            raise Failure("the kernel's connection closed")
        message = json.loads(frame)
        kind, content = message["header"]["msg_type"], message["content"]
        if content.get("execution_state") in ("restarting", "dead"):
            raise Failure("the kernel died")
        if message["parent_header"].get("msg_id") != request_id:
            continue
        content.pop("transient", None)
        if kind in ("stream", "display_data", "execute_result", "error"):
            outputs.append({"output_type": kind, **content})
        elif kind == "update_display_data":  # an explorer, now with all its frames
            outputs[-1] |= content
        elif content.get("execution_state") == "idle":
            return outputs
