"""Checks the template as CloudFormation receives it. TEMPLATE names another file than the project's."""

import json
import os
import re
import unittest
from pathlib import Path

from translation import Stack, translate

ROOT = Path(__file__).resolve().parents[2]
SOURCE = Path(os.environ.get("TEMPLATE", ROOT / "infra/template.yaml")).read_text()
TEMPLATE = translate(SOURCE)
STACK = Stack(TEMPLATE, "forja")
OPERATIONS = [
    (method.upper(), re.sub(r"\{\w+}", "1", path), operation)
    for path, operations in json.loads((ROOT / "docs/openapi.json").read_text())["paths"].items()
    for method, operation in operations.items()
]
WEB_CLIENT = "https://<WebDistribution.DomainName>"


def alarms_on(metric, subject):
    """Those that tell someone of this metric of this function or queue."""

    def watches(alarm):
        subjects = [dimension["Value"] for dimension in alarm.get("Dimensions", [])]
        return (alarm["MetricName"], subjects) == (metric, subject)

    alarms = STACK.of_type("CloudWatch::Alarm").values()
    return [alarm for alarm in alarms if watches(alarm) and alarm["AlarmActions"] == ["<AlarmTopic>"]]


def statements_of(function):
    policies = STACK.resources[f"{function}Role"].get("Policies", [])
    return [statement for policy in policies for statement in policy["PolicyDocument"]["Statement"]]


class Gateway(unittest.TestCase):
    def test_a_browser_may_use_every_method_and_header_of_the_api(self):
        parameters = [each for *_, operation in OPERATIONS for each in operation.get("parameters", [])]
        headers = {each["name"].lower() for each in parameters if each.get("in") == "header"}
        sent = {name for name in headers if not name.startswith("x-")} | {"authorization", "content-type"}
        for others in [[], ["https://a.example.com", "https://b.example.com"]]:
            given = {"CorsOrigins": ",".join(others)}
            cors = Stack(translate(SOURCE, given), "forja", given).cors
            self.assertIsInstance(cors, dict)
            self.assertEqual(cors["allowOrigins"], [WEB_CLIENT, *others])
            self.assertLessEqual({method for method, *_ in OPERATIONS}, set(cors["allowMethods"]))
            self.assertLessEqual(sent | {"idempotency-key"}, set(cors["allowHeaders"]))
            self.assertIn("retry-after", cors["exposeHeaders"])

    def test_every_operation_reaches_a_function_that_the_gateway_may_call(self):
        permissions = STACK.of_type("Lambda::Permission").values()
        for method, path, _ in OPERATIONS:
            with self.subTest(f"{method} {path}"):
                route = STACK.route_for(method, path)
                self.assertIsNotNone(route)
                allowed = [
                    each["SourceArn"].split("<Api>/")[1].replace("*", ".*")
                    for each in permissions
                    if each["FunctionName"] == f"<{route.function}>"
                ]
                self.assertTrue(any(re.fullmatch(each, f"$default/{method}{path}") for each in allowed))

    def test_no_route_leads_to_the_probe_of_the_doctor(self):
        self.assertIsNone(STACK.route_for("POST", "/probe"))

    def test_slow_and_large_answers_have_lower_limits(self):
        [stage] = STACK.of_type("ApiGatewayV2::Stage").values()
        own = stage.get("RouteSettings", {})

        def limit(method, path):
            settings = own.get(STACK.route_for(method, path).key, stage["DefaultRouteSettings"])
            return settings["ThrottlingRateLimit"]

        # CloudFormation refuses a limit for a route that is not there.
        self.assertLessEqual(set(own), {route.key for route in STACK.routes})
        self.assertLessEqual(limit("POST", "/api/auth/password-reset"), 5)
        self.assertLessEqual(limit("POST", "/api/auth/login"), 100)
        self.assertLessEqual(limit("GET", "/openapi.json"), 1)
        self.assertEqual(limit("POST", "/api/auth/refresh"), limit("GET", "/api/me"))


