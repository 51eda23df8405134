//! `forja verify`.

mod receipt;

use std::{fs, io::Read, path::PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use forja_core::{game::Game, ids::Sha256Hash, proof::Fairness, roll::ClientSeed};
use forja_tlog::Verifier;
use mechanic_slot::book::{BookLog, Replay};
use serde_json::Value;

#[derive(Args)]
pub struct Options {
    /// A receipt from /api/ledger/{id}/receipt, a proof from /api/rolls/{rollId}/verify, or the pages of a book's log; - for standard input
    file: PathBuf,
    /// For a receipt: the verifier key, as /api/log/key gave it when you began to play
    #[arg(long)]
    key: Option<Verifier>,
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
    let is_signed = first.get("receipt").is_some() || first.get("commitment").is_some();
    ensure!(
        is_signed || options.key.is_none(),
        "--key is for a receipt, and {name} has no signature"
    );
    if first.get("rounds").is_some() {
        ensure!(!options.names_seeds(), "seeds and a nonce are for one roll, and {name} is a book");
        let book = replay(first, documents)?.map_err(|problem| invalid(vec![problem]))?;
        println!("Valid: {book}");
        return Ok(());
    }
    ensure!(documents.next().is_none(), "{name} holds more than one proof; check them one by one");
    let (story, seeds) = if is_signed {
        let key = options.key.as_ref().with_context(|| format!("{name} is a receipt: give the log's key with --key. A key in the file itself would prove nothing"))?;
        receipt::check(game, &first, key).map_err(invalid)?
    } else {
        let (proof, story) = game.verify(&first).map_err(invalid)?;
        let Fairness { server_seed_hash, client_seed, nonce, .. } = proof.fairness;
        (story, Some(Seeds { server_seed_hash, client_seed, nonce }))
    };
    let reminders = options.compare(seeds).map_err(|problem| invalid(vec![problem]))?;
    println!("Valid: {story}");
    reminders.iter().for_each(|reminder| println!("{reminder}"));
    Ok(())
}

/// What a roll was made from.
struct Seeds {
    server_seed_hash: Sha256Hash,
    client_seed: ClientSeed,
    nonce: u64,
}

impl Options {
    fn names_seeds(&self) -> bool {
        self.server_seed_hash.is_some() || self.client_seed.is_some() || self.nonce.is_some()
    }

    /// Holds a roll to what the player kept from before it. Returns a line for each thing that they did not give.
    fn compare(&self, used: Option<Seeds>) -> Result<Vec<String>, String> {
        let Some(used) = used else {
            return if self.names_seeds() {
                Err("it has no roll to compare your seeds with".to_owned())
            } else {
                Ok(Vec::new())
            };
        };
        let inputs = [
            (
                "server seed's hash",
                used.server_seed_hash.to_string(),
                self.server_seed_hash.map(|hash| hash.to_string()),
            ),
            (
                "client seed",
                format!("{:?}", used.client_seed.as_str()),
                self.client_seed.as_ref().map(|seed| format!("{seed:?}")),
            ),
            ("nonce", used.nonce.to_string(), self.nonce.map(|nonce| nonce.to_string())),
        ];
        let compare = |(what, used, kept): (&str, String, Option<String>)| match kept {
            Some(kept) => {
                (kept != used).then(|| Err(format!("its {what} is {used}, and you kept {kept}")))
            }
            None => Some(Ok(format!(
                "Its {what} is {used}; that should be the one you had before the roll."
            ))),
        };
        inputs.into_iter().filter_map(compare).collect()
    }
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
