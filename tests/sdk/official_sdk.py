"""Drives the sandbox with Mercado Pago's own SDK. Arguments: its URL, a token, the webhook secret."""

import binascii
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlparse

import mercadopago
import requests
from mercadopago.config import Config, RequestOptions
from mercadopago.webhook import WebhookSignatureValidator

sandbox, token, secret = sys.argv[1:]
Config._Config__api_base_url = sandbox
assert urlparse(Config().api_base_url).hostname == "127.0.0.1"

validated = []


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        (payment_id,) = parse_qs(urlparse(self.path).query)["data.id"]
        WebhookSignatureValidator.validate(
            self.headers["x-signature"], self.headers["x-request-id"], payment_id, secret
        )
        validated.append(payment_id)
        self.send_response(200)
        self.end_headers()


receiver = HTTPServer(("127.0.0.1", 0), Receiver)
threading.Thread(target=receiver.serve_forever, daemon=True).start()
sdk = mercadopago.SDK(token)


def create(key, **changes):
    pix = {
        "transaction_amount": 19.9,
        "payment_method_id": "pix",
        "payer": {"email": "buyer@example.com"},
        "external_reference": key,
        "notification_url": f"http://127.0.0.1:{receiver.server_port}/",
    }
    options = RequestOptions(access_token=token, custom_headers={"x-idempotency-key": key})
    return sdk.payment().create(pix | changes, options)


def expect(status, reply):
    assert reply["status"] == status, reply
    return reply["response"]


def cause(reply):
    return expect(400, reply)["cause"][0]["code"]


first = expect(201, create("first"))
assert expect(201, create("first"))["id"] == first["id"]
code = first["point_of_interaction"]["transaction_data"]["qr_code"]
assert "540519.90" in code and int(code[-4:], 16) == binascii.crc_hqx(code[:-4].encode(), 0xFFFF)
assert expect(200, sdk.payment().get(first["id"]))["status"] == "pending"
assert cause(sdk.refund().create(first["id"])) == 2063
assert expect(200, sdk.payment().update(first["id"], {"status": "cancelled"}))["status"] == "cancelled"
assert cause(sdk.payment().update(first["id"], {"status": "cancelled"})) == 2018

second = expect(201, create("second"))["id"]
requests.post(f"{sandbox}/_sandbox/payments/{second}/pay", timeout=30).raise_for_status()
assert expect(201, sdk.refund().create(second, {"amount": 5}))["amount"] == 5
assert expect(200, sdk.payment().get(second))["status_detail"] == "partially_refunded"
assert expect(201, sdk.refund().create(second))["amount"] == 14.9
found = expect(200, sdk.payment().search({"external_reference": "second"}))["results"]
assert [(payment["id"], payment["status"]) for payment in found] == [(second, "refunded")]

for expected, changes in [
    (8, {"amount": 1}),
    (23, {"date_of_expiration": "2030-01-01T00:00:00Z"}),
    (7523, {"date_of_expiration": "2020-01-01T00:00:00.000-04:00"}),
    (2059, {"application_fee": 1}),
    (4003, {"transaction_amount": "1.00"}),
    (4037, {"transaction_amount": 0.001}),
    (4050, {"payer": {}}),
]:
    assert cause(create(str(expected), **changes)) == expected
expect(404, sdk.payment().get(1))
expect(401, mercadopago.SDK("APP_USR-wrong").payment().get(second))

print(len(validated), "webhooks validated")
