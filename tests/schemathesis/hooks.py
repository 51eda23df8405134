"""Loaded by Schemathesis: chooses which requests go and who sends them, and notes the answers."""

import json
import random
import time
from collections import Counter
from pathlib import Path
from typing import Any

import schemathesis
from backend import Backend, Json
from schemathesis import AuthContext, Case, HookContext, Response

# Each of these locks its sender out of something, so it has an account to itself.
SPOILERS = {
    "begin_enrolment",
    "change_password",
    "confirm_enrolment",
    "erase_my_account",
    "exclude_self",
    "pause",
    "set_limits",
    "unlink",
}
# After one of these succeeds, the sender's token is void.
ENDS_SESSION = {"change_password", "erase_my_account"}
# An access token lasts 15 minutes, and a long run outlasts it.
TOKEN_SECONDS = 600
MAX_KEY_CHARS = 128

settings = json.loads(Path("settings.json").read_text())
backend = Backend(settings["url"])
sessions: dict[str, tuple[Json, float]] = {}
used_keys: set[str] = set()
boundary_cases: Counter[str] = Counter()


def operation_id(case: Case) -> str:
    return case.operation.definition.raw["operationId"]


def token_for(case: Case) -> str:
    name = operation_id(case)
    if name not in SPOILERS:
        name = "owner" if case.operation.path.startswith("/api/admin/") else "player"
    if name not in sessions or time.monotonic() > sessions[name][1]:
        account = backend.register() if name in SPOILERS else backend.log_in(settings[name])
        sessions[name] = account, time.monotonic() + TOKEN_SECONDS
    return sessions[name][0]["token"]


@schemathesis.auth(refresh_interval=None)
class Bearer:
    def get(self, case: Case, context: AuthContext) -> str:
        return token_for(case)

    def set(self, case: Case, data: str, context: AuthContext) -> None:
        case.headers["Authorization"] = f"Bearer {data}"


def keep_pushes_on_loopback(case: Case) -> None:
    """The server posts to a subscription's endpoint, so it is never given a generated one."""
    subscription = case.body.get("webPush") if isinstance(case.body, dict) else None
    if isinstance(subscription, dict) and isinstance(subscription.get("endpoint"), str):
        subscription["endpoint"] = f"{backend.url}/push"
    # Serde also reads a struct from a list of its fields.
    elif isinstance(subscription, list) and subscription and isinstance(subscription[0], str):
        subscription[0] = f"{backend.url}/push"


def avoid_used_key(case: Case) -> None:
    """Generated keys repeat, and the 409 for that would hide what the rest of the request gets."""
    key = case.headers.get("Idempotency-Key")
    if isinstance(key, str) and 1 <= len(key) <= MAX_KEY_CHARS:
        if key in used_keys:
            key = case.headers["Idempotency-Key"] = f"key-{len(used_keys)}"
        used_keys.add(key)


@schemathesis.hook
def filter_case(context: HookContext, case: Case) -> bool:
    """Samples the coverage phase, for each operation apart, so that a change to one moves no other."""
    if case.meta is None or case.meta.phase.name.value != "coverage":
        return True
    name = operation_id(case)
    boundary_cases[name] += 1
    # The whole content file has some 2,000 cases, each of which is slow. 1 still sends all.
    share = settings["share"] ** (4 if name == "import_content" else 1)
    return random.Random(f"{settings['seed']} {name} {boundary_cases[name]}").random() < share


@schemathesis.hook
def before_call(context: HookContext, case: Case, kwargs: dict[str, Any]) -> None:
    keep_pushes_on_loopback(case)
    avoid_used_key(case)


@schemathesis.hook
def after_call(context: HookContext, case: Case, response: Response) -> None:
    if case.method.upper() != case.operation.method.upper():
        return
    name = operation_id(case)
    if name in ENDS_SESSION and response.status_code == 200:
        sessions.pop(name, None)
    with open("answers.jsonl", "a") as answers:
        print(json.dumps([name, response.status_code]), file=answers)
