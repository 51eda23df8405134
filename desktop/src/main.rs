//! The desktop shell around the web client. It holds no game logic: it gives the client what a
//! browser cannot, such as a tray icon, global hotkeys and the system's keyring.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod api;
mod downloads;
mod hotkeys;
mod links;
mod notifications;
mod token;
mod tray;
mod windows;

fn main() {
    tauri::Builder::default()
        // First, so that a second instance hands its link over and ends before it starts anything.
        .plugin(tauri_plugin_single_instance::init(|app, _, _| windows::bring_back(app)))
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_global_shortcut::Builder::new().build())
        .plugin(tauri_plugin_http::init())
        .plugin(tauri_plugin_notification::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .invoke_handler(tauri::generate_handler![
            api::api_url,
            downloads::save_file,
            hotkeys::hotkeys,
            hotkeys::set_hotkey,
            links::take_link,
            notifications::notify,
            token::read_refresh_token,
            token::store_refresh_token,
            tray::label_tray,
            windows::hide_to_tray,
            windows::show_main,
            windows::toggle_floating,
        ])
        .on_window_event(windows::on_event)
        .setup(|app| {
            let app = app.handle();
            api::allow_calls(app)?;
            links::listen(app)?;
            hotkeys::register(app)?;
            tray::create(app)?;
            windows::open_main(app)?;
            notifications::keep_ticking(app.clone());
            Ok(())
        })
        .run(tauri::generate_context!())
        .expect("the app can start");
}

/// For a failure in an event's handler, which has no caller to tell.
fn report(outcome: Result<(), impl std::fmt::Display>) {
    if let Err(error) = outcome {
        eprintln!("forja-desktop: {error}");
    }
}
