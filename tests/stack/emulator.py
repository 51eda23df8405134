"""An AWS account on loopback, and the project's commands run against it."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from boto3 import Session
from botocore.config import Config
from translation import REGION

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PASSWORD = "rehearsal-password"
CREDENTIALS = {"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test"}
INHERITED = ["PATH", "HOME", "LANG", "CARGO_HOME", "RUSTUP_HOME", "CARGO_TARGET_DIR", "CARGO_INCREMENTAL"]


class Account:
    def __init__(self, url, folder, forja):
        self.url, self.folder, self.forja_binary = url, folder, forja
        # A profile of another region, where the SAM CLI would put the stack if left to itself.
        (folder / "config").write_text("[default]\nregion = us-east-1\n")
        self.environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.environment |= CREDENTIALS | {
            "AWS_ENDPOINT_URL": url,
            "AWS_REGION": REGION,
            "AWS_CONFIG_FILE": str(folder / "config"),
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "AWS_EC2_METADATA_DISABLED": "true",
            "SAM_CLI_TELEMETRY": "0",
            "CARGO_NET_OFFLINE": "true",
            "FORJA_ADMIN_PASSWORD": PASSWORD,
            "FORJA_KEYS_PASSPHRASE": "a rehearsal's passphrase",
        }
        session = Session(*CREDENTIALS.values(), region_name=REGION)
        once = Config(retries={"max_attempts": 0})
        self.client = cache(lambda service: session.client(service, endpoint_url=url, config=once))

    def run(self, *command, succeeds=True):
        """Returns all that it printed."""
        started = time.monotonic()
        ended = subprocess.run(
            command,
            cwd=ROOT,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        print(f"  {' '.join(map(str, command))} ({time.monotonic() - started:.0f} s)", flush=True)
        assert (ended.returncode == 0) == succeeds, f"it exited with {ended.returncode}:\n{ended.stdout}"
        return ended.stdout

    def forja(self, *arguments, succeeds=True):
        return self.run(self.forja_binary, *arguments, succeeds=succeeds)

    def describe(self, stack):
        return self.client("cloudformation").describe_stacks(StackName=stack)["Stacks"][0]

    def parameters(self, stack):
        return {each["ParameterKey"]: each["ParameterValue"] for each in self.describe(stack)["Parameters"]}

    def outputs(self, stack):
        return {each["OutputKey"]: each["OutputValue"] for each in self.describe(stack)["Outputs"]}

    def resources(self, stack):
        """The name that each resource of the template has been given."""
        pages = self.client("cloudformation").get_paginator("list_stack_resources").paginate(StackName=stack)
        summaries = [each for page in pages for each in page["StackResourceSummaries"]]
        return {each["LogicalResourceId"]: each["PhysicalResourceId"] for each in summaries}

    def translated_template(self, stack):
        reply = self.client("cloudformation").get_template(StackName=stack, TemplateStage="Processed")
        return reply["TemplateBody"]

    def status_once_settled(self, stack):
        wait_until(
            lambda: not self.describe(stack)["StackStatus"].endswith("IN_PROGRESS"), f"{stack} settles"
        )
        return self.describe(stack)["StackStatus"]


def wait_until(has_happened, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not has_happened():
        assert time.monotonic() < deadline, f"waited in vain until {what}"
        time.sleep(0.5)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def emulated_account(folder, forja):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    account = Account(f"http://127.0.0.1:{port}", folder, forja)
    settings = account.environment | {
        "GATEWAY_PORT": str(port),
        "TMPDIR": str(folder),
        # Each call of a function is judged by that function's role.
        "AUTH": "true",
        # Left to itself it listens on every interface, and removes Docker containers.
        "BIND_HOST": "127.0.0.1",
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "DOCKER_HOST": f"unix://{folder}/no-docker",
    }
    with (folder / "ministack.log").open("w") as log:
        command = [sys.executable, "-B", HERE / "run_ministack.py"]
        process = subprocess.Popen(command, env=settings, stdout=log, stderr=log, start_new_session=True)
        try:
            wait_until(lambda: is_listening(port), "ministack listens")
            yield account
        finally:
            # With the functions that it has started.
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
