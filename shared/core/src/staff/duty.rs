use serde::{Deserialize, Serialize};

use crate::{
    player::{Player, Role},
    refusal::{Code, Refusal},
};

/// A kind of staff work. Each staff route declares one, which decides the roles that may call it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    ReadFigures,
    EditContent,
    Broadcast,
    /// Look-ups, grants, and decisions that return no money.
    HelpPlayers,
    Moderate,
    HandleMoney,
    /// Also that of a staff route which declares none.
    #[default]
    RunTheGame,
}

impl Duty {
    pub fn roles(self) -> &'static [Role] {
        use Role::{Content, Finance, Owner, Support};
        match self {
            Self::ReadFigures => &[Support, Content, Finance, Owner],
            Self::EditContent => &[Content, Owner],
            Self::Broadcast => &[Support, Content, Owner],
            Self::HelpPlayers => &[Support, Finance, Owner],
            Self::Moderate => &[Support, Owner],
            Self::HandleMoney => &[Finance, Owner],
            Self::RunTheGame => &[Owner],
        }
    }

    pub fn check_held_by(self, member: &Player) -> Result<(), Refusal> {
        if member.role == Role::Player {
            return Err(Code::AdminOnly.because("this route is for staff"));
        }
        if member.gate.banned {
            return Err(Code::Banned.because("this account is banned, so it has no staff powers"));
        }
        if !self.roles().contains(&member.role) {
            let roles = serde_json::json!(self.roles());
            return Err(Code::WrongRole.because(format!("this route is for the roles {roles}")));
        }
        Ok(())
    }
}
