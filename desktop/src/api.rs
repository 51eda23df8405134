//! The one server that the app talks to.

use serde_json::json;
use tauri::{AppHandle, Manager, ipc::CapabilityBuilder};

use crate::windows::MAIN;

const LOCAL_BACKEND: &str = "http://127.0.0.1:8080";

/// A package keeps the address that it was built with, so that nothing can send its token elsewhere.
#[tauri::command]
pub fn api_url() -> String {
    let for_this_run = std::env::var("FORJA_API_URL").ok().filter(|_| cfg!(debug_assertions));
    let url = for_this_run.as_deref().or(option_env!("FORJA_API_URL"));
    url.filter(|url| !url.is_empty()).unwrap_or(LOCAL_BACKEND).trim_end_matches('/').to_owned()
}

/// The shell makes the calls, because API Gateway's CORS cannot name the `tauri://` origin.
pub fn allow_calls(app: &AppHandle) -> tauri::Result<()> {
    let allowed = vec![json!({ "url": format!("{}/*", api_url()) })];
    let capability = CapabilityBuilder::new("api").window(MAIN);
    app.add_capability(capability.permission_scoped("http:default", allowed, Vec::new()))
}
