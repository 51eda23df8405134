"""A client generated from `docs/openapi.json` reads what `forja dev` answers."""

import importlib
import json
import re
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import attrs
from tools import FORJA, REPOSITORY, backend, run, world

DOCUMENT = REPOSITORY / "docs/openapi.json"
PACKAGE = "forja_client"
SECONDS_OF_HUNTING = 600
MORE_THAN_A_BAG = 20


def model_names(values: list[Any]) -> set[str]:
    return {type(value).__name__ for value in values}


def variants_of(union: str) -> set[str]:
    choices = json.loads(DOCUMENT.read_bytes())["components"]["schemas"][union]["oneOf"]
    return {choice["$ref"].rpartition("/")[2] for choice in choices}


def unparsed(value: Any, place: str) -> Iterator[str]:
    """Where a model holds raw JSON, as the client leaves it when no variant of a union fits."""
    if isinstance(value, dict):
        yield place
    elif isinstance(value, list):
        for item in value:
            yield from unparsed(item, f"{place}[]")
    elif attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False)
        others = fields.pop("additional_properties", {})
        if fields:
            yield from (f"{place}.{name}, which is not documented" for name in others)
        for name, field in fields.items():
            yield from unparsed(field, f"{place}.{name}")


class Document(unittest.TestCase):
    def test_it_is_valid(self) -> None:
        run("openapi-spec-validator", DOCUMENT)

    def test_it_has_no_all_of(self) -> None:
        self.assertFalse('"allOf"' in DOCUMENT.read_text(encoding="utf-8"))


