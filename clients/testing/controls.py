"""What a test needs done by staff, by Mercado Pago or by the clock."""

from collections.abc import Callable
from urllib.parse import urlsplit

from .backend import Backend, Json

FREE_SPINS_BET_CENTS = 300
MULTIPLIER_BET_CENTS = 400
REASON = {"reason": "a client's test"}


def open_pools(backend: Backend) -> None:
    _open_pool(backend, FREE_SPINS_BET_CENTS, 50, {"winTenths": 470, "freeSpins": True})
    _open_pool(backend, MULTIPLIER_BET_CENTS, 60, {"winTenths": 564, "freeSpins": False})


def _open_pool(backend: Backend, bet_cents: int, tickets: int, only_prize: Json) -> None:
    terms = {"betCents": bet_cents, "prizes": [only_prize | {"count": 1}], "tickets": tickets}
    pool = backend.call_as_admin("POST", "slots/25/pools", terms | {"lanes": 1, "booksPerLane": 100})
    backend.call_as_admin("POST", f"slots/25/pools/{pool['id']}/open", REASON)


def offer_lucky_dip(backend: Backend) -> None:
    outcomes = [{"weight": 1, "give": {"items": [{"itemId": item}]}} for item in ("rubi", "barra-ferro")]
    exchange = {"name": "Lucky dip", "cost": {"currencies": {"gold": 1}}, "outcomes": outcomes}
    backend.call_as_admin("PUT", "content/exchanges/lucky-dip", exchange)


def _clock(backend: Backend, request: Json) -> Json:
    return backend.advance(request["advanceSeconds"])


def _grant(backend: Backend, request: Json) -> Json:
    gift = {name: value for name, value in request.items() if name != "playerId"}
    return backend.call_as_admin("POST", f"players/{request['playerId']}/grant", REASON | gift)


def _consent(backend: Backend, request: Json) -> Json:
    page = urlsplit(request["authorizationUrl"])
    consented = backend.sandbox.exchange("GET", f"{page.path}?{page.query}&approve=1", b"", {})
    callback = urlsplit({name.lower(): value for name, value in consented.headers}["location"])
    linked = backend.api.exchange("GET", f"{callback.path}?{callback.query}", b"", {})
    if linked.status >= 400:
        raise RuntimeError(f"linking answered {linked.status}: {linked.body.decode()}")
    return {}


def _pay(backend: Backend, request: Json) -> Json:
    backend.sandbox.call("POST", f"/_sandbox/payments/{request['paymentId']}/pay", {})
    return backend.advance(0)


BY_NAME: dict[str, Callable[[Backend, Json], Json]] = {
    "clock": _clock,
    "grant": _grant,
    "consent": _consent,
    "pay": _pay,
}
