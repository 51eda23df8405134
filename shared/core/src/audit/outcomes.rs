//! Whether an entry moved just what its facts say.

use crate::{
    cash_out::CashOutStatus,
    content::Rules,
    crafting::{
        fusion::FusionFacts,
        synthesis::{self, SynthesisFacts},
    },
    idle::{
        content::Reward,
        hunt::{HuntFacts, totals},
        loot::{Loot, OpeningFacts},
    },
    ledger::{Account, Actor, Asset, Entry, Facts},
    money::{Cents, Currency, Money},
    upgrade::UpgradeFacts,
};

pub(super) fn goods_follow_outcome(entry: &Entry, rules: &Rules) -> bool {
    match &entry.facts {
        Facts::Upgrade(upgrade) => entry.roll.is_some() && upgrade_paid_right(entry, upgrade),
        Facts::Fusion(fusion) => entry.roll.is_some() && fusion_paid_right(entry, fusion),
        Facts::Synthesis(synthesis) => {
            entry.roll.is_some() && synthesis_paid_right(entry, synthesis)
        }
        Facts::Spin(spin) => entry.roll.is_some() && moved_credits(entry, spin.bet, spin.win()),
        Facts::CashOut { amount, status, .. } => {
            entry.roll.is_none() && cash_out_moved_right(entry, *amount, *status)
        }
        Facts::HuntClaim(claim) => entry.roll.is_some() && claim_paid_right(entry, claim),
        Facts::BoxOpening(opening) => {
            entry.roll.is_some() && boxes_paid_right(entry, opening, rules)
        }
        _ => entry.roll.is_none(),
    }
}

fn upgrade_paid_right(entry: &Entry, upgrade: &UpgradeFacts) -> bool {
    let prize = upgrade.success().then_some(Some(&upgrade.quote.to.id));
    entry.given_up().map(Asset::item_id).eq([Some(&upgrade.quote.from.id)])
        && entry.received().map(Asset::item_id).eq(prize)
}

fn fusion_paid_right(entry: &Entry, fusion: &FusionFacts) -> bool {
    let consumed = usize::from(fusion.consumes_second()) + usize::from(fusion.used_god_stone);
    entry.copies_moved(Account::Player, Account::Sink).count() == consumed
        && entry.received().map(Asset::as_copy).eq(fusion.success().then_some(Some(&fusion.kept)))
}

fn synthesis_paid_right(entry: &Entry, facts: &SynthesisFacts) -> bool {
    let made = entry.received().map(|asset| {
        asset.as_copy().map(|copy| (&copy.item_id, copy.quality_index, &copy.affixes))
    });
    let inputs = entry.copies_moved(Account::Player, Account::Sink).map(|copy| copy.quality());
    inputs.eq([facts.input_quality; synthesis::INPUTS])
        && made.eq([Some((&facts.forged.item_id, facts.quality.into(), &facts.forged.affixes))])
}

fn credits(amount: Cents) -> Option<Asset> {
    (amount != Cents::ZERO).then_some(Asset::Currency(Currency::CreditsCents, amount.units()))
}

fn moved_credits(entry: &Entry, out: Cents, back: Cents) -> bool {
    entry.given_up().eq(&credits(out)) && entry.received().eq(&credits(back))
}

fn cash_out_moved_right(entry: &Entry, amount: Cents, status: CashOutStatus) -> bool {
    match (entry.actor, status) {
        // Some of what comes back may go on to pay a debt.
        (_, CashOutStatus::Rejected | CashOutStatus::Cancelled) => {
            entry.received().eq(&credits(amount))
        }
        (Actor::Player(_), _) => moved_credits(entry, amount, Cents::ZERO),
        // A restore records in one entry a cash-out that the backup lacks.
        (Actor::System, _) => {
            entry.movements.is_empty() || moved_credits(entry, amount, Cents::ZERO)
        }
        _ => entry.movements.is_empty(),
    }
}

fn claim_paid_right(entry: &Entry, claim: &HuntFacts) -> bool {
    let gold =
        (claim.earned.gold > 0).then_some(Asset::Currency(Currency::Gold, claim.earned.gold));
    let drops = totals(&claim.drops).into_iter().map(|(id, quantity)| Asset::Stack(id, quantity));
    entry.received().cloned().eq(gold.into_iter().chain(drops))
}

fn boxes_paid_right(entry: &Entry, opening: &OpeningFacts, rules: &Rules) -> bool {
    let is_right = |(asset, Loot { reward, forged }): (&Asset, &Loot)| {
        let odds = rules
            .loot_boxes
            .get(&opening.box_id)
            .and_then(|loot_box| loot_box.rewards.get(*reward));
        match (odds.map(|odds| &odds.reward), asset, forged) {
            (Some(Reward::Equipment(quality)), Asset::Copy(copy), Some(forged)) => {
                (&copy.item_id, &copy.affixes, copy.quality_index)
                    == (&forged.item_id, &forged.affixes, (*quality).into())
            }
            (Some(Reward::Item(id)), Asset::Copy(_) | Asset::Stack(_, 1), _) => {
                asset.item_id() == Some(id)
            }
            (Some(Reward::Gold(gold)), Asset::Currency(Currency::Gold, units), _) => {
                gold.units() == *units
            }
            (Some(Reward::Diamonds(diamonds)), Asset::Currency(Currency::Diamonds, units), _) => {
                diamonds.units() == *units
            }
            _ => false,
        }
    };
    entry.given_up().next()
        == Some(&Asset::Stack(opening.box_id.clone(), opening.loot.len() as u64))
        && entry.received().count() == opening.loot.len()
        && entry.received().zip(&opening.loot).all(is_right)
}
