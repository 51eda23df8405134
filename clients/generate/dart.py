"""Writes the Dart package's models and routes.

A model is a typed view of its JSON, so fields that this version does not know are kept, and a missing
one fails only the code that reads it.
"""

import re

from .api import Api, Enum, Field, ListOf, MapOf, Named, Operation, Record, Scalar, Type, Union, Variant
from .names import camel

FOLDER = "dart/lib/src/generated"
HEADER = "// Written by `python3 -m clients.generate`. Do not edit.\n// dart format off\n"

SCALARS = {
    "string": "String",
    "integer": "int",
    "number": "double",
    "boolean": "bool",
    "timestamp": "DateTime",
    "any": "Object?",
}

# Dart's reserved words, and the members that every model has.
TAKEN = re.compile(
    "assert|break|case|catch|class|const|continue|default|do|else|enum|extends|false|final|finally|for|if|in"
    "|is|new|null|rethrow|return|super|switch|this|throw|true|try|var|void|while|with|bool|double|int"
    "|hashCode|json|runtimeType|toJson|toString|wireName"
)


def files(api: Api) -> dict[str, str]:
    requests = api.requests()
    unions_of: dict[str, list[str]] = {}
    for union in api.unions:
        for variant in union.variants:
            unions_of.setdefault(variant.record, []).append(union.name)
    models = [
        "import '../model.dart';",
        *map(_enum, api.enums),
        *map(_union, api.unions),
        *(_record(record, unions_of.get(record.name, []), record.name in requests) for record in api.records),
    ]
    bets: set[Type] = {
        Named(record.name, "record")
        for record in api.records
        if any(field.name == "expectedServerSeedHash" for field in record.fields)
    }
    routes = [
        "import 'dart:typed_data';",
        "import '../call.dart';\nimport '../model.dart';\nimport 'models.dart';",
        "/// Every route that a player may call. Each method describes a request and sends nothing.\n"
        "abstract final class Routes {\n" + "\n".join(_route(each, bets) for each in api.operations) + "\n}",
    ]
    return {
        f"{FOLDER}/{name}.dart": HEADER + "\n" + "\n\n".join(parts) + "\n"
        for name, parts in (("models", models), ("routes", routes))
    }


def _identifier(name: str) -> str:
    spelled = camel(name)
    if spelled[:1].isdigit():
        return f"of{spelled}"
    return f"{spelled}Value" if TAKEN.fullmatch(spelled) else spelled


def _literal(text: str) -> str:
    return "'" + re.sub(r"(['$\\])", r"\\\1", text) + "'"


def _doc(text: str, indent: str = "") -> str:
    return f"{indent}/// {text}\n" if text else ""


def _type(kind: Type, optional: bool = False) -> str:
    match kind:
        case Scalar():
            spelled = SCALARS[kind.kind]
        case ListOf(item):
            spelled = f"List<{_type(item)}>"
        case MapOf(value):
            spelled = f"Map<String, {_type(value)}>"
        case Named(name):
            spelled = name
    return spelled.removesuffix("?") + "?" if optional else spelled


def _decoded(kind: Type, value: str) -> str:
    """An expression that turns the JSON `value` into `kind`."""
    match kind:
        case Scalar("any"):
            return value
        case Scalar("number"):
            return f"({value} as num).toDouble()"
        case Scalar("timestamp"):
            return f"DateTime.parse({value} as String)"
        case ListOf(item):
            return f"listOf({value}, (v) => {_decoded(item, 'v')})"
        case MapOf(item):
            return f"mapOf({value}, (v) => {_decoded(item, 'v')})"
        case Named(name, "record" | "union"):
            return f"{name}.fromJson({value} as Json)"
    return f"{value} as {_type(kind)}"


def _enum(enum: Enum) -> str:
    values = "".join(f"  static const {_identifier(v)} = {enum.name}({_literal(v)});\n" for v in enum.values)
    head = f"extension type const {enum.name}(String wireName) implements Object"
    return f"{_doc(enum.doc)}{head} {{\n{values}}}"


