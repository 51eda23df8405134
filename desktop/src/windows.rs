//! The game's window and the small floating one.

use serde_json::json;
use tauri::{
    AppHandle, Emitter, Manager, Url, WebviewUrl, WebviewWindowBuilder, Window, WindowEvent, Wry,
    webview::NewWindowResponse,
};

use crate::report;

pub const MAIN: &str = "main";
const FLOATING: &str = "floating";

/// A page from anywhere else must never be shown as the game.
fn is_the_client(url: &Url) -> bool {
    match url.scheme() {
        "tauri" => true,
        "http" | "https" => url.host_str() == Some("tauri.localhost"),
        _ => false,
    }
}

fn window<'a>(app: &'a AppHandle, label: &str) -> WebviewWindowBuilder<'a, Wry, AppHandle> {
    WebviewWindowBuilder::new(app, label, WebviewUrl::default())
        .title(&app.package_info().name)
        .on_navigation(is_the_client)
        .on_new_window(|_, _| NewWindowResponse::Deny)
}

pub fn open_main(app: &AppHandle) -> tauri::Result<()> {
    let main = window(app, MAIN).inner_size(1280.0, 800.0).min_inner_size(390.0, 560.0);
    main.build().map(drop)
}

fn set_main_shown(app: &AppHandle, is_shown: bool) -> tauri::Result<()> {
    let Some(main) = app.get_webview_window(MAIN) else { return Ok(()) };
    if is_shown {
        main.show()?;
        main.unminimize()?;
        main.set_focus()?;
    } else {
        main.hide()?;
    }
    announce(app, is_shown, app.get_webview_window(FLOATING).is_some())
}

fn is_main_shown(app: &AppHandle) -> bool {
    app.get_webview_window(MAIN).is_some_and(|main| main.is_visible().unwrap_or(false))
}

fn announce(app: &AppHandle, main: bool, floating: bool) -> tauri::Result<()> {
    app.emit_to(MAIN, "visibility", json!({ "main": main, "floating": floating }))
}

/// For a client that has just loaded, and so knows nothing.
pub fn remind(app: &AppHandle) {
    report(announce(app, is_main_shown(app), app.get_webview_window(FLOATING).is_some()));
}

pub fn bring_back(app: &AppHandle) {
    report(set_main_shown(app, true));
}

pub fn toggle_main(app: &AppHandle) {
    report(set_main_shown(app, !is_main_shown(app)));
}

#[tauri::command]
pub fn show_main(app: AppHandle) -> tauri::Result<()> {
    set_main_shown(&app, true)
}

#[tauri::command]
pub fn hide_to_tray(app: AppHandle) -> tauri::Result<()> {
    set_main_shown(&app, false)
}

/// It is closed and not hidden, so that it takes no memory while unused.
#[tauri::command]
pub fn toggle_floating(app: AppHandle) {
    // On Windows, making a window from an event's handler deadlocks.
    tauri::async_runtime::spawn(async move {
        report(match app.get_webview_window(FLOATING) {
            Some(floating) => floating.destroy(),
            None => open_floating(&app),
        });
    });
}

fn open_floating(app: &AppHandle) -> tauri::Result<()> {
    let (width, height) = (320.0, 150.0);
    window(app, FLOATING)
        .inner_size(width, height)
        .min_inner_size(width, height)
        .max_inner_size(width, height)
        .decorations(false)
        .always_on_top(true)
        .visible_on_all_workspaces(true)
        .skip_taskbar(true)
        .focused(false)
        .build()?;
    announce(app, is_main_shown(app), true)
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    let app = window.app_handle();
    match (window.label(), event) {
        (MAIN, WindowEvent::CloseRequested { api, .. }) => {
            api.prevent_close();
            report(set_main_shown(app, false));
        }
        // No event tells of minimising, but every system sends one of these with it.
        (MAIN, WindowEvent::Resized(_) | WindowEvent::Focused(false))
            if window.is_minimized().unwrap_or(false) =>
        {
            report(set_main_shown(app, false));
        }
        (FLOATING, WindowEvent::Destroyed) => report(announce(app, is_main_shown(app), false)),
        _ => {}
    }
}
