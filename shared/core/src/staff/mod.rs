//! Which staff may do what, and when one of them alone is not enough.

pub mod act;
pub mod changes;
mod duty;

pub use self::duty::Duty;
