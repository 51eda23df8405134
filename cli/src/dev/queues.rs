//! The embedded SQS. It keeps nothing across a restart: the sweep and the stream make that good.

use std::sync::Arc;

use aws_sdk_sqs::{Client, types::QueueAttributeName};
use forja_api::QueueSettings;
use forja_queue::Queue;
use hyper_util::{
    rt::{TokioExecutor, TokioIo},
    server::conn::auto,
};
use rustack_sqs_core::{config::SqsConfig, handler::RustackSqsHandler, provider::RustackSqs};
use rustack_sqs_http::service::{SqsHttpConfig, SqsHttpService};
use serde_json::json;

use super::{STACK, engine::template, listen, local_aws};

pub struct LocalSqs {
    pub url: String,
    pub url_prefix: String,
}

impl LocalSqs {
    /// Serves each queue and its dead-letter queue, for as long as the runtime lives.
    pub async fn start() -> anyhow::Result<Self> {
        let (listener, url) = listen(0).await?;
        let config = SqsConfig {
            host: "127.0.0.1".to_owned(),
            port: listener.local_addr()?.port(),
            ..SqsConfig::default()
        };
        let (account, region) = (config.account_id.clone(), config.default_region.clone());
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

        let client = Client::new(&local_aws(&url));
        let tries = template()?["Resources"]["PaymentsQueue"]["Properties"]["RedrivePolicy"]["maxReceiveCount"].as_u64();
        for queue in Queue::ALL {
            let name = format!("{STACK}-{}", queue.name());
            client.create_queue().queue_name(format!("{name}-dead")).send().await?;
            let policy = json!({ "deadLetterTargetArn": format!("arn:aws:sqs:{region}:{account}:{name}-dead"), "maxReceiveCount": tries });
            client
                .create_queue()
                .queue_name(name)
                .attributes(QueueAttributeName::RedrivePolicy, policy.to_string())
                .send()
                .await?;
        }
        Ok(Self { url_prefix: format!("{url}/{account}/{STACK}-"), url })
    }

    pub fn settings(&self) -> QueueSettings {
        QueueSettings { aws: local_aws(&self.url), url_prefix: self.url_prefix.clone() }
    }
}
