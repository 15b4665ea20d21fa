import argparse

from tools import benchmark
from tools.benchmark import commands, library, report, sliders, study

SECTIONS = {
    section.__name__: section
    for section in (
        sliders.sliders,
        study.study,
        library.rules,
        commands.lessons,
        commands.building,
        library.calls,
        commands.commands,
        report.report,
        commands.publishing,
        commands.scale,
    )
}

parser = argparse.ArgumentParser(description=benchmark.__doc__)
parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; default: all")
chosen = parser.parse_args().sections or list(SECTIONS)
if unknown := set(chosen) - set(SECTIONS):
    parser.error(f"no section is called {unknown.pop()!r}; choose from {', '.join(SECTIONS)}")

print("| What | actlib | Beside | Its time | Speed ratio | Note |\n|---|--:|---|--:|--:|---|")
for name in chosen:
    for row in SECTIONS[name]():
        print(row, flush=True)
