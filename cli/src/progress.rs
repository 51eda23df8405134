//! Progress on standard error. It shows only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn spinner(message: impl Into<String>) -> ProgressBar {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    show(&bar, "{spinner} {msg} ({elapsed})", message);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// Starts the bar again for a stage of `steps` steps, if their number is known.
pub fn stage(bar: &ProgressBar, message: &str, steps: Option<usize>) {
    bar.reset();
    match steps {
        Some(steps) => {
            bar.set_length(steps as u64);
            show(bar, "{spinner} {msg} {wide_bar} {human_pos}/{human_len} ({eta} left)", message);
        }
        None => show(bar, "{spinner} {msg} {human_pos} ({elapsed})", message),
    }
}

fn show(bar: &ProgressBar, template: &str, message: impl Into<String>) {
    bar.set_style(ProgressStyle::with_template(template).expect("the templates above are valid"));
    bar.set_message(message.into());
}
