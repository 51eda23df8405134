//! The rules, run as the store runs them but with every row in memory.

mod cash_outs;
