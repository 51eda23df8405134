//! Taking these goods from a player and giving those, all or nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    bundle::Bundle,
    content::Content,
    draft::{Draft, Reach},
    gift::GiftItem,
    ids::{CopyId, ServiceKeyId},
    inventory::{DeliveryId, check_named},
    kinds::TRANSACTION,
    ledger::Facts,
    money::{Cents, Currency, MAX_AMOUNT, Wallet},
    need::{Need, Stop},
    player::Role,
    refusal::{Code, Refusal, particulars::FieldRule, within},
    service_key,
    service_key::{Scope, ServiceKey},
    slug::Slug,
};

/// Of copies, and of stacks, each way. Each may need a row, and one commit holds 100.
const MAX_ROWS: usize = 20;

/// A bundle, which may also name single copies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Taking {
    pub currencies: BTreeMap<Slug, u64>,
    /// Copies are picked from the unmodified ones, in the bag and then the stash.
    pub items: Vec<GiftItem>,
    pub inventory_item_ids: Vec<CopyId>,
    /// What waits in the mailbox. Only staff can take it.
    #[schema(value_type = Vec<String>)]
    pub delivery_ids: Vec<DeliveryId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Transaction {
    pub take: Taking,
    pub give: Bundle,
}

impl Transaction {
    fn taken(&self) -> Bundle {
        Bundle { currencies: self.take.currencies.clone(), items: self.take.items.clone() }
    }

    /// What it will read besides the player.
    pub fn needs(&self) -> Vec<Need> {
        let has_items =
            self.take.items.len() + self.take.inventory_item_ids.len() + self.give.items.len() > 0;
        let deliveries = self.take.delivery_ids.iter().take(MAX_ROWS).copied().map(Need::Delivery);
        [Need::BAG, Need::Pouch].into_iter().filter(|_| has_items).chain(deliveries).collect()
    }

    fn check(&self, content: &Content) -> Result<(), Stop> {
        if *self == Self::default() {
            return Err(Refusal::invalid("give", "a transaction must take or give something")
                .by_rule(FieldRule::Required)
                .into());
        }
        check_named("take.inventoryItemIds", &self.take.inventory_item_ids, 0..=MAX_ROWS)?;
        check_named("take.deliveryIds", &self.take.delivery_ids, 0..=MAX_ROWS)?;
        self.taken().check_names_only_quantities("take")?;
        for (field, bundle) in [("take", &self.taken()), ("give", &self.give)] {
            bundle.check_amounts(field, MAX_AMOUNT)?;
            for id in bundle
                .currencies
                .keys()
                .filter(|id| matches!(Currency::named(**id), Currency::Own(_)))
            {
                content.rules.check_currency(&format!("{field}.currencies"), *id)?;
            }
            within(&format!("the number of {field}.items"), bundle.items.len(), 0..=2 * MAX_ROWS)?;
            content.catalog.require(bundle.items.iter().map(|line| &line.item_id))?;
            let (mut copies, mut stacks) = (0, 0);
            for (index, line) in bundle.items.iter().enumerate() {
                let quantity = within(
                    &format!("{field}.items[{index}].quantity"),
                    line.quantity(),
                    1..=MAX_AMOUNT,
                )?;
                if content.catalog.item(&line.item_id)?.kind.stacks() {
                    stacks += 1
                } else {
                    copies += quantity
                }
            }
            within(&format!("the number of copies in {field}"), copies, 0..=MAX_ROWS as u64)?;
            within(&format!("the number of stacks in {field}"), stacks, 0..=MAX_ROWS)?;
        }
        Ok(())
    }

    fn take_from(&self, draft: &mut Draft<'_>, reach: Reach) -> Result<(), Stop> {
        self.check(draft.content())?;
        if draft.player().erased {
            return Err(Code::PlayerNotFound.because("this account has been erased").into());
        }
        for id in &self.take.inventory_item_ids {
            if reach != Reach::Anywhere {
                draft.unlocked(*id)?;
            }
            draft.burn_copy(*id)?;
        }
        self.take.delivery_ids.iter().try_for_each(|id| draft.burn_delivery(*id))?;
        draft.take(&self.taken().times(1), reach).map(drop)
    }

    /// By a studio's server. `key` is the one whose secret it has shown.
    pub fn by_key(&self, draft: &mut Draft<'_>, key: ServiceKeyId) -> Result<Facts<Wallet>, Stop> {
        ServiceKey::admit(&draft.holdings.rows, key, Scope::Economy)?;
        if self.taken().has_credits() || self.give.has_credits() {
            return Err(service_key::no_credits().into());
        }
        if !self.take.delivery_ids.is_empty() {
            return Err(Code::WrongScope.because("only staff take from the mailbox").into());
        }
        if draft.player().role != Role::Player {
            return Err(Code::StaffCannotPlay.because("no key acts on a member of staff").into());
        }
        self.take_from(draft, Reach::BagAndStash)?;
        let gift = self.give.times(1);
        gift.hand_over(draft)?;
        service_key::charge_for(draft, key, &gift)?;
        Ok(TRANSACTION.of(&draft.player().wallet))
    }

    /// By staff. What is taken counts towards a second person, as what is given does.
    pub fn by_staff(&self, draft: &mut Draft<'_>) -> Result<Facts, Stop> {
        let worth = self.carry_out_as_staff(draft)?;
        draft.declare_worth(worth);
        Ok(TRANSACTION.of(&draft.player().wallet).untyped())
    }

    /// Returns its worth.
    pub fn carry_out_as_staff(&self, draft: &mut Draft<'_>) -> Result<Cents, Stop> {
        self.take_from(draft, Reach::Anywhere)?;
        let (gift, content) = (self.give.times(1), draft.content());
        let mut moved = gift.clone();
        draft.movements.iter().for_each(|taken| moved.add_asset(&taken.asset));
        gift.hand_over(draft)?;
        moved.price(&content.rules, &content.catalog)
    }
}
