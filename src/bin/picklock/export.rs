//! `picklock export`: the embedded site as files.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path};

use anyhow::{Context, bail};
use sha2::{Digest, Sha256};

use crate::site::{Additions, HASHED_FOLDER};

/// Lists what an export wrote, so that the next can tell its own files from anyone else's.
const RECORD: &str = ".picklock-export.json";

/// Each file's name and the hash of its content.
type Record = BTreeMap<String, String>;

pub fn run(dir: &Path, additions: &Additions) -> anyhow::Result<()> {
    let earlier = read_record(dir)?;
    let mut files: Vec<_> = additions.site()?.into_iter().collect();
    let record: Record = files.iter().map(|(name, data)| (name.clone(), hash(data))).collect();

    // Everything is checked before anything is written.
    for (name, new_hash) in &record {
        let found = hash_on_disk(dir, name)?;
        if found.is_some()
            && found.as_ref() != Some(new_hash)
            && found.as_ref() != earlier.get(name)
        {
            bail!(
                "{} is not from an earlier export, or was changed since; nothing was written. \
                 Move it away, or export to another folder",
                dir.join(name).display()
            );
        }
    }
    // Assets first, so that a page being served never names one that is not there yet.
    files.sort_by_key(|(name, _)| !name.starts_with(HASHED_FOLDER));
    for (name, data) in &files {
        write(&dir.join(name), data)?;
    }
    for (name, old_hash) in earlier.iter().filter(|(name, _)| !record.contains_key(*name)) {
        if hash_on_disk(dir, name).is_ok_and(|found| found.as_ref() == Some(old_hash)) {
            fs::remove_file(dir.join(name))
                .with_context(|| format!("cannot remove the old {name}"))?;
        }
    }
    write(&dir.join(RECORD), &serde_json::to_vec_pretty(&record)?)?;
    Ok(writeln!(io::stdout(), "Wrote {} files to {}", files.len(), dir.display())?)
}

fn read_record(dir: &Path) -> anyhow::Result<Record> {
    if hash_on_disk(dir, RECORD)?.is_none() {
        return Ok(Record::new());
    }
    let path = dir.join(RECORD);
    serde_json::from_slice(&fs::read(&path)?)
        .with_context(|| format!("{} is damaged; export to another folder", path.display()))
}

/// `None` if there is no such file. A name that leads out of `dir`, even by a link, is an error.
fn hash_on_disk(dir: &Path, name: &str) -> anyhow::Result<Option<String>> {
    let mut path = dir.to_owned();
    for part in Path::new(name).components() {
        path.push(part);
        if !matches!(part, Component::Normal(_)) || path.is_symlink() {
            bail!("{} leads out of the folder; nothing was written", path.display());
        }
    }
    match fs::read(&path) {
        Ok(data) => Ok(Some(hash(&data))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot export to {}", path.display())),
    }
}

fn write(path: &Path, data: &[u8]) -> anyhow::Result<()> {
    let folder_made = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder_made
        .and_then(|()| fs::write(path, data))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn hash(data: &[u8]) -> String {
    Sha256::digest(data).iter().map(|byte| format!("{byte:02x}")).collect()
}
