"""python3 metas.py [--check]

Unity ignores a git package's file or folder unless a .meta file gives it an id. This writes the missing
ones, and removes those that have outlived their file.
"""

import sys
import uuid
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def assets(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and not path.name.endswith(("~", ".meta")):
            yield path
            yield from assets(path) if path.is_dir() else ()


def main(only_check: bool) -> int:
    wanted = {path.with_name(f"{path.name}.meta"): path for path in assets(PACKAGE)}
    wrong = sorted(wanted.keys() ^ set(PACKAGE.rglob("*.meta")))
    if only_check and wrong:
        print("Missing or left over:", *wrong, f"Run: python3 '{__file__}'", sep="\n", file=sys.stderr)
        return 1
    for meta in wrong:
        if meta in wanted:
            folder = "folderAsset: yes\n" if wanted[meta].is_dir() else ""
            meta.write_text(f"fileFormatVersion: 2\nguid: {uuid.uuid4().hex}\n{folder}", encoding="utf-8")
        else:
            meta.unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
