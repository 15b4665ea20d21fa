import os
import re

import pytest
from hypothesis import settings

from actlib.language import ORIGINAL, languages, set_language
from tools import browser as browser_tool

settings.register_profile("course", derandomize=True, deadline=None, database=None)
settings.load_profile("course")

ALLOWED_SKIP = "the model could not be downloaded"


def pytest_addoption(parser):
    parser.addoption("--lang", choices=languages(), help="leave out the other languages")


def pytest_collection_modifyitems(config, items):
    """With --lang, drop what is about another language, and this project's shape of a lesson."""
    if chosen := config.getoption("lang"):
        others = re.compile(rf"[/\[-]({'|'.join(set(languages()) - {chosen}) or '$^'})[/\]-]")
        items[:] = [
            item
            for item in items
            if not others.search(item.nodeid) and not item.get_closest_marker("house_style")
        ]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_skips_in_ci((yield))


def fail_skips_in_ci(report):
    in_ci = os.environ.get("CI", "").lower() in ("true", "1")
    if report.skipped and in_ci and ALLOWED_SKIP not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"a skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def english():
    yield
    set_language(ORIGINAL)


@pytest.fixture(scope="session")
def browser():
    if browser_tool.CHROMIUM is None:
        pytest.skip(browser_tool.MISSING)
    with browser_tool.chromium() as running:
        yield running
