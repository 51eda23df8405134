"""What a test needs done by staff, by Mercado Pago or by the clock."""

from collections.abc import Callable
from urllib.parse import urlsplit

from .backend import Backend, Json

FREE_SPINS_BET_CENTS = 300
REASON = {"reason": "a client's test"}


def open_free_spins_pool(backend: Backend) -> None:
    prize = {"count": 1, "freeSpins": True, "winTenths": 470}
    terms = {"betCents": FREE_SPINS_BET_CENTS, "prizes": [prize], "tickets": 50, "lanes": 1}
    pool = backend.post_as_admin("slots/25/pools", terms | {"booksPerLane": 100})
    backend.post_as_admin(f"slots/25/pools/{pool['id']}/open", REASON)


def _clock(backend: Backend, request: Json) -> Json:
    return backend.advance(request["advanceSeconds"])


def _grant(backend: Backend, request: Json) -> Json:
    gift = {name: value for name, value in request.items() if name != "playerId"}
    return backend.post_as_admin(f"players/{request['playerId']}/grant", REASON | gift)


def _consent(backend: Backend, request: Json) -> Json:
    page = urlsplit(request["authorizationUrl"])
    consented = backend.sandbox.exchange("GET", f"{page.path}?{page.query}&approve=1", b"", {})
    callback = urlsplit({name.lower(): value for name, value in consented.headers}["location"])
    linked = backend.api.exchange("GET", f"{callback.path}?{callback.query}", b"", {})
    if linked.status >= 400:
        raise RuntimeError(f"linking answered {linked.status}: {linked.body.decode()}")
    return {}


def _pay(backend: Backend, request: Json) -> Json:
    backend.sandbox.post(f"/_sandbox/payments/{request['paymentId']}/pay", {})
    return backend.advance(0)


BY_NAME: dict[str, Callable[[Backend, Json], Json]] = {
    "clock": _clock,
    "grant": _grant,
    "consent": _consent,
    "pay": _pay,
}
