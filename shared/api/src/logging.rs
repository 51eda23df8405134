use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// One JSON object a line, on standard error. Libraries are held to warnings, whatever the
/// environment says, because the AWS SDK and the Lambda runtime trace whole requests.
pub fn start() {
    let targets = Targets::new().with_target("forja", Level::INFO).with_default(Level::WARN);
    let json =
        fmt::layer().json().flatten_event(true).with_span_list(false).with_writer(std::io::stderr);
    tracing_subscriber::registry().with(json).with(targets).init();
}
