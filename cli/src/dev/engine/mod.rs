//! The embedded DynamoDB, with the table that the template defines.

mod direct;
pub mod embedded;
mod stream;

use std::path::Path;

use anyhow::Context;
use aws_config::{BehaviorVersion, Region, SdkConfig, identity::IdentityCache};
use aws_credential_types::provider::SharedCredentialsProvider;
use dynoxide::{Database, DynoxideError};
use serde_json::{Value, json};

use self::{direct::Direct, stream::StoredStream};
use super::Stream;

pub struct Engine {
    /// Where it answers over HTTP, as DynamoDB does.
    pub url: String,
    stream: StoredStream,
}

impl Engine {
    /// Serves the database in `file` on a free loopback port, for as long as the runtime lives.
    pub async fn start(file: &Path) -> anyhow::Result<Self> {
        let (database, stream) = open(file)?;
        let (listener, url) = super::listen(0).await?;
        tokio::spawn(dynoxide::server::serve_on(listener, database));
        Ok(Self { url, stream })
    }
}

/// Opens no port, so only this process can reach the table.
pub fn in_process(file: &Path) -> anyhow::Result<(Direct, StoredStream)> {
    let (database, stream) = open(file)?;
    // Only now, since a sweep could delete a row that another connection has just rewritten.
    database.sweep_ttl()?;
    Ok((Direct::open(file)?, stream))
}

fn open(file: &Path) -> anyhow::Result<(Database, StoredStream)> {
    let database = Database::new(file.to_str().context("the data folder's path must be UTF-8")?)
        .with_context(|| format!("could not open {}", file.display()))?;
    create_table(&database)?;
    Ok((database, StoredStream::open(file)?))
}

impl Stream for Engine {
    fn records_after(&self, position: Option<&str>) -> anyhow::Result<Vec<Value>> {
        self.stream.records_after(position)
    }

    fn forget_some_before(&self, position: &str) -> anyhow::Result<bool> {
        self.stream.forget_some_before(position)
    }
}

/// A request that makes these properties of the template's table.
fn table_request(table: &str, properties: &[&str]) -> anyhow::Result<Value> {
    let (template, mut request) = (crate::template::base()?, json!({ "TableName": table }));
    for name in properties {
        request[name] = json!(template["Resources"]["Table"]["Properties"][name]);
    }
    Ok(request)
}

/// The `CreateTable` request for the template's table, without its stream.
pub fn table_definition(table: &str) -> anyhow::Result<Value> {
    table_request(
        table,
        &["AttributeDefinitions", "KeySchema", "GlobalSecondaryIndexes", "BillingMode"],
    )
}

fn create_table(database: &Database) -> anyhow::Result<()> {
    let table = super::table_name();
    let mut shape = table_definition(&table)?;
    shape["StreamSpecification"] =
        table_request(&table, &["StreamSpecification"])?["StreamSpecification"].take();
    // The one thing that CloudFormation leaves implied.
    shape["StreamSpecification"]["StreamEnabled"] = true.into();
    match database.create_table(serde_json::from_value(shape)?) {
        Err(DynoxideError::ResourceInUseException(_)) => return Ok(()),
        created => created?,
    };
    database.update_time_to_live(serde_json::from_value(table_request(
        &table,
        &["TimeToLiveSpecification"],
    )?)?)?;
    Ok(())
}

/// Built by hand, so that no profile, proxy or variable can send a local call anywhere else.
pub fn local_aws(url: &str) -> SdkConfig {
    SdkConfig::builder()
        .behavior_version(BehaviorVersion::latest())
        .region(Region::new("sa-east-1"))
        .credentials_provider(SharedCredentialsProvider::new(super::identity::NamedCredentials))
        .identity_cache(IdentityCache::no_cache())
        .http_client(aws_smithy_http_client::Builder::new().build_http())
        .endpoint_url(url)
        .build()
}
