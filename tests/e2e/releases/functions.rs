//! The public functions of the shared crates, by their signatures. Modules and parameter names are
//! left out, since a function may move behind a re-export and a caller never writes the names.

use std::fs;

use forja_tests::repository;
use quote::{ToTokens, quote};
use syn::{FnArg, ImplItem, Item, Signature, TraitItem, Visibility};
use walkdir::WalkDir;

fn written(owner: impl ToTokens, signature: &Signature) -> String {
    let Signature { asyncness, ident, generics, inputs, output, .. } = signature;
    let bounds = &generics.where_clause;
    let types = inputs.iter().map(|input| match input {
        FnArg::Receiver(receiver) => &receiver.ty,
        FnArg::Typed(parameter) => &parameter.ty,
    });
    // Whether a list ends in a comma is only a matter of formatting.
    let tokens =
        quote!(#asyncness #owner::#ident #generics(#(#types),*) #output #bounds).to_string();
    tokens.replace(" ,)", ")").replace(" , >", " >").trim_end_matches(" ,").to_owned()
}

fn signatures(source: &str) -> Vec<String> {
    let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
    let of_item = |item: &Item| match item {
        Item::Fn(function) if is_public(&function.vis) => vec![written(quote!(), &function.sig)],
        Item::Impl(block) => Vec::from_iter(block.items.iter().filter_map(|item| match item {
            ImplItem::Fn(method) if is_public(&method.vis) => {
                Some(written(&block.self_ty, &method.sig))
            }
            _ => None,
        })),
        Item::Trait(block) if is_public(&block.vis) => {
            Vec::from_iter(block.items.iter().filter_map(|item| match item {
                TraitItem::Fn(method) => Some(written(&block.ident, &method.sig)),
                _ => None,
            }))
        }
        _ => Vec::new(),
    };
    syn::parse_file(source).unwrap().items.iter().flat_map(of_item).collect()
}

pub fn lines() -> Vec<String> {
    let mut lines = Vec::new();
    for folder in fs::read_dir(repository("shared")).unwrap().map(Result::unwrap) {
        let name = folder.file_name().into_string().unwrap();
        let files = WalkDir::new(folder.path().join("src")).into_iter().map(Result::unwrap);
        for file in files.filter(|file| file.path().extension() == Some("rs".as_ref())) {
            let found = signatures(&fs::read_to_string(file.path()).unwrap());
            lines.extend(
                found.iter().map(|signature| format!("Function: forja-{name} {signature}")),
            );
        }
    }
    lines
}

#[test]
fn a_changed_signature_is_told_from_a_changed_spelling() {
    let released = signatures("impl Bag { pub fn add(&mut self, copy: Copy) -> bool {} }");
    assert_eq!(released, ["Bag :: add (& mut Self , Copy) -> bool"]);
    for (method, still_fits) in [
        ("pub fn add(&mut self, mut piece: Copy,) -> bool { true }", true),
        ("pub(crate) fn add(&mut self, copy: Copy) -> bool {}", false),
        ("pub async fn add(&mut self, copy: Copy) -> bool {}", false),
        ("pub fn add(&mut self, copy: &Copy) -> bool {}", false),
        ("pub fn add(&mut self, copy: Copy) {}", false),
    ] {
        assert_eq!(
            signatures(&format!("impl Bag {{ {method} }}")) == released,
            still_fits,
            "{method}"
        );
    }
}
