//! The rules, run as the store runs them but with every row in memory.

mod slot_builder;
mod slot_evaluator;
mod slot_width;
