//! The kernel's own actions, declared as any mechanic declares its own. Every game has them.

use crate::{
    booking::{
        Booking, CREDITS_GRANTED, CREDITS_OWED_AT_CLOSE, CREDITS_OWED_AT_OPEN, CREDITS_TAKEN_BACK,
    },
    content::Rules,
    figures::{
        COPIES_BURNT, COPIES_MINTED, CREDITS_BURNT, CREDITS_MINTED, DIAMONDS_BURNT,
        DIAMONDS_MINTED, Figures, GOLD_BURNT, GOLD_MINTED, REGISTRATIONS,
    },
    kinds,
    ledger::{Entry, Facts},
    mechanic::{Declaration, Mechanic},
    money::Cents,
    need::Stop,
    notice::{ANNOUNCEMENT, BAN_LIFTED, BANNED, GRANTED, NEW_MESSAGE},
    proof::Outcome,
    refusal::Code,
    row::{RowKind, Rows},
    service_key::{Meter, ServiceKey},
    stash,
    switches::{
        INVITATIONS_ONLY, MAINTENANCE, MESSAGES, NEW_ACCOUNTS, REQUIRE_CONFIRMED_AGE,
        REQUIRE_CONFIRMED_EMAIL, STORE, Switch, Switches,
    },
    warning,
};

pub(super) struct Kernel;

const DECLARATION: Declaration = Declaration {
    kinds: &[
        &kinds::REGISTRATION,
        &kinds::SEED_RENEWAL,
        &kinds::IMPORT,
        &kinds::PASSWORD_CHANGE,
        &kinds::CLIENT_SEED_CHANGE,
        &kinds::EMAIL_CONFIRMATION,
        &kinds::SECOND_FACTOR_CHANGE,
        &kinds::ERASURE,
        &kinds::INTENT_WITHDRAWAL,
        &kinds::LIMITS_CHANGE,
        &kinds::PAUSE,
        &kinds::SELF_EXCLUSION,
        &kinds::AGE_CONFIRMATION,
        &kinds::BAN,
        &kinds::GUARDIAN_CONSENT,
        &kinds::GRANT,
        &kinds::TRANSACTION,
        &kinds::TRANSACTION_REQUEST,
        &kinds::KEY_CHANGE,
        &kinds::IDENTITY_LINK,
        &kinds::BIRTH_DATE_ENTRY,
        &kinds::PUBLICATION,
        &kinds::SWITCH_CHANGE,
        &kinds::BROADCAST,
        &kinds::REQUEUE,
        &kinds::ROLE_CHANGE,
        &kinds::INVITATIONS,
        &kinds::IMPORT_BATCH,
        &kinds::GRANT_REQUEST,
        &kinds::PUBLICATION_REQUEST,
        &kinds::GRANT_REJECTION,
        &kinds::REQUEST_REJECTION,
        &kinds::MESSAGE,
        &kinds::BLOCK_CHANGE,
        &kinds::INBOX_READING,
        &kinds::PUSH_CHANGE,
        &kinds::ABUSE_REPORT,
        &kinds::ABUSE_REPORT_CLOSING,
        &stash::LOCK_CHANGE,
        &stash::TAB_PURCHASE,
        &stash::MOVE,
        &stash::CLAIM,
    ],
    rows: &[RowKind::of::<ServiceKey>(), RowKind::of::<Meter>()],
    warnings: &[
        warning::COLUMN_IGNORED,
        warning::NO_ID_COLUMN,
        warning::STAY_RETIRED,
        warning::SECOND_PERSON,
        warning::MORE,
    ],
    refusals: Code::KERNELS,
    features: &[NEW_ACCOUNTS, STORE, MESSAGES],
    flags: &[REQUIRE_CONFIRMED_AGE, REQUIRE_CONFIRMED_EMAIL, INVITATIONS_ONLY, MAINTENANCE],
    report_lines: &[
        CREDITS_OWED_AT_OPEN,
        CREDITS_GRANTED,
        CREDITS_TAKEN_BACK,
        CREDITS_OWED_AT_CLOSE,
    ],
    figures: &[
        REGISTRATIONS,
        GOLD_MINTED,
        GOLD_BURNT,
        DIAMONDS_MINTED,
        DIAMONDS_BURNT,
        CREDITS_MINTED,
        CREDITS_BURNT,
        COPIES_MINTED,
        COPIES_BURNT,
    ],
    notices: &[NEW_MESSAGE, ANNOUNCEMENT, GRANTED, BANNED, BAN_LIFTED],
    ..Declaration::EMPTY
};

impl Mechanic for Kernel {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    fn switch(&self, facts: &Facts) -> Switch {
        let protective = [
            kinds::PASSWORD_CHANGE,
            kinds::SECOND_FACTOR_CHANGE,
            kinds::EMAIL_CONFIRMATION,
            kinds::INTENT_WITHDRAWAL,
            kinds::IDENTITY_LINK,
        ];
        if protective.iter().any(|kind| kind.is(facts))
            || kinds::GATE_CHANGES.iter().any(|kind| kind.is(facts))
        {
            Switch::Never
        } else if kinds::REGISTRATION.is(facts) {
            Switch::Pause(NEW_ACCOUNTS)
        } else if kinds::MESSAGE.is(facts) {
            Switch::Play(&[MESSAGES])
        } else if kinds::TRANSACTION.is(facts) {
            Switch::Play(&[])
        } else {
            Switch::Maintenance
        }
    }

    fn prove(&self, _: &Entry, _: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        Ok(None)
    }

    fn audit(&self, _: &Entry, _: &Rules) -> bool {
        true
    }

    fn report(&self, entry: &Entry) -> Booking {
        Booking::of_no_money(entry)
    }

    fn count(&self, entry: &Entry) -> Figures {
        let is_a_newcomer = kinds::REGISTRATION.is(&entry.facts) || kinds::IMPORT.is(&entry.facts);
        Figures::of_movements(entry).and(REGISTRATIONS, is_a_newcomer)
    }

    fn first_switches(&self, mut switches: Switches, is_strict: bool) -> Switches {
        switches.approval_above_cents = is_strict.then_some(Cents::new(50_000));
        switches.with(REQUIRE_CONFIRMED_AGE, is_strict).with(REQUIRE_CONFIRMED_EMAIL, is_strict)
    }
}
