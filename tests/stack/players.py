"""An owner and players, who use a deployed stack through its API."""

import json
import time
import uuid
from dataclasses import dataclass, replace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pyotp
from emulator import PASSWORD, wait_until

OWNER = "owner@example.com"
SWORD = "espada-ferro"


@dataclass(frozen=True)
class Client:
    url: str
    email: str = ""
    token: str = ""
    id: str = ""

    def call(self, route, body=None, status=200):
        method, path = route.split(" ")
        headers = {"content-type": "application/json", "idempotency-key": str(uuid.uuid4())}
        headers |= {"authorization": f"Bearer {self.token}"} if self.token else {}
        data = None if body is None else json.dumps(body).encode()
        try:
            reply = build_opener(ProxyHandler({})).open(
                Request(self.url + path, data, headers, method=method)
            )
        except HTTPError as refusal:
            reply = refusal
        answer = json.loads(reply.read() or "null")
        assert reply.status == status, f"{route}: {reply.status} {answer}"
        return answer

    def with_session(self, email, session):
        client = replace(self, email=email, token=session["token"])
        return replace(client, id=client.call("GET /api/me")["playerId"])

    def log_in(self, email, **more):
        login = {"email": email, "password": PASSWORD, **more}
        return self.with_session(email, Client(self.url).call("POST /api/auth/login", login))

    def register(self, name):
        email = f"{name}@example.com"
        form = {"email": email, "password": PASSWORD, "displayName": name, "birthDate": "1990-05-17"}
        return self.with_session(email, Client(self.url).call("POST /api/auth/register", form))

    def act(self, route, **body):
        """As a member of staff."""
        return self.call(route, {"reason": "A rehearsal", **body})


class Owner:
    """Enrols a second factor, and logs in with it wherever that account is."""

    def __init__(self, url):
        first = Client(url).log_in(OWNER)
        self.codes = pyotp.TOTP(first.call("POST /api/auth/totp", {"password": PASSWORD})["secret"])
        self.last_code = self.codes.now()
        first.call("POST /api/auth/totp/confirm", {"code": self.last_code})

    def at(self, url):
        wait_until(lambda: self.codes.now() != self.last_code, "there is a new code")
        self.last_code = self.codes.now()
        return Client(url).log_in(OWNER, totpCode=self.last_code)


def open_the_games(owner):
    asks_nothing = {"requireConfirmedAge": False, "requireConfirmedEmail": False}
    owner.act("PUT /api/admin/switches", upgrades=True, slot=True, resume=["market"], **asks_nothing)
    # Until every function has read the switches again.
    time.sleep(4)


def grant(owner, player, **gift):
    return owner.act(f"POST /api/admin/players/{player.id}/grant", **gift)


def upgrade(player, status=200):
    return player.call("POST /api/upgrades", {"fromItemId": SWORD, "toItemId": "lamina-capitao"}, status)


def use_every_function(owner, player):
    """Returns the ids of the rolls that it made."""
    swords = grant(owner, player, creditsCents=1000, items=[{"itemId": SWORD, "quantity": 20}])["items"]
    player.call("PUT /api/me/limits", {"dailyLossCents": 100_000, "dailyMinutes": 600})
    pair, nine = [sword["id"] for sword in swords[:2]], [sword["id"] for sword in swords[2:11]]
    rolls = [
        player.call("POST /api/crafting/fusion", {"inventoryItemIds": pair}),
        player.call("POST /api/crafting/synthesis", {"inventoryItemIds": nine}),
        player.call("POST /api/slots/25/spin", {"betCents": 100}),
    ]
    player.call("POST /api/crafting/alchemy", {"inventoryItemIds": [swords[11]["id"]]})
    rolls = [each["fairness"]["rollId"] for each in [*rolls, upgrade(player)]]
    for path in [
        "/api/ledger",
        "/api/catalog/items",
        "/api/slots/25",
        "/api/market/listings",
        "/api/market/buy-orders",
        "/api/mercadopago/link",
        "/api/orders",
        "/api/notifications",
        "/api/cash-outs",
        "/api/stages",
        "/api/camp",
        "/api/ads",
        "/api/me/export",
        "/api/exchanges",
        "/api/market/auctions",
        "/api/upgrades/history",
        *(f"/api/ledger/{roll}/receipt" for roll in rolls),
        *(f"/api/rolls/{roll}/verify" for roll in rolls),
    ]:
        player.call(f"GET {path}")
    key = owner.act("POST /api/admin/keys", name="matches", scopes=["economy"])["key"]
    prize = {"reason": "A match", "give": {"currencies": {"gold": 5}}}
    Client(player.url, token=key).call(f"POST /api/server/players/{player.id}/transactions", prize)
    for path in [
        "dashboard",
        "orders",
        "queues/dead-letters",
        f"reports/monthly?month={time.strftime('%Y-%m')}",
    ]:
        owner.call(f"GET /api/admin/{path}")
    # The stack has no Mercado Pago secrets.
    Client(player.url).call("POST /api/webhooks/mercadopago?data.id=1", {}, status=503)
    return rolls
