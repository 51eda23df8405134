//! Setting gemstones in equipment, and taking them out.

use forja_core::{
    draft::{Draft, First},
    ids::CopyId,
    item::{ItemId, ItemKind},
    ledger::Facts,
    need::Stop,
    refusal::{Code, Refusal},
};

use crate::{
    GEM_ADDITION, GEM_REMOVAL, content::CraftingContent, input::Input, refusals::NO_FREE_SOCKET,
};

pub fn add(draft: &mut Draft<'_>, copy: CopyId, gem: &ItemId) -> Result<Facts, Stop> {
    let content = draft.content();
    let mut input = Input::named(draft, &[copy], 1..=1)?.remove(0);
    let gem = content.catalog.item(gem)?;
    if gem.kind != ItemKind::Gemstone {
        return Err(Code::WrongKindOfItem
            .because(format!("{} is not a gemstone", gem.name))
            .into());
    }
    if input.item.kind != ItemKind::Equipment || input.item.is_god_stone() {
        return Err(input.refuse(Code::WrongKindOfItem, "takes no gems").into());
    }
    let sockets = content.rules.quality(input.copy.quality()).sockets;
    if input.copy.gems.len() >= sockets {
        return Err(input
            .refuse(NO_FREE_SOCKET, &format!("has no free socket of its {sockets}"))
            .into());
    }
    let first = if input.is_bound() { First::Bound } else { First::Tradable };
    if draft.burn_stack_taking(first, gem, 1)? > 0 {
        input.copy.bound_gems.push(gem.id.clone());
    }
    input.copy.gems.push(gem.id.clone());
    draft.rework(&input.copy)?;
    Ok(GEM_ADDITION.alone())
}

/// Takes out the gem at position `socket`, to be recovered for diamonds or else destroyed.
pub fn remove(
    draft: &mut Draft<'_>,
    copy: CopyId,
    socket: usize,
    recover: bool,
) -> Result<Facts, Stop> {
    let content = draft.content();
    let mut copy = draft.unlocked(copy)?;
    if socket >= copy.gems.len() {
        return Err(Refusal::invalid(
            "socket",
            format!("the copy holds {} gems, counted from 0", copy.gems.len()),
        )
        .into());
    }
    let gem = copy.gems.remove(socket);
    let bound =
        copy.bound_gems.iter().position(|bound| *bound == gem).map(|at| copy.bound_gems.remove(at));
    draft.rework(&copy)?;
    if recover {
        draft.debit(content.rules.section::<CraftingContent>().crafting.gem_recovery_diamonds)?;
        draft.mint_plain_bound_if(bound.is_some(), content.catalog.item(&gem)?)?;
    }
    Ok(GEM_REMOVAL.alone())
}
