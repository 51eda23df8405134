// The baseline: an upgrade as a careful Node team would write it, on the modular AWS SDK, bundled
// and minified. It makes the calls that the Rust function makes, on the same rows. It leaves out
// the gate, the seed's encryption and the change to the bag, all of which favours it.
import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { inflateRawSync } from "node:zlib";

import {
  BatchGetItemCommand,
  DynamoDBClient,
  GetItemCommand,
  TransactGetItemsCommand,
  TransactWriteItemsCommand,
} from "@aws-sdk/client-dynamodb";
import { GetParametersCommand, SSMClient } from "@aws-sdk/client-ssm";
import { decode, encode } from "cborg";

const { FORJA_TABLE: TableName, FORJA_KEYS_PATH, AWS_LAMBDA_RUNTIME_API } = process.env;
const dynamodb = new DynamoDBClient();

const key = (pk, sk = "-") => ({ pk: { S: pk }, sk: { S: sk } });
const blobKey = (hash) => key(`CONTENT#BLOB#${Buffer.from(hash).toString("hex")}`);
const open = ({ body: { B } }) => decode(B[0] === 2 ? inflateRawSync(B.subarray(1)) : B.subarray(1));

async function get(Key) {
  const { Item } = await dynamodb.send(new GetItemCommand({ TableName, Key, ConsistentRead: true }));
  return open(Item);
}

async function readTokenKey() {
  const Names = ["tokens", "entry-ids", "seeds"].map((name) => `${FORJA_KEYS_PATH}/${name}`);
  const { Parameters } = await new SSMClient().send(new GetParametersCommand({ Names, WithDecryption: true }));
  return Buffer.from(Parameters.find(({ Name }) => Name === Names[0]).Value.split(":")[1], "hex");
}

function playerOf(authorization, tokenKey) {
  const [header, claims, signature] = authorization.slice("Bearer ".length).split(".");
  const expected = createHmac("sha256", tokenKey).update(`${header}.${claims}`).digest();
  if (!timingSafeEqual(expected, Buffer.from(signature, "base64url"))) throw new Error("bad token");
  return JSON.parse(Buffer.from(claims, "base64url")).sub;
}

async function valuesOf(itemIds, chunks) {
  const chunkOf = (id) => createHash("sha256").update(id).digest().readUInt16BE() % chunks.length;
  const Keys = [...new Set(itemIds.map(chunkOf))].map((index) => blobKey(chunks[index]));
  const RequestItems = { [TableName]: { Keys, ConsistentRead: true } };
  const { Responses } = await dynamodb.send(new BatchGetItemCommand({ RequestItems }));
  const items = Responses[TableName].flatMap((row) => open(row)[0]);
  return itemIds.map((id) => items.find((item) => item[0] === id)[3]);
}

async function readContent() {
  const [version] = await get(key("CONTENT#HEAD"));
  return get(blobKey(version));
}

async function upgrade(event, tokenKey, [rules, chunks]) {
  const player = `PLAYER#${playerOf(event.headers.authorization, tokenKey)}`;
  const { fromItemId, toItemId } = JSON.parse(event.body);
  const entry = key(`BASELINE#${randomBytes(16).toString("hex")}`);
  const gets = [key(player, "STATE"), key(player, "BAG"), entry].map((Key) => ({ Get: { TableName, Key } }));
  const { Responses } = await dynamodb.send(new TransactGetItemsCommand({ TransactItems: gets }));

  const [from, to] = await valuesOf([fromItemId, toItemId], chunks);
  const threshold = Math.floor(((100000 - JSON.parse(rules).upgrade.houseEdge) * from) / to);
  const word = createHmac("sha256", randomBytes(32).toString("hex")).update("seed:0:0").digest().readBigUInt64BE();
  const roll = Number((word * 100000n) >> 64n);
  const result = { threshold, roll, success: roll < threshold };

  const rewrites = Responses.slice(0, 2).map(({ Item }) => ({
    Item: { ...Item, v: { N: String(Number(Item.v.N) + 1) } },
    ConditionExpression: "v = :read",
    ExpressionAttributeValues: { ":read": Item.v },
  }));
  const receipt = { Item: { ...entry, body: { B: encode(result) } }, ConditionExpression: "attribute_not_exists(pk)" };
  const puts = [...rewrites, receipt].map((put) => ({ Put: { TableName, ...put } }));
  await dynamodb.send(new TransactWriteItemsCommand({ TransactItems: puts }));
  return { statusCode: 200, body: JSON.stringify(result) };
}

function runtime(path, body) {
  const url = `http://${AWS_LAMBDA_RUNTIME_API}/2018-06-01/runtime/invocation/${path}`;
  return new Promise((resolve, reject) => {
    request(url, { method: body ? "POST" : "GET" }, resolve).on("error", reject).end(body);
  });
}

async function serve() {
  const [tokenKey, content] = await Promise.all([readTokenKey(), readContent()]);
  for (;;) {
    const invocation = await runtime("next");
    const reply = await upgrade(JSON.parse(await text(invocation)), tokenKey, content);
    await text(await runtime(`${invocation.headers["lambda-runtime-aws-request-id"]}/response`, JSON.stringify(reply)));
  }
}

void serve();
