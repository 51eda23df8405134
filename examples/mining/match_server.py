"""A match server: it burns a player's fuel and pays them in ore.

A player sends `POST /matches/ID` with their Forja token. The server holds a service key, in
FORJA_KEY, and the rules of the match. Forja holds everything that the player owns.
"""

import json
import os
import re
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import TypeVar

from forja_client import AuthenticatedClient
from forja_client.api.account import me
from forja_client.api.catalog import read_item
from forja_client.api.inventory import read_inventory
from forja_client.api.server import transact
from forja_client.models import (
    Bundle,
    BundleCurrencies,
    Problem,
    Taking,
    TakingCurrencies,
    TransactionRequest,
)

FORJA_URL = os.environ["FORJA_URL"]
FUEL_PER_MATCH = 10
ORE_PER_FUEL_BY_HAND = 5

Reply = TypeVar("Reply")


class Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


def accepted(reply: Reply | Problem | None) -> Reply:
    if isinstance(reply, Problem):
        raise Refused(reply)
    assert reply is not None
    return reply


def ore_per_fuel(player: AuthenticatedClient) -> int:
    """That of the best drill in the bag, by the catalog's metadata."""
    bag = accepted(read_inventory.sync(client=player)).bag
    drill_ids = {copy.item_id for copy in bag if copy.type_ == "drill"}
    drills = [accepted(read_item.sync(item_id, client=player)) for item_id in drill_ids]
    rates = [int(drill.metadata["orePerFuel"]) for drill in drills if drill.metadata]
    return max(rates, default=ORE_PER_FUEL_BY_HAND)


def play(match_id: str, player: AuthenticatedClient, studio: AuthenticatedClient) -> dict[str, object]:
    player_id = accepted(me.sync(client=player)).player_id
    ore = FUEL_PER_MATCH * ore_per_fuel(player)
    trade = TransactionRequest(
        reason=f"Match {match_id}",
        take=Taking(currencies=TakingCurrencies.from_dict({"fuel": FUEL_PER_MATCH})),
        give=Bundle(currencies=BundleCurrencies.from_dict({"ore": ore})),
    )
    # A match that is reported twice has the same key both times, and so pays once.
    done = transact.sync(player_id, client=studio, body=trade, idempotency_key=f"{player_id}-{match_id}")
    return {"mined": ore, "wallet": accepted(done).wallet.to_dict()["currencies"]}


class Matches(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        route = re.fullmatch(r"/matches/([0-9A-Za-z-]{1,64})", self.path)
        token = re.fullmatch(r"Bearer ([!-~]+)", self.headers.get("Authorization", ""))
        if not route:
            return self.answer(HTTPStatus.NOT_FOUND, {"code": "NOT_FOUND"})
        if not token:
            return self.answer(HTTPStatus.UNAUTHORIZED, {"code": "UNAUTHENTICATED"})
        try:
            with (
                AuthenticatedClient(FORJA_URL, token[1]) as player,
                AuthenticatedClient(FORJA_URL, os.environ["FORJA_KEY"]) as studio,
            ):
                self.answer(HTTPStatus.OK, play(route[1], player, studio))
        except Refused as refusal:
            self.answer(refusal.problem.status, {"code": refusal.problem.code})

    def answer(self, status: int, body: dict[str, object]) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode() + b"\n")


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(os.environ["MATCH_PORT"])), Matches).serve_forever()
