//! The kinds of partition in the table. A function is granted rows by their family.

use std::fmt::Display;

use crate::key::Key;

/// The partitions whose keys begin alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Family(pub &'static str);

impl Family {
    pub const PLAYER: Self = Self("PLAYER#");
    pub const ENTRY: Self = Self("ENTRY#");
    pub const CONTENT: Self = Self("CONTENT#");
    /// A part of [`Self::CONTENT`].
    pub const BLOB: Self = Self("CONTENT#BLOB#");

    pub const PROFILE: Self = Self("PROFILE#");
    pub const SECRET: Self = Self("SECRET#");
    pub const EMAIL: Self = Self("EMAIL#");
    pub const IDENTITY: Self = Self("IDENTITY#");
    pub const REASONS: Self = Self("REASONS#");
    pub const SESSION: Self = Self("SESSION#");
    pub const INVITATION: Self = Self("INVITE#");

    pub const STAFF: Self = Self("STAFF#");
    pub const APPROVAL: Self = Self("APPROVAL#");
    pub const ABUSE: Self = Self("ABUSE#");

    pub const RECEIPT: Self = Self("RECEIPT#");

    pub const INBOX: Self = Self("INBOX#");
    pub const NOTICES: Self = Self("NOTICES#");
    pub const BROADCASTS: Self = Self("BROADCASTS#");
    pub const MESSAGES: Self = Self("MESSAGES#");
    pub const BLOCKS: Self = Self("BLOCKS#");
    pub const PUSH: Self = Self("PUSH#");

    pub const LOG: Self = Self("LOG#");
    pub const INTAKE: Self = Self("INTAKE#");
    pub const LEAF: Self = Self("LEAF#");
    pub const SALT: Self = Self("SALT#");
    pub const SUMS: Self = Self("SUMS#");
    pub const AUDIT: Self = Self("AUDIT#");
    pub const TRAIL: Self = Self("TRAIL#");
    pub const SWEEP: Self = Self("SWEEP#");
    pub const FORMAT: Self = Self("FORMAT#");

    pub const fn prefix(self) -> &'static str {
        self.0
    }

    /// The key of one of its partitions.
    pub fn of(self, name: impl Display) -> String {
        format!("{}{name}", self.0)
    }

    /// The key of a row that is alone in its partition.
    pub fn row(self, name: impl Display) -> Key {
        Key::new(self.of(name), "-")
    }
}
