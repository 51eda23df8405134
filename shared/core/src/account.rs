//! Actions on an account itself: opening it, its seeds, its limits and its standing.

use std::time::Duration;

use jiff::{ToSpan, civil::Date};

use crate::{
    draft::Draft,
    game::Game,
    gate::{Gate, UNKNOWN_AGE},
    ids::Sha256Hash,
    kinds::{
        AGE_CONFIRMATION, BAN, BIRTH_DATE_ENTRY, CLIENT_SEED_CHANGE, EMAIL_CONFIRMATION, ERASURE,
        GUARDIAN_CONSENT, IDENTITY_LINK, LIMITS_CHANGE, PASSWORD_CHANGE, PAUSE, REGISTRATION,
        ROLE_CHANGE, SECOND_FACTOR_CHANGE, SEED_RENEWAL, SELF_EXCLUSION,
    },
    ledger::Facts,
    money::{Cents, Currency, Money},
    need::Stop,
    notice::{BAN_LIFTED, BANNED, Notice},
    player::{Player, Role, SealedSeed},
    refusal::{Code, Refusal, within},
    roll::ClientSeed,
    time::{MINUTES_A_DAY, Timestamp, days},
};

const MAX_PAUSE_HOURS: u32 = 24 * 45;
const MAX_EXCLUSION_DAYS: u32 = 36_500;

/// The start of the 18th birthday in São Paulo, if that is still ahead.
pub fn minor_until(birth_date: Date, now: Timestamp) -> Result<Option<Timestamp>, Refusal> {
    if birth_date.year() < 1900 || birth_date > now.date_in_sao_paulo() {
        return Err(Refusal::invalid("birthDate", "must be between 1900 and today"));
    }
    let mut birthday = birth_date.saturating_add(18.years());
    if birthday.day() != birth_date.day() {
        // Born on 29 February: the 18 years are complete on 1 March.
        birthday = birthday.saturating_add(1.day());
    }
    Ok(Some(Timestamp::midnight_in_sao_paulo(birthday)).filter(|birthday| *birthday > now))
}

pub fn register(draft: &mut Draft<'_>, game: &Game) -> Result<Facts, Stop> {
    draft.player_mut().registered_at = draft.now();
    game.mechanics_used_by(&draft.content().rules)
        .iter()
        .try_for_each(|mechanic| mechanic.welcome(draft))?;
    if draft.player().role == Role::Player {
        draft.content().rules.starter_kit.hand_over(draft)?;
    }
    Ok(REGISTRATION.of(&draft.player().seeds.unused.hash).untyped())
}

/// `kept` is what an erased account left under the identity, which now restrains this one too.
pub fn link_identity(draft: &mut Draft<'_>, kept: &Gate) -> Result<Facts, Stop> {
    if *kept != Gate::default() {
        change_gate(draft, |gate, now| *gate = gate.with_restraints_of(&kept.at(now)));
    }
    Ok(IDENTITY_LINK.alone())
}

/// For an account that was opened without one. `minor_until` is as that date makes it.
pub fn enter_birth_date(
    draft: &mut Draft<'_>,
    minor_until: Option<Timestamp>,
) -> Result<Facts, Stop> {
    if draft.player().gate.minor_until != Some(UNKNOWN_AGE) {
        return Err(Refusal::invalid(
            "birthDate",
            "this account has one, and it cannot be changed",
        )
        .into());
    }
    change_gate(draft, |gate, _| gate.minor_until = minor_until);
    Ok(BIRTH_DATE_ENTRY.alone())
}

/// Ends every session, since whoever knew the old password may hold one.
pub fn change_password(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    draft.player_mut().session_epoch += 1;
    Ok(PASSWORD_CHANGE.alone())
}

/// The link came by e-mail, so it confirms the address too.
pub fn reset_password(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    draft.player_mut().email_confirmed = true;
    change_password(draft)
}

pub fn confirm_email(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    draft.player_mut().email_confirmed = true;
    Ok(EMAIL_CONFIRMATION.alone())
}

/// Ends every session, so that each from now on has shown a code.
pub fn enrol_second_factor(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    let player = draft.player_mut();
    player.second_factor = true;
    player.session_epoch += 1;
    Ok(SECOND_FACTOR_CHANGE.alone())
}

/// Money that is on its way needs the address or the Pix key that erasure would remove.
pub fn check_may_erase(player: &Player, game: &Game) -> Result<(), Refusal> {
    if player.role != Role::Player {
        return Err(
            Code::StaffCannotPlay.because("an owner has to take your staff role away first")
        );
    }
    player.standing.check_owes_nothing()?;
    if player.wallet.credits() != Cents::ZERO {
        return Err(Code::CreditsLeft
            .because(format!("cash out your {} of credits first", player.wallet.credits()))
            .in_currency(Currency::CreditsCents)
            .needing(player.wallet.credits().units()));
    }
    match game.open_dealings(player, |open| open.with_personal_data) {
        0 => Ok(()),
        open => Err(Code::OrdersOpen
            .because(format!("{open} of your orders, disputes or cash-outs are still open"))),
    }
}

/// What the player owns stays in the ledger, under an id that no longer leads to them.
pub fn erase(draft: &mut Draft<'_>, game: &Game) -> Result<Facts, Stop> {
    check_may_erase(draft.player(), game)?;
    Ok(close(draft))
}

/// For an erasure that was allowed once already, when these credits had been spent or cashed out.
pub fn erase_regardless(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    draft.debit(draft.player().wallet.credits())?;
    Ok(close(draft))
}

