//! What in a new OpenAPI document would break a program written against an old one.

use forja_tests::PROGRAM;
use serde_json::{Value, json};

use crate::contract::operations;

#[derive(Clone, Copy)]
struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
    /// The new schema must then accept all that the old did. In a reply it is the other way round.
    is_request: bool,
}

/// A list's elements, or the one value.
fn all_of(value: &Value) -> Vec<&Value> {
    value.as_array().map_or_else(
        || Vec::from_iter((!value.is_null()).then_some(value)),
        |list| list.iter().collect(),
    )
}

fn resolved<'a>(node: &'a Value, document: &'a Value) -> &'a Value {
    node["$ref"].as_str().map_or(node, |reference| document.pointer(&reference[1..]).unwrap())
}

/// The plain schemas of which a value has to match one.
fn alternatives(schema: &Value, document: &Value) -> Vec<Value> {
    let schema = resolved(schema, document);
    if let Some(choices) = schema["oneOf"].as_array() {
        return choices.iter().flat_map(|choice| alternatives(choice, document)).collect();
    }
    let Some(parts) = schema["allOf"].as_array() else { return vec![schema.clone()] };
    let join = |a: &Value, b: &Value| {
        let properties =
            [a, b].into_iter().filter_map(|part| part["properties"].as_object().cloned()).flatten();
        json!({ "type": "object", "properties": Value::from_iter(properties), "required": ([all_of(&a["required"]), all_of(&b["required"])].concat()) })
    };
    parts.iter().fold(vec![json!({})], |joined, part| {
        alternatives(part, document)
            .iter()
            .flat_map(|choice| joined.iter().map(|so_far| join(so_far, choice)))
            .collect()
    })
}

impl Comparison<'_> {
    fn schemas(self, at: &str, old: &Value, new: &Value) -> Vec<String> {
        let (old, new) = (alternatives(old, self.old), alternatives(new, self.new));
        let nearest = |old: &Value| {
            new.iter().map(|new| self.plain(at, old, new)).min_by_key(Vec::len).unwrap()
        };
        let mut found: Vec<_> = old.iter().flat_map(nearest).collect();
        let is_nullable = |choices: &[Value]| choices.iter().any(|choice| choice["type"] == "null");
        found.extend(
            (!self.is_request && is_nullable(&new) && !is_nullable(&old))
                .then(|| format!("{at} can now be null")),
        );
        found
    }

    fn plain(self, at: &str, old: &Value, new: &Value) -> Vec<String> {
        let (sent, taken) = if self.is_request { (old, new) } else { (new, old) };
        let within =
            |some: &Value, all: &Value| all_of(some).iter().all(|one| all_of(all).contains(one));
        let bound =
            |schema: &Value, name: &str, otherwise| schema[name].as_f64().unwrap_or(otherwise);
        let is_tighter = ["minimum", "minLength", "minItems"]
            .iter()
            .any(|name| bound(new, name, f64::MIN) > bound(old, name, f64::MIN))
            || ["maximum", "maxLength", "maxItems"]
                .iter()
                .any(|name| bound(new, name, f64::MAX) < bound(old, name, f64::MAX));
        let changes = [
            (
                !taken["type"].is_null() && !within(&sent["type"], &taken["type"]),
                "has another type",
            ),
            (!within(&taken["required"], &sent["required"]), "requires other fields"),
            (!new["enum"].is_null() && !within(&old["enum"], &new["enum"]), "has lost a value"),
            (self.is_request && is_tighter, "has a tighter limit"),
        ];
        let mut found: Vec<_> = changes
            .iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, change)| format!("{at} {change}"))
            .collect();
        for (name, field) in old["properties"].as_object().into_iter().flatten() {
            found.extend(match new["properties"].get(name) {
                Some(now) => self.schemas(&format!("{at}.{name}"), field, now),
                None => vec![format!("{at}.{name} is gone")],
            });
        }
        for inner in
            ["items", "additionalProperties"].into_iter().filter(|inner| old[inner].is_object())
        {
            found.extend(self.schemas(&format!("{at}[]"), &old[inner], &new[inner]));
        }
        found
    }

    fn contents(self, at: &str, old: &Value, new: &Value) -> Vec<String> {
        let (old, new) = (resolved(old, self.old), resolved(new, self.new));
        let kinds = old["content"].as_object().into_iter().flatten();
        // What takes bytes takes a body of any type.
        let bytes = new["content"].get("application/octet-stream").filter(|_| self.is_request);
        let compare = |(kind, old): (&String, &Value)| match new["content"].get(kind).or(bytes) {
            Some(new) => self.schemas(at, &old["schema"], &new["schema"]),
            None => vec![format!("{at} has no {kind} any more")],
        };
        kinds.flat_map(compare).collect()
    }
}

