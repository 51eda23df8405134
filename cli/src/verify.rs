//! `forja verify`.

use std::{fs, io::Read, path::PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use forja_core::{game::Game, ids::Sha256Hash};
use mechanic_slot::book::{BookLog, Replay};
use serde_json::Value;

#[derive(Args)]
pub struct Options {
    /// A proof from /api/rolls/{rollId}/verify, or the pages of a book's log; - for standard input
    file: PathBuf,
    /// The nextServerSeedHash that you were given before the roll
    #[arg(long)]
    server_seed_hash: Option<Sha256Hash>,
    /// The clientSeed that you sent
    #[arg(long, allow_hyphen_values = true)]
    client_seed: Option<String>,
    /// The nonce that you expected: one more than that of your last roll
    #[arg(long)]
    nonce: Option<u64>,
}

pub fn run(game: &Game, options: &Options) -> anyhow::Result<()> {
    let name = options.file.display();
    let mut bytes = Vec::new();
    let read = match options.file.to_str() {
        Some("-") => std::io::stdin().read_to_end(&mut bytes),
        _ => fs::File::open(&options.file).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    read.with_context(|| format!("could not read {name}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut documents = serde_json::Deserializer::from_str(&text)
        .into_iter::<Value>()
        .map(|document| document.with_context(|| format!("{name} is not JSON")));
    let first = documents.next().with_context(|| format!("{name} is not JSON: it is empty"))??;
    let invalid =
        |problems: Vec<String>| anyhow!("{name} is NOT valid:\n  {}", problems.join("\n  "));
    if first.get("rounds").is_some() {
        ensure!(
            options.server_seed_hash.is_none()
                && options.client_seed.is_none()
                && options.nonce.is_none(),
            "seeds and a nonce are for one roll, and {name} is a book"
        );
        let book = replay(first, documents)?.map_err(|problem| invalid(vec![problem]))?;
        println!("Valid: {book}");
        return Ok(());
    }
    ensure!(documents.next().is_none(), "{name} holds more than one proof; check them one by one");
    let (proof, story) = game.verify(&first).map_err(invalid)?;
    let used = &proof.fairness;
    let inputs = [
        (
            "server seed's hash",
            used.server_seed_hash.to_string(),
            options.server_seed_hash.map(|hash| hash.to_string()),
        ),
        (
            "client seed",
            format!("{:?}", used.client_seed.as_str()),
            options.client_seed.as_ref().map(|seed| format!("{seed:?}")),
        ),
        ("nonce", used.nonce.to_string(), options.nonce.map(|nonce| nonce.to_string())),
    ];
    for (what, used, kept) in &inputs {
        if let Some(kept) = kept.as_ref().filter(|kept| *kept != used) {
            return Err(invalid(vec![format!("its {what} is {used}, and you kept {kept}")]));
        }
    }
    println!("Valid: {story}");
    for (what, used, _) in inputs.iter().filter(|(.., kept)| kept.is_none()) {
        println!("Its {what} is {used}; that should be the one you had before the roll.");
    }
    Ok(())
}

/// The inner error is what is wrong with the book.
fn replay(
    first: Value,
    rest: impl Iterator<Item = anyhow::Result<Value>>,
) -> anyhow::Result<Result<Replay, String>> {
    let as_page = |document| {
        serde_json::from_value::<BookLog>(document).context("a page is not a book's log")
    };
    let first = as_page(first)?;
    let mut book = Replay::begin(&first);
    for page in [Ok(first)].into_iter().chain(rest.map(|document| as_page(document?))) {
        let page = page?;
        book = book.and_then(|mut book| book.read(&page).map(|()| book));
    }
    Ok(book.and_then(Replay::finish))
}
