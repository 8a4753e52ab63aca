//! The files that let a published studio make sheets with no server.

use std::borrow::Cow;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::maker::EngineStart;
use crate::print::Fonts;

/// A file of the engine. Its name holds its digest, so a browser may keep it for good.
#[derive(Clone, Serialize)]
struct EngineFile {
    route: String,
    #[serde(rename = "bytes")]
    length: usize,
    #[serde(skip)]
    content: Cow<'static, [u8]>,
}

#[derive(Clone, Serialize)]
struct EngineFont {
    #[serde(flatten)]
    file: EngineFile,
    /// Whether every sheet needs it.
    early: bool,
}

/// `EngineFiles` in the studio's `types.d.ts`.
#[derive(Clone, Serialize)]
pub struct Engine {
    module: EngineFile,
    catalogue: EngineFile,
    fonts: Vec<EngineFont>,
}

impl Engine {
    pub const IS_BUILT_IN: bool = cfg!(feature = "web");

    /// `None` if the program was built without it. `languages` has each tag with its message file.
    pub fn for_site(languages: Vec<(String, String)>) -> Option<Self> {
        let module = EngineFile::new("engine", "bin", packed("engine")?.into());

        let catalogue = Fonts::built_in().catalogue();
        let mut fonts = Vec::new();
        for (index, early) in catalogue.on_every_sheet().enumerate() {
            let file = EngineFile::new("font", "bin", packed(&format!("font-{index}"))?.into());
            fonts.push(EngineFont { file, early });
        }

        let start = serde_json::to_vec(&EngineStart {
            fonts: catalogue,
            languages,
        })
        .ok()?;
        Some(Self {
            module,
            catalogue: EngineFile::new("catalogue", "json", start.into()),
            fonts,
        })
    }

    /// Each route, with its bytes.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let fonts = self.fonts.iter().map(|font| &font.file);
        let files = [&self.module, &self.catalogue].into_iter().chain(fonts);
        files.map(|file| (file.route.as_str(), &*file.content))
    }
}

impl EngineFile {
    fn new(name: &str, ending: &str, content: Cow<'static, [u8]>) -> Self {
        let route = format!("assets/engine/{name}-{:016x}.{ending}", xxh3_64(&content));
        Self {
            route,
            length: content.len(),
            content,
        }
    }
}

/// A file that `build/engine.rs` has gzipped. The page unpacks it, as many hosts compress nothing; and it
/// does not end in `.gz`, which others would serve unpacked.
#[cfg(feature = "web")]
fn packed(name: &str) -> Option<&'static [u8]> {
    use include_dir::{Dir, File, include_dir};

    static PACKED: Dir<'_> = include_dir!("$OUT_DIR/packed");
    PACKED.get_file(name).map(File::contents)
}

#[cfg(not(feature = "web"))]
fn packed(_name: &str) -> Option<&'static [u8]> {
    None
}
