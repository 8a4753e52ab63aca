//! The list of the files that a build wrote.

use std::collections::BTreeMap;
use std::ops::Not;
use std::path::{Component, Path};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::problem::{Problem, msg};

pub const MANIFEST: &str = ".wythoff-manifest.json";
const VERSION: u32 = 1;

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Manifest {
    version: u32,
    /// Whether the site is the pupils' edition.
    #[serde(default, rename = "for-pupils", skip_serializing_if = "Not::not")]
    pub for_pupils: bool,
    /// Each file's route, with its digest: two of them, parted by a space, while it is being
    /// replaced.
    pub files: BTreeMap<String, String>,
    /// For the files that are slow to make, a digest of all that they were made from.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub inputs: BTreeMap<String, String>,
}

impl Default for Manifest {
    fn default() -> Self {
        Self::new(BTreeMap::new())
    }
}

impl Manifest {
    pub(super) fn new(files: BTreeMap<String, String>) -> Self {
        Self {
            version: VERSION,
            for_pupils: false,
            files,
            inputs: BTreeMap::new(),
        }
    }

    pub(super) fn read(folder: &Path) -> Result<Self, Problem> {
        let path = folder.join(MANIFEST);
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            Err(error) => return Err(Problem::reading(&path, error)),
        };

        let mut manifest = match serde_json::from_slice::<Self>(&bytes) {
            Ok(manifest) if manifest.version == VERSION => manifest,
            _ => return Err(msg!("bad-manifest", file = path.as_path()).into()),
        };

        // The manifest decides what is deleted, so it is not trusted to stay inside the folder.
        manifest.files.retain(|route, _| stays_inside(route));
        Ok(manifest)
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("its keys are strings")
    }

    /// Accepts a digest for a route, as well as any that it has.
    pub(super) fn widen(&mut self, route: &str, digest: &str) {
        self.files
            .entry(route.to_owned())
            .and_modify(|old| *old = format!("{old} {digest}"))
            .or_insert_with(|| digest.to_owned());
    }

    /// Whether the file at a route is still just what was written there.
    pub(super) fn vouches(&self, folder: &Path, route: &str) -> bool {
        let Some(digests) = self.files.get(route) else {
            return false;
        };
        fs::read(folder.join(route)).is_ok_and(|bytes| digests.contains(&digest(&bytes)))
    }
}

pub(super) fn digest(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}

fn stays_inside(route: &str) -> bool {
    Path::new(route)
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
}
