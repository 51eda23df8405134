//! `forja keys`: a copy of a stack's keys under a passphrase. The table's backups do not hold them.

use std::{
    collections::BTreeMap,
    env, fs,
    io::{IsTerminal, Write, stdin},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use clap::{Args, Subcommand};
use forja_core::ids::Sha256Hash;
use forja_keys::{
    Key, Purpose,
    ssm::{self, Texts},
};
use secrecy::{ExposeSecret, SecretString};

use crate::stack::{Stack, StackName};

const PASSPHRASE: &str = "FORJA_KEYS_PASSPHRASE";
const MIN_PASSPHRASE_CHARS: usize = 12;
/// The `age` command's own. It is fixed so that a file from a fast machine opens on a slow one.
const WORK_FACTOR: u8 = 18;
const MAX_WORK_FACTOR: u8 = 22;
const MAX_FILE_BYTES: u64 = 1 << 20;
/// The parameter that holds the fingerprint of the keys that were last copied.
const LAST_COPIED: &str = "last-copied";

#[derive(Subcommand)]
pub enum Command {
    /// Write the keys to a new file. The passphrase is FORJA_KEYS_PASSPHRASE, or is asked for
    Export(Options),
    /// Give a stack the keys in a file. It never replaces a key
    Import(Options),
}

#[derive(Args)]
pub struct Options {
    file: PathBuf,
    #[command(flatten)]
    stack: StackName,
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Export(Options { file, stack }) => export(&stack.open().await, &file).await,
        Command::Import(Options { file, stack }) => import(&stack.open().await, &file).await,
    }
}

pub(crate) async fn stored(stack: &Stack) -> anyhow::Result<Texts> {
    Ok(ssm::texts(&stack.aws, &stack.keys_path(), &Purpose::all()).await?)
}

async fn export(stack: &Stack, file: &Path) -> anyhow::Result<()> {
    let name = file.display();
    ensure!(
        !file.exists(),
        "{name} exists, and may be the only copy of other keys; name another file"
    );
    let texts = stored(stack).await?;
    ssm::check_complete(&texts, Purpose::VITAL)
        .with_context(|| format!("reading the keys under {}", stack.keys_path()))?;
    let by_name = BTreeMap::from_iter(
        texts.iter().map(|(purpose, text)| (purpose.name(), text.expose_secret())),
    );
    let mut recipient = age::scrypt::Recipient::new(new_passphrase()?);
    recipient.set_work_factor(WORK_FACTOR);
    let sealed = age::encrypt(&recipient, &serde_json::to_vec(&by_name)?)?;
    let write = || {
        let mut new = fs::File::create_new(file)?;
        new.write_all(&sealed)?;
        new.sync_all()
    };
    write().with_context(|| format!("could not write {name}"))?;
    note_copy(stack, &texts).await?;
    println!(
        "Wrote {} keys to {name}. Keep it and its passphrase outside this AWS account",
        texts.len()
    );
    Ok(())
}

async fn import(stack: &Stack, file: &Path) -> anyhow::Result<()> {
    let texts = read_file(file).with_context(|| format!("reading {}", file.display()))?;
    let added = add(stack, &texts).await?;
    note_copy(stack, &texts).await?;
    println!(
        "Gave the stack {} {added} of the file's {} keys; it had the others already",
        stack.name,
        texts.len()
    );
    Ok(())
}

fn read_file(file: &Path) -> anyhow::Result<Texts> {
    ensure!(fs::metadata(file)?.len() <= MAX_FILE_BYTES, "it is too large to be a copy of keys");
    let mut identity = age::scrypt::Identity::new(passphrase("The file's passphrase: ")?);
    identity.set_max_work_factor(MAX_WORK_FACTOR);
    let json = age::decrypt(&identity, &fs::read(file)?).context(
        "the passphrase is wrong, or the file is not one that `forja keys export` wrote",
    )?;
    // Without the parser's error, which could quote a key.
    let mut by_name: BTreeMap<String, SecretString> =
        serde_json::from_slice(&json).ok().context("it holds something other than keys")?;
    let texts = Texts::from_iter(
        Purpose::all()
            .into_iter()
            .filter_map(|purpose| Some((purpose, by_name.remove(purpose.name())?))),
    );
    ssm::check_complete(&texts, Purpose::VITAL)?;
    for (purpose, text) in &texts {
        Key::parse(*purpose, text.expose_secret())?;
    }
    Ok(texts)
}

