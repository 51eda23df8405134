//! A stack's Lambda functions: stopping them, and `forja restart`.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use aws_sdk_lambda::{
    Client,
    types::{Environment, LastUpdateStatus},
};
use clap::Args;

use super::{Stack, StackName, happens_within};

/// Below this, a burst of logins could take every instance, and payments would wait.
pub(crate) const LEAST_CONCURRENCY: i32 = 100;
pub(crate) const MORE_CONCURRENCY: &str =
    "In Service Quotas, ask for Lambda's \"Concurrent executions\" to be raised to 1,000.";

pub(crate) struct Lambda {
    /// Its name in the template.
    pub resource: String,
    pub name: String,
    pub client: Client,
}

impl Stack {
    pub(crate) async fn functions(&self) -> anyhow::Result<Vec<Lambda>> {
        let pages =
            self.cloudformation().list_stack_resources().stack_name(&self.name).into_paginator();
        let resources =
            pages.items().send().try_collect().await.context("listing the stack's functions")?;
        let client = Client::new(&self.aws);
        let functions = resources
            .into_iter()
            .filter(|each| each.resource_type() == Some("AWS::Lambda::Function"));
        Ok(functions
            .filter_map(|each| {
                Some(Lambda {
                    resource: each.logical_resource_id?,
                    name: each.physical_resource_id?,
                    client: client.clone(),
                })
            })
            .collect())
    }

    /// How many instances the region's functions share.
    pub(crate) async fn concurrency(&self) -> anyhow::Result<i32> {
        let settings = Client::new(&self.aws)
            .get_account_settings()
            .send()
            .await
            .context("reading Lambda's limits")?;
        let limit = settings.account_limit.context("Lambda did not give its limits")?;
        Ok(limit.unreserved_concurrent_executions.unwrap_or(limit.concurrent_executions))
    }

    /// No function starts after this. Returns how long those that have started can go on.
    pub(crate) async fn stop_functions(&self) -> anyhow::Result<Duration> {
        let mut longest = Duration::ZERO;
        for function in self.functions().await? {
            let timeout =
                function.stop().await.with_context(|| format!("stopping {}", function.name))?;
            longest = longest.max(timeout);
        }
        Ok(longest)
    }
}

impl Lambda {
    pub async fn is_stopped(&self) -> anyhow::Result<bool> {
        let reply = self.client.get_function_concurrency().function_name(&self.name).send().await?;
        Ok(reply.reserved_concurrent_executions == Some(0))
    }

    /// Returns its timeout.
    async fn stop(&self) -> anyhow::Result<Duration> {
        // Triggers first, or a queue's messages would be refused until they were dead letters.
        self.set_triggers(false).await?;
        self.client
            .put_function_concurrency()
            .function_name(&self.name)
            .reserved_concurrent_executions(0)
            .send()
            .await?;
        let settings =
            self.client.get_function_configuration().function_name(&self.name).send().await?;
        Ok(Duration::from_secs(settings.timeout.unwrap_or_default().unsigned_abs().into()))
    }

    async fn wake(&self) -> anyhow::Result<()> {
        if self.is_stopped().await? {
            self.client.delete_function_concurrency().function_name(&self.name).send().await?;
        }
        self.set_triggers(true).await
    }

    async fn set_triggers(&self, enabled: bool) -> anyhow::Result<()> {
        let triggers =
            self.client.list_event_source_mappings().function_name(&self.name).send().await?;
        for trigger in triggers.event_source_mappings() {
            let is_enabled = !matches!(trigger.state(), Some("Disabled" | "Disabling"));
            if is_enabled != enabled {
                self.client
                    .update_event_source_mapping()
                    .set_uuid(trigger.uuid.clone())
                    .enabled(enabled)
                    .send()
                    .await?;
            }
        }
        Ok(())
    }

    /// Lambda replaces every instance of a function whose environment has changed.
    async fn begin_restart(&self) -> anyhow::Result<()> {
        let settings =
            self.client.get_function_configuration().function_name(&self.name).send().await?;
        let mut variables = settings
            .environment
            .and_then(|environment| environment.variables)
            .context("its environment cannot be read")?;
        variables
            .insert("FORJA_RESTARTED_AT".to_owned(), forja_store::system_clock()().to_string());
        let environment = Environment::builder().set_variables(Some(variables)).build();
        let call = self.client.update_function_configuration().function_name(&self.name);
        call.set_revision_id(settings.revision_id).environment(environment).send().await?;
        Ok(())
    }

    async fn has_restarted(&self) -> anyhow::Result<bool> {
        let settings =
            self.client.get_function_configuration().function_name(&self.name).send().await?;
        if settings.last_update_status == Some(LastUpdateStatus::Failed) {
            bail!(
                "{} did not restart: {}",
                self.name,
                settings.last_update_status_reason().unwrap_or_default()
            );
        }
        Ok(settings.last_update_status != Some(LastUpdateStatus::InProgress))
    }
}

#[derive(Args)]
pub struct Restart {
    #[command(flatten)]
    stack: StackName,
    /// Also undo `forja restore --from`, which stopped this stack. Never while its successor is open
    #[arg(long)]
    wake: bool,
}

pub async fn restart(options: &Restart) -> anyhow::Result<()> {
    let stack = options.stack.open().await;
    stack.deployment().await?;
    let functions = stack.functions().await?;
    for function in &functions {
        if options.wake {
            function.wake().await.with_context(|| format!("waking {}", function.name))?;
        }
        ensure!(
            !function.is_stopped().await?,
            "the stack {0} is stopped. If no restored stack has taken its place, run `forja restart --stack {0} --wake`",
            stack.name
        );
    }
    for function in &functions {
        function.begin_restart().await.with_context(|| format!("restarting {}", function.name))?;
    }
    for function in &functions {
        let is_done =
            happens_within(Duration::from_mins(5), async || function.has_restarted().await).await?;
        ensure!(is_done, "{} is still restarting after five minutes", function.name);
    }
    println!("Restarted the {} functions of {}", functions.len(), stack.name);
    Ok(())
}
