"""Stocks a backend, and gives a request that succeeds there for the operations that need one.

Random ids name nothing, so without these most replies would be refusals. Schemathesis also breaks
them a field at a time, so that the broken field is the only reason to refuse.
"""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from itertools import cycle

from backend import ADMIN_EMAIL, PASSWORD, Backend, Json

REASON = {"reason": "test"}
SWORD, BOOTS, GEM, IRON, BOX = (
    "espada-ferro",
    "botas-silenciosas",
    "rubi",
    "barra-ferro",
    "bau-madeira",
)
CASH_OUT = {"amountCents": 2000, "pixKey": "aurora@example.com"}
# No starter pool sells this bet, or a small multiple of it.
BET = 300
SMALL_POOL = {
    "betCents": BET,
    "tickets": 50,
    "lanes": 1,
    "booksPerLane": 2,
    "prizes": [{"winTenths": 470, "freeSpins": True, "count": 1}],
}
EXCHANGE = {
    "name": "Sorte",
    "cost": {"currencies": {"gold": 1}},
    "outcomes": [{"weight": 1, "give": {"items": [{"itemId": item}]}} for item in (GEM, SWORD)],
}
SAO_PAULO = timezone(timedelta(hours=-3))

# By operation id: its parameters by name, and its body under "body".
Examples = dict[str, Json]


@dataclass(frozen=True)
class World:
    owner: Json
    player: Json
    examples: Examples


