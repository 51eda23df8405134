"""What a player's client needs from the OpenAPI document, in no language's terms.

A named schema becomes a `Record`, an `Enum` or a `Union`. Any other, such as an id, is replaced by the
type that it stands for. A construct that this module does not know raises `UnsupportedSchema`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from .names import pascal

Node: TypeAlias = Mapping[str, Any]

# Staff, a studio's servers, and the callbacks of other companies' servers.
NOT_FOR_PLAYERS = ("/api/admin/", "/api/server/", "/api/webhooks/", "/api/mercadopago/callback")
METHODS = ("get", "put", "post", "patch", "delete")


class UnsupportedSchema(Exception):
    """The document says something that the generated code could not express."""


@dataclass(frozen=True)
class Scalar:
    """An `integer` needs 64 bits, a `timestamp` is RFC 3339 text, and `any` is any JSON value."""

    kind: Literal["string", "integer", "number", "boolean", "timestamp", "any"]


@dataclass(frozen=True)
class ListOf:
    item: Type


@dataclass(frozen=True)
class MapOf:
    """A JSON object with any keys."""

    value: Type


@dataclass(frozen=True)
class Named:
    """Refers to one of `Api.records`, `Api.enums` or `Api.unions`."""

    name: str
    kind: Literal["record", "enum", "union"]


Type: TypeAlias = Scalar | ListOf | MapOf | Named


@dataclass(frozen=True)
class Field:
    """A record's field or a route's parameter, under its name on the wire."""

    name: str
    type: Type
    required: bool
    nullable: bool
    doc: str
    constant: str | None = None
    """The only value that it can have, as with the tag of a union's variant."""

    @property
    def optional(self) -> bool:
        return self.nullable or not self.required


@dataclass(frozen=True)
class Record:
    name: str
    fields: tuple[Field, ...]
    doc: str


@dataclass(frozen=True)
class Enum:
    """The values known today. A newer server may send others."""

    name: str
    values: tuple[str, ...]
    doc: str


@dataclass(frozen=True)
class Variant:
    """An object is this `record` if its field `key` equals `value` or, with no value, if it has `key`."""

    record: str
    key: str
    value: str | None


@dataclass(frozen=True)
class Union:
    """The variants known today. A newer server may send an object that is none of them."""

    name: str
    variants: tuple[Variant, ...]
    doc: str


@dataclass(frozen=True)
class Operation:
    name: str
    """In snake case, as in the document."""
    method: str
    """In capitals."""
    path: str
    """With `{name}` for each of `path_parameters`."""
    path_parameters: tuple[Field, ...]
    query: tuple[Field, ...]
    body: Type | None
    body_required: bool
    reply: Type | Literal["text", "bytes"] | None
    token: Literal["required", "optional", "none"]
    takes_key: bool
    """Whether it takes an `Idempotency-Key`."""
    doc: str


@dataclass(frozen=True)
class Api:
    """Each part is sorted by name. The records include `Problem`, the body of every refusal."""

    operations: tuple[Operation, ...]
    records: tuple[Record, ...]
    enums: tuple[Enum, ...]
    unions: tuple[Union, ...]

    def requests(self) -> frozenset[str]:
        """Names everything that a request's body can hold, which a client has to be able to build."""
        parts: dict[str, list[Type]] = {r.name: [field.type for field in r.fields] for r in self.records}
        parts |= {u.name: [Named(variant.record, "record") for variant in u.variants] for u in self.unions}
        found: set[str] = set()
        waiting = [operation.body for operation in self.operations if operation.body]
        while waiting:
            match waiting.pop():
                case ListOf(inner) | MapOf(inner):
                    waiting.append(inner)
                case Named(name) if name not in found:
                    found.add(name)
                    waiting += parts.get(name, [])
        return frozenset(found)


def read(document: Node) -> Api:
    reader = _Reader(document)
    operations = [
        reader.operation(method, path, routes[method])
        for path, routes in document["paths"].items()
        for method in METHODS
        if method in routes and _is_for_players(path, routes[method])
    ]
    reader.type({"$ref": "#/components/schemas/Problem"}, "Problem")
    definitions = [definition for _, definition in sorted(reader.definitions.items())]
    return Api(
        operations=tuple(sorted(operations, key=lambda operation: operation.name)),
        records=tuple(d for d in definitions if isinstance(d, Record)),
        enums=tuple(d for d in definitions if isinstance(d, Enum)),
        unions=tuple(d for d in definitions if isinstance(d, Union)),
    )


def _is_for_players(path: str, operation: Node) -> bool:
    return not (path.startswith(NOT_FOR_PLAYERS) or "x-roles" in operation or "x-scope" in operation)


def _doc(node: Node) -> str:
    return " ".join(node.get("description", "").split())


def _without_null(schema: Node) -> tuple[Node, bool]:
    """The schema of the other values, and whether null was allowed."""
    if isinstance(schema.get("type"), list):
        kinds = [kind for kind in schema["type"] if kind != "null"]
        return {**schema, "type": kinds[0] if len(kinds) == 1 else kinds}, "null" in schema["type"]
    others = [choice for choice in schema.get("oneOf", []) if choice.get("type") != "null"]
    if len(others) == len(schema.get("oneOf", [])):
        return schema, False
    return (others[0] if len(others) == 1 else {"oneOf": others}), True


