//! The library as the pages use it: typed requests in, typed views out, and no rule of its own.
//! It is built as several WebAssembly modules, and tested natively.

#[macro_use]
mod boundary;
#[cfg(any(feature = "page", feature = "tools", feature = "hint-door", feature = "screen"))]
mod exports;
pub mod play;
pub mod screen;
mod text;
pub mod tools;
pub mod view;

pub use self::boundary::json;
pub use self::text::Text;

/// Writes every type that crosses to `types.ts` in `folder`, and the saves' keys to `keys.ts`.
#[cfg(feature = "typescript")]
pub fn export_types(folder: &std::path::Path) -> Result<(), ts_rs::ExportError> {
    use ts_rs::TS;
    let config = ts_rs::Config::new().with_out_dir(folder);
    boundary::Reply::<()>::export_all(&config)?;
    play::lock_door::LockRequests::export_all(&config)?;
    play::board_door::BoardRequests::export_all(&config)?;
    play::WholeRequests::export_all(&config)?;
    play::Moment::export_all(&config)?;
    screen::WatchChange::export_all(&config)?;
    tools::hint_door::HintRequests::export_all(&config)?;
    tools::ToolRequests::export_all(&config)?;
    view::Constants::export_all(&config)?;
    Ok(std::fs::write(folder.join("keys.ts"), keys())?)
}

/// A constant for each save's key, and the type `Key`, so that a page can store nothing undeclared.
#[cfg(feature = "typescript")]
fn keys() -> String {
    let (mut constants, mut union) = (String::new(), String::new());
    for (name, picklock::saves::Save { key }) in picklock::saves::ALL {
        let rest = if key.ends_with('.') { "${string}" } else { "" };
        constants += &format!("export const {name} = \"{key}\";\n");
        union += &format!("\n  | `{key}{rest}`");
    }
    format!("{constants}\nexport type Key ={union};\n")
}
