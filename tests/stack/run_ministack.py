"""Runs ministack, corrected where it differs from AWS in a way that would stop a sound stack."""

import json
import platform
import subprocess
from pathlib import Path

from ministack.app import main
from ministack.core import iam_actions, iam_evaluator
from ministack.services import dynamodb
from ministack.services.cloudformation import changesets, engine, provisioners

ELF_MACHINES = {0x3E: "x86_64", 0xB7: "aarch64"}
TABLES = provisioners._RESOURCE_HANDLERS["AWS::DynamoDB::Table"]
own_resource_arn, own_enforce, own_create_table = (
    iam_actions.extract_resource_arn,
    iam_evaluator.enforce,
    TABLES["create"],
)


class Popen(subprocess.Popen):
    """Starts a function that was built for another processor under qemu-user."""

    def __init__(self, arguments, **options):
        if Path(arguments[0]).name == "bootstrap":
            with open(arguments[0], "rb") as binary:
                machine = ELF_MACHINES[binary.read(19)[18]]
            if machine != platform.machine():
                arguments = [f"qemu-{machine}", "-L", f"/usr/{machine}-linux-gnu", *arguments]
        super().__init__(arguments, **options)


def resource_arn(service, method, path, headers, body, query, region, account):
    """AWS judges GetParameters by each parameter that it names, and SendEmail by its sender."""
    if path == "/v2/email/outbound-emails":
        return f"arn:aws:ses:{region}:{account}:identity/{json.loads(body)['FromEmailAddress']}"
    if headers.get("x-amz-target") == "AmazonSSM.GetParameters":
        names = json.loads(body)["Names"]
        return " ".join(f"arn:aws:ssm:{region}:{account}:parameter{name}" for name in names)
    return own_resource_arn(service, method, path, headers, body, query, region, account)


def enforce(key, action, service, region, resource_arn="*", service_context=None):
    """AWS judges a batch of messages as the action on one."""
    action = action.removesuffix("Batch") if service == "sqs" else action
    arns = resource_arn.split(" ") if action == "ssm:GetParameters" else [resource_arn]
    denials = (own_enforce(key, action, service, region, arn, service_context) for arn in arns)
    return next(filter(None, denials), None)


def create_table(logical_id, properties, stack):
    """ministack's CloudFormation passes over these two properties."""
    name, attributes = own_create_table(logical_id, properties, stack)
    for setting, update in [
        ("TimeToLiveSpecification", dynamodb._update_ttl),
        ("PointInTimeRecoverySpecification", dynamodb._update_continuous_backups),
    ]:
        if setting in properties:
            update({"TableName": name, setting: properties[setting]})
    return name, attributes


def apply_transforms(template, given=None, previous=None):
    """AWS tells SAM's translator the values of the parameters, and ministack only their defaults."""
    if "Parameters" not in template:
        return engine._apply_transforms(template, given, previous)
    own, values = template["Parameters"], engine._transform_parameters(template, given, previous)
    as_defaults = {name: own[name] | {"Default": value} for name, value in values.items()}
    translated = engine._apply_transforms(template | {"Parameters": as_defaults}, given, previous)
    translated["Parameters"] = own
    return translated


subprocess.Popen = Popen
changesets._apply_transforms = apply_transforms
iam_actions.extract_resource_arn = resource_arn
iam_evaluator.enforce = enforce
TABLES["create"] = create_table
main()
