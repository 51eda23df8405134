//! A stack's table as a whole: its settings, and making it from a backup.

use std::time::Duration;

use anyhow::{Context, ensure};
use aws_sdk_dynamodb::{
    Client,
    primitives::DateTime,
    types::{
        PointInTimeRecoveryDescription, PointInTimeRecoverySpecification,
        PointInTimeRecoveryStatus, StreamSpecification, StreamViewType, TableDescription,
        TableStatus, TimeToLiveSpecification, TimeToLiveStatus,
    },
};
use forja_core::time::Timestamp;

use super::{Stack, happens_within, table_name};
use crate::progress;

/// AWS says that a restore can take hours.
const PATIENCE: Duration = Duration::from_hours(24);

pub(crate) struct AwsTable {
    pub name: String,
    client: Client,
}

/// What a table needs, and a restored one lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Safeguard {
    Stream,
    TimeToLive,
    Recovery,
    DeletionProtection,
}

impl Safeguard {
    pub const ALL: [Self; 4] =
        [Self::Stream, Self::TimeToLive, Self::Recovery, Self::DeletionProtection];

    pub fn name(self) -> &'static str {
        match self {
            Self::Stream => "its stream (of new images)",
            Self::TimeToLive => "time to live (on the attribute `expires`)",
            Self::Recovery => "point-in-time recovery",
            Self::DeletionProtection => "deletion protection",
        }
    }
}

impl Stack {
    pub(crate) fn table(&self) -> AwsTable {
        AwsTable { name: table_name(&self.name), client: Client::new(&self.aws) }
    }
}

impl AwsTable {
    pub async fn exists(&self) -> anyhow::Result<bool> {
        match self.client.describe_table().table_name(&self.name).send().await {
            Err(error)
                if error
                    .as_service_error()
                    .is_some_and(|error| error.is_resource_not_found_exception()) =>
            {
                Ok(false)
            }
            reply => {
                reply.map(|_| true).with_context(|| format!("looking for the table {}", self.name))
            }
        }
    }

    async fn describe(&self) -> anyhow::Result<TableDescription> {
        let reply = self.client.describe_table().table_name(&self.name).send().await;
        reply
            .with_context(|| format!("looking at the table {}", self.name))?
            .table
            .context("DynamoDB described no table")
    }

    pub async fn wait_until_active(&self) -> anyhow::Result<()> {
        let _spinner = progress::spinner(format!("Waiting for the table {}", self.name));
        let is_active =
            async || Ok(self.describe().await?.table_status == Some(TableStatus::Active));
        ensure!(
            happens_within(PATIENCE, is_active).await?,
            "the table {} is not ready after a day",
            self.name
        );
        Ok(())
    }

    pub async fn is_empty(&self) -> anyhow::Result<bool> {
        let page =
            self.client.scan().table_name(&self.name).consistent_read(true).limit(1).send().await?;
        Ok(page.items().is_empty() && page.last_evaluated_key.is_none())
    }

    pub async fn delete_if_empty(&self) -> anyhow::Result<bool> {
        if !self.is_empty().await? {
            return Ok(false);
        }
        if self.has(Safeguard::DeletionProtection).await? {
            self.client
                .update_table()
                .table_name(&self.name)
                .deletion_protection_enabled(false)
                .send()
                .await?;
            self.wait_until_active().await?;
        }
        self.client.delete_table().table_name(&self.name).send().await?;
        happens_within(PATIENCE, async || Ok(!self.exists().await?)).await
    }

    async fn recovery(&self) -> anyhow::Result<Option<PointInTimeRecoveryDescription>> {
        let reply = self.client.describe_continuous_backups().table_name(&self.name).send().await?;
        let recovery = reply
            .continuous_backups_description
            .and_then(|backups| backups.point_in_time_recovery_description);
        Ok(recovery.filter(|recovery| {
            recovery.point_in_time_recovery_status == Some(PointInTimeRecoveryStatus::Enabled)
        }))
    }

