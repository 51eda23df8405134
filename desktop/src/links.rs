//! `mwidle://` links. The client decides where one leads.

use std::sync::Mutex;

use tauri::{AppHandle, Emitter, Manager, State};
use tauri_plugin_deep_link::{DeepLinkExt, Error};

use crate::windows::{self, MAIN};

/// Kept until the client asks, since a link that starts the app comes before the client has loaded.
pub struct PendingLink(Mutex<Option<String>>);

pub fn listen(app: &AppHandle) -> Result<(), Error> {
    let at_start = app.deep_link().get_current()?.and_then(|urls| urls.into_iter().next());
    app.manage(PendingLink(Mutex::new(at_start.map(String::from))));
    let handle = app.clone();
    app.deep_link().on_open_url(move |event| {
        let link = event.urls().into_iter().next().map(String::from);
        *handle.state::<PendingLink>().0.lock().unwrap() = link;
        windows::bring_back(&handle);
        crate::report(handle.emit_to(MAIN, "link", ()));
    });
    Ok(())
}

/// The client also calls this as soon as it listens for events.
#[tauri::command]
pub fn take_link(app: AppHandle, pending: State<PendingLink>) -> Option<String> {
    windows::remind(&app);
    pending.0.lock().unwrap().take()
}