fn close(draft: &mut Draft<'_>) -> Facts {
    let player = draft.player_mut();
    player.erased = true;
    player.session_epoch += 1;
    player.gate.minor_until = None;
    player.seeds.stored_client_seed = player.seeds.unused.hash.into();
    ERASURE.alone()
}

/// Replaces a seed of an earlier epoch, which a restored backup may have revived after its reveal.
pub fn renew_seed(draft: &mut Draft<'_>, fresh: &SealedSeed) -> Result<Facts<Sha256Hash>, Stop> {
    let unused = &mut draft.player_mut().seeds.unused;
    // A request racing this one may have renewed it and pushed that hash already.
    if unused.epoch < fresh.epoch {
        *unused = fresh.clone();
    }
    Ok(SEED_RENEWAL.of(&unused.hash))
}

pub fn set_client_seed(
    draft: &mut Draft<'_>,
    client_seed: &ClientSeed,
) -> Result<Facts<(ClientSeed, Sha256Hash)>, Stop> {
    let seeds = &mut draft.player_mut().seeds;
    seeds.stored_client_seed = client_seed.clone();
    Ok(CLIENT_SEED_CHANGE.of(&(client_seed.clone(), seeds.unused.hash)))
}

/// For each limit: `None` leaves it, and `Some(None)` removes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct LimitsChange {
    pub daily_loss_cents: Option<Option<Cents>>,
    pub daily_minutes: Option<Option<u32>>,
}

pub fn set_limits(draft: &mut Draft<'_>, change: LimitsChange) -> Result<Facts<Gate>, Stop> {
    if change.daily_loss_cents.is_none() && change.daily_minutes.is_none() {
        return Err(Refusal::invalid("dailyLossCents", "give it, dailyMinutes or both").into());
    }
    if let Some(Some(minutes)) = change.daily_minutes {
        within("dailyMinutes", minutes, 0..=MINUTES_A_DAY)?;
    }
    Ok(LIMITS_CHANGE.of(&change_gate(draft, |gate, now| {
        let mut wanted = gate.wanted_limits();
        wanted.daily_loss_cents = change.daily_loss_cents.unwrap_or(wanted.daily_loss_cents);
        wanted.daily_minutes = change.daily_minutes.unwrap_or(wanted.daily_minutes);
        gate.set_limits(wanted, now);
    })))
}

/// A pause can be lengthened, never shortened.
pub fn pause(draft: &mut Draft<'_>, hours: u32) -> Result<Facts<Gate>, Stop> {
    let length = Duration::from_hours(within("hours", hours, 1..=MAX_PAUSE_HOURS)?.into());
    Ok(PAUSE.of(&change_gate(draft, |gate, now| {
        gate.paused_until = gate.paused_until.max(Some(now.plus(length)));
    })))
}

/// Excludes for `for_days`, or for good. Nobody can shorten it, staff included.
pub fn exclude_self(draft: &mut Draft<'_>, for_days: Option<u32>) -> Result<Facts<Gate>, Stop> {
    let until = match for_days {
        Some(count) => draft.now().plus(days(within("days", count, 1..=MAX_EXCLUSION_DAYS)?)),
        None => Timestamp::FOREVER,
    };
    Ok(SELF_EXCLUSION.of(&change_gate(draft, |gate, _| {
        gate.self_excluded_until = gate.self_excluded_until.max(Some(until));
    })))
}

/// Records the operator's identity check. It does not make an adult of someone who said they are
/// a minor.
pub fn confirm_age(draft: &mut Draft<'_>, confirmed: bool) -> Result<Facts<Gate>, Stop> {
    if confirmed && draft.player().gate.minor_until.is_some() {
        return Err(Refusal::invalid("confirmed", "by their birth date they are under 18").into());
    }
    Ok(AGE_CONFIRMATION.of(&change_gate(draft, |gate, _| gate.age_confirmed = confirmed)))
}

pub fn record_guardian_consent(draft: &mut Draft<'_>, consents: bool) -> Result<Facts<Gate>, Stop> {
    if consents && draft.player().gate.minor_until.is_none() {
        return Err(Refusal::invalid("consented", "this player is an adult").into());
    }
    Ok(GUARDIAN_CONSENT.of(&change_gate(draft, |gate, _| gate.guardian_consent = consents)))
}

pub fn ban(draft: &mut Draft<'_>, banned: bool) -> Result<Facts<Gate>, Stop> {
    if draft.player().gate.banned != banned {
        draft.notify(draft.player().id, Notice::of(if banned { BANNED } else { BAN_LIFTED }));
    }
    Ok(BAN.of(&change_gate(draft, |gate, _| gate.banned = banned)))
}

/// Returns the gate for the entry, which is permanent and so may not hold a birthday.
pub(crate) fn change_gate(
    draft: &mut Draft<'_>,
    change: impl FnOnce(&mut Gate, Timestamp),
) -> Gate {
    let now = draft.now();
    let gate = &mut draft.player_mut().gate;
    change(gate, now);
    Gate { minor_until: None, ..gate.clone() }
}

pub fn set_role(draft: &mut Draft<'_>, game: &Game, role: Role) -> Result<Facts<Role>, Stop> {
    // Staff cannot sell or cash out, so these could never be finished.
    if role != Role::Player && game.open_dealings(draft.player(), |open| open.closed_to_staff) > 0 {
        return Err(Code::OrdersOpen
            .because("this player has listings, sales, disputes or cash-outs open")
            .into());
    }
    draft.player_mut().role = role;
    Ok(ROLE_CHANGE.of(&role))
}

/// For someone who has lost their device. They enrol again at their next login.
pub fn remove_second_factor(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    draft.player_mut().second_factor = false;
    Ok(SECOND_FACTOR_CHANGE.alone())
}