class Stacks(unittest.TestCase):
    def test_no_name_is_the_same_in_two_stacks(self):
        def names(stack):
            for key, resource in stack.resources.items():
                kind = resource["Type"].rsplit("::", 1)[1]
                own = resource.get(f"{kind}Config", resource)
                # A stage is named within its API.
                if kind != "Stage":
                    yield from ((key, own[field]) for field in ["Name", f"{kind}Name"] if field in own)

        first, second = dict(names(STACK)), dict(names(Stack(TEMPLATE, "other")))
        self.assertLessEqual({"Table", "PaymentsQueue", "AccountLogs", "WebAccess"}, set(first))
        self.assertEqual([key for key in first if first[key] == second[key]], [])

    def test_a_stack_fits_the_limit_on_resources(self):
        self.assertLessEqual(len(TEMPLATE["Resources"]), 500)

    def test_production_needs_a_listener_and_a_sender(self):
        def broken(**parameters):
            return len(Stack(TEMPLATE, "forja", parameters).broken_rules())

        self.assertEqual([broken(), broken(AlarmEmail="a@b.c"), broken(MailFrom="a@b.c")], [2, 1, 1])
        self.assertEqual([broken(AlarmEmail="a@b.c", MailFrom="a@b.c"), broken(Stage="staging")], [0, 0])

    def test_a_stack_can_stand_on_a_restored_table(self):
        restored = Stack(TEMPLATE, "forja", {"ExistingTableStream": "the-stream"}).resources
        self.assertNotIn("Table", restored)
        self.assertEqual(re.findall(r"<Table[.>]", json.dumps(restored)), [])
        self.assertEqual(json.dumps(restored).count("the-stream"), 2)


class Alarms(unittest.TestCase):
    def assert_watched(self, metric, subject):
        self.assertTrue(alarms_on(metric, subject), f"no alarm on {metric} of {subject}")

    def test_each_way_for_a_reader_to_fall_behind_has_one(self):
        triggers = STACK.of_type("Lambda::EventSourceMapping").values()
        self.assertEqual(len(triggers), 4)
        for trigger in triggers:
            function, source = trigger["FunctionName"], trigger["EventSourceArn"]
            with self.subTest(function):
                self.assert_watched("Throttles", [function])
                if source == "<Table.StreamArn>":
                    self.assert_watched("IteratorAge", [function])
                    self.assert_watched("Errors", [function])
                    self.assertTrue(trigger["BatchSize"] <= 100 or trigger.get("BisectBatchOnFunctionError"))
                    continue
                queue = STACK.resources[source.strip("<>").removesuffix(".Arn")]
                dead = queue["RedrivePolicy"]["deadLetterTargetArn"]
                self.assert_watched("ApproximateAgeOfOldestMessage", [source.replace(".Arn", ".QueueName")])
                self.assert_watched(
                    "ApproximateNumberOfMessagesVisible", [dead.replace(".Arn", ".QueueName")]
                )
                timeout = STACK.resources[function.strip("<>")]["Timeout"]
                self.assertGreaterEqual(queue["VisibilityTimeout"], 6 * timeout)

    def test_scheduled_work_that_fails_is_throttled_or_never_runs_has_one(self):
        schedules = STACK.of_type("Scheduler::Schedule").values()
        self.assertEqual(len(schedules), 3)
        for schedule in schedules:
            function = [schedule["Target"]["Arn"].replace(".Arn", "")]
            self.assert_watched("Errors", function)
            self.assert_watched("Throttles", function)
            # A function that never runs has no data at all.
            self.assertEqual(
                [each["TreatMissingData"] for each in alarms_on("Invocations", function)], ["breaching"]
            )

    def test_whoever_sends_mail_may_use_a_configuration_set_and_is_heard_to_fail(self):
        filters = STACK.of_type("Logs::MetricFilter").values()
        heard = {each["LogGroupName"] for each in filters if "MAIL_FAILED" in each["FilterPattern"]}
        functions = STACK.of_type("Lambda::Function").items()
        senders = {
            key: each for key, each in functions if "FORJA_MAIL_FROM" in each["Environment"]["Variables"]
        }
        self.assertTrue(senders)
        for key, function in senders.items():
            [grant] = [each for each in statements_of(key) if each["Action"] == "ses:SendEmail"]
            self.assertIn(":configuration-set/*", str(grant["Resource"]))
            self.assertIn(function["LoggingConfig"]["LogGroup"], heard)
        self.assert_watched("MailFailures", [])
