"""Write built files, or only compare them with what is there."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tools.notebooks import ROOT

# A picture's bytes vary with the machine's fonts and compressor. Its summary, beside it, does not.
PIXELS = re.compile(r'(?:(?<="image/png": ")|(?<=data:image/png;base64,))[A-Za-z0-9+/=]+')


@dataclass
class Files:
    write: bool
    outdated: list[str] = field(default_factory=list)

    def update(self, path: Path, text: str) -> bool:
        """Return whether the file was written anew."""
        old = path.read_text(encoding="utf-8") if path.exists() else ""
        if not self.write:
            if PIXELS.sub("", old) != PIXELS.sub("", text):
                self.outdated.append(path.relative_to(ROOT).as_posix())
        elif old != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
        return self.write and old != text
