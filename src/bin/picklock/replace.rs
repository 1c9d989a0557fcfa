//! Writing over a file so that only its content changes, and a failure changes nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Writes through any link to the file that it leads to.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    if !path.exists() {
        return fs::write(path, content).inspect_err(|_| {
            // The first error is the one to tell of.
            let _ = fs::canonicalize(path).and_then(fs::remove_file);
        });
    } else if !path.is_file() {
        return fs::write(path, content);
    }
    let path = fs::canonicalize(path)?;
    // A file that may not be written may not be replaced either.
    File::options().append(true).open(&path)?;
    let mut staged = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    staged.write_all(content)?;
    staged.as_file().sync_all()?;
    keep_permissions(&path, staged.path())?;
    staged.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Gives `new` the permissions of the file that it is about to replace, if there is one.
pub fn keep_permissions(old: &Path, new: &Path) -> io::Result<()> {
    fs::metadata(old).map_or(Ok(()), |old| fs::set_permissions(new, old.permissions()))
}
