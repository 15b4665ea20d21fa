"""A service of the hub: when an account's password changes, every login made with it ends."""

import json
import os
import sys
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

import requests

SHADOW = Path("/etc/shadow")
SECONDS_BETWEEN_LOOKS = 2


def fingerprints(shadow: Path) -> dict[str, str]:
    entries = (line.split(b":") for line in shadow.read_bytes().splitlines() if b":" in line)
    return {os.fsdecode(name): sha256(secret).hexdigest() for name, secret, *_ in entries}


def look(shadow: Path, record: Path, sign_out: Callable[[str], bool]) -> None:
    """The record is a file, so that a change made while the hub was down counts too."""
    known: dict[str, str] = json.loads(record.read_bytes()) if record.exists() else {}
    now = fingerprints(shadow)
    for name, earlier in known.items():
        if now.get(name) != earlier and not sign_out(name):
            now[name] = earlier  # try again at the next look
    if now != known:
        draft = record.with_suffix(".draft")
        draft.write_text(json.dumps(now))
        draft.replace(record)


def forget(name: str) -> bool:
    """Have the hub stop the server and drop its cookies and tokens. The home is untouched."""
    url = f"{os.environ['JUPYTERHUB_API_URL']}/users/{name}"
    headers = {"Authorization": f"token {os.environ['JUPYTERHUB_API_TOKEN']}"}
    try:
        return requests.delete(url, headers=headers, timeout=60).status_code in (204, 404)
    except requests.RequestException:
        return False


if __name__ == "__main__":
    while True:
        look(SHADOW, Path(sys.argv[1]), forget)
        time.sleep(SECONDS_BETWEEN_LOOKS)
