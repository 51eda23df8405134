//! A deployment on AWS, found by the names that the template gives its parts.

pub mod functions;
pub mod prepare;
pub(crate) mod table;

use std::{collections::BTreeMap, time::Duration};

use anyhow::Context;
use aws_config::{BehaviorVersion, SdkConfig};
use aws_sdk_cloudformation::{error::ProvideErrorMetadata, types::StackStatus};
use clap::Args;
use forja_core::game::Game;
use forja_keys::Keys;
use forja_store::{Settings, Store, system_clock};

const POLL_EVERY: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct StackName {
    /// The name of the CloudFormation stack
    #[arg(long, default_value = "forja")]
    stack: String,
}

impl StackName {
    pub async fn open(&self) -> Stack {
        Stack::named(self.stack.clone()).await
    }
}

pub struct Stack {
    pub name: String,
    pub aws: SdkConfig,
}

/// What CloudFormation says of a stack.
pub(crate) struct Deployment {
    status: Option<StackStatus>,
    pub parameters: Values,
    pub outputs: Values,
}

#[derive(Clone, Default)]
pub(crate) struct Values(BTreeMap<String, String>);

impl Values {
    /// Empty if it has none.
    pub fn of(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    fn from_pairs<'a>(pairs: impl Iterator<Item = Option<(&'a str, &'a str)>>) -> Self {
        Self(pairs.flatten().map(|(name, value)| (name.to_owned(), value.to_owned())).collect())
    }

    /// Of a stack's parameters, where no `Stage` is the template's default.
    pub fn are_for_production(&self) -> bool {
        matches!(self.of("Stage"), "" | "production")
    }
}

impl Deployment {
    /// Its first deployment failed, and it can only be deleted.
    fn is_stillborn(&self) -> bool {
        matches!(self.status, Some(StackStatus::RollbackComplete | StackStatus::RollbackFailed))
    }

    fn was_ever_complete(&self) -> bool {
        !self.is_stillborn() && self.status != Some(StackStatus::ReviewInProgress)
    }
}

impl Stack {
    /// Region and credentials come from the environment and profile, as for the AWS CLI.
    pub async fn named(name: String) -> Self {
        Self { name, aws: aws_config::load_defaults(BehaviorVersion::latest()).await }
    }

    pub fn region(&self) -> anyhow::Result<&str> {
        let region = self.aws.region().context("set AWS_REGION, or give your profile a region")?;
        Ok(region.as_ref())
    }

    pub fn keys_path(&self) -> String {
        format!("/forja/{}", self.name)
    }

    pub fn store(&self, game: &'static Game, keys: Keys) -> Store {
        Store::new(
            &self.aws,
            Settings::on_aws(game, table_name(&self.name), String::new()),
            keys,
            system_clock(),
        )
    }

    fn cloudformation(&self) -> aws_sdk_cloudformation::Client {
        aws_sdk_cloudformation::Client::new(&self.aws)
    }

    async fn describe(&self) -> anyhow::Result<Option<Deployment>> {
        let reply =
            match self.cloudformation().describe_stacks().stack_name(&self.name).send().await {
                // CloudFormation has no code of its own for this.
                Err(error)
                    if error.message().is_some_and(|text| text.contains("does not exist")) =>
                {
                    return Ok(None);
                }
                reply => reply.with_context(|| format!("looking for the stack {}", self.name))?,
            };
        let stack = reply
            .stacks()
            .iter()
            .find(|stack| stack.stack_status != Some(StackStatus::DeleteComplete));
        Ok(stack.map(|stack| Deployment {
            status: stack.stack_status.clone(),
            parameters: Values::from_pairs(
                stack
                    .parameters()
                    .iter()
                    .map(|each| each.parameter_key().zip(each.parameter_value())),
            ),
            outputs: Values::from_pairs(
                stack.outputs().iter().map(|each| each.output_key().zip(each.output_value())),
            ),
        }))
    }

    pub(crate) async fn find_deployment(&self) -> anyhow::Result<Option<Deployment>> {
        Ok(self.describe().await?.filter(Deployment::was_ever_complete))
    }

    pub(crate) async fn deployment(&self) -> anyhow::Result<Deployment> {
        let region = self.region()?;
        self.find_deployment()
            .await?
            .with_context(|| format!("there is no stack {} in {region}", self.name))
    }
}

pub fn table_name(stack: &str) -> String {
    format!("{stack}-economy")
}

/// Asks until the answer is yes or the time is up, and says which it was.
pub(crate) async fn happens_within(
    patience: Duration,
    has_happened: impl AsyncFn() -> anyhow::Result<bool>,
) -> anyhow::Result<bool> {
    let started = std::time::Instant::now();
    while !has_happened().await? {
        if started.elapsed() >= patience {
            return Ok(false);
        }
        tokio::time::sleep(POLL_EVERY).await;
    }
    Ok(true)
}
