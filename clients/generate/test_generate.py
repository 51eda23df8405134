"""python3 -m unittest clients.generate.test_generate"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from . import api, output

ROOT = Path(__file__).resolve().parents[2]


def document():
    return json.loads((ROOT / "docs/openapi.json").read_text(encoding="utf-8"))


class Check(unittest.TestCase):
    def setUp(self):
        self.out = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.models = self.out / "dart/lib/src/generated/models.dart"
        self.assertEqual(self.generate().returncode, 0)

    def generate(self, *arguments):
        command = [sys.executable, "-B", "-m", "clients.generate", "--out", self.out, *arguments]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)

    def assert_reported_then_mended(self, complaint, *arguments):
        checked = self.generate("--check", *arguments)
        self.assertEqual(checked.returncode, 1)
        self.assertIn(complaint, checked.stderr)
        self.generate(*arguments)
        self.assertEqual(self.generate("--check", *arguments).returncode, 0)

    def test_a_changed_document_makes_the_code_stale(self):
        changed = document()
        changed["components"]["schemas"]["Tokens"]["properties"]["motto"] = {"type": "string"}
        path = self.out / "openapi.json"
        path.write_text(json.dumps(changed))
        self.assert_reported_then_mended(f"{self.models} is stale", "--document", path)

    def test_a_missing_file_is_named(self):
        self.models.unlink()
        self.assert_reported_then_mended(f"{self.models} is missing")

    def test_a_left_over_file_is_named(self):
        old = self.models.with_name("old.dart")
        old.touch()
        self.assert_reported_then_mended(f"{old} is left over")

    def test_nothing_is_removed_from_a_folder_of_other_code(self):
        own = self.out / "own.dart"
        own.touch()
        with self.assertRaises(ValueError):
            output.write(self.out, {Path("models.dart"): ""})
        self.assertTrue(own.exists())


class Reading(unittest.TestCase):
    def test_only_a_players_routes_and_their_schemas_are_read(self):
        source = document()
        model = api.read(source)
        areas = {operation.path.split("/")[2] for operation in model.operations if "/api/" in operation.path}
        self.assertIn("market", areas)
        self.assertFalse(areas & {"admin", "server", "webhooks"})

        source["paths"] = {"/api/auth/guest": source["paths"]["/api/auth/guest"]}
        names = [record.name for record in api.read(source).records]
        self.assertEqual(names, ["Fault", "GuestSignIn", "Problem", "Tokens"])

    def test_variants_are_told_apart_by_a_tag_or_by_a_field_of_their_own(self):
        unions = {union.name: union.variants for union in api.read(document()).unions}
        self.assertIn(api.Variant("ProofFusion", "kind", "fusion"), unions["Proof"])
        self.assertIn(api.Variant("RewardGold", "gold", None), unions["Reward"])

    def test_a_schema_that_cannot_be_expressed_is_named(self):
        source = document()
        source["components"]["schemas"]["Tokens"]["properties"]["token"] = {"anyOf": []}
        with self.assertRaisesRegex(api.UnsupportedSchema, "TokensToken"):
            api.read(source)
