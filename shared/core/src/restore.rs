//! What a restored backup must not forget of an account.

use crate::{
    account::change_gate,
    draft::Draft,
    gate::Gate,
    kinds::{BAN, LIMITS_CHANGE, PAUSE, SELF_EXCLUSION},
    ledger::Facts,
    need::Stop,
};

pub fn carry_restraints(draft: &mut Draft<'_>, later: &Gate) -> Result<Facts<Gate>, Stop> {
    let before = draft.player().gate.clone();
    let gate = change_gate(draft, |gate, now| *gate = gate.with_restraints_of(&later.at(now)));
    Ok(if gate.banned != before.banned {
        BAN.of(&gate)
    } else if gate.self_excluded_until != before.self_excluded_until {
        SELF_EXCLUSION.of(&gate)
    } else if gate.paused_until != before.paused_until {
        PAUSE.of(&gate)
    } else {
        LIMITS_CHANGE.of(&gate)
    })
}
