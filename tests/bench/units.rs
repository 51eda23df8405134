//! What each action asks of DynamoDB and SQS, with the content cached.

use forja_tests::{Answer, World, hoards::with_a_socketed_bag, proxy::Call};
use serde_json::{Value, json};

use crate::verdict;

/// The most reads, writes and write units that the design allows.
type Budget = (usize, usize, usize);
const ONE_READ_AND_WRITE: Option<Budget> = Some((1, 1, 16));

struct Sheet<'a> {
    world: &'a World,
    holds: bool,
}

impl Sheet<'_> {
    /// Prints an action's line, and returns its reply.
    async fn line(
        &mut self,
        name: &str,
        budget: Option<Budget>,
        action: impl Future<Output = Answer>,
    ) -> Value {
        self.calls().await;
        let reply = action.await.ok();
        let (calls, messages) = self.calls().await;
        let (later, own): (Vec<_>, Vec<_>) = calls
            .into_iter()
            .partition(|call| forja::WORKERS.iter().any(|worker| worker.name == call.by));
        let units = |calls: &[Call]| {
            (
                calls.iter().fold(0.0, |sum, call| sum + call.read_units),
                calls.iter().map(|call| call.write_units).sum::<usize>(),
            )
        };
        let writes = own.iter().filter(|call| call.write_units > 0).count();
        let (reads, (read_units, write_units), (later_read, later_written)) =
            (own.len() - writes, units(&own), units(&later));
        let holds =
            budget.is_none_or(|most| reads <= most.0 && writes <= most.1 && write_units <= most.2);
        let budget = budget.map(|budget| format!("{budget:?}")).unwrap_or_default();
        println!(
            "  {name:<30} {reads:>5} {writes:>6} {read_units:>6} {write_units:>7} {later_read:>10} {later_written:>7} {messages:>8}  {budget}{}",
            verdict(holds)
        );
        self.holds &= holds;
        reply
    }

    /// The calls to the table and the messages sent, once the workers are done.
    async fn calls(&self) -> (Vec<Call>, usize) {
        self.world.drain().await;
        self.world.workers().index().await;
        // Of the indexer's calls only the trails are the action's own. The log has a benchmark to itself.
        let calls = self
            .world
            .proxy
            .take_calls()
            .into_iter()
            .filter(|call| call.by != "indexer" || call.request.to_string().contains("TRAIL#"));
        (
            calls.collect(),
            self.world
                .queues
                .take_calls()
                .iter()
                .filter_map(|call| call.request["Entries"].as_array())
                .map(Vec::len)
                .sum(),
        )
    }
}

pub fn measure() -> bool {
    println!("{:<32} {:>12} {:>14} {:>18}", "Storage", "round trips", "units", "workers' units");
    println!(
        "  {:<30} {:>5} {:>6} {:>6} {:>7} {:>10} {:>7} {:>8}  budget",
        "", "reads", "writes", "read", "written", "read", "written", "messages"
    );
    let mut holds = false;
    World::run(async |world| {
        let mut sheet = Sheet { world, holds: true };
        let (hoarder, socketed) = with_a_socketed_bag(world).await;
        let gift = json!({ "creditsCents": 5000, "premiumDays": 1, "items": [{ "itemId": "espada-ferro", "quantity": 16 }, { "itemId": "bau-madeira" }] });
        let ((player, copies), buyer) = (world.seller(gift).await, world.register().await);
        let named = |range: std::ops::Range<usize>| json!({ "inventoryItemIds": copies[range] });

        sheet
            .line(
                "upgrade",
                ONE_READ_AND_WRITE,
                player.post(
                    "/api/upgrades",
                    json!({ "inventoryItemId": copies[0], "toItemId": "lamina-capitao" }),
                ),
            )
            .await;
        sheet
            .line(
                "upgrade, fully socketed bag",
                ONE_READ_AND_WRITE,
                hoarder.post(
                    "/api/upgrades",
                    json!({ "inventoryItemId": socketed[0], "toItemId": "prize" }),
                ),
            )
            .await;
        sheet
            .line(
                "spin",
                Some((2, 1, 10)),
                player.post("/api/slots/25/spin", json!({ "betCents": 100 })),
            )
            .await;
        sheet
            .line("fusion", ONE_READ_AND_WRITE, player.post("/api/crafting/fusion", named(1..3)))
            .await;
        sheet
            .line(
                "synthesis",
                ONE_READ_AND_WRITE,
                player.post("/api/crafting/synthesis", named(3..12)),
            )
            .await;
        sheet
            .line(
                "alchemy",
                ONE_READ_AND_WRITE,
                player.post("/api/crafting/alchemy", named(12..13)),
            )
            .await;
        sheet
            .line(
                "open a box",
                ONE_READ_AND_WRITE,
                player.post("/api/loot-boxes/open", json!({ "itemId": "bau-madeira" })),
            )
            .await;
        player.post("/api/hunt/start", json!({ "stageId": "floresta" })).await.ok();
        world.advance(600).await;
        sheet
            .line("claim a hunt", ONE_READ_AND_WRITE, player.post("/api/hunt/claim", json!({})))
            .await;
        sheet.line("read the inventory", Some((1, 0, 0)), player.get("/api/inventory")).await;
        sheet
            .line("count unread notifications", None, player.get("/api/notifications/unread"))
            .await;

        let listing =
            sheet.line("list a copy", ONE_READ_AND_WRITE, player.offer(&copies[13], 100)).await;
        let order = sheet.line("order it by Pix", None, buyer.buy(&listing)).await;
        let pay = format!("/_sandbox/payments/{}/pay", order["paymentId"].as_str().unwrap());
        sheet.line("pay the Pix", None, world.sandbox.post(&pay, json!({}))).await;
        holds = sheet.holds;
    });
    holds
}
