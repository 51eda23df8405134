"""Runs `forja dev`, and calls it."""

import json
import os
import re
import secrets
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

Json = dict[str, Any]

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 120
BANNER = re.compile(r"running at http://127\.0\.0\.1:(\d+)\n.*Pix +http://127\.0\.0\.1:(\d+) ", re.DOTALL)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: list[tuple[str, str]]
    body: bytes


@dataclass(frozen=True)
class Service:
    """It is named by a port alone, so that nothing here can reach another machine."""

    port: int

    def exchange(self, method: str, target: str, body: bytes, headers: Mapping[str, str]) -> Reply:
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request(method, target, body or None, dict(headers))
            response = connection.getresponse()
            return Reply(response.status, response.getheaders(), response.read())

    def call(self, method: str, path: str, body: Json, token: str | None = None) -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = self.exchange(method, path, json.dumps(body).encode(), headers)
        if reply.status >= 300:
            raise RuntimeError(f"{path} answered {reply.status}: {reply.body.decode()}")
        return dict(json.loads(reply.body))


class Backend:
    def __init__(self, api: Service, sandbox: Service, admin_password: str) -> None:
        self.api = api
        self.sandbox = sandbox
        self._login = {"email": "admin@forja.local", "password": admin_password}
        self._admin_token: str | None = None

    def call_as_admin(self, method: str, path: str, body: Json) -> Json:
        if self._admin_token is None:
            self._admin_token = self.api.call("POST", "/api/auth/login", self._login)["token"]
        return self.api.call(method, f"/api/admin/{path}", body, self._admin_token)

    def advance(self, seconds: int) -> Json:
        if seconds:
            self._admin_token = None
        return self.api.call("POST", "/_dev/clock", {"advanceSeconds": seconds})


@contextmanager
def started(forja: Path) -> Iterator[Backend]:
    password = secrets.token_hex(16)
    # It inherits no proxy, AWS profile or FORJA_ setting.
    environment = {
        "FORJA_ADMIN_PASSWORD": password,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ACCESS_KEY_ID": "none",
        "AWS_SECRET_ACCESS_KEY": "none",
    }
    if libraries := os.environ.get("LD_LIBRARY_PATH"):
        environment["LD_LIBRARY_PATH"] = libraries
    with tempfile.TemporaryDirectory(prefix="forja-clients-") as folder:
        log = Path(folder, "log")
        command = [str(forja), "dev", "--port=0", "--sandbox-port=0", f"--data-dir={folder}/data"]
        with (
            log.open("wb") as sink,
            subprocess.Popen(command, env=environment, stdout=sink, stderr=sink) as process,
        ):
            try:
                yield Backend(*_announced_services(process, log), password)
            finally:
                process.kill()


def _announced_services(process: subprocess.Popen[bytes], log: Path) -> tuple[Service, Service]:
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < give_up_at:
        if ports := BANNER.search(log.read_text(errors="replace")):
            return Service(int(ports[1])), Service(int(ports[2]))
        time.sleep(0.1)
    raise RuntimeError(f"The backend never came up. It printed:\n{log.read_text(errors='replace')}")