def _constant(schema: Node) -> str | None:
    values = schema.get("enum", [])
    return str(values[0]) if len(values) == 1 else None


class _Reader:
    """Collects the definitions that the types read so far refer to."""

    def __init__(self, document: Node) -> None:
        self.document = document
        self.definitions: dict[str, Record | Enum | Union] = {}
        self.begun: set[str] = set()

    def resolve(self, node: Node) -> Node:
        if "$ref" not in node:
            return node
        found = self.document
        for step in node["$ref"].split("/")[1:]:
            found = found[step]
        return found

    def operation(self, method: str, path: str, node: Node) -> Operation:
        name = pascal(node["operationId"])
        parameters = [self.resolve(parameter) for parameter in node.get("parameters", [])]
        body = self.resolve(node.get("requestBody", {}))
        security = node.get("security", self.document.get("security", []))
        return Operation(
            name=node["operationId"],
            method=method.upper(),
            path=path,
            path_parameters=tuple(self.parameter(p, name) for p in parameters if p["in"] == "path"),
            query=tuple(self.parameter(p, name) for p in parameters if p["in"] == "query"),
            body=self.type(body["content"]["application/json"]["schema"], f"{name}Body") if body else None,
            body_required=body.get("required", False),
            reply=self.reply(node["responses"], name),
            token="none" if not any(security) else "required" if all(security) else "optional",
            takes_key=any(p["name"] == "Idempotency-Key" for p in parameters),
            doc=node.get("summary", ""),
        )

    def parameter(self, node: Node, owner: str) -> Field:
        schema, _ = _without_null(node["schema"])
        # A parameter with several spellings, such as a quality's name or number, is sent in the first.
        kind = self.type(schema.get("oneOf", [schema])[0], owner + pascal(node["name"]))
        return Field(node["name"], kind, node.get("required", False), False, _doc(node))

    def reply(self, responses: Node, owner: str) -> Type | Literal["text", "bytes"] | None:
        success = min(status for status in responses if status.startswith("2"))
        content = self.resolve(responses[success]).get("content")
        if not content:
            return None
        if "application/json" in content:
            return self.type(content["application/json"]["schema"], f"{owner}Reply")
        return "text" if all(media.startswith("text/") for media in content) else "bytes"

    def type(self, schema: Node, name: str) -> Type:
        """`name` is what to call the schema if it needs a definition and has no name of its own."""
        if "$ref" in schema:
            return self.shape(self.resolve(schema), schema["$ref"].rsplit("/", 1)[1])
        kind = self.shape(schema, name)
        if isinstance(kind, Named) and name in self.document["components"]["schemas"]:
            raise UnsupportedSchema(f"{name} names both a schema and an inline one")
        return kind

    def shape(self, schema: Node, name: str) -> Type:
        if "oneOf" in schema or "properties" in schema or len(schema.get("enum", [])) > 1:
            return self.define(schema, name)
        match schema.get("type"):
            case "string":
                return Scalar("timestamp" if schema.get("format") == "date-time" else "string")
            case "integer" | "number" | "boolean" as kind:
                return Scalar(kind)
            case "array":
                return ListOf(self.type(schema["items"], f"{name}Item"))
            case "object":
                values = schema.get("additionalProperties")
                return MapOf(self.type(values if isinstance(values, dict) else {}, f"{name}Value"))
            case None if not schema.keys() & {"allOf", "anyOf", "$ref"}:
                return Scalar("any")
        raise UnsupportedSchema(f"{name} has no counterpart in the clients: {dict(schema)}")

    def define(self, schema: Node, name: str) -> Named:
        named = Named(name, "union" if "oneOf" in schema else "enum" if "enum" in schema else "record")
        if name in self.begun:
            return named
        self.begun.add(name)
        if named.kind == "enum":
            self.definitions[name] = Enum(name, tuple(schema["enum"]), _doc(schema))
        elif named.kind == "union":
            variants = tuple(self.variant(choice, schema["oneOf"], name) for choice in schema["oneOf"])
            self.definitions[name] = Union(name, variants, _doc(schema))
        else:
            fields = tuple(self.field(schema, key, name) for key in schema["properties"])
            self.definitions[name] = Record(name, fields, _doc(schema))
        return named

    def field(self, record: Node, key: str, owner: str) -> Field:
        declared = record["properties"][key]
        schema, nullable = _without_null(declared)
        kind = self.type(schema, owner + pascal(key))
        required = key in record.get("required", [])
        return Field(key, kind, required, nullable, _doc(declared) or _doc(schema), _constant(schema))

    def variant(self, choice: Node, choices: list[Node], union: str) -> Variant:
        record = self.type(choice, union) if "$ref" in choice else None
        if not isinstance(record, Named) or record.kind != "record":
            raise UnsupportedSchema(f"each variant of {union} has to be a named object")
        schema = self.resolve(choice)
        required = schema.get("required", [])
        for key in required:
            if tag := _constant(schema["properties"][key]):
                return Variant(record.name, key, tag)
        rivals = [self.resolve(other).get("properties", {}) for other in choices if other is not choice]
        for key in required:
            if not any(key in rival for rival in rivals):
                return Variant(record.name, key, None)
        raise UnsupportedSchema(f"nothing tells {record.name} from the other variants of {union}")
