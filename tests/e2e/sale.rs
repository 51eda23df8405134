//! One sale, and what has to be true when it ends.

use forja_tests::{Answer, User, World};
use serde_json::{Value, json};

use crate::{each, market::swords, text};

pub const HOLD: u64 = 15 * 60;

/// A seller with one copy on offer at R$100.00, and a buyer.
pub struct Sale<'a> {
    world: &'a World,
    pub seller: User,
    pub buyer: User,
    pub listing: Value,
}

impl<'a> Sale<'a> {
    pub async fn offered(world: &'a World) -> Self {
        let (seller, copies) = world.seller(swords(2)).await;
        Self {
            world,
            listing: seller.offer(&copies[0], 10_000).await.ok(),
            seller,
            buyer: world.register().await,
        }
    }

    pub async fn ordered(world: &'a World) -> (Self, Value) {
        let sale = Self::offered(world).await;
        let order = sale.buyer.buy(&sale.listing).await.ok();
        (sale, order)
    }

    /// The buyer's latest order as staff see it, which settles nothing.
    pub async fn case(&self) -> Value {
        self.world
            .admin()
            .await
            .get(&format!("/api/admin/orders?playerId={}", self.buyer.id))
            .await
            .ok()["orders"][0]
            .clone()
    }

    pub async fn rule(&self, ruling: &str) -> Answer {
        let path = format!("/api/admin/orders/{}/{ruling}", text(&self.case().await["orderId"]));
        self.world.admin().await.post(&path, json!({ "reason": "looked into it" })).await
    }

    /// Asserts the order's status, and that the copy is in that one place and no other.
    pub async fn is(&self, status: &str, place: &str) {
        let mut places = Vec::new();
        for (name, player) in [("buyer", &self.buyer), ("seller", &self.seller)] {
            let inventory = self.world.again(player).await.get("/api/inventory").await.ok();
            let owned = [each(&inventory["bag"], "id"), each(&inventory["mailbox"], "id")].concat();
            places.extend(
                owned
                    .iter()
                    .filter(|id| **id == self.listing["item"]["id"])
                    .map(|_| name.to_owned()),
            );
        }
        let listing = self
            .world
            .get(&format!("/api/market/listings/{}", text(&self.listing["id"])))
            .await
            .ok();
        places.extend(
            Some(text(&listing["status"]).to_owned())
                .filter(|status| ["active", "held"].contains(&status.as_str())),
        );
        assert_eq!(
            (self.case().await["status"].clone(), places),
            (json!(status), vec![place.to_owned()])
        );
    }

    /// Asserts that the buyer has the goods if their money is gone, and only then.
    pub async fn ends(&self, status: &str, place: &str) {
        self.is(status, place).await;
        let case = self.case().await;
        let is_paid =
            !case["paymentId"].is_null() && self.world.payment(&case).await["status"] == "approved";
        assert_eq!(is_paid, place == "buyer");
        for player in [&self.buyer, &self.seller] {
            let standing =
                self.world.again(player).await.get("/api/me").await.ok()["market"].clone();
            assert_eq!(
                [&standing["unpaidOrders"], &standing["openSales"], &standing["salesInReview"]],
                [0; 3]
            );
        }
    }
}

pub async fn needing_a_person(world: &World) -> Vec<Value> {
    each(&world.admin().await.get("/api/admin/orders").await.ok()["orders"], "status")
}

pub fn failing(method: &str, status: u16, times: u32) -> Value {
    json!({ "method": method, "pathPrefix": "/v1/payments", "status": status, "times": times })
}
