from pathlib import PurePath

import pytest

from actlib.language import ORIGINAL
from actlib.report.names import owners
from actlib.teaching.sources import LABS
from tests.work.learner import LESSONS, QUIZZES

A, B, QUIZ = LESSONS[0], LESSONS[1], QUIZZES[-1]

CASES = {
    "subfolders": {"amal/{a}": "amal", "amal/x/{lang}/{b}": "amal", "bo/anything": "bo"},
    "wrapped": {"zip/all/amal/{a}": "amal", "zip/all/bo/{a}": "bo"},
    "by language": {"{lang}/amal_{a}": "amal", "{lang}/bo_{a}": "bo"},
    "language first": {"{lang}/amal/{a}": "amal", "{labs}/bo/{a}": "bo"},
    "named as a language": {"{lang}/{labs}/{a}": ORIGINAL, "bo/{labs}/{a}": "bo"},
    "flat": {"al_1_{a} (1)": "al_1", "al_1_{b}": "al_1", "al_2_{a}": "al_2", "al_2_{q}": "al_2"},
    "upload numbers": {"al_123_55501_{a}": "al_123", "al_LATE_123_55502_{b}-1": "al_123"},
    "name last": {"{a} - Bo Li": "Bo Li", "{b}_Bo Li-Copy1": "Bo Li", "Copy of {a}_al": "al"},
    "no lesson number": {"al_1{a}": "al_1" + A.name[:2], "bo_{a}": "bo"},
    "case": {"Amal_{a}": "amal", "amal_{b}": "amal"},
    "hamza": {"أمل_{a}": "أمل", "\u0627\u0654مل_{b}": "أمل"},
    "renamed": {"al_1_{a}": "al_1", "al_1_homework": "al_1", "al_12_homework": "al_12_homework"},
    "names alone": {"amal": "amal", "bo": "bo"},
    "a stray file": {"{a}": "folder", "amal/{a}": "amal", "bo/{a}": "bo"},
    "one learner": {"{a}": "folder", "{a} (1)": "folder", "{a}_old": "folder"},
    "one course": {"{lang}/{a}": "folder", "{labs}/{b}": "folder", "old/{a}": "folder"},
    "a class of one": {"amal/lessons/{lang}/{a}": "amal", "amal/lessons/{lang}/mine": "amal"},
}


@pytest.mark.parametrize("case", CASES)
def test_whose_file_it_is(case):
    parts = {"a": A.name, "b": B.name, "q": QUIZ.name, "lang": ORIGINAL, "labs": LABS}
    paths = {pattern: PurePath(f"{pattern.format(**parts)}.ipynb") for pattern in CASES[case]}
    lessons = {path: B if "{b}" in pattern else A for pattern, path in paths.items()}
    found = owners(lessons, "folder")
    assert {pattern: found[path] for pattern, path in paths.items()} == CASES[case]
