//! The system's notifications, and the clock by which a hidden client looks for news.

use std::{thread, time::Duration};

use tauri::{AppHandle, Emitter};
use tauri_plugin_notification::NotificationExt;

use crate::windows::MAIN;

const TICK: Duration = Duration::from_mins(1);

#[tauri::command]
pub fn notify(app: AppHandle, title: String, body: String) -> Result<(), String> {
    // Linux's notification servers read a body as markup, and a body can hold a player's name.
    let body =
        if cfg!(target_os = "linux") { html_escape::encode_text(&body).into() } else { body };
    app.notification().builder().title(title).body(body).show().map_err(|error| error.to_string())
}

/// A hidden web view slows or stops its own timers.
pub fn keep_ticking(app: AppHandle) {
    thread::spawn(move || {
        loop {
            thread::sleep(TICK);
            crate::report(app.emit_to(MAIN, "tick", ()));
        }
    });
}
