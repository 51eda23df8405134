//! Messages that failed too often, and sending them round again.

use aws_sdk_sqs::types::{Message, QueueAttributeName};
use forja_context::Queue;
use forja_store::Error;

use crate::{BATCH, Queues, unavailable};

impl Queues {
    pub fn dead_letter_url(&self, queue: Queue) -> String {
        format!("{}-dead", self.url(queue))
    }

    /// SQS gives only an estimate.
    pub async fn count_dead(&self, queue: Queue) -> Result<u64, Error> {
        let name = QueueAttributeName::ApproximateNumberOfMessages;
        let call = self
            .client
            .get_queue_attributes()
            .queue_url(self.dead_letter_url(queue))
            .attribute_names(name.clone());
        let reply = call.send().await.map_err(unavailable)?;
        Ok(reply
            .attributes()
            .and_then(|attributes| attributes.get(&name)?.parse().ok())
            .unwrap_or(0))
    }

    /// Moves up to `most` dead letters back to their queue, and says how many it moved. Each is
    /// sent before it is deleted, so a failure can repeat one and cannot lose one.
    pub async fn redrive(&self, queue: Queue, most: u64) -> Result<u64, Error> {
        let (url, mut moved) = (self.dead_letter_url(queue), 0);
        while moved < most {
            let count = (most - moved).min(BATCH as u64) as i32;
            let call = self
                .client
                .receive_message()
                .queue_url(&url)
                .max_number_of_messages(count)
                .wait_time_seconds(1);
            let messages = call.send().await.map_err(unavailable)?.messages.unwrap_or_default();
            if messages.is_empty() {
                break;
            }
            self.send_bodies(
                queue,
                &Vec::from_iter(messages.iter().filter_map(|message| message.body.clone())),
            )
            .await?;
            for Message { receipt_handle, .. } in messages {
                self.client
                    .delete_message()
                    .queue_url(&url)
                    .set_receipt_handle(receipt_handle)
                    .send()
                    .await
                    .map_err(unavailable)?;
                moved += 1;
            }
        }
        Ok(moved)
    }
}
