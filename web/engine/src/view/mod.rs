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

/// Names a module's outermost views. The types that they use are written along with them.
macro_rules! exported {
    ($($view:ty),*) => {
        #[cfg(feature = "typescript")]
        pub(super) const EXPORTS: &[super::Export] = &[$(<$view as ts_rs::TS>::export_all),*];
    };
}

pub mod board;
pub mod breach;
pub mod lock;
pub mod make;
pub mod profile;
pub mod progress;
pub mod riddle;

#[cfg(feature = "typescript")]
type Export = fn(&ts_rs::Config) -> Result<(), ts_rs::ExportError>;

/// Writes every view into `folder`.
#[cfg(feature = "typescript")]
pub fn export(folder: &std::path::Path) -> Result<(), ts_rs::ExportError> {
    let config = ts_rs::Config::new().with_out_dir(folder);
    [
        board::EXPORTS,
        breach::EXPORTS,
        lock::EXPORTS,
        make::EXPORTS,
        profile::EXPORTS,
        progress::EXPORTS,
        riddle::EXPORTS,
    ]
    .concat()
    .iter()
    .try_for_each(|export| export(&config))
}
