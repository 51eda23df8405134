//! The names that a program can depend on, one to a line.

use std::{collections::BTreeSet, fs};

use forja_game::GAME;
use forja_keys::Purpose;
use forja_tests::{forja, repository};
use serde_norway::Value as Yaml;

pub const REQUIRED: &str = " has to be given";

/// A command's flags and variables, and those of every command under it.
fn commands(words: &[&str], lines: &mut BTreeSet<String>) {
    let (help, name) =
        (forja(&[words, &["--help"]].concat(), &[]).1, format!("forja {}", words.join(" ")));
    let section = |heading| help.split_once(heading).map_or("", |(_, rest)| rest);
    let options = section("Options:\n")
        .split([' ', '\n', '='])
        .filter(|word| word.starts_with("--") || word.starts_with("FORJA_"));
    lines.extend(options.map(|option| {
        format!("{} {}", name.trim_end(), option.trim_end_matches(|c: char| !c.is_alphabetic()))
    }));
    let verbs = section("Commands:\n").lines().map_while(|line| line.split_whitespace().next());
    verbs
        .filter(|verb| *verb != "help")
        .for_each(|verb| commands(&[words, &[verb]].concat(), lines));
}

pub fn lines() -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    commands(&[], &mut lines);
    let template: Yaml =
        serde_norway::from_str(&fs::read_to_string(repository("infra/template.yaml")).unwrap())
            .unwrap();
    for section in ["Parameters", "Outputs"] {
        for (name, definition) in template[section].as_mapping().unwrap() {
            let line = format!("{section}: {}", name.as_str().unwrap());
            lines.extend(
                (section == "Parameters" && definition["Default"].is_null())
                    .then(|| format!("{line}{REQUIRED}")),
            );
            lines.insert(line);
        }
    }
    let keys =
        Purpose::GENERATED.iter().chain(&[Purpose::Fcm, Purpose::MercadoPago, Purpose::Webhooks]);
    lines.extend(keys.map(|key| format!("Key: {}", key.name())));
    lines.extend(
        GAME.all(|declared| declared.refusals)
            .map(|code| format!("Code: {} is {:?}", code.as_str(), code.class())),
    );
    lines
}