/// An operation's parameters as the fields of one object.
fn parameters(operation: &Value, document: &Value) -> Value {
    let all = Vec::from_iter(
        all_of(&operation["parameters"]).into_iter().map(|parameter| resolved(parameter, document)),
    );
    json!({
        "properties": Value::from_iter(all.iter().map(|parameter| (crate::text(&parameter["name"]), parameter["schema"].clone()))),
        "required": Vec::from_iter(all.iter().filter(|parameter| parameter["required"] == true).map(|parameter| &parameter["name"])),
    })
}

pub fn breaks(old: &Value, new: &Value) -> Vec<String> {
    let [request, reply] = [true, false].map(|is_request| Comparison { old, new, is_request });
    let mut found = Vec::new();
    for (method, path, then) in operations(old) {
        let (at, now) =
            (format!("{method} {path}"), &new["paths"][&path][method.as_str().to_lowercase()]);
        let keeps_roles =
            all_of(&then["x-roles"]).iter().all(|role| all_of(&now["x-roles"]).contains(role));
        if now.is_null() || now["security"] != then["security"] || !keeps_roles {
            found.push(format!("{at} is gone, or shut to some who could call it"));
            continue;
        }
        found.extend(request.plain(
            &format!("{at} parameters"),
            &parameters(&then, old),
            &parameters(now, new),
        ));
        found.extend(request.contents(
            &format!("{at} body"),
            &then["requestBody"],
            &now["requestBody"],
        ));
        for (status, response) in then["responses"].as_object().unwrap() {
            found.extend(reply.contents(
                &format!("{at} {status}"),
                response,
                &now["responses"][status],
            ));
        }
    }
    found
}

#[test]
fn a_break_is_told_from_an_addition() {
    let document: Value = serde_json::from_str(&PROGRAM.openapi()).unwrap();
    for (pointer, change, is_a_break) in [
        ("/paths", json!({ "/api/upgrades": {} }), true),
        ("/paths/~1api~1status/get", json!({ "security": [{ "bearer": [] }] }), true),
        ("/paths/~1api~1ledger/get/parameters/0", json!({ "required": true }), true),
        ("/components/schemas/UpgradeBet", json!({ "required": ["toItemId", "clientSeed"] }), true),
        ("/components/schemas/UpgradeBet", json!({ "required": [] }), false),
        ("/components/schemas/Pause/properties/hours", json!({ "maximum": 24 }), true),
        ("/components/schemas/Fairness", json!({ "required": [] }), true),
        ("/components/schemas/Fairness/properties", json!({ "nonce": { "type": "string" } }), true),
        ("/components/schemas/Fairness/properties", json!({ "more": { "type": "string" } }), false),
        ("/components/schemas/OrderStatus", json!({ "enum": ["pending"] }), true),
    ] {
        let mut changed = document.clone();
        let node = changed.pointer_mut(pointer).unwrap();
        *node = crate::with(node.take(), change);
        assert_eq!(!breaks(&document, &changed).is_empty(), is_a_break, "{pointer}");
    }
}
