//! What `make deploy` does before it builds: it refuses what would fail later, and clears the way.

use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;

use super::{
    Stack, StackName, Values,
    functions::{LEAST_CONCURRENCY, MORE_CONCURRENCY},
    happens_within,
};

const EXISTING_STREAM: &str = "ExistingTableStream";
/// CloudFront allows 64 for a name that also holds the region.
const MAX_NAME_CHARS: usize = 40;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    stack: StackName,
    /// A new stack begins with this one's parameters
    #[arg(long)]
    like: Option<String>,
    /// The template's parameters, each as Name=value
    parameters: Vec<String>,
}

/// Prints every parameter for `sam deploy`, one on each line.
pub async fn run(options: &Options) -> anyhow::Result<()> {
    let stack = options.stack.open().await;
    let deployed = stack.find_deployment().await?;
    let mut parameters = match &deployed {
        Some(deployed) => deployed.parameters.clone(),
        None => inherited(options.like.as_ref()).await?,
    };
    parameters.0.extend(given(&options.parameters)?);
    check(&stack, &parameters, deployed.is_none()).await?;

    let keeps_a_table = match deployed {
        Some(_) => !parameters.of(EXISTING_STREAM).is_empty(),
        None => clear_the_way(&stack).await?,
    };
    if keeps_a_table {
        eprintln!("The stack uses the table {}, which it did not create", stack.table().name);
        parameters.0.insert(EXISTING_STREAM.to_owned(), stack.table().safeguard().await?);
    }
    for (name, value) in &parameters.0 {
        println!("{name}=\"{}\"", value.replace('"', "\\\""));
    }
    Ok(())
}

async fn inherited(like: Option<&String>) -> anyhow::Result<Values> {
    let Some(name) = like else { return Ok(Values::default()) };
    let old = Stack::named(name.clone()).await.find_deployment().await?;
    let mut parameters = old.map(|old| old.parameters).unwrap_or_default();
    parameters.0.remove(EXISTING_STREAM);
    Ok(parameters)
}

/// The SAM CLI would pass over a misspelt name in silence.
fn given(pairs: &[String]) -> anyhow::Result<Vec<(String, String)>> {
    let template = crate::template::base()?;
    let read = |pair: &String| {
        let (name, value) = pair
            .split_once('=')
            .with_context(|| format!("write the parameter {pair} as Name=value"))?;
        ensure!(
            !template["Parameters"][name].is_null(),
            "the template has no parameter {name}; docs/deploying.md lists them"
        );
        ensure!(name != EXISTING_STREAM, "{name} is set for you, where the stack finds a table");
        Ok((name.to_owned(), value.trim_matches(['"', '\'']).to_owned()))
    };
    pairs.iter().map(read).collect()
}

pub(crate) fn check_name(stack: &Stack) -> anyhow::Result<()> {
    let name = &stack.name;
    ensure!(
        name.len() <= MAX_NAME_CHARS
            && name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|each| each.is_ascii_alphanumeric() || each == '-'),
        "a stack's name has up to {MAX_NAME_CHARS} letters, digits and dashes, and begins with a letter"
    );
    Ok(())
}

async fn check(stack: &Stack, parameters: &Values, is_new: bool) -> anyhow::Result<()> {
    check_name(stack)?;
    if !parameters.are_for_production() {
        return Ok(());
    }
    for (name, what) in
        [("AlarmEmail", "someone to hear its alarms"), ("MailFrom", "a sender for its mail")]
    {
        ensure!(
            !parameters.of(name).is_empty(),
            "a production stack needs {what}: add {name}=ADDRESS to PARAMETERS"
        );
    }
    // A stack that is running must always be able to take a fix.
    if is_new {
        let concurrency = stack.concurrency().await?;
        ensure!(
            concurrency >= LEAST_CONCURRENCY,
            "this account runs only {concurrency} functions at once here, and production needs {LEAST_CONCURRENCY}. {MORE_CONCURRENCY}"
        );
    }
    Ok(())
}

/// Removes what a failed first deployment left. Says whether a table with data is there.
async fn clear_the_way(stack: &Stack) -> anyhow::Result<bool> {
    if stack.describe().await?.is_some_and(|failed| failed.is_stillborn()) {
        eprintln!("Deleting the stack {}, whose first deployment failed", stack.name);
        stack.cloudformation().delete_stack().stack_name(&stack.name).send().await?;
        let is_gone =
            happens_within(Duration::from_mins(30), async || Ok(stack.describe().await?.is_none()))
                .await?;
        ensure!(
            is_gone,
            "the stack {} was not deleted; its events in CloudFormation say why",
            stack.name
        );
    }
    let table = stack.table();
    if !table.exists().await? {
        return Ok(false);
    }
    table.wait_until_active().await?;
    let was_empty = table.delete_if_empty().await?;
    if was_empty {
        eprintln!("Deleted the empty table {}, so that the stack can create its own", table.name);
    }
    Ok(!was_empty)
}
