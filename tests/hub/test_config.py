import runpy
import sys
from pathlib import Path

import pytest
from traitlets.config import Config

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the hub needs Unix accounts")
CONFIG = Path(__file__).parents[2] / "hub/jupyterhub_config.py"


@pytest.fixture
def load(monkeypatch, tmp_path):
    def load_with(**settings):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "prefix", str(tmp_path))
            for name in ("CERT", "KEY", "LANG"):
                patch.setenv(f"ACTLIB_HUB_{name}", settings.get(name, ""))
            return runpy.run_path(str(CONFIG), {"get_config": Config})["c"].JupyterHub

    return load_with


def test_without_tls_the_hub_stays_on_loopback(load):
    assert load().bind_url == "http://127.0.0.1:8000"


def test_with_tls_the_hub_faces_the_network(load):
    hub = load(CERT="cert.pem", KEY="key.pem")
    assert hub.bind_url == "https://0.0.0.0:8000"
    assert (hub.ssl_cert, hub.ssl_key) == ("cert.pem", "key.pem")


@pytest.mark.parametrize("name", ["CERT", "KEY"])
def test_half_of_tls_is_an_error(load, name):
    with pytest.raises(SystemExit, match="needs both"):
        load(**{name: "file.pem"})


def test_an_unknown_language_is_an_error(load):
    with pytest.raises(SystemExit, match="ACTLIB_HUB_LANG must be one of"):
        load(LANG="klingon")


def test_a_state_folder_left_open_is_closed(load, tmp_path):
    (tmp_path / "hub-state").mkdir(mode=0o755)
    assert Path(load().cookie_secret_file).parent.stat().st_mode & 0o777 == 0o700
