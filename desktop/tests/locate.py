"""Prints where on the screen a control or a text is, from the accessibility tree.

The argument is a regular expression for its role and words, as in `push button: Log in`. With
`--scroll` it is first brought into view. This runs under Debian's own Python, which has the bindings.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pyatspi  # type: ignore[import-not-found]


def descendants(node: Any) -> Iterator[Any]:
    for child in filter(None, node):
        is_hidden_window = child.getRoleName() == "frame" and not is_showing(child)
        if not is_hidden_window:
            yield child
            yield from descendants(child)


def is_showing(node: Any) -> bool:
    return bool(node.getState().contains(pyatspi.STATE_SHOWING))


def describe(node: Any) -> str:
    words = node.name
    if not words:
        with suppress(NotImplementedError):
            words = node.queryText().getText(0, -1)
    focus = "focused " if node.getState().contains(pyatspi.STATE_FOCUSED) else ""
    return f"{focus}{node.getRoleName()}: {words}"


def main(pattern: str, scroll: bool) -> None:
    for node in descendants(pyatspi.Registry.getDesktop(0)):
        if re.search(pattern, describe(node)):
            component = node.queryComponent()
            if scroll:
                component.scrollTo(pyatspi.SCROLL_ANYWHERE)
            box = component.getExtents(pyatspi.DESKTOP_COORDS)
            print(box.x + box.width // 2, box.y + box.height // 2)
            return


if __name__ == "__main__":
    main(sys.argv[1], scroll="--scroll" in sys.argv[2:])
