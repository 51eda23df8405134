//! The icon in the system's tray, and its menu.

use tauri::{
    AppHandle, Wry,
    menu::{Menu, MenuBuilder},
    tray::{MouseButton, MouseButtonState, TrayIconBuilder, TrayIconEvent},
};

use crate::windows;

const TRAY: &str = "tray";

fn menu(app: &AppHandle, open: &str, floating: &str, quit: &str) -> tauri::Result<Menu<Wry>> {
    let windows = MenuBuilder::new(app).text("open", open).text("floating", floating);
    windows.separator().text("quit", quit).build()
}

pub fn create(app: &AppHandle) -> tauri::Result<()> {
    let mut tray = TrayIconBuilder::with_id(TRAY)
        .tooltip(&app.package_info().name)
        .menu(&menu(app, "Open", "Floating window", "Quit")?)
        .show_menu_on_left_click(false)
        .on_menu_event(|app, event| match event.id().as_ref() {
            "open" => windows::bring_back(app),
            "floating" => windows::toggle_floating(app.clone()),
            "quit" => app.exit(0),
            _ => {}
        })
        .on_tray_icon_event(|tray, event| {
            if let TrayIconEvent::Click {
                button: MouseButton::Left,
                button_state: MouseButtonState::Up,
                ..
            } = event
            {
                windows::bring_back(tray.app_handle());
            }
        });
    if let Some(icon) = app.default_window_icon() {
        tray = tray.icon(icon.clone());
    }
    tray.build(app).map(drop)
}

/// Only the client knows the player's language.
#[tauri::command]
pub fn label_tray(app: AppHandle, open: &str, floating: &str, quit: &str) -> tauri::Result<()> {
    let Some(tray) = app.tray_by_id(TRAY) else { return Ok(()) };
    tray.set_menu(Some(menu(&app, open, floating, quit)?))
}
