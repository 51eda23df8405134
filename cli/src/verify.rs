//! `forja verify`.

use std::{fs, io::Read, path::PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use forja_core::{ids::Sha256Hash, proof::Proof};

#[derive(Args)]
pub struct Options {
    /// A proof saved from /api/rolls/{rollId}/verify, or - for standard input
    file: PathBuf,
    /// The nextServerSeedHash that you were given before the roll
    #[arg(long)]
    server_seed_hash: Option<Sha256Hash>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let name = options.file.display();
    let mut bytes = Vec::new();
    let read = match options.file.to_str() {
        Some("-") => std::io::stdin().read_to_end(&mut bytes),
        _ => fs::File::open(&options.file).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    read.with_context(|| format!("could not read {name}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let document = serde_json::from_str(&text).with_context(|| format!("{name} is not JSON"))?;

    let proof = Proof::verify(&document)
        .map_err(|problems| anyhow!("{name} is NOT valid:\n  {}", problems.join("\n  ")))?;
    let hash = proof.fairness.server_seed_hash;
    ensure!(
        options.server_seed_hash.is_none_or(|promised| promised == hash),
        "{name} is NOT valid:\n  it uses the seed with hash {hash}, not the one that you were promised"
    );
    println!("Valid: {}", proof.outcome);
    if options.server_seed_hash.is_none() {
        println!(
            "Its server seed has the hash {hash}; that should be the one you had before the roll."
        );
    }
    Ok(())
}
