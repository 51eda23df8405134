"""`forja dev`, and a relay in front of it that notes what the app asks and which tokens it is given."""

import http.client
import json
import re
import secrets
import threading
import urllib.request
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from session import Session
from waiting import until

PASSWORD = "correct horse battery"

Json = dict[str, Any]


class Server:
    def __init__(self, session: Session, forja: Path) -> None:
        self.admin_password = secrets.token_hex()
        options = ["--port", "0", "--data-dir", str(session.folder / "data")]
        session.start(str(forja), "dev", *options, FORJA_ADMIN_PASSWORD=self.admin_password)
        self.url = until("forja dev", lambda: re.search(r"running at (http:\S+)\s", session.log(forja.name)))[
            1
        ]
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(self, route: str, body: Json | None = None, caller: Json | None = None) -> Json:
        method, path = route.split()
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(urljoin(self.url, path), data, method=method)
        request.add_header("Content-Type", "application/json")
        if caller:
            request.add_header("Authorization", f"Bearer {caller['token']}")
        with self.opener.open(request, timeout=120) as reply:
            return dict(json.loads(reply.read() or "{}"))

    def log_in(self, email: str, password: str = PASSWORD) -> Json:
        return self.call("POST /api/auth/login", {"email": email, "password": password})

    def register(self, email: str, name: str, gift: Json) -> None:
        form = {"email": email, "password": PASSWORD, "displayName": name, "birthDate": "1990-05-17"}
        player = self.call("POST /api/auth/register", form)
        admin = self.log_in("admin@forja.local", self.admin_password)
        self.call(f"POST /api/admin/players/{player['playerId']}/grant", {"reason": "test", **gift}, admin)

    def pay(self, payment_id: str) -> None:
        sandbox = self.call("GET /config.json")["sandboxUrl"]
        self.call(f"POST {sandbox}/_sandbox/payments/{payment_id}/pay", {})
        self.advance(0)

    def advance(self, seconds: int) -> None:
        """Moves the server's clock, and waits for its queues to empty."""
        self.call("POST /_dev/clock", {"advanceSeconds": seconds})


class Relay(ThreadingHTTPServer):
    def __init__(self, server: Server, session: Session) -> None:
        super().__init__(("127.0.0.1", 0), Forwarder)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.target = server.url.removeprefix("http://").rstrip("/")
        self.requests: list[str] = []
        self.tokens: list[Json] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()
        session.cleanup.callback(self.shutdown)


class Forwarder(BaseHTTPRequestHandler):
    server: Relay

    def forward(self) -> None:
        self.server.requests.append(f"{self.command} {self.path}")
        connection = http.client.HTTPConnection(self.server.target, timeout=120)
        asked = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        connection.request(self.command, self.path, asked, dict(self.headers))
        reply = connection.getresponse()
        body = reply.read()
        connection.close()
        if self.path.startswith("/api/auth/") and b'"refreshToken"' in body and reply.status == 200:
            self.server.tokens.append(json.loads(body))
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()
        # The app hangs up on a read that it no longer wants.
        with suppress(ConnectionError):
            self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = forward
