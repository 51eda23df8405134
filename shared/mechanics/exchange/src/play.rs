//! Making an exchange.

use forja_core::{
    bundle::Bundle,
    content::Content,
    draft::{Draft, Reach},
    gift::{Gift, GiftItem},
    ledger::Facts,
    money::Cents,
    need::Stop,
    refusal::{Code, Refusal, within},
    roll::{Draws, SeedChoice},
    slug::Slug,
    time::Timestamp,
};
use minicbor::{Decode, Encode};

use crate::{
    EXCHANGE, EXCHANGE_BET, EXCHANGE_DRAW, EXCHANGES, PAID_DRAWS,
    content::{Exchange, ExchangeContent, Prospect},
    limit::Uses,
    refusals::EXCHANGE_CLOSED,
    sources::{is_a_bet, is_paid_by_a_giveaway},
};

pub const MAX_TIMES: u32 = 100;
/// Given, and taken. Each copy or stack may need a row in the mailbox, and one commit holds 100 rows.
pub(crate) const MAX_COPIES: u64 = 40;
const MAX_STACKS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Exchanged {
    #[n(0)]
    pub id: Slug,
    /// The position of each time's outcome.
    #[n(1)]
    pub outcomes: Vec<usize>,
}

/// `None` for odds that validation would refuse, which an edited proof can hold.
pub(crate) fn draw(odds: &[Prospect], times: usize, dice: &mut impl Draws) -> Option<Vec<usize>> {
    (0..times).map(|_| dice.pick(odds.iter().map(|outcome| outcome.weight.into()))).collect()
}

pub fn exchange(
    draft: &mut Draft<'_>,
    id: Slug,
    times: u32,
    seeds: &SeedChoice,
) -> Result<Facts<Exchanged>, Stop> {
    let (content, now, times) =
        (draft.content(), draft.now(), within("times", times, 1..=MAX_TIMES)?);
    let missing = || Code::NotFound.because(format!("there is no exchange {id}"));
    let exchange = ExchangeContent::of(content).get(id).ok_or_else(missing)?;
    if !exchange.is_open(now) {
        let opens_at =
            exchange.starts_at.filter(|start| now < *start).unwrap_or(Timestamp::FOREVER);
        return Err(EXCHANGE_CLOSED
            .because("this exchange is not open now")
            .until(opens_at)
            .into());
    }
    content.catalog.require(exchange.item_ids())?;
    check_fits_one_commit(exchange, times, content)?;
    if let Some(limit) = exchange.limit {
        draft.own_rows_mut().get_mut::<Uses>(id)?.count(times, limit, now)?;
    }

    let (cost, is_a_bet) = (exchange.cost.times(times.into()), is_a_bet(exchange, content)?);
    if is_a_bet {
        admit_bet(draft, &cost)?;
    }
    let must_be_bound = draft.take(&cost, Reach::Bag)? | is_paid_by_a_giveaway(exchange, content)?;
    prepare_for_any_prize(draft, exchange, times)?;

    let (kind, outcomes) = match exchange.outcomes.len() {
        1 if !is_a_bet => (EXCHANGE, Some(vec![0; times as usize])),
        _ => (
            if is_a_bet { EXCHANGE_BET } else { EXCHANGE_DRAW },
            draw(&exchange.outcomes, times as usize, &mut draft.roll(seeds)?),
        ),
    };
    let outcomes = outcomes.ok_or_else(|| Stop::Broken(format!("the odds of {id} are empty")))?;
    let mut prize = Gift::default();
    outcomes.iter().for_each(|drawn| exchange.outcomes[*drawn].give.add_to(&mut prize, 1));
    bind(&mut prize, must_be_bound, exchange.cost.is_empty());
    prize.deliver(draft)?;
    Ok(kind.of(&Exchanged { id, outcomes }))
}

/// A bet has a switch of its own, and is paused with the other exchanges too.
fn admit_bet(draft: &mut Draft<'_>, cost: &Gift) -> Result<(), Stop> {
    if !draft.policy().switches.is_on(PAID_DRAWS) {
        return Err(Code::GameOff.because("the operator has not switched paidDraws on").into());
    }
    if draft.policy().switches.is_paused(EXCHANGES) {
        return Err(Code::FeaturePaused.because("the operator has paused exchanges").into());
    }
    let content = draft.content();
    // A cost that has no price still has to meet a limit of zero.
    let stake = cost.price(&content.rules, &content.catalog)?.max(Cents::new(1));
    Ok(draft.admit_bet(stake)?)
}

/// What costs nothing is bound unless its line says otherwise, or every new account would be worth money.
fn bind(prize: &mut Gift, must_be_bound: bool, is_free: bool) {
    for line in &mut prize.items {
        if must_be_bound || (is_free && line.tradable.is_none()) {
            line.tradable = Some(false);
        }
    }
}

/// Whatever the roll gives, so that no refusal depends on it.
fn check_fits_one_commit(
    exchange: &Exchange,
    times: u32,
    content: &Content,
) -> Result<(), Refusal> {
    let stacks =
        |line: &&GiftItem| content.catalog.item(&line.item_id).is_ok_and(|item| item.kind.stacks());
    let copies_in = |bundle: &Bundle| {
        bundle.items.iter().filter(|line| !stacks(line)).map(GiftItem::quantity).sum::<u64>()
    };
    let most_copies = exchange.prizes().chain([&exchange.cost]).map(copies_in).max().unwrap_or(0);
    let mut most_times = MAX_COPIES.checked_div(most_copies).unwrap_or(MAX_TIMES.into());

    let mut every_prize = Gift::default();
    exchange.prizes().for_each(|prize| prize.add_to(&mut every_prize, 1));
    if every_prize.items.iter().filter(stacks).count() > MAX_STACKS {
        let most_stacks =
            exchange.prizes().map(|prize| prize.items.iter().filter(stacks).count()).max();
        most_times = most_times.min((MAX_STACKS / most_stacks.unwrap_or(1)) as u64);
    }
    within("times", times.into(), 1..=most_times).map(drop)
}

fn prepare_for_any_prize(
    draft: &mut Draft<'_>,
    exchange: &Exchange,
    times: u32,
) -> Result<(), Stop> {
    for prize in exchange.prizes().map(|prize| prize.times(times.into())) {
        prize
            .amounts()
            .try_for_each(|(currency, units)| draft.check_could_credit(currency, units))?;
        for line in &prize.items {
            draft.require_room_for(draft.content().catalog.item(&line.item_id)?)?;
        }
    }
    Ok(())
}
