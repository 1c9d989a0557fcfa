//! What the pages draw. The TypeScript types are generated from these.

/// Declares types that cross to TypeScript.
macro_rules! views {
    ($($view:item)*) => {$(
        #[derive(serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $view
    )*};
}

pub mod breach;
pub mod lock;
pub mod progress;

/// Writes every view, and the types that it uses, into `folder`.
#[cfg(feature = "typescript")]
pub fn export(folder: &std::path::Path) -> Result<(), ts_rs::ExportError> {
    use ts_rs::TS;
    let config = ts_rs::Config::new().with_out_dir(folder);
    breach::ArcadeView::export_all(&config)?;
    breach::Debrief::export_all(&config)?;
    lock::FirstLock::export_all(&config)?;
    lock::PlayView::export_all(&config)?;
    lock::WorkedSolution::export_all(&config)?;
    lock::WrongTry::export_all(&config)?;
    progress::PackView::export_all(&config)?;
    progress::ProgressView::export_all(&config)
}
