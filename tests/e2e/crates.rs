//! Which of the project's crates and modules may depend on which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use forja_tests::repository;

type Graph = BTreeMap<String, BTreeSet<String>>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let children = fs::read_dir(folder).unwrap().map(|child| child.unwrap().path());
    children.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each crate under a folder, with those of the project that it depends on.
fn crates_in(folder: &str) -> Graph {
    let read = |file: PathBuf| {
        let manifest: toml::Table = fs::read_to_string(file).unwrap().parse().unwrap();
        let used = manifest["dependencies"].as_table().unwrap().keys();
        let ours = used.filter(|name| name.starts_with("forja") || name.starts_with("mechanic-"));
        (manifest["package"]["name"].as_str().unwrap().to_owned(), ours.cloned().collect())
    };
    files_under(&repository(folder))
        .into_iter()
        .filter(|file| file.ends_with("Cargo.toml"))
        .map(read)
        .collect()
}

/// What is left once everything that depends on nothing left has been taken away.
fn cycles_in(mut graph: Graph) -> Graph {
    while let Some(leaf) = graph
        .iter()
        .find(|(name, used)| used.iter().all(|other| other == *name || !graph.contains_key(other)))
    {
        graph.remove(&leaf.0.clone());
    }
    graph
}

#[test]
fn libraries_depend_only_on_the_layers_below_them() {
    let libraries = crates_in("shared");
    assert!(libraries.len() > 20);
    for (name, used) in &libraries {
        let may_use = |other: &String| match (name.as_str(), other.as_str()) {
            ("forja-core", _) => false,
            ("forja-store" | "forja-keys", other) => ["forja-core", "forja-keys"].contains(&other),
            (name, other) if name.starts_with("mechanic-") => {
                other == "forja-core" || other.starts_with("mechanic-")
            }
            (name, "forja-api") => name == "forja-lambda",
            (_, "forja-lambda" | "forja-game") => false,
            (_, other) => libraries.contains_key(other),
        };
        assert!(used.iter().all(may_use), "{name} depends on {used:?}");
    }
    assert_eq!(cycles_in(libraries), Graph::new());
}

#[test]
fn only_a_main_names_the_game() {
    for file in ["functions", "cli"].iter().flat_map(|folder| files_under(&repository(folder))) {
        let names_it = fs::read_to_string(&file).unwrap().contains("forja_game");
        assert_eq!(names_it, file.ends_with("main.rs"), "{}", file.display());
    }
}

/// The first step of each path that follows `crate::`, in a list of them too.
fn modules_named_in(source: &str) -> Vec<String> {
    let is_a_letter = |c: char| c.is_alphanumeric() || c == '_';
    let mut named = Vec::new();
    for after in source
        .lines()
        .filter(|line| !line.trim().starts_with("//"))
        .collect::<String>()
        .split("crate::")
        .skip(1)
    {
        let (mut depth, mut starts) = (0, vec![0]);
        for (at, c) in after.char_indices().take_while(|(_, c)| after.starts_with('{') && *c != ';')
        {
            depth += i32::from(c == '{') - i32::from(c == '}');
            starts.extend((depth == 1 && (c == ',' || c == '{')).then_some(at + 1));
        }
        named.extend(
            starts.iter().map(|at| {
                after[*at..].trim_start().chars().take_while(|c| is_a_letter(*c)).collect()
            }),
        );
    }
    named
}

#[test]
fn the_kernels_modules_form_no_cycle() {
    let (root, mut modules) = (repository("shared/core/src"), Graph::new());
    for file in files_under(&root) {
        let module = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let used = modules.entry(module.trim_end_matches(".rs").to_owned()).or_default();
        used.extend(modules_named_in(&fs::read_to_string(&file).unwrap()));
    }
    assert!(modules["decision"].contains("game") && modules["draft"].contains("holdings"));
    assert_eq!(cycles_in(modules.clone()), Graph::new());
    modules.get_mut("draft").unwrap().insert("game".to_owned());
    assert!(cycles_in(modules).contains_key("mechanic"), "a cycle is noticed");
}
