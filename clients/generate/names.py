"""Respells the document's names, which come in snake, camel and upper case."""

import re

_WORD = re.compile(r"[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z0-9]+")


def pascal(name: str) -> str:
    """`FREE_SPIN`, `free_spin` and `freeSpin` all give `FreeSpin`."""
    return "".join(word.capitalize() for word in _WORD.findall(name))


def camel(name: str) -> str:
    spelled = pascal(name)
    return spelled[:1].lower() + spelled[1:]
