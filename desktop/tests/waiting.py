"""Waits for what a program does in its own time."""

import time
from collections.abc import Callable
from typing import TypeVar

Found = TypeVar("Found")


def until(what: str, find: Callable[[], Found | None], seconds: float = 60) -> Found:
    """The first answer of `find` that is true. `what` names it if there is none in time."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {seconds} seconds for {what}.")
        time.sleep(0.3)
    return found