def _pattern(variant: Variant) -> str:
    return f"{{{_literal(variant.key)}: {_literal(variant.value) if variant.value else 'Object()'}}}"


def _union(union: Union) -> str:
    name = union.name
    cases = "".join(f"    {_pattern(v)} => {v.record}.fromJson(json),\n" for v in union.variants)
    return (
        f"{_doc(union.doc)}sealed class {name} implements Model {{\n"
        f"  factory {name}.fromJson(Json json) => switch (json) {{\n"
        f"{cases}    _ => Unknown{name}.fromJson(json),\n  }};\n}}\n\n"
        f"/// A [{name}] of a kind that this version does not know.\n"
        f"final class Unknown{name} extends Model implements {name} {{\n"
        f"  Unknown{name}.fromJson(super.json);\n}}"
    )


def _record(record: Record, unions: list[str], is_sent: bool) -> str:
    implements = f" implements {', '.join(unions)}" if unions else ""
    members = [f"  {record.name}.fromJson(super.json);"]
    if is_sent:
        chosen = _named_parameters([field for field in record.fields if not field.constant])
        members.append(f"  {record.name}({chosen}) : super.of({_entries(record.fields)});")
    members += map(_getter, record.fields)
    head = f"final class {record.name} extends Model{implements}"
    return f"{_doc(record.doc)}{head} {{\n" + "\n".join(members) + "\n}"


def _getter(field: Field) -> str:
    value = f"json[{_literal(field.name)}]"
    decoded = _decoded(field.type, value)
    if field.optional and decoded != value:
        is_cast = decoded == f"{value} as {_type(field.type)}"
        decoded = f"{decoded}?" if is_cast else f"{value} == null ? null : {decoded}"
    getter = f"{_type(field.type, field.optional)} get {_identifier(field.name)} => {decoded};"
    return f"{_doc(field.doc, '  ')}  {getter}"


def _named_parameters(fields: list[Field]) -> str:
    spelled = [
        f"{'required ' if field.required else ''}{_type(field.type, field.optional)} {_identifier(field.name)}"
        for field in fields
    ]
    return f"{{{', '.join(spelled)}}}" if spelled else ""


def _entries(fields: tuple[Field, ...]) -> str:
    """A map of the fields, without those that were left out."""

    def value(field: Field) -> str:
        if field.constant:
            return _literal(field.constant)
        return ("" if field.required else "?") + _identifier(field.name)

    return "{" + ", ".join(f"{_literal(field.name)}: {value(field)}" for field in fields) + "}"


def _kind_of_call(operation: Operation, bets: set[Type]) -> str:
    # A refresh takes a key too, but belongs to no signed-in player.
    if not operation.takes_key or operation.token == "none":
        return "Call"
    return "Roll" if operation.body in bets else "Write"


def _route(operation: Operation, bets: set[Type]) -> str:
    parameters = [f"{_type(field.type)} {_identifier(field.name)}" for field in operation.path_parameters]
    path = re.sub(r"\{(\w+)\}", lambda found: f"${{segment({_identifier(found[1])})}}", operation.path)
    arguments = [_literal(operation.method), f"'{path}'"]

    match operation.reply:
        case None:
            reply, decoder = "void", "(_) {}"
        case "text":
            reply, decoder = "String", "(r) => r.text"
        case "bytes":
            reply, decoder = "Uint8List", "(r) => r.bytes"
        case kind:
            reply, decoder = _type(kind), f"(r) => {_decoded(kind, 'r.json')}"
    arguments.append(decoder)

    if operation.body:
        parameters.append(f"{_type(operation.body)} body")
        arguments.append("body: body")
    if operation.query:
        parameters.append(_named_parameters(list(operation.query)))
        arguments.append(f"query: {_entries(operation.query)}")
    if operation.token != "required":
        arguments.append(f"token: TokenUse.{operation.token}")

    kind_of_call = _kind_of_call(operation, bets)
    signature = f"static {kind_of_call}<{reply}> {_identifier(operation.name)}({', '.join(parameters)})"
    return f"{_doc(operation.doc, '  ')}  {signature} => {kind_of_call}({', '.join(arguments)});"
