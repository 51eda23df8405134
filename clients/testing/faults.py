"""The ways in which the proxy spoils a request."""

import json
from dataclasses import dataclass, field
from typing import Any

EFFECTS = ("loseRequest", "loseReply", "gatewayError", "alter")


@dataclass
class Fault:
    method: str
    path: str
    effect: str
    times: int = 1
    alter: list[str] = field(default_factory=list)
    set: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.effect not in EFFECTS:
            raise ValueError(f"the effect has to be one of {EFFECTS}")

    def applies_to(self, method: str, path: str) -> bool:
        return self.times > 0 and method == self.method and path.startswith(self.path)

    def altered(self, body: bytes) -> bytes:
        document = json.loads(body)
        for pointer in self.alter:
            parent, key = _locate(document, pointer)
            parent[key] = _another(parent[key])
        for pointer, value in self.set.items():
            parent, key = _locate(document, pointer)
            parent[key] = value
        return json.dumps(document).encode()


def _locate(node: Any, pointer: str) -> tuple[Any, str | int]:
    step, deeper, rest = pointer.removeprefix("/").partition("/")
    key = int(step) if isinstance(node, list) else step
    return _locate(node[key], rest) if deeper else (node, key)


def _another(value: object) -> object:
    match value:
        case bool():
            return not value
        case int() | float():
            return value + 1
        case str():
            return ("1" if value.startswith("0") else "0") + value[1:]
    raise ValueError(f"{value!r} cannot be altered; use `set`")
