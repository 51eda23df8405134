//! Which of the project's crates may depend on which.

use std::{collections::BTreeSet, fs};

use forja_tests::repository;

fn dependencies(folder: &str) -> BTreeSet<String> {
    let manifest = fs::read_to_string(repository(&format!("shared/{folder}/Cargo.toml"))).unwrap();
    let manifest: toml::Table = manifest.parse().unwrap();
    let names = manifest["dependencies"].as_table().unwrap().keys();
    names.filter_map(|name| name.strip_prefix("forja-")).map(str::to_owned).collect()
}

#[test]
fn no_library_depends_on_a_function_and_only_lambda_on_the_http_layer() {
    let folders = fs::read_dir(repository("shared")).unwrap();
    let libraries = BTreeSet::from_iter(
        folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()),
    );
    for library in &libraries {
        let used = dependencies(library);
        assert!(used.is_subset(&libraries), "{library} depends on {used:?}");
        assert_eq!(
            used.contains("api") || used.contains("lambda"),
            library == "lambda",
            "{library}"
        );
    }
    assert_eq!(dependencies("core"), BTreeSet::new());
}