/// Stores those that the stack lacks, and says how many that was. It stores none if the stack has
/// other keys than these or their later versions.
pub(crate) async fn add(stack: &Stack, texts: &Texts) -> anyhow::Result<usize> {
    for (purpose, held) in stored(stack).await?.iter().filter(|(purpose, _)| purpose.is_generated())
    {
        let versions = Vec::from_iter(held.expose_secret().split(',').map(str::trim));
        if let Some(text) = texts.get(purpose)
            && !text.expose_secret().split(',').all(|version| versions.contains(&version.trim()))
        {
            bail!(
                "the stack {} already has another {} key, so nothing was changed; use a stack name that is new",
                stack.name,
                purpose.name()
            );
        }
    }
    let mut added = 0;
    for (purpose, text) in texts {
        added += usize::from(
            ssm::create(&stack.aws, &stack.keys_path(), *purpose, text.expose_secret()).await?,
        );
    }
    Ok(added)
}

/// Of the generated keys only: the others can be had again from whoever issued them.
fn fingerprint(texts: &Texts) -> String {
    let generated = texts.iter().filter(|(purpose, _)| purpose.is_generated());
    Sha256Hash::of(Vec::from_iter(generated.map(|(_, text)| text.expose_secret())).join("\n"))
        .to_string()
}

async fn note_copy(stack: &Stack, texts: &Texts) -> anyhow::Result<()> {
    let is_current = fingerprint(texts) == fingerprint(&stored(stack).await?);
    if is_current {
        ssm::replace(&stack.aws, &stack.keys_path(), LAST_COPIED, &fingerprint(texts)).await?;
    }
    Ok(())
}

/// Whether the keys, as they are now, have been in a file.
pub(crate) async fn have_a_copy(stack: &Stack) -> anyhow::Result<bool> {
    let noted = ssm::values(&stack.aws, &stack.keys_path(), &[LAST_COPIED]).await?.pop().flatten();
    let current = fingerprint(&stored(stack).await?);
    Ok(noted.is_some_and(|noted| noted.expose_secret() == current))
}

pub(crate) fn how_to_copy(stack: &Stack) -> String {
    format!(
        "Run `forja keys export FILE --stack {}`, and keep the file outside this AWS account.",
        stack.name
    )
}

/// Makes a copy if there is none and a passphrase can be had, and otherwise says how to.
pub(crate) async fn ask_for_a_copy(stack: &Stack) -> anyhow::Result<()> {
    if have_a_copy(stack).await? {
        return Ok(());
    }
    println!("The keys have no copy yet, and without them a backup of the table is useless.");
    if given_passphrase().is_some() || stdin().is_terminal() {
        let file = format!("{}-keys-{:.8}.age", stack.name, fingerprint(&stored(stack).await?));
        match export(stack, Path::new(&file)).await {
            Ok(()) => return Ok(()),
            Err(error) => println!("No copy was made: {error:#}."),
        }
    }
    println!("{}", how_to_copy(stack));
    Ok(())
}

fn given_passphrase() -> Option<SecretString> {
    env::var(PASSPHRASE).ok().filter(|text| !text.is_empty()).map(Into::into)
}

fn passphrase(prompt: &str) -> anyhow::Result<SecretString> {
    if let Some(given) = given_passphrase() {
        return Ok(given);
    }
    ensure!(
        stdin().is_terminal(),
        "there is no terminal to ask for the passphrase, so set {PASSPHRASE}"
    );
    Ok(rpassword::prompt_password(prompt)?.into())
}

fn new_passphrase() -> anyhow::Result<SecretString> {
    let first = passphrase("Choose a passphrase for the copy: ")?;
    ensure!(
        first.expose_secret().chars().count() >= MIN_PASSPHRASE_CHARS,
        "the passphrase needs at least {MIN_PASSPHRASE_CHARS} characters"
    );
    ensure!(
        passphrase("Type it again: ")?.expose_secret() == first.expose_secret(),
        "the two passphrases differ"
    );
    Ok(first)
}