class Stage:
    """Two rich players who can trade with each other, and the owner."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.owner = backend.log_in(ADMIN_EMAIL)
        self.player, self.other = self.trader(), self.trader()

    def post(self, path: str, body: Json | None = None, by: Json | None = None) -> Json:
        return self.backend.call(f"POST /api/{path}", body, by or self.player)

    def admin(self, path: str, body: Json) -> Json:
        return self.post(f"admin/{path}", body, self.owner)

    def grant(self, to: Json, gift: Json) -> Json:
        return self.admin(f"players/{to['playerId']}/grant", REASON | gift)

    def trader(self) -> Json:
        trader = self.backend.register()
        stacks = [{"itemId": item, "quantity": 200} for item in (GEM, IRON, BOX)]
        wallet = {"gold": 10**8, "diamonds": 10**6, "creditsCents": 10**6}
        self.grant(trader, wallet | {"merchantPassDays": 30, "premiumDays": 30, "items": stacks})
        consent = self.post("mercadopago/connect", by=trader)["authorizationUrl"]
        self.backend.send(f"GET {consent}&approve=1")
        self.backend.call("PUT /api/market/shop", {"name": f"Loja {trader['email'][:8]}"}, trader)
        return trader

    def copies(self, item: str, quantity: int) -> list[str]:
        received = self.grant(self.player, {"items": [{"itemId": item, "quantity": quantity}]})
        return [copy["id"] for copy in received["items"]]

    def hero(self, of: Json, vocation: str) -> str:
        return self.post("heroes", {"vocation": vocation}, of)["heroId"]

    def listing(self, by: Json) -> str:
        return self.post("market/listings", {"itemId": IRON, "quantity": 1, "priceCents": 500}, by)[
            "id"
        ]

    def order(self, product: str = "diamonds-1000") -> str:
        return self.post("payments/pix", {"productId": product})["orderId"]

    def pool(self, bet: int, *steps: str) -> str:
        pool = self.admin("slots/25/pools", SMALL_POOL | {"betCents": bet})["id"]
        for step in steps:
            self.admin(f"slots/25/pools/{pool}/{step}", REASON)
        return pool

    def mailed_token(self, account: Json) -> str:
        mail = self.backend.call("GET /_dev/mail")["messages"]
        text = [message["text"] for message in mail if message["to"] == account["email"]][-1]
        return re.findall(r"token=(\S+)", text)[0]


def accounts(stage: Stage) -> Examples:
    backend = stage.backend
    new, forgetful, leaving = backend.register(), backend.register(), backend.register()
    stage.post("auth/password-reset", {"email": forgetful["email"]})
    password = {"password": PASSWORD}
    person = {"email": "new@example.com", "displayName": "Aurora", "birthDate": "1990-05-17"}
    received = stage.post(
        "messages", {"toPlayerId": stage.player["playerId"], "text": "Oi"}, stage.other
    )
    return {
        "register": {"body": person | password},
        "log_in": {"body": {"email": new["email"]} | password},
        "sign_in_as_guest": {"body": {"deviceSecret": "s" * 32}},
        "refresh": {"body": {"refreshToken": new["refreshToken"]}},
        "log_out": {"body": {"refreshToken": leaving["refreshToken"]}},
        "confirm_email": {"body": {"token": stage.mailed_token(new)}},
        "ask_for_reset": {"body": {"email": leaving["email"]}},
        "reset_password": {"body": {"token": stage.mailed_token(forgetful)} | password},
        "change_password": {"body": {"currentPassword": PASSWORD, "newPassword": PASSWORD + "!"}},
        "begin_enrolment": {"body": password},
        "erase_my_account": {"body": password},
        "set_client_seed": {"body": {"clientSeed": "mine"}},
        "pause": {"body": {"hours": 24}},
        "exclude_self": {"body": {"days": 365}},
        "send_message": {"body": {"toPlayerId": stage.other["playerId"], "text": "Olá"}},
        "mark_message_read": {"id": received["id"]},
        "report_abuse": {"body": {"playerId": stage.other["playerId"]} | REASON},
        "block": {"id": new["playerId"]},
        "unblock": {"id": new["playerId"]},
        "subscribe": {"body": {"fcmToken": "device"}},
        "unsubscribe": {"id": stage.post("notifications/push", {"fcmToken": "old"})["id"]},
    }


def goods(stage: Stage) -> Examples:
    worn, kept, scrap, socketed, *fused = stage.copies(SWORD, 7)
    hero = stage.backend.call("GET /api/camp", by=stage.player)["heroes"][0]["id"]
    stage.post("crafting/gems/add", {"inventoryItemId": socketed, "gemItemId": GEM})
    stage.post("hunt/start", {"stageId": "floresta"})
    return {
        "read_item": {"id": SWORD},
        "lock": {"body": {"inventoryItemIds": [kept]}},
        "unlock": {"body": {"inventoryItemIds": [kept]}},
        "move_copies": {"body": {"inventoryItemIds": [kept], "to": "bag"}},
        "break_down": {"body": {"inventoryItemIds": [scrap]}},
        "fuse": {"body": {"inventoryItemIds": fused[:2]}},
        "synthesise": {"body": {"inventoryItemIds": stage.copies(BOOTS, 9)}},
        "add_gem": {"body": {"inventoryItemId": kept, "gemItemId": GEM}},
        "remove_gem": {"body": {"inventoryItemId": socketed, "socket": 0, "recover": True}},
        "open_loot_boxes": {"body": {"itemId": BOX}},
        "recruit_hero": {"body": {"vocation": "mage"}},
        "equip_hero": {"id": hero, "body": {"inventoryItemId": worn}},
        "unequip_hero": {"id": hero, "body": {"slot": "mainHand"}},
        "learn_skill": {"id": hero, "body": {"skillId": "treino"}},
        "reset_skills": {"id": hero},
        "set_party": {"body": {"heroIds": [hero]}},
        "buy_pet": {"body": {"petId": "lobinho"}},
        "buy_rune": {"body": {"runeId": "furia"}},
        "quote_hunt": {"stageId": "floresta"},
        "start_hunt": {"body": {"stageId": "floresta"}},
        "claim_hunt": {"body": {"clientSeed": "mine"}},
    }


def bets(stage: Stage) -> Examples:
    pair = {"fromItemId": SWORD, "toItemId": "lamina-capitao"}
    staked, played = stage.copies(SWORD, 2)
    upgrade = stage.post("upgrades", {"inventoryItemId": played, "toItemId": pair["toItemId"]})[
        "upgradeId"
    ]
    closed = stage.pool(BET, "open")
    spin = stage.post("slots/25/spin", {"betCents": BET})["round_id"]
    stage.admin(f"slots/25/pools/{closed}/close", REASON)
    stage.pool(BET, "open")
    return {
        "quote_upgrade": pair,
        "play_upgrade": {"body": {"inventoryItemId": staked, "toItemId": pair["toItemId"]}},
        "verify_upgrade": {"id": upgrade},
        "verify_roll": {"id": upgrade},
        "read_receipt": {"id": upgrade},
        "read_log_tile": {"path": "0/000.p/1"},
        "spin": {"body": {"betCents": BET}},
        "recall_round": {"id": spin},
        "read_pool": {"id": closed},
        "list_books": {"id": closed},
        "read_book_log": {"id": closed, "lane": 0, "book": 0},
    }


def market(stage: Stage) -> Examples:
    player, other = stage.player, stage.other
    wanted = {"itemId": IRON, "quantity": 50, "unitPriceGold": 10}
    theirs, mine = (stage.post("market/buy-orders", wanted, by)["id"] for by in (other, player))
    terms = {"hours": 1, "priceGold": 100}
    to_rent, to_withdraw = (
        stage.post("market/rentals", terms | {"heroId": stage.hero(by, "mage")}, by)["id"]
        for by in (other, player)
    )
    return {
        "create_listing": {"body": {"itemId": IRON, "quantity": 1, "priceCents": 500}},
        "read_listing": {"id": stage.listing(other)},
        "cancel_listing": {"id": stage.listing(player)},
        "read_prices": {"id": IRON},
        "name_my_shop": {"body": {"name": "Bigorna"}},
        "read_shop": {"id": other["playerId"]},
        "create_pix": {"body": {"listingId": stage.listing(other)}},
        "read_order": {"id": stage.order()},
        "cancel_order": {"id": stage.order("premium-30")},
        "place_buy_order": {"body": wanted},
        "read_buy_order": {"id": theirs},
        "fill_buy_order": {"id": theirs, "body": {"quantity": 1}},
        "cancel_buy_order": {"id": mine},
        "offer_rental": {"body": terms | {"heroId": stage.hero(player, "archer")}},
        "rent_hero": {"id": to_rent},
        "withdraw_rental": {"id": to_withdraw},
        "request_cash_out": {"body": CASH_OUT},
        "cancel_cash_out": {"id": stage.post("cash-outs", CASH_OUT)["id"]},
    }


def traders(stage: Stage) -> Examples:
    player, other = stage.player, stage.other
    in_gold = {"currency": "gold", "price": 100}
    for_gold = stage.post("market/listings", {"itemId": IRON, "quantity": 1} | in_gold, other)["id"]
    batched, auctioned, withdrawn = stage.copies(SWORD, 3)
    theirs = stage.grant(other, {"items": [{"itemId": SWORD}]})["items"][0]["id"]
    terms = {"currency": "gold", "startingBid": 10, "hours": 1}
    auction = stage.post("market/auctions", terms | {"inventoryItemId": theirs}, other)["id"]
    mine = stage.post("market/auctions", terms | {"inventoryItemId": withdrawn})["id"]

    def offer(by: Json, to: Json) -> str:
        wanted = {"listingId": stage.listing(to), "priceCents": 400}
        return stage.post("market/offers", wanted, by)["id"]

    return {
        "create_listings": {"body": {"inventoryItemIds": [batched], "priceCents": 500}},
        "reprice_listing": {"id": stage.listing(player), "body": {"priceCents": 600}},
        "buy_listing": {"id": for_gold, "body": {"quantity": 1, "expectedPrice": 100}},
        "read_price_hints": {"id": IRON},
        "make_offer": {"body": {"listingId": stage.listing(other), "priceCents": 400}},
        "accept_offer": {"id": offer(other, player)},
        "decline_offer": {"id": offer(other, player)},
        "withdraw_offer": {"id": offer(player, other)},
        "watch_item": {"id": IRON, "body": {"priceCents": 100}},
        "stop_watching": {"id": IRON},
        "open_auction": {"body": terms | {"inventoryItemId": auctioned}},
        "read_auction": {"id": auction},
        "place_bid": {"id": auction, "body": {"amount": 10}},
        "cancel_auction": {"id": mine},
    }


def back_office(stage: Stage) -> Examples:
    cashing_out = cycle((stage.player, stage.other))

    def cash_out(*steps: str) -> str:
        # One player may have only a few waiting.
        request = stage.post("cash-outs", CASH_OUT, next(cashing_out))["id"]
        for step in steps:
            stage.admin(f"cash-outs/{request}/{step}", {})
        return request

    now = datetime.now(SAO_PAULO)
    month = {"month": f"{now:%Y-%m}"}
    last_minute = {"from": (now - timedelta(minutes=1)).isoformat(), "to": now.isoformat()}
    player = {"id": stage.player["playerId"]}
    bystander = {"id": stage.backend.register()["playerId"]}
    order = {"id": stage.order(), "body": REASON}
    newcomer = {"email": "moved@example.com", "displayName": "A", "birthDate": "1990-05-17"}
    return {
        "read_player": player,
        "read_players_ledger": player,
        "grant": player
        | {"body": REASON | {"gold": 1, "items": [{"itemId": IRON, "quantity": 1}]}},
        "confirm_age": player | {"body": REASON},
        "ban": bystander | {"body": REASON},
        "set_role": bystander | {"body": REASON | {"role": "support"}},
        "remove_second_factor": bystander | {"body": REASON},
        "trace_copy": {"id": stage.copies(SWORD, 1)[0]},
        "broadcast": {"body": {"text": "Olá"}},
        "make_invitations": {"body": {"count": 1}},
        "import_players": {"body": {"players": [newcomer]}},
        "approve_cash_out": {"id": cash_out()},
        "claim_cash_out": {"id": cash_out()},
        "pay_cash_out": {"id": cash_out("claim"), "body": {"receiptId": "E" + "1" * 31}},
        "release_cash_out": {"id": cash_out("claim")},
        "reject_cash_out": {"id": cash_out(), "body": REASON},
        "read_case": {"id": order["id"]},
        **dict.fromkeys(
            ("close_dispute", "deliver_order", "refund_order", "release_order", "settle_order"),
            order,
        ),
        "redrive": {"body": REASON | {"queue": "events"}},
        "replay_events": {"body": REASON | last_minute},
        **dict.fromkeys(("read_monthly_report", "download_monthly_report", "reconcile"), month),
        "build_round": {"body": {"betCents": BET, "ticketWinCents": 0}},
        "create_pool": {"body": SMALL_POOL},
        "open_pool": {"id": stage.pool(2 * BET), "body": REASON},
        "close_pool": {"id": stage.pool(5 * BET, "open"), "body": REASON},
        "set_switches": {"body": REASON | {"maintenance": True}},
    }


def safeguards(stage: Stage) -> Examples:
    def set_threshold(cents: int | None) -> None:
        switches = REASON | {"approvalAboveCents": cents}
        stage.backend.call("PUT /api/admin/switches", switches, stage.owner)

    colleague = stage.backend.register()
    role = REASON | {"role": "finance"}
    stage.backend.call(f"PUT /api/admin/staff/{colleague['playerId']}", role, stage.owner)
    set_threshold(0)
    grant = f"admin/players/{stage.other['playerId']}/grant"
    to_approve, to_reject = (
        stage.post(grant, REASON | {"gold": 1}, colleague)["approvalId"] for _ in range(2)
    )
    set_threshold(None)
    child = {"email": "child@example.com", "displayName": "Bia", "birthDate": "2020-01-01"}
    minor = stage.post("auth/register", child | {"password": PASSWORD})
    report = stage.post("abuse-reports", {"playerId": stage.other["playerId"]} | REASON)
    return {
        "approve_request": {"id": to_approve, "body": REASON},
        "reject_request": {"id": to_reject, "body": REASON},
        "record_guardian_consent": {"id": minor["playerId"], "body": REASON},
        "close_abuse_report": {"id": report["id"], "body": REASON},
    }


def content(stage: Stage) -> Examples:
    published = stage.backend.call("GET /api/admin/content", by=stage.owner)
    rules = published["rules"]
    examples: Examples = {
        "import_content": {"body": published},
        "put_items": {"body": {"items": published["items"][:1]}},
        "import_price_list": {"body": "id,name,value\nrelic,Relic,10.00\n"},
        "retire_item": {"id": "relic"},
        "roll_back": {"body": {"revision": 1}},
        "put_quality": {"id": "common", "body": rules["qualities"]["common"]},
        "put_bases": {"id": "mainHand", "body": {"bases": rules["synthesis"]["mainHand"]}},
    }
    return examples | {
        operation: {"id": next(iter(rules[section]))}
        | ({"body": next(iter(rules[section].values()))} if operation.startswith("put_") else {})
        for section, operations in {
            "affixes": ("put_affix", "retire_affix"),
            "difficulties": ("put_difficulty", "remove_difficulty"),
            "dropTables": ("put_drop_table", "remove_drop_table"),
            "lootBoxes": ("put_loot_box", "remove_loot_box"),
            "monsters": ("put_monster", "remove_monster"),
            "pets": ("put_pet", "remove_pet"),
            "runes": ("put_rune", "remove_rune"),
            "skills": ("put_skill", "remove_skill"),
            "stages": ("put_stage", "remove_stage"),
        }.items()
        for operation in operations
    }


def exchanging(stage: Stage) -> Examples:
    stage.backend.call("PUT /api/admin/content/exchanges/luck", EXCHANGE, stage.owner)
    return {"make_exchange": {"id": "luck", "body": {"times": 2}}}


def studio(stage: Stage) -> Examples:
    dates = {"startsAt": "2090-01-01T00:00:00Z", "endsAt": "2090-01-02T00:00:00Z"}
    event = {"name": "Festa", "changes": {}} | dates
    key = REASON | {"name": "server", "scopes": ["economy"]}
    for path, body in (("exchanges/luck", EXCHANGE), ("events/feast", event)):
        stage.backend.call(f"PUT /api/admin/content/{path}", body, stage.owner)
    return {
        "create_key": {"body": key},
        "revoke_key": {"id": stage.admin("keys", key)["id"]},
        "transact_as_staff": {
            "id": stage.player["playerId"],
            "Idempotency-Key": "correction",
            "body": REASON | {"take": EXCHANGE["cost"]},
        },
        "put_currency": {"id": "ore", "body": {"name": "Ore"}},
        "put_exchange": {"id": "luck", "body": EXCHANGE},
        "remove_exchange": {"id": "luck"},
        "put_event": {"id": "feast", "body": event},
        "remove_event": {"id": "feast"},
    }


def for_players(backend: Backend) -> World:
    stage = Stage(backend)
    examples = accounts(stage) | goods(stage) | bets(stage) | market(stage) | traders(stage)
    examples |= exchanging(stage)
    return World(stage.owner, stage.player, examples)


def for_staff(backend: Backend) -> World:
    stage = Stage(backend)
    examples = back_office(stage) | safeguards(stage) | studio(stage) | content(stage)
    return World(stage.owner, stage.player, examples)
