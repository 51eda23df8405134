//! The embedded SQS. It keeps nothing across a restart: the sweep and the stream make that good.

use std::sync::Arc;

use anyhow::Context;
use aws_sdk_sqs::{Client, types::QueueAttributeName};
use forja_context::{Queue, QueueSettings};
use hyper_util::{
    rt::{TokioExecutor, TokioIo},
    server::conn::auto,
};
use rustack_sqs_core::{config::SqsConfig, handler::RustackSqsHandler, provider::RustackSqs};
use rustack_sqs_http::service::{SqsHttpConfig, SqsHttpService};
use serde_json::json;
use strum::VariantArray;

use super::{listen, local_aws};

/// Serves an empty SQS for as long as the runtime lives, and returns its URL.
pub async fn embedded_sqs() -> anyhow::Result<String> {
    let (listener, url) = listen(0).await?;
    let config = SqsConfig {
        host: "127.0.0.1".to_owned(),
        port: listener.local_addr()?.port(),
        ..SqsConfig::default()
    };
    let service = SqsHttpService::new(
        Arc::new(RustackSqsHandler::new(Arc::new(RustackSqs::new(config)))),
        SqsHttpConfig::default(),
    );
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let service = service.clone();
            tokio::spawn(async move {
                auto::Builder::new(TokioExecutor::new())
                    .serve_connection(TokioIo::new(stream), service)
                    .await
            });
        }
    });
    Ok(url)
}

pub struct LocalQueues {
    pub url: String,
    pub url_prefix: String,
}

impl LocalQueues {
    /// Makes each of a stack's queues, and its dead-letter queue, in the SQS at `url`.
    pub async fn create(url: &str, stack: &str) -> anyhow::Result<Self> {
        let (client, mut url_prefix) = (Client::new(&local_aws(url)), String::new());
        let tries = crate::template::base()?["Resources"]["PaymentsQueue"]["Properties"]["RedrivePolicy"]["maxReceiveCount"].as_u64();
        for queue in Queue::VARIANTS {
            let (name, arn) = (format!("{stack}-{queue}"), QueueAttributeName::QueueArn);
            let dead =
                client.create_queue().queue_name(format!("{name}-dead")).send().await?.queue_url;
            let dead = client
                .get_queue_attributes()
                .set_queue_url(dead)
                .attribute_names(arn.clone())
                .send()
                .await?;
            let policy = json!({ "deadLetterTargetArn": dead.attributes().and_then(|all| all.get(&arn)), "maxReceiveCount": tries });
            let made = client
                .create_queue()
                .queue_name(name)
                .attributes(QueueAttributeName::RedrivePolicy, policy.to_string())
                .send()
                .await?;
            url_prefix = made
                .queue_url()
                .and_then(|url| url.strip_suffix(&queue.to_string()))
                .context("a queue has no URL")?
                .to_owned();
        }
        Ok(Self { url: url.to_owned(), url_prefix })
    }

    pub fn settings(&self) -> QueueSettings {
        QueueSettings { aws: local_aws(&self.url), url_prefix: self.url_prefix.clone() }
    }
}
