"""Stands in for API Gateway, whose routes and CORS ministack does not read from an OpenAPI body.

It takes both from the template that was deployed, and invokes the function with the gateway's event.
A stack is served under /<stack>.
"""

import base64
import json
import threading
import time
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from botocore.exceptions import ClientError
from translation import Stack


class Gateway(ThreadingHTTPServer):
    def __init__(self, account):
        super().__init__(("127.0.0.1", 0), Handler)
        self.account = account
        self.deployments = {}
        self.invoked = set()

    def url_of(self, stack):
        return f"http://127.0.0.1:{self.server_port}/{stack}"

    def deployment(self, name):
        """The stack as it is now, and the names of its resources."""
        account = self.account
        version = (name, account.describe(name).get("LastUpdatedTime"))
        if version not in self.deployments:
            known = {"WebDistribution.DomainName": account.outputs(name)["WebUrl"].removeprefix("https://")}
            stack = Stack(account.translated_template(name), name, account.parameters(name), known)
            self.deployments[version] = stack, account.resources(name)
        return self.deployments[version]


def cors_headers(cors, origin):
    if not isinstance(cors, dict) or origin not in cors["allowOrigins"]:
        return {}
    return {
        "access-control-allow-origin": origin,
        "access-control-allow-methods": ",".join(cors.get("allowMethods", [])),
        "access-control-allow-headers": ",".join(cors.get("allowHeaders", [])),
    }


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        _, name, rest = self.path.split("/", 2)
        path, _, query = f"/{rest}".partition("?")
        stack, resources = self.server.deployment(name)
        route = stack.route_for(self.command, path)
        if route:
            self.server.invoked.add(route.function)
            reply = self.invoke(resources[route.function], self.event(route, path, query))
        else:
            reply = {"statusCode": 204 if self.command == "OPTIONS" else 404}
        body = reply.get("body") or ""
        body = base64.b64decode(body) if reply.get("isBase64Encoded") else body.encode()
        headers = reply.get("headers", {}) | cors_headers(stack.cors, self.headers["origin"])
        self.send_response(reply["statusCode"])
        for header, value in (headers | {"content-length": len(body)}).items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_DELETE = do_OPTIONS = answer

    def event(self, route, path, query):
        body = self.rfile.read(int(self.headers["content-length"] or 0))
        request = {"method": self.command, "path": path, "protocol": "HTTP/1.1", "sourceIp": "192.0.2.1"}
        return {
            "version": "2.0",
            "routeKey": route.key,
            "rawPath": path,
            "rawQueryString": query,
            "headers": {header.lower(): value for header, value in self.headers.items()},
            "requestContext": {
                "routeKey": route.key,
                "stage": "$default",
                "requestId": str(uuid.uuid4()),
                "timeEpoch": int(time.time() * 1000),
                "http": request,
            },
            "isBase64Encoded": True,
            "body": base64.b64encode(body).decode(),
        }

    def invoke(self, function, event):
        try:
            reply = self.server.account.client("lambda").invoke(
                FunctionName=function, Payload=json.dumps(event)
            )
        except ClientError:
            return {"statusCode": 503, "body": '{"message":"Service Unavailable"}'}
        if "FunctionError" in reply:
            return {"statusCode": 500, "body": '{"message":"Internal Server Error"}'}
        return json.load(reply["Payload"])

    def log_message(self, *_):
        pass


@contextmanager
def gateway_of(account):
    with Gateway(account) as gateway:
        threading.Thread(target=gateway.serve_forever, daemon=True).start()
        yield gateway
        gateway.shutdown()
