//! `forja players import`.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use forja_account::{
    import::{ImportResults, Imported, MAX_PLAYERS},
    registration::normal_email,
};
use forja_core::text;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    admin_client::{Server, send},
    progress,
    words::counted,
};

/// So that a whole batch fits in one request.
const MAX_BATCH_BYTES: usize = 2 << 20;

#[derive(Args)]
pub struct Options {
    /// One player on each line, as a JSON object
    file: PathBuf,
    /// Check every line, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    server: Server,
}

/// The player on a line, unless it is no JSON object or its address or `externalId` was on an earlier one.
fn read_line(
    number: usize,
    line: &str,
    seen: &mut BTreeMap<String, usize>,
) -> Result<Value, String> {
    if line.len() > MAX_BATCH_BYTES / 2 {
        return Err("it is over 1 MB".to_owned());
    }
    // Not the parser's own words, which could quote a hash.
    let player: Value = serde_json::from_str(line)
        .map_err(|error| format!("it is not one whole JSON object (column {})", error.column()))?;
    let email = player["email"].as_str().map(normal_email);
    let external_id = Some(&player["externalId"])
        .filter(|id| !id.is_null())
        .map(|id| id.as_str().map_or_else(|| id.to_string(), text::tidy));
    if email.is_none() && external_id.is_none() {
        return Err("email: it is missing, and so is externalId".to_owned());
    }
    for (field, value) in [("email", email), ("externalId", external_id)] {
        let first =
            value.map_or(number, |value| *seen.entry(format!("{field} {value}")).or_insert(number));
        if first != number {
            return Err(format!("{field}: it is on line {first} too"));
        }
    }
    Ok(player)
}

pub async fn import(options: &Options) -> anyhow::Result<()> {
    let name = options.file.display();
    let bytes = fs::read(&options.file).with_context(|| format!("could not read {name}"))?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!malformed, "{name} must be saved as UTF-8");
    ensure!(
        !text.trim_start().starts_with('['),
        "{name} is a JSON array; put each player on a line of its own, as `jq -c '.[]'` does"
    );
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = (1..)
        .zip(text.split(['\n', '\r']).map(str::trim))
        .filter(|(_, line)| !line.is_empty())
        .collect();
    ensure!(!lines.is_empty(), "{name} holds no players");

    let bar = progress::spinner("");
    progress::stage(
        &bar,
        if options.dry_run { "checking" } else { "importing" },
        Some(lines.len()),
    );
    let (mut seen, mut batch, mut batch_bytes, mut outcomes) =
        (BTreeMap::new(), Vec::new(), 0, BTreeMap::new());
    for (index, (number, line)) in lines.iter().enumerate() {
        match read_line(*number, line, &mut seen) {
            Ok(player) => batch.push((*number, player)),
            Err(problem) => drop(outcomes.insert(*number, Imported::Refused { problem })),
        }
        batch_bytes += line.len();
        if !batch.is_empty()
            && (batch.len() == MAX_PLAYERS
                || batch_bytes > MAX_BATCH_BYTES
                || index + 1 == lines.len())
        {
            let (numbers, players): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
            let request = options
                .server
                .request(Method::POST, "/api/admin/imports/players")?
                .json(&json!({ "players": players, "dryRun": options.dry_run }));
            let reply = send(request).await.with_context(|| {
                format!("stopped at line {}; run the same command again to go on", numbers[0])
            })?;
            outcomes.extend(
                numbers.into_iter().zip(serde_json::from_value::<ImportResults>(reply)?.results),
            );
            batch_bytes = 0;
            bar.set_position(index as u64 + 1);
        }
    }
    drop(bar);
    summarise(&outcomes, options.dry_run)
}

fn summarise(outcomes: &BTreeMap<usize, Imported>, dry_run: bool) -> anyhow::Result<()> {
    for (number, outcome) in outcomes {
        if let Imported::Refused { problem } = outcome {
            eprintln!("line {number}: {problem}");
        }
    }
    let [created, unchanged] = [Imported::Created, Imported::Unchanged]
        .map(|kind| outcomes.values().filter(|outcome| **outcome == kind).count());
    let refused = outcomes.len() - created - unchanged;
    println!(
        "{} imported, {unchanged} there already, {refused} refused",
        counted(created, "player", "players")
    );
    if dry_run {
        println!("This was a dry run: nothing was written");
    }
    ensure!(refused == 0, "mend what was refused, and run the same command again");
    Ok(())
}
