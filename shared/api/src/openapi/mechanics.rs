//! Completing the kernel's schemas with what the game's mechanics declare.

use std::collections::BTreeSet;

use forja_core::{game::Game, notice::Subject, proof::ProofKind, schemas::Schemas, switches::Flag};
use serde_json::{Value, json};

use crate::Problem;

pub(super) fn describe(game: &Game, schemas: &mut Value) {
    let lines = game
        .all(|declared| declared.report_lines)
        .chain(game.all(|declared| declared.rare_report_lines));
    let codes =
        game.all(|declared| declared.refusals).map(|code| code.as_str()).chain(Problem::FAILURES);
    let names: [(&str, Vec<&str>); 6] = [
        ("ErrorCode", Vec::from_iter(BTreeSet::from_iter(codes))),
        (
            "Feature",
            BTreeSet::from_iter(game.all(|declared| declared.features))
                .iter()
                .map(|feature| feature.1)
                .collect(),
        ),
        (
            "Figure",
            BTreeSet::from_iter(game.all(|declared| declared.figures))
                .iter()
                .map(|figure| figure.1)
                .collect(),
        ),
        ("ReportLine", BTreeSet::from_iter(lines).iter().map(|line| line.1).collect()),
        ("NoticeKind", game.all(|declared| declared.notices).map(|kind| kind.name).collect()),
        ("WarningKind", game.all(|declared| declared.warnings).map(|kind| kind.0).collect()),
    ];
    for (schema, values) in names {
        schemas[schema] = json!({ "type": "string", "enum": values });
    }

    let flags = || game.all(|declared| declared.flags);
    for Flag(_, name, meaning) in flags().chain(game.all(|declared| declared.indicators)) {
        add_field(
            &mut schemas["Switches"],
            name,
            json!({ "type": "boolean", "description": meaning }),
            true,
        );
    }
    for Flag(_, name, _) in flags() {
        add_field(
            &mut schemas["SwitchChange"],
            name,
            json!({ "type": ["boolean", "null"] }),
            false,
        );
    }
    add_field(&mut schemas["Notice"], "kind", reference("NoticeKind"), true);
    for Subject(_, name) in game.all(|declared| declared.notice_subjects) {
        add_field(
            &mut schemas["Notice"],
            name,
            json!({ "oneOf": [{ "type": "string" }, { "type": "null" }] }),
            false,
        );
    }

    for section in game.all(|declared| declared.content) {
        let section = add_schemas(schemas, section.schemas);
        let section = schemas
            .as_object_mut()
            .and_then(|schemas| schemas.remove(&section))
            .unwrap_or_default();
        for (name, field) in section["properties"].as_object().into_iter().flatten() {
            // A game may leave its mechanic out.
            add_field(&mut schemas["Rules"], name, field.clone(), false);
        }
    }
    for closed in ["Rules", "SwitchChange"] {
        schemas[closed]["additionalProperties"] = false.into();
    }

    let tagged = |proof: &ProofKind| {
        let kind = json!({ "type": "object", "required": ["kind"], "properties": { "kind": { "type": "string", "enum": [proof.name] } } });
        json!({ "allOf": [reference(&add_schemas(schemas, proof.schemas)), kind] })
    };
    let outcomes = Vec::from_iter(game.all(|declared| declared.proofs).map(tagged));
    schemas["Outcome"] = json!({ "oneOf": outcomes, "description": "The odds and the result, for each kind of roll." });
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

/// Returns the name of the first, which refers to the others.
fn add_schemas(schemas: &mut Value, more: Schemas) -> String {
    let more = more();
    more.iter().for_each(|(name, schema)| schemas[name] = json!(schema));
    more[0].0.clone()
}

fn add_field(object: &mut Value, name: &str, field: Value, is_required: bool) {
    object["properties"][name] = field;
    if is_required {
        let others = object["required"].as_array().cloned().unwrap_or_default();
        object["required"] = [others, vec![name.into()]].concat().into();
    }
}
