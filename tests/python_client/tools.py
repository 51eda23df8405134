"""The programs that these tests run, and the backend helpers that they share with Schemathesis."""

import os
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
sys.path.append(str(REPOSITORY / "tests/schemathesis"))

import backend
import world

__all__ = ["ENVIRONMENT", "FORJA", "REPOSITORY", "RUN_SECONDS", "backend", "run", "world"]

FORJA = Path(os.environ.get("FORJA_BIN", REPOSITORY / "target/debug/forja")).absolute()
RUN_SECONDS = 180
ENVIRONMENT = backend.ENVIRONMENT | {
    "PATH": os.pathsep.join([str(FORJA.parent), str(Path(sys.executable).parent), os.environ["PATH"]]),
    "PYTHONUTF8": "1",
}


def run(*command: str | Path, folder: Path = REPOSITORY) -> None:
    """Fails with the command's output unless it succeeds."""
    outcome = subprocess.run(
        command,
        cwd=folder,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=RUN_SECONDS,
        check=False,
    )
    if outcome.returncode != 0:
        raise AssertionError(f"{command[0]} failed:\n{outcome.stdout}")
