import os
import subprocess
import sys
import tomllib
import zipfile

import yaml
from hatchling.builders.wheel import WheelBuilder

from tools import notebooks

PROJECT = tomllib.loads((notebooks.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_the_conda_route_asks_for_the_same_versions():
    *conda, pip = yaml.safe_load((notebooks.ROOT / "environment.yml").read_bytes())["dependencies"]
    listed = {name.replace("matplotlib-base", "matplotlib") for name in conda + pip["pip"]}
    wanted = {*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["test"]}
    assert listed == wanted | {f"python{PROJECT['requires-python']}", "pip", "-e ."}
    assert all(">=" in requirement for requirement in wanted)


def test_the_wheel_works_away_from_the_clone(tmp_path):
    (wheel,) = WheelBuilder(str(notebooks.ROOT)).build(
        directory=str(tmp_path), versions=["standard"]
    )
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    script = (
        "import actlib.cli, actlib.teaching as t; print(t.sources.NOTEBOOKS);"
        "[actlib.cli.main(['start', '--no-launch', '--lang', code]) for code in ('en', 'ar')];"
        "t.Lesson('quiz', 'ar').frameworks('GELU')"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert os.fsencode(tmp_path / "site" / "actlib" / "notebooks") in printed
    for folder in ("en", "ar", "labs"):
        copied = sorted(path.name for path in (tmp_path / "my-lessons" / folder).iterdir())
        assert copied == [path.name for path in notebooks.paths(folder)] != []
