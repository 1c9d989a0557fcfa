//! `picklock export`: the embedded site as files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path};

use anyhow::{Context, bail};
use picklock::progress::Catalogue;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::replace::keep_permissions;
use crate::site::{Additions, HASHED_FOLDER, Site};

/// Lists what an export wrote, so that the next can tell its own files from anyone else's.
const RECORD: &str = ".picklock-export.json";
/// Lists the same of exports that were stopped while their files were being moved in.
const UNFINISHED: &str = ".picklock-export.unfinished.json";
/// Every file is written here first, so that a failure leaves the old site whole.
const STAGE: &str = ".picklock-export.stage";

/// Each file's name and the hash of its content.
type Record = BTreeMap<String, String>;
type Written = BTreeSet<(String, String)>;

pub fn run(dir: &Path, additions: &Additions) -> anyhow::Result<()> {
    let mut own: Written = read_list(dir, UNFINISHED)?;
    own.extend(read_list::<Record>(dir, RECORD)?);
    let site = additions.site(earlier_catalogue(dir, &own)?)?;
    let record: Record = site.iter().map(|(name, data)| (name.clone(), hash(data))).collect();
    own.extend(record.clone());
    for name in record.keys() {
        if hash_on_disk(dir, name)?.is_some_and(|found| !own.contains(&(name.clone(), found))) {
            bail!(
                "{} is not from an earlier export, or was changed since; nothing was written. \
                 Move it away, or export to another folder",
                dir.join(name).display()
            );
        }
    }

    let stage = dir.join(STAGE);
    clear(&stage)?;
    let outcome = write_stage(&stage, &site, &record, &own)
        .context("the export failed, and any earlier site is as it was")
        .and_then(|()| move_in(&stage, dir, &record, &own));
    outcome.and(clear(&stage))?;
    Ok(writeln!(io::stdout(), "Wrote {} files to {}", site.len(), dir.display())?)
}

fn earlier_catalogue(dir: &Path, own: &Written) -> anyhow::Result<Catalogue> {
    let found = hash_on_disk(dir, Catalogue::FILE)?;
    let is_own = found.is_some_and(|hash| own.contains(&(Catalogue::FILE.to_owned(), hash)));
    if is_own { read_list(dir, Catalogue::FILE) } else { Ok(Catalogue::default()) }
}

fn write_stage(stage: &Path, site: &Site, record: &Record, own: &Written) -> anyhow::Result<()> {
    write(&stage.join(RECORD), &serde_json::to_vec_pretty(record)?)?;
    write(&stage.join(UNFINISHED), &serde_json::to_vec(own)?)?;
    site.iter().try_for_each(|(name, data)| write(&stage.join(name), data))
}

/// In an order that leaves a working site, which can be exported over, wherever it is stopped.
fn move_in(stage: &Path, dir: &Path, record: &Record, own: &Written) -> anyhow::Result<()> {
    let move_file = |name: &str| {
        let path = dir.join(name);
        make_folder_of(&path)
            .and_then(|()| keep_permissions(&path, &stage.join(name)))
            .and_then(|()| fs::rename(stage.join(name), &path))
            .with_context(|| format!("cannot write {}", path.display()))
    };
    move_file(UNFINISHED)?;
    // Assets first, so that a page being served never names one that is not there yet.
    let (assets, pages): (Vec<_>, Vec<_>) =
        record.keys().partition(|name| name.starts_with(HASHED_FOLDER));
    assets.into_iter().chain(pages).try_for_each(|name| move_file(name))?;
    for (name, old_hash) in own.iter().filter(|(name, _)| !record.contains_key(name)) {
        if hash_on_disk(dir, name).is_ok_and(|found| found.as_ref() == Some(old_hash)) {
            fs::remove_file(dir.join(name))
                .with_context(|| format!("cannot remove the old {name}"))?;
        }
    }
    move_file(RECORD)?;
    Ok(fs::remove_file(dir.join(UNFINISHED))?)
}

fn clear(stage: &Path) -> anyhow::Result<()> {
    match fs::remove_dir_all(stage) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot remove {}", stage.display())),
    }
}

fn read_list<T: DeserializeOwned + Default>(dir: &Path, name: &str) -> anyhow::Result<T> {
    if hash_on_disk(dir, name)?.is_none() {
        return Ok(T::default());
    }
    let path = dir.join(name);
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
    let write = || {
        make_folder_of(path)?;
        let mut file = File::create_new(path)?;
        file.write_all(data)?;
        file.sync_all()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn make_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn hash(data: &[u8]) -> String {
    Sha256::digest(data).iter().map(|byte| format!("{byte:02x}")).collect()
}
