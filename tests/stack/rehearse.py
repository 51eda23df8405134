"""Deploys, restarts, breaks and restores stacks on ministack, with the commands of the manual."""

import json
import re
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from breakages import BREAKAGES
from emulator import PASSWORD, ROOT, emulated_account, wait_until
from gateway import gateway_of
from players import OWNER, Client, Owner, grant, open_the_games, upgrade, use_every_function

BLUE, GREEN, RESTORED = "rehearsal-blue", "rehearsal-green", "rehearsal-restored"
ADDRESSES = "AlarmEmail=alarms@example.com MailFrom=game@example.com"
STUDIO = "https://game.example.com"


def failed_checks(output):
    """Each of which has to name its cure."""
    assert len(re.findall(r"^FAILED .*\n +Cure: (?!This could not)", output, re.MULTILINE)) == output.count(
        "FAILED  "
    )
    return set(re.findall(r"^FAILED +([a-z ]+):", output, re.MULTILINE))


class Rehearsal:
    def __init__(self, account, gateway, arch):
        self.account, self.gateway, self.arch = account, gateway, arch

    def make(self, target, stack, *variables, succeeds=True):
        fixed = [f"STACK={stack}", f"ARCH={self.arch}", f"API_URL={self.gateway.url_of(stack)}"]
        try:
            return self.account.run("make", target, *fixed, *variables, succeeds=succeeds)
        finally:
            for copy in ROOT.glob(f"{stack}-keys-*.age"):
                (self.account.folder / f"{stack}.age").write_bytes(copy.read_bytes())
                copy.unlink()

    def deploy(self, stack, parameters):
        output = self.make("deploy", stack, f"ADMIN_EMAIL={OWNER}", f"PARAMETERS={parameters}")
        assert f"The stack {stack} is healthy" in output, output
        return output

    def doctor(self, stack, *options, succeeds=True):
        url = self.gateway.url_of(stack)
        return self.account.forja("doctor", "--stack", stack, "--url", url, *options, succeeds=succeeds)

    def production_refuses_to_go_unheard(self):
        assert "add AlarmEmail=" in self.make("deploy", BLUE, succeeds=False)
        assert "add MailFrom=" in self.make(
            "deploy", BLUE, "PARAMETERS=AlarmEmail=a@example.com", succeeds=False
        )
        assert "no parameter Mailfrom" in self.make("deploy", BLUE, "PARAMETERS=Mailfrom=a", succeeds=False)

    def a_first_stack_deploys(self):
        self.account.client("sesv2").create_email_identity(EmailIdentity="example.com")
        output = self.deploy(BLUE, ADDRESSES)
        print(output[output.index("Checking it:") :])
        assert ":sa-east-1:" in self.account.describe(BLUE)["StackId"]
        outputs = self.account.outputs(BLUE)
        settings = self.account.client("s3").get_object(Bucket=outputs["WebBucket"], Key="config.json")
        assert json.load(settings["Body"]) == {"apiUrl": outputs["ApiUrl"]}

    def a_second_deploys_beside_it_after_a_failed_first_try(self):
        table = self.account.translated_template(BLUE)["Resources"]["Table"]
        del table["Condition"], table["Properties"]["Tags"]
        table["Properties"]["DeletionProtectionEnabled"] = True
        orphan = {"FunctionName": "no-such-function", "Qualifier": "$LATEST"}
        failing = {"Type": "AWS::Lambda::EventInvokeConfig", "DependsOn": "Table", "Properties": orphan}
        template = json.dumps({"Resources": {"Table": table, "Failing": failing}})
        self.account.client("cloudformation").create_stack(StackName=GREEN, TemplateBody=template)
        assert self.account.status_once_settled(GREEN) == "ROLLBACK_COMPLETE"

        assert "Deleted the empty table" in self.deploy(GREEN, ADDRESSES)
        blue, green = self.account.resources(BLUE), self.account.resources(GREEN)
        assert "Table" in green
        assert {name for name in blue if blue[name] == green[name]} <= {"ApiApiGatewayDefaultStage"}

    def the_doctor_leaves_no_mark_and_every_function_serves(self):
        url = self.gateway.url_of(BLUE)
        self.owners_factors = Owner(url)
        self.owner = self.owners_factors.at(url)
        assert self.owner.call("GET /api/admin/players?q=forja")["players"] == []
        open_the_games(self.owner)
        self.player = Client(url).register("player")
        self.rolls = use_every_function(self.owner, self.player)
        stack, _ = self.gateway.deployment(BLUE)
        routed = {route.function for route in stack.routes}
        assert self.gateway.invoked == routed, routed ^ self.gateway.invoked

        def totals():
            return self.owner.call("GET /api/admin/dashboard")["total"]

        wait_until(lambda: totals().get("upgrades"), "the dashboard has the last roll")
        assert (totals()["registrations"], totals()["fusions"]) == (2, 1), totals()
        Client(self.gateway.url_of(GREEN), token=self.player.token).call("GET /api/me", status=401)

    def the_command_works_on_a_stack(self):
        forja, url = self.account.forja, self.gateway.url_of(BLUE)
        forja("keys", "export", self.account.folder / "exported.age", "--stack", BLUE)
        forja("log", "backfill", "--stack", BLUE)
        forja("log", "recount", "--stack", BLUE)
        assert "upgradeStakes" in forja("report", time.strftime("%Y-%m"), "--stack", BLUE)
        forja("log", "watch", "--once", "--url", url, "--state", self.account.folder / "log.json")

    def a_change_deploys(self):
        assert f" or {STUDIO} may call the API" in self.deploy(BLUE, f"CorsOrigins={STUDIO}")
        assert self.account.parameters(BLUE)["MailFrom"] == "game@example.com"
        self.player.call(f"GET /api/rolls/{self.rolls[0]}/verify")

    def a_restart_takes_up_a_new_key(self):
        self.player.call("GET /api/me")
        new_key = {"Name": f"/forja/{BLUE}/tokens", "Value": f"2:{'cd' * 32}", "Type": "SecureString"}
        self.account.client("ssm").put_parameter(**new_key, Overwrite=True)
        self.player.call("GET /api/me")
        self.make("restart", BLUE)
        for path in ["/api/me", "/api/ledger", "/api/camp"]:
            self.player.call(f"GET {path}", status=401)
        self.player, self.owner = (
            self.player.log_in(self.player.email),
            self.owners_factors.at(self.player.url),
        )

    def each_check_of_the_doctor_fails_on_a_broken_stack(self):
        # In two halves, so that each check is also seen to pass beside others that fail.
        checks = list(BREAKAGES)
        for half in [checks[0::2], checks[1::2]]:
            with ExitStack() as broken:
                for check in half:
                    broken.enter_context(BREAKAGES[check](self.account, GREEN))
                output = self.doctor(GREEN, "--wait", "75", succeeds=False)
                print(output)
                # Without the stream nothing reaches the log, so that check fails in both halves.
                assert failed_checks(output) == {*half, "log"}
        events = self.account.client("logs").filter_log_events(logGroupName=f"/forja/{GREEN}/account")[
            "events"
        ]
        assert any('"code":"MAIL_FAILED"' in event["message"] for event in events)

        self.account.client("ssm").delete_parameter(Name=f"/forja/{GREEN}/seeds")
        self.make("restart", GREEN)
        output = self.doctor(GREEN, succeeds=False)
        print(output)
        assert failed_checks(output) == {"browser", "functions", "keys"}
        self.account.forja("keys", "import", self.account.folder / f"{GREEN}.age", "--stack", GREEN)
        output = self.doctor(GREEN)
        assert set(re.findall(r"^ok +([a-z ]+):", output, re.MULTILINE)) == {*checks, "keys"}

    def a_backup_is_restored_into_a_new_stack(self):
        owner, player = self.owner, self.player
        excluded, banned, erased = (player.register(name) for name in ["excluded", "banned", "erased"])
        grant(owner, player, creditsCents=500)
        cash_out = player.call("POST /api/cash-outs", {"amountCents": 500, "pixKey": "+5541999990000"})["id"]
        backup = self.backup_of(BLUE)
        revealed = upgrade(player)["fairness"]["serverSeed"]
        owner.call(f"POST /api/admin/cash-outs/{cash_out}/claim", {})
        owner.call(f"POST /api/admin/cash-outs/{cash_out}/pay", {"receiptId": "E1"})
        excluded.call("POST /api/me/self-exclusion", {"permanent": True})
        owner.act(f"POST /api/admin/players/{banned.id}/ban")
        erased.call("POST /api/me/erase", {"password": PASSWORD})

        assert "is deployed already" in self.make("restore", GREEN, f"FROM={BLUE}", succeeds=False)
        self.make("restore", RESTORED, f"FROM={BLUE}", f"BACKUP={backup}x", succeeds=False)
        player.call("GET /api/me")
        output = self.make("restore", RESTORED, f"FROM={BLUE}", f"BACKUP={backup}")
        print(output[output.index("Copied") : output.index("Then follow")])
        assert f"The stack {RESTORED} is healthy" in output and "PAUSED" not in output
        assert self.account.parameters(RESTORED)["CorsOrigins"] == STUDIO
        self.check_is_stopped(BLUE)

        url = self.gateway.url_of(RESTORED)
        owner, player = self.owners_factors.at(url), replace(player, url=url).log_in(player.email)
        assert self.account.forja("audit", "--stack", RESTORED).startswith("Clean")
        for roll in self.rolls:
            proof = self.account.folder / "proof.json"
            proof.write_text(json.dumps(player.call(f"GET /api/rolls/{roll}/verify")))
            assert self.account.forja("verify", proof).startswith("Valid")
        assert [each["status"] for each in player.call("GET /api/cash-outs")["cashOuts"]] == ["paid"]
        assert player.log_in(excluded.email).call("GET /api/me")["gate"]["selfExcludedUntil"]
        assert player.log_in(banned.email).call("GET /api/me")["gate"]["banned"]
        Client(url).call("POST /api/auth/login", {"email": erased.email, "password": PASSWORD}, status=401)
        assert player.call("GET /api/status")["maintenance"]
        owner.act("PUT /api/admin/switches", maintenance=False)
        time.sleep(4)
        assert upgrade(player)["fairness"]["serverSeed"] != revealed

    def backup_of(self, stack):
        made = self.account.client("dynamodb").create_backup(
            TableName=f"{stack}-economy", BackupName="rehearsal"
        )
        return made["BackupDetails"]["BackupArn"]

    def check_is_stopped(self, stack):
        Client(self.gateway.url_of(stack)).call("GET /api/status", status=503)
        client, resources = self.account.client("lambda"), self.account.resources(stack)
        for worker in ["Settlement", "Fanout", "Relay", "Indexer", "Expiry", "Sequencer"]:
            function = {"FunctionName": resources[f"{worker}Function"]}
            triggers = client.list_event_source_mappings(**function)["EventSourceMappings"]
            assert all(trigger["State"] == "Disabled" for trigger in triggers)
            assert client.get_function_concurrency(**function)["ReservedConcurrentExecutions"] == 0
        assert "is stopped" in self.make("restart", stack, succeeds=False)

    def a_restore_to_the_latest_moment_can_be_given_up(self):
        assert "PAUSED" not in self.account.forja("restore", "--from", GREEN, "--stack", "rehearsal-given-up")
        self.check_is_stopped(GREEN)
        self.account.forja("restart", "--stack", GREEN, "--wake")
        self.doctor(GREEN)

    def without_the_old_table_cash_outs_stay_paused(self):
        old, dynamodb = "rehearsal-given-up", self.account.client("dynamodb")
        backup = self.backup_of(old)
        dynamodb.update_table(TableName=f"{old}-economy", DeletionProtectionEnabled=False)
        dynamodb.delete_table(TableName=f"{old}-economy")
        output = self.account.forja("restore", "--from", old, "--stack", "rehearsal-last", "--backup", backup)
        assert re.search("CASH-OUTS ARE PAUSED.*ResourceNotFound", output), output


STEPS = [
    Rehearsal.production_refuses_to_go_unheard,
    Rehearsal.a_first_stack_deploys,
    Rehearsal.a_second_deploys_beside_it_after_a_failed_first_try,
    Rehearsal.the_doctor_leaves_no_mark_and_every_function_serves,
    Rehearsal.the_command_works_on_a_stack,
    Rehearsal.a_change_deploys,
    Rehearsal.a_restart_takes_up_a_new_key,
    Rehearsal.a_backup_is_restored_into_a_new_stack,
    Rehearsal.each_check_of_the_doctor_fails_on_a_broken_stack,
    Rehearsal.a_restore_to_the_latest_moment_can_be_given_up,
    Rehearsal.without_the_old_table_cash_outs_stay_paused,
]


def main(forja, arch):
    with (
        tempfile.TemporaryDirectory() as folder,
        emulated_account(Path(folder), forja) as account,
        gateway_of(account) as gateway,
    ):
        rehearsal = Rehearsal(account, gateway, arch)
        for step in STEPS:
            print(step.__name__.replace("_", " ").capitalize(), flush=True)
            step(rehearsal)
    print("The rehearsal passed. docs/deploying.md lists what only AWS can show.")


if __name__ == "__main__":
    main(*sys.argv[1:])
