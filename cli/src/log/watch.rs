//! `forja log watch`: holding a log to the last checkpoint that it signed.

use std::{fs, path::PathBuf, time::Duration};

use anyhow::{Context, anyhow, bail};
use clap::Args;
use forja_tlog::{Checkpoint, Verifier};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::remote::RemoteLog;
use crate::{dev::write_whole, words::counted};

#[derive(Args)]
pub struct Options {
    /// The game's backend. No account is needed
    #[arg(long, env = "FORJA_URL", default_value = "http://127.0.0.1:8080")]
    url: Url,
    /// The file that keeps the key and the last checkpoint between runs
    #[arg(long, default_value = "forja-log.json")]
    state: PathBuf,
    /// The log's verifier key. Otherwise it is the one kept, or on the first run the one that the log serves
    #[arg(long)]
    key: Option<Verifier>,
    /// Check once and stop
    #[arg(long)]
    once: bool,
    /// Seconds between checks
    #[arg(long, default_value_t = 60, conflicts_with = "once", value_parser = clap::value_parser!(u64).range(1..))]
    every: u64,
    /// Go on under this new origin, once you are satisfied that the game's table was restored for cause
    #[arg(long)]
    accept_origin: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    key: String,
    checkpoint: String,
}

pub(super) async fn run(options: &Options) -> anyhow::Result<()> {
    let log = RemoteLog::at(&options.url)?;
    loop {
        match check(&log, options).await {
            // An outage says nothing of history, and must not end the watch.
            Err(error) if !options.once && error.is::<reqwest::Error>() => {
                eprintln!("warning: {error:#}")
            }
            outcome => outcome?,
        }
        if options.once {
            return Ok(());
        }
        tokio::time::sleep(Duration::from_secs(options.every)).await;
    }
}

fn read_kept(options: &Options) -> anyhow::Result<Option<(Kept, Checkpoint)>> {
    if !options.state.exists() {
        return Ok(None);
    }
    let kept: Kept = serde_json::from_slice(&fs::read(&options.state)?)?;
    let checkpoint = Checkpoint::open(&kept.checkpoint, &kept.key.parse()?)?;
    Ok(Some((kept, checkpoint)))
}

async fn check(log: &RemoteLog, options: &Options) -> anyhow::Result<()> {
    let file = options.state.display();
    let before =
        read_kept(options).with_context(|| format!("{file} is not what a watch has kept"))?;
    let key: Verifier = match (&options.key, &before) {
        (Some(key), _) => key.clone(),
        (None, Some((kept, _))) => kept.key.parse()?,
        (None, None) => log.text("key").await?.parse().context("the log's key")?,
    };
    let note = log.text("checkpoint").await?;
    let served = Checkpoint::open(&note, &key)
        .map_err(|why| anyhow!("the log's checkpoint does not verify with the key {key}: {why}"))?;

    match &before {
        None => println!("Keeping the key {key} in {file}"),
        Some((kept, last)) => {
            if let Some(fault) = fault_between(log, options, &key, last, &served).await? {
                bail!(
                    "{fault}\n\nThe checkpoint kept in {file}:\n\n{}\nThe one that the log serves:\n\n{note}",
                    kept.checkpoint
                );
            }
            if served.origin == last.origin && served.tree.size <= last.tree.size {
                if options.once {
                    println!(
                        "{} still has its {}",
                        last.origin,
                        counted(last.tree.size, "entry", "entries")
                    );
                }
                return Ok(());
            }
        }
    }
    let kept = serde_json::to_string_pretty(&Kept { key: key.to_string(), checkpoint: note })?;
    write_whole(&std::path::absolute(&options.state)?, &kept)?;
    println!("{} has {}", served.origin, counted(served.tree.size, "entry", "entries"));
    Ok(())
}

/// A checkpoint may be older than the last one, since a cache can serve it late. It must still be of the same tree.
async fn fault_between(
    log: &RemoteLog,
    options: &Options,
    key: &Verifier,
    last: &Checkpoint,
    served: &Checkpoint,
) -> anyhow::Result<Option<String>> {
    if served.origin != last.origin {
        if options.accept_origin.as_ref() == Some(&served.origin) {
            return Ok(None);
        }
        return new_origin(log, key, &served.origin).await.map(Some);
    }
    let has_grown = served.tree.size >= last.tree.size;
    let (shorter, longer) =
        if has_grown { (last.tree, served.tree) } else { (served.tree, last.tree) };
    let fault = match log.beginning_of(&longer, shorter.size).await? {
        Some(beginning) if beginning == shorter => return Ok(None),
        Some(_) => format!(
            "the log has FORKED: these two checkpoints disagree on its first {} entries",
            shorter.size
        ),
        None if has_grown => {
            "the log serves no tiles that prove that it only grew, so it may have FORKED".to_owned()
        }
        None => format!(
            "the log has SHRUNK or FORKED: it no longer serves the {} entries that it signed",
            longer.size
        ),
    };
    Ok(Some(fault))
}

async fn new_origin(log: &RemoteLog, key: &Verifier, name: &str) -> anyhow::Result<String> {
    let listed: Value =
        serde_json::from_str(&log.text("origins").await?).context("the log's origins")?;
    let mut all = listed["origins"].as_array().into_iter().flatten();
    let statement = all
        .rfind(|origin| origin["origin"] == name)
        .and_then(|origin| origin["statement"].as_str());
    let said = match statement.filter(|statement| key.open(statement).is_ok()) {
        Some(statement) => {
            format!("It says which tree it took over, and where the old one ended:\n\n{statement}")
        }
        None => "It has signed no statement of why.\n".to_owned(),
    };
    Ok(format!(
        "the log has begun a new origin, as a restored table does, so entries may have been undone. {said}\nTo go on under it, add --accept-origin {name}"
    ))
}
