"""Passes requests to the backend, spoils those that a test names, and serves the controls."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from . import controls
from .backend import LOOPBACK, Backend, Json, Reply
from .faults import Fault

CONTROLS = "/_test/"
JSON_TYPE = [("Content-Type", "application/json")]
OF_ONE_CONNECTION = {"connection", "content-length", "transfer-encoding", "host", "accept-encoding"}


class Proxy(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, backend: Backend) -> None:
        super().__init__((LOOPBACK, 0), Handler)
        self.backend = backend
        self.faults: list[Fault] = []
        self.requests: list[Json] = []
        self.lock = threading.Lock()

    def control(self, name: str, request: Json) -> Json:
        match name:
            case "fault":
                self.faults.append(Fault(**request))
            case "reset":
                self.faults, self.requests = [], []
            case "requests":
                return {"requests": self.requests}
            case _:
                return controls.BY_NAME[name](self.backend, request)
        return {}

    def forward(self, method: str, path: str, body: bytes, headers: dict[str, str]) -> Reply | None:
        """Gives nothing if the connection is to be closed unanswered."""
        with self.lock:
            fault = next((fault for fault in self.faults if fault.applies_to(method, path)), None)
            if fault:
                fault.times -= 1
        effect = fault.effect if fault else None
        seen: Json = {"method": method, "path": path, "key": headers.get("idempotency-key"), "effect": effect}
        seen["status"] = None
        self.requests.append(seen)
        if effect == "loseRequest":
            return None

        reply = self.backend.api.exchange(method, path, body, headers)
        seen["status"] = reply.status
        if effect == "gatewayError":
            return Reply(502, JSON_TYPE, b'{"message":"Internal Server Error"}')
        if fault and effect == "alter" and reply.status < 300:
            return Reply(reply.status, reply.headers, fault.altered(reply.body))
        return None if effect == "loseReply" else reply


class Handler(BaseHTTPRequestHandler):
    """Speaks HTTP/1.0, so that no HTTP library quietly repeats a request that died on a reused connection."""

    server: Proxy

    def serve(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path.startswith(CONTROLS):
            self.answer(self.control(body))
            return
        headers = {k.lower(): v for k, v in self.headers.items() if k.lower() not in OF_ONE_CONNECTION}
        if reply := self.server.forward(self.command, self.path, body, headers):
            self.answer(reply)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = serve

    def control(self, body: bytes) -> Reply:
        try:
            result = self.server.control(self.path.removeprefix(CONTROLS), json.loads(body))
        except (KeyError, RuntimeError, TypeError, ValueError) as error:
            return Reply(500, [], repr(error).encode())
        return Reply(200, JSON_TYPE, json.dumps(result).encode())

    def answer(self, reply: Reply) -> None:
        self.send_response_only(reply.status)
        for name, value in reply.headers:
            if name.lower() not in OF_ONE_CONNECTION:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(reply.body)))
        self.send_header("Connection", "close")
        # A test may have stopped waiting.
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(reply.body)


@contextmanager
def serving(backend: Backend) -> Iterator[str]:
    """Gives the proxy's address."""
    with Proxy(backend) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{proxy.server_port}"
        finally:
            proxy.shutdown()
