"""Ways to break a stack on purpose. Each is a context that mends the stack when it ends."""

import json
from contextlib import contextmanager
from functools import partial


@contextmanager
def low_concurrency(account, stack):
    client, function = account.client("lambda"), account.resources(stack)["AdsFunction"]
    client.put_function_concurrency(FunctionName=function, ReservedConcurrentExecutions=990)
    yield
    client.delete_function_concurrency(FunctionName=function)


@contextmanager
def no_recovery(account, stack):
    def turn(on):
        account.client("dynamodb").update_continuous_backups(
            TableName=f"{stack}-economy", PointInTimeRecoverySpecification={"PointInTimeRecoveryEnabled": on}
        )

    turn(False)
    yield
    turn(True)


@contextmanager
def no_listener(account, stack):
    sns, topic = account.client("sns"), account.outputs(stack)["AlarmTopic"]
    [listener] = sns.list_subscriptions_by_topic(TopicArn=topic)["Subscriptions"]
    sns.unsubscribe(SubscriptionArn=listener["SubscriptionArn"])
    yield
    sns.subscribe(TopicArn=topic, Protocol="email", Endpoint=listener["Endpoint"])


@contextmanager
def cors_of_origins_alone(account, stack):
    """What SAM makes of a function under AllowOrigins."""

    def update(template):
        bucket = account.outputs(stack)["WebBucket"]
        account.client("s3").put_object(Bucket=bucket, Key="template.json", Body=json.dumps(template))
        account.client("cloudformation").update_stack(
            StackName=stack,
            TemplateURL=f"{account.url}/{bucket}/template.json",
            Parameters=[{"ParameterKey": key, "UsePreviousValue": True} for key in account.parameters(stack)],
            Capabilities=["CAPABILITY_IAM"],
        )
        assert account.status_once_settled(stack) == "UPDATE_COMPLETE"

    whole, broken = account.translated_template(stack), account.translated_template(stack)
    broken["Resources"]["Api"]["Properties"]["Body"]["x-amazon-apigateway-cors"] = [
        account.outputs(stack)["WebUrl"]
    ]
    update(broken)
    yield
    update(whole)


@contextmanager
def denied(function, action, account, stack):
    iam = account.client("iam")
    policy = {"RoleName": account.resources(stack)[f"{function}Role"], "PolicyName": "broken"}
    document = {"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "Action": action, "Resource": "*"}]}
    iam.put_role_policy(**policy, PolicyDocument=json.dumps(document))
    yield
    iam.delete_role_policy(**policy)


@contextmanager
def trigger_off(function, account, stack):
    client = account.client("lambda")
    [trigger] = client.list_event_source_mappings(FunctionName=account.resources(stack)[function])[
        "EventSourceMappings"
    ]
    client.update_event_source_mapping(UUID=trigger["UUID"], Enabled=False)
    yield
    client.update_event_source_mapping(UUID=trigger["UUID"], Enabled=True)


@contextmanager
def schedule_off(function, account, stack):
    client = account.client("scheduler")
    schedule = client.get_schedule(Name=account.resources(stack)[f"{function}EveryMinute"])
    terms = {key: schedule[key] for key in ["Name", "ScheduleExpression", "FlexibleTimeWindow", "Target"]}
    client.update_schedule(**terms, State="DISABLED")
    yield
    client.update_schedule(**terms, State="ENABLED")


@contextmanager
def key_changed_since_its_copy(account, stack):
    ssm, name = account.client("ssm"), f"/forja/{stack}/totp"
    key = ssm.get_parameter(Name=name, WithDecryption=True)["Parameter"]["Value"]
    ssm.put_parameter(Name=name, Value=f"{key},2:{'ab' * 32}", Type="SecureString", Overwrite=True)
    yield
    ssm.put_parameter(Name=name, Value=key, Type="SecureString", Overwrite=True)


# By the check of `forja doctor` that has to notice.
BREAKAGES = {
    "browser": cors_of_origins_alone,
    "concurrency": low_concurrency,
    "backups": no_recovery,
    "alarms": no_listener,
    "functions": partial(denied, "ListingFunction", "dynamodb:Query"),
    "copy of the keys": key_changed_since_its_copy,
    "roll": partial(denied, "FusionFunction", "dynamodb:PutItem"),
    "mail": partial(denied, "AccountFunction", "ses:SendEmail"),
    "stream": partial(trigger_off, "IndexerFunction"),
    "events queue": partial(trigger_off, "FanoutFunction"),
    "payments queue": partial(trigger_off, "SettlementFunction"),
    "log": partial(schedule_off, "SequencerFunction"),
    "schedule": partial(schedule_off, "ExpiryFunction"),
}
