"""python3 -m clients.generate [--check] [--document FILE] [--out DIR]

An emitter is a module with `files(api) -> dict[str, str]`, from each path under `clients/` to its text.
Each file goes in a folder named `generated` or `Generated`, which holds no other source.
"""

import argparse
import json
import sys
from pathlib import Path

from . import api, csharp, dart, output

CLIENTS = Path(__file__).resolve().parent.parent
EMITTERS = (dart.files, csharp.files)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python3 -m clients.generate", description="Generate the client packages' models and routes."
    )
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything differs")
    parser.add_argument("--document", type=Path, default=CLIENTS.parent / "docs/openapi.json", metavar="FILE")
    parser.add_argument("--out", type=Path, default=CLIENTS, metavar="DIR", help="the packages' folder")
    arguments = parser.parse_args()

    try:
        model = api.read(json.loads(arguments.document.read_text(encoding="utf-8")))
        files = {Path(path): text for emit in EMITTERS for path, text in emit(model).items()}
    except (OSError, json.JSONDecodeError, api.UnsupportedSchema) as error:
        print(f"{arguments.document}: {error}", file=sys.stderr)
        return 2

    if not arguments.check:
        output.write(arguments.out, files)
    elif differences := output.differences(arguments.out, files):
        print(*differences, "Run: python3 -m clients.generate", sep="\n", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
