"""Runs the mining tutorial's `sh` blocks as written. Its `bash` block installs what is already here."""

import contextlib
import os
import random
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools import ENVIRONMENT, REPOSITORY, RUN_SECONDS, run

EXAMPLE = REPOSITORY / "examples/mining"
TUTORIAL = (EXAMPLE / "README.md").read_text(encoding="utf-8")
PORTS_NEEDED = 3
# Below those that the system hands out, so that nothing takes one before the tutorial does.
PORTS = range(20000, 30000)


def blocks(language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", TUTORIAL, re.MULTILINE | re.DOTALL)


def first_of_free_ports() -> int:
    for first in random.sample(PORTS, 100):
        with contextlib.suppress(OSError):
            for port in range(first, first + PORTS_NEEDED):
                socket.create_server(("127.0.0.1", port)).close()
            return first
    raise RuntimeError("no free ports")


def run_script(script: str, folder: Path) -> tuple[int, str]:
    """Its exit status and output. Whatever it left running is stopped."""
    output = folder / "output.txt"
    with output.open("wb") as file:
        shell = subprocess.Popen(
            ["bash", "-euo", "pipefail", "-c", script],
            cwd=folder,
            env=ENVIRONMENT | {"PORT": str(first_of_free_ports())},
            stdout=file,
            stderr=file,
            start_new_session=True,
        )
    try:
        return shell.wait(RUN_SECONDS), output.read_text(encoding="utf-8")
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)


class Tutorial(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="forja-mining-")))
        for name in ("content.toml", "match_server.py"):
            shutil.copy(EXAMPLE / name, self.folder)

    def test_it_prints_what_it_says_from_a_valid_document_and_a_typed_server(self) -> None:
        steps = blocks("sh")
        save_document = "curl -s -o openapi.json $FORJA_URL/openapi.json\n"
        script = "".join([steps[0], save_document, *steps[1:]])

        status, output = run_script(script, self.folder)

        logs = "".join(log.read_text(encoding="utf-8")[-2000:] for log in self.folder.glob("*.log"))
        self.assertEqual(output.splitlines(), re.findall(r"^#> (.*)$", script, re.MULTILINE), logs)
        self.assertEqual(status, 0, logs)
        run("openapi-spec-validator", "openapi.json", folder=self.folder)
        run("mypy", "--strict", "--follow-imports=silent", "match_server.py", folder=self.folder)

    def test_it_quotes_the_content_and_the_tested_generator(self) -> None:
        for quotation in blocks("toml"):
            self.assertIn(quotation, (EXAMPLE / "content.toml").read_text(encoding="utf-8"))
        (pin,) = re.findall(r"pip install (\S+)", TUTORIAL)
        self.assertIn(pin, (REPOSITORY / "tests/requirements.txt").read_text().splitlines())
