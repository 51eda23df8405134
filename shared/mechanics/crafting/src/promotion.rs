//! Buying a Promotion with diamonds.

use forja_core::{draft::Draft, ledger::Facts, money::Currency, need::Stop};

use crate::{PROMOTION_PURCHASE, content::CraftingContent};

pub fn buy(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    let content = draft.content();
    let terms = &content.rules.section::<CraftingContent>().crafting;
    draft.debit(terms.promotion_diamonds)?;
    // Diamonds that are given away, as for an ad, may not be turned into money.
    let is_bound = content.rules.sections().any(|section| section.gives_away(Currency::Diamonds));
    draft.mint_plain_bound_if(is_bound, content.catalog.item(&terms.promotion_item_id)?)?;
    Ok(PROMOTION_PURCHASE.alone())
}