class GeneratedClient(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="forja-client-")))
        generate = ["openapi-python-client", "generate", "--fail-on-warning", "--meta", "none"]
        run(*generate, "--path", DOCUMENT, "--output-path", PACKAGE, folder=cls.folder)
        sys.path.append(str(cls.folder))
        cls.backend = cls.enterClassContext(backend.running(FORJA, cls.folder))

    def setUp(self) -> None:
        self.stage = world.Stage(self.backend)

    def call(self, operation: str, *path: str, by: backend.Json | None = None, **query: Any) -> Any:
        """Calls the generated function, and checks that its model holds the whole reply."""
        (file,) = (self.folder / PACKAGE / "api").glob(f"*/{operation}.py")
        module = importlib.import_module(f"{PACKAGE}.api.{file.parent.name}.{operation}")
        token = (by or self.stage.player)["token"]
        with importlib.import_module(PACKAGE).AuthenticatedClient(
            self.backend.url, token, httpx_args={"trust_env": False}
        ) as client:
            response = module.sync_detailed(*path, client=client, **query)
        self.assertEqual(list(unparsed(response.parsed, operation)), [])
        return response.parsed

    def publish(self, path: str, body: backend.Json) -> None:
        self.backend.call(f"PUT /api/admin/content/{path}", body, self.stage.owner)

    def test_the_inventory(self) -> None:
        (sword,) = self.stage.copies(world.SWORD, 1)

        inventory = self.call("read_inventory")

        self.assertEqual(model_names(inventory.bag), {"Copy"})
        self.assertIn(sword, [copy.id for copy in inventory.bag])
        self.assertEqual(model_names(inventory.pouch), {"Stack"})
        self.assertIn((world.IRON, 200), [(stack.item_id, stack.quantity) for stack in inventory.pouch])

    def test_a_mailbox_of_copies_and_stacks(self) -> None:
        self.stage.copies(world.SWORD, MORE_THAN_A_BAG)
        self.stage.copies(world.SWORD, MORE_THAN_A_BAG)
        self.overfill_the_pouch()

        for operation in ("read_mailbox", "read_inventory"):
            self.assertEqual(model_names(self.call(operation).mailbox), {"MailCopy", "MailStack"})

    def overfill_the_pouch(self) -> None:
        rules = self.backend.call("GET /api/admin/content", by=self.stage.owner)["rules"]
        ids = [f"pebble-{number}" for number in range(rules["inventory"]["pouchKinds"])]
        items = [{"id": each, "name": each, "kind": "material", "valueCents": 1} for each in ids]
        self.backend.call("PUT /api/admin/catalog/items", {"items": items}, self.stage.owner)
        for start in range(0, len(ids), 20):
            self.stage.grant(self.stage.player, {"items": [{"itemId": each} for each in ids[start:][:20]]})

    def test_a_ledger_of_every_asset(self) -> None:
        self.publish("currencies/ore", {"name": "Ore"})
        self.stage.grant(self.stage.player, {"currencies": {"ore": 7}})
        self.stage.copies(world.SWORD, 1)
        self.stage.hero(self.stage.player, "mage")

        movements = [movement for entry in self.call("read_ledger").entries for movement in entry.movements]

        self.assertEqual(model_names(movements), variants_of("LedgerMovement"))
        ore = [each.amount for each in movements if getattr(each, "currency", None) == "ore"]
        self.assertEqual(ore, [7])

    def test_every_kind_of_proof(self) -> None:
        stage = self.stage
        outcomes = [{"weight": 1, "give": {"currencies": {"gold": gold}}} for gold in (1, 2)]
        self.publish(
            "exchanges/toss", {"name": "Toss", "cost": {"currencies": {"gold": 2}}, "outcomes": outcomes}
        )
        stage.pool(world.BET, "open")
        staked, *fused = stage.copies(world.SWORD, 3)
        plays = {
            "ProofUpgrade": ("upgrades", {"inventoryItemId": staked, "toItemId": "lamina-capitao"}),
            "ProofFusion": ("crafting/fusion", {"inventoryItemIds": fused}),
            "ProofSynthesis": ("crafting/synthesis", {"inventoryItemIds": stage.copies(world.BOOTS, 9)}),
            "ProofLootBox": ("loot-boxes/open", {"itemId": world.BOX}),
            "ProofSpin": ("slots/25/spin", {"betCents": world.BET}),
            "ProofExchange": ("exchanges/toss", {}),
        }
        replies = {model: stage.post(*play) for model, play in plays.items()} | {"ProofHunt": self.hunt()}

        self.assertEqual(set(replies), variants_of("Proof"))
        for model, reply in replies.items():
            with self.subTest(model):
                proof = self.call("verify_roll", reply["fairness"]["rollId"])
                self.assertEqual(type(proof).__name__, model)
                self.assertEqual(proof.server_seed, reply["fairness"]["serverSeed"])
                self.assertTrue(proof.is_valid)

    def hunt(self) -> backend.Json:
        self.stage.post("hunt/start", {"stageId": "floresta"})
        self.backend.call("POST /_dev/clock", {"advanceSeconds": SECONDS_OF_HUNTING})
        return self.stage.post("hunt/claim", {})

    def test_a_refusal(self) -> None:
        problem = self.call("read_item", "no-such-item")

        self.assertEqual(type(problem).__name__, "Problem")
        self.assertEqual((type(problem.code).__name__, problem.code), ("ErrorCode", "ITEM_NOT_FOUND"))

    def test_every_json_read_that_needs_no_argument(self) -> None:
        self.stage.listing(self.stage.player)
        self.stage.order()
        key = self.stage.admin("keys", {"name": "analytics", "scopes": ["events"], "reason": "test"})
        readers = {"admin": self.stage.owner, "server": {"token": key["key"]}}
        for path, methods in json.loads(DOCUMENT.read_bytes())["paths"].items():
            read = methods.get("get")
            if not read or any(parameter.get("required") for parameter in read.get("parameters", [])):
                continue
            if not re.match("/api/(?!webhooks/|mercadopago/callback|admin/reports/reconciliation)", path):
                continue
            with self.subTest(path):
                by = readers.get(path.split("/")[2], self.stage.player)
                self.assertNotEqual(type(self.call(read["operationId"], by=by)).__name__, "Problem")
