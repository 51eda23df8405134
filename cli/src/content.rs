//! `forja content`: the game's rules and items as one TOML file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use clap::{Args, Subcommand};
use forja_core::{
    content::{ContentFile, Edition},
    game::Game,
};
use reqwest::Method;
use serde_json::json;

use crate::{
    admin_client::{Publishing, Server, read_upload, send},
    words::counted,
};

#[derive(Args)]
pub struct Options {
    #[command(subcommand)]
    verb: Verb,
    #[command(flatten)]
    server: Server,
}

#[derive(Subcommand)]
enum Verb {
    /// Write the current content to a file, or to standard output
    Export { file: Option<PathBuf> },
    /// Publish a file, show what it changes, and bring its baseRevision up to date
    Import {
        file: PathBuf,
        #[command(flatten)]
        publishing: Publishing,
    },
    /// Check a file by itself, with no backend
    Check { file: PathBuf },
    /// List the latest revisions
    History,
    /// Publish an earlier revision again, prices included
    Rollback {
        revision: u64,
        #[command(flatten)]
        publishing: Publishing,
    },
}

pub async fn run(game: &Game, Options { verb, server }: Options) -> anyhow::Result<()> {
    match verb {
        Verb::Export { file } => {
            let content: ContentFile = serde_json::from_value(
                send(server.request(Method::GET, "/api/admin/content")?).await?,
            )?;
            match file {
                Some(file) => fs::write(&file, content.to_toml()?)
                    .with_context(|| format!("could not write {}", file.display()))?,
                None => print!("{}", content.to_toml()?),
            }
        }
        Verb::Import { file, publishing } => {
            let (name, content) = (file.display(), read_file(game, &file)?);
            let request = server.request(Method::PUT, "/api/admin/content")?.json(&content);
            let revision = publishing.send(request, format!("Publishing {name}")).await?;
            if let Some((old, new)) =
                content.base_revision.zip(revision).filter(|(old, new)| old != new)
                && move_base(&file, old, new).is_none()
            {
                eprintln!(
                    "warning: set baseRevision = {new} in {name} before you publish it again"
                );
            }
        }
        Verb::Check { file } => check(game, &file)?,
        Verb::History => {
            let page = send(server.request(Method::GET, "/api/admin/content/revisions?limit=100")?)
                .await?;
            for revision in page["revisions"].as_array().into_iter().flatten() {
                let [at, version, author, reason] =
                    ["publishedAt", "version", "staffName", "reason"]
                        .map(|field| revision[field].as_str().unwrap_or("-"));
                let changes = counted(&revision["changeCount"], "change", "changes");
                println!(
                    "{:>5}  {at}  {version}  {author}  {changes}  {reason}",
                    revision["revision"].as_u64().unwrap_or_default()
                );
            }
        }
        Verb::Rollback { revision, mut publishing } => {
            if !publishing.names_a_base()
                && let Some(base) = last_meant_by_rollback(&server, revision).await?
            {
                publishing = publishing.based_on(base);
            }
            let request = server
                .request(Method::POST, "/api/admin/content/rollback")?
                .json(&json!({ "revision": revision }));
            publishing.send(request, format!("Rolling back to revision {revision}")).await?;
        }
    }
    Ok(())
}

/// The last revision that a rollback surely means to undo: those of one author that follow its
/// target, and all up to the caller's own latest. Later ones may be news to the caller.
async fn last_meant_by_rollback(server: &Server, target: u64) -> anyhow::Result<Option<u64>> {
    let me = if Server::has_a_key() {
        None
    } else {
        Some(send(server.request(Method::GET, "/api/me")?).await?)
    };
    let page = send(server.request(Method::GET, "/api/admin/content/revisions?limit=100")?).await?;
    let oldest_first = page["revisions"].as_array().into_iter().flatten().rev();
    let later =
        Vec::from_iter(oldest_first.filter(|later| later["revision"].as_u64() > Some(target)));
    let first_run = later.iter().take_while(|revision| revision["staffId"] == later[0]["staffId"]);
    let own = later
        .iter()
        .filter(|revision| me.as_ref().is_some_and(|me| revision["staffId"] == me["playerId"]));
    Ok(first_run.chain(own).filter_map(|revision| revision["revision"].as_u64()).max())
}

/// Changes that one line, so that the file keeps its comments and its order.
fn move_base(file: &Path, old: u64, new: u64) -> Option<()> {
    let (text, line) =
        (fs::read_to_string(file).ok()?, |revision| format!("baseRevision = {revision}"));
    text.contains(&line(old))
        .then(|| fs::write(file, text.replacen(&line(old), &line(new), 1)).ok())?
}

fn check(game: &Game, file: &Path) -> anyhow::Result<()> {
    let edition = first_edition(game, Some(file))?;
    edition.review(&edition)?.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let mechanics = Vec::from_iter(edition.rules.mechanics_in_use()).join(", ");
    println!(
        "{} is valid: {}, and the mechanics [{mechanics}]",
        file.display(),
        counted(edition.items.len(), "item", "items")
    );
    Ok(())
}

/// What a new table would begin with: the file, or else the starter content.
pub(crate) fn first_edition(game: &Game, file: Option<&Path>) -> anyhow::Result<Edition> {
    match file {
        Some(file) => Edition::first(read_file(game, file)?)
            .with_context(|| format!("checking {}", file.display())),
        None => Ok(Edition::first(game.starter_content()?)?),
    }
}

pub(crate) fn read_file(game: &Game, file: &Path) -> anyhow::Result<ContentFile> {
    let (name, bytes) = (file.display(), read_upload(file)?);
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!malformed, "{name} must be saved as UTF-8");

    game.read_content(&text).with_context(|| format!("reading {name}"))
}
