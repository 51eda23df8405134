// The baseline: a Node function on the modular AWS SDK that makes the calls that a Forja function
// makes, and nothing else. It checks no token, decodes no row and runs no rule.
import { randomUUID } from "node:crypto";
import { request } from "node:http";
import { text } from "node:stream/consumers";

/**
 * The rows have moved on since the call was recorded, so its conditions are left out.
 * @param {string} name
 * @param {unknown} value
 */
function forTheSdk(name, value) {
  if (name === "ClientRequestToken") return undefined;
  const isAPutOnItsOwn = name === "" && "Item" in Object(value);
  if (name === "Put" || name === "Delete" || isAPutOnItsOwn) {
    return { ...Object(value), ConditionExpression: undefined, ExpressionAttributeValues: undefined };
  }
  return name === "B" ? Buffer.from(String(value), "base64") : value;
}

/**
 * @param {string} url
 * @param {import("node:http").RequestOptions} options
 * @param {string} [body]
 * @returns {Promise<import("node:http").IncomingMessage>}
 */
function send(url, options, body) {
  return new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end(body));
}

/**
 * @typedef {{ url: string, token: string, calls: string[] }} MercadoPago
 * @param {MercadoPago} mercadoPago
 */
async function callMercadoPago({ url, token, calls }) {
  const pix = { transaction_amount: 4.9, payment_method_id: "pix", payer: { email: "a@example.com" } };
  for (const [method, path] of calls.map((call) => call.split(" "))) {
    const headers = { authorization: `Bearer ${token}`, "x-idempotency-key": randomUUID() };
    await text(await send(url + path, { method, headers }, method === "POST" ? JSON.stringify(pix) : undefined));
  }
}

/**
 * @param {[{ send(command: object): Promise<object> }, new (input: object) => object, string][]} calls
 * @param {MercadoPago} mercadoPago
 */
export async function serve(calls, mercadoPago) {
  const runtime = `http://${process.env.AWS_LAMBDA_RUNTIME_API}/2018-06-01/runtime/invocation`;
  for (;;) {
    const invocation = await send(`${runtime}/next`, {});
    await text(invocation);
    for (const [client, Command, input] of calls) await client.send(new Command(JSON.parse(input, forTheSdk)));
    await callMercadoPago(mercadoPago);
    const id = invocation.headers["lambda-runtime-aws-request-id"];
    await text(await send(`${runtime}/${id}/response`, { method: "POST" }, '{"statusCode":200}'));
  }
}
