"""Brings the generated files on disk up to date, or says how they differ.

A folder that holds a generated file belongs to the generator: any other file in it with the same
suffix is left over.
"""

from collections.abc import Mapping
from pathlib import Path


def differences(root: Path, files: Mapping[Path, str]) -> list[str]:
    found = [f"{path} is left over" for path in _left_over(root, files)]
    for path, text in sorted(files.items()):
        if not (root / path).is_file():
            found.append(f"{root / path} is missing")
        elif (root / path).read_text(encoding="utf-8") != text:
            found.append(f"{root / path} is stale")
    return found


def write(root: Path, files: Mapping[Path, str]) -> None:
    for path in _left_over(root, files):
        path.unlink()
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, encoding="utf-8", newline="\n")


def _left_over(root: Path, files: Mapping[Path, str]) -> list[Path]:
    for path in files:
        if path.parent.name.lower() != "generated":
            raise ValueError(f"{path} is not in a folder named `generated`, so its neighbours are not safe")
    present = {found for path in files for found in (root / path.parent).glob(f"*{path.suffix}")}
    return sorted(present - {root / path for path in files})