    pub async fn has(&self, safeguard: Safeguard) -> anyhow::Result<bool> {
        Ok(match safeguard {
            Safeguard::Stream => self
                .describe()
                .await?
                .stream_specification
                .is_some_and(|stream| stream.stream_enabled),
            Safeguard::TimeToLive => {
                let reply =
                    self.client.describe_time_to_live().table_name(&self.name).send().await?;
                let status =
                    reply.time_to_live_description.and_then(|each| each.time_to_live_status);
                matches!(status, Some(TimeToLiveStatus::Enabled | TimeToLiveStatus::Enabling))
            }
            Safeguard::Recovery => self.recovery().await?.is_some(),
            Safeguard::DeletionProtection => {
                self.describe().await?.deletion_protection_enabled == Some(true)
            }
        })
    }

    async fn turn_on(&self, safeguard: Safeguard) -> anyhow::Result<()> {
        let update = self.client.update_table().table_name(&self.name);
        match safeguard {
            Safeguard::Stream => {
                let stream = StreamSpecification::builder()
                    .stream_enabled(true)
                    .stream_view_type(StreamViewType::NewImage);
                update.stream_specification(stream.build()?).send().await?;
            }
            Safeguard::TimeToLive => {
                let expiry =
                    TimeToLiveSpecification::builder().enabled(true).attribute_name("expires");
                self.client
                    .update_time_to_live()
                    .table_name(&self.name)
                    .time_to_live_specification(expiry.build()?)
                    .send()
                    .await?;
            }
            Safeguard::Recovery => {
                let recovery = PointInTimeRecoverySpecification::builder()
                    .point_in_time_recovery_enabled(true);
                self.client
                    .update_continuous_backups()
                    .table_name(&self.name)
                    .point_in_time_recovery_specification(recovery.build()?)
                    .send()
                    .await?;
            }
            Safeguard::DeletionProtection => {
                update.deletion_protection_enabled(true).send().await?;
            }
        }
        Ok(())
    }

    /// Turns on every safeguard that is off, and returns the ARN of the stream.
    pub async fn safeguard(&self) -> anyhow::Result<String> {
        for safeguard in Safeguard::ALL {
            self.wait_until_active().await?;
            if !self.has(safeguard).await? {
                self.turn_on(safeguard)
                    .await
                    .with_context(|| format!("giving {} {}", self.name, safeguard.name()))?;
            }
        }
        self.wait_until_active().await?;
        self.describe().await?.latest_stream_arn.context("the table has no stream")
    }

    pub async fn check_restorable_to(&self, time: Option<Timestamp>) -> anyhow::Result<()> {
        let recovery = if self.exists().await? { self.recovery().await? } else { None };
        let recovery = recovery.with_context(|| format!("the table {} is gone, or has no point-in-time recovery; name a backup of it instead", self.name))?;
        let span = recovery.earliest_restorable_date_time.zip(recovery.latest_restorable_date_time);
        if let Some((time, (first, last))) = time.zip(span) {
            ensure!(
                (first.secs()..=last.secs()).contains(&time.seconds()),
                "{} can be restored to times from {first} to {last}, and not to {time}",
                self.name
            );
        }
        Ok(())
    }

    /// Without a time, it is the latest that DynamoDB has.
    pub async fn begin_restore_of(
        &self,
        old: &Self,
        time: Option<Timestamp>,
    ) -> anyhow::Result<()> {
        let call = self
            .client
            .restore_table_to_point_in_time()
            .source_table_name(&old.name)
            .target_table_name(&self.name);
        let call = match time {
            Some(time) => call.restore_date_time(DateTime::from_secs(time.seconds())),
            None => call.use_latest_restorable_time(true),
        };
        call.send().await.map(drop).with_context(|| format!("restoring {}", old.name))
    }

    pub async fn check_has_backup(&self, arn: &str) -> anyhow::Result<()> {
        let reply = self
            .client
            .describe_backup()
            .backup_arn(arn)
            .send()
            .await
            .with_context(|| format!("looking for the backup {arn}"))?;
        let source = reply.backup_description.and_then(|backup| backup.source_table_details);
        let source = source.map(|table| table.table_name).unwrap_or_default();
        ensure!(
            source == self.name,
            "that backup is of the table {source}, and not of {}",
            self.name
        );
        Ok(())
    }

    pub async fn begin_restore_from(&self, arn: &str) -> anyhow::Result<()> {
        let call =
            self.client.restore_table_from_backup().backup_arn(arn).target_table_name(&self.name);
        call.send().await.map(drop).with_context(|| format!("restoring {arn}"))
    }
}
