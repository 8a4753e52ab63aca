//! Links a folder's modules into one script, and its styles into one stylesheet.
//!
//! It reads lines and does not parse, so a module keeps to a narrow form, which ESLint checks:
//! `import { a, b } from "./file.js";` at the top, and `export` at the start of a line, before one
//! function, constant or class. The folders are part of the program, so a fault in them is a panic.

use include_dir::{Dir, File, include_dir};

pub static FEATURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/features");

/// What may stand between `export` and a name.
const DECLARATIONS: [&str; 4] = ["function ", "async function ", "const ", "class "];

/// One classic script, since modules do not load from `file://`. Each module is a function that
/// returns its exports.
pub fn script(folder: &Dir<'_>, entry: &str) -> String {
    let mut linker = ScriptLinker {
        folder,
        begun: Vec::new(),
        finished: Vec::new(),
        code: String::new(),
    };
    linker.add(entry);

    let code = linker.code;
    format!("(() => {{\n\"use strict\";\nconst $modules = {{}};\n{code}}})();\n")
}

struct ScriptLinker<'a> {
    folder: &'a Dir<'a>,
    begun: Vec<String>,
    finished: Vec<String>,
    code: String,
}

impl ScriptLinker<'_> {
    /// Writes a module once, after all that it imports.
    fn add(&mut self, path: &str) {
        let key = path.to_owned();
        if self.finished.contains(&key) {
            return;
        }
        assert!(!self.begun.contains(&key), "{path} is in an import circle");
        self.begun.push(key.clone());

        let mut body = String::new();
        let mut exports = Vec::new();
        let mut lines = text_of(self.folder, path).lines();
        while let Some(line) = lines.next() {
            if let Some(start) = line.strip_prefix("import ") {
                let mut import = start.to_owned();
                while !import.ends_with(';') {
                    import += lines.next().expect("an import ends with a semicolon");
                }

                let (names, address) = import.split_once(" from ").expect("an import has a source");
                let source = resolve(path, address);
                self.add(&source);
                body += &format!("const {names} = $modules[\"{source}\"];");
            } else if let Some(declaration) = line.strip_prefix("export ") {
                exports.push(declared_name(declaration));
                body += declaration;
            } else {
                body += line;
            }
            body.push('\n');
        }

        let exports = exports.join(", ");
        self.code += &format!("\n$modules[\"{path}\"] = (() => {{\n");
        self.code += &format!("{body}\nreturn {{ {exports} }};\n}})();\n");
        self.finished.push(key);
    }
}

fn declared_name(declaration: &str) -> &str {
    let named = DECLARATIONS
        .into_iter()
        .find_map(|keyword| declaration.strip_prefix(keyword));
    let Some(named) = named else {
        panic!("`{declaration}` cannot be exported");
    };
    named.split([' ', '(']).next().unwrap_or(named)
}

/// A stylesheet with each `@import "file.css";` line replaced by that file.
pub fn stylesheet(folder: &Dir<'_>, entry: &str) -> String {
    let mut css = String::new();
    for line in text_of(folder, entry).lines() {
        if let Some(address) = line.strip_prefix("@import ") {
            css += &stylesheet(folder, &resolve(entry, address));
        } else {
            css += line;
        }
        css.push('\n');
    }
    css
}

/// The files of a folder and of all the folders in it.
pub fn files_under<'a>(folder: &Dir<'a>) -> Vec<&'a File<'a>> {
    let mut files: Vec<_> = folder.files().collect();
    for inner in folder.dirs() {
        files.extend(files_under(inner));
    }
    files
}

fn text_of<'a>(folder: &Dir<'a>, path: &str) -> &'a str {
    let Some(file) = folder.get_file(path) else {
        panic!("there is no {path} to import");
    };
    file.contents_utf8().expect("scripts and styles are UTF-8")
}

/// The path that an import in the file `from` leads to. `address` is as it is written there, with
/// its quotes and its semicolon.
fn resolve(from: &str, address: &str) -> String {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();

    for part in address.trim_matches(['"', ';']).split('/') {
        if part == ".." {
            parts.pop().expect("an import stays within the folder");
        } else if part != "." {
            parts.push(part);
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use include_dir::DirEntry;

    use super::*;

    static STUDIO: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/studio");

    fn file(path: &'static str, text: &'static str) -> DirEntry<'static> {
        DirEntry::File(File::new(path, text.as_bytes()))
    }

    fn paths_ending(folder: &Dir<'_>, ending: &str) -> Vec<String> {
        let files = files_under(folder).into_iter();
        let paths = files.map(|file| file.path().to_string_lossy().into_owned());
        paths.filter(|path| path.ends_with(ending)).collect()
    }

    #[test]
    fn a_module_follows_its_imports_and_returns_its_exports() {
        let files = [
            file("a.js", "import {\n  B,\n  c,\n} from \"./b.js\";\nc(B);\n"),
            file(
                "b.js",
                "export const B = 1;\nexport async function c() {}\n",
            ),
        ];
        let expected = r#"(() => {
"use strict";
const $modules = {};

$modules["b.js"] = (() => {
const B = 1;
async function c() {}

return { B, c };
})();

$modules["a.js"] = (() => {
const {  B,  c,} = $modules["b.js"];
c(B);

return {  };
})();
})();
"#;
        assert_eq!(script(&Dir::new("", &files), "a.js"), expected);
    }

    #[test]
    #[should_panic(expected = "a.js is in an import circle")]
    fn a_circle_is_refused() {
        let files = [
            file("a.js", "import { b } from \"./b.js\";\n"),
            file("b.js", "import { a } from \"./a.js\";\n"),
        ];
        script(&Dir::new("", &files), "a.js");
    }

    #[test]
    fn an_address_counts_from_the_file_that_holds_it() {
        assert_eq!(resolve("a.js", "\"./b/c.js\";"), "b/c.js");
        assert_eq!(resolve("a/b.js", "\"./c.js\";"), "a/c.js");
        assert_eq!(resolve("a/b.js", "\"../c/d.js\";"), "c/d.js");
        assert_eq!(resolve("a.css", "\"b/c.css\";"), "b/c.css");
    }

    #[test]
    fn every_module_is_in_a_script_and_none_is_there_twice() {
        let scripts = ["start.js", "homework.js"].map(|entry| script(&FEATURES, entry));

        for path in paths_ending(&FEATURES, ".js") {
            let opening = format!("\n$modules[\"{path}\"] = ");
            let counts = scripts.iter().map(|code| code.matches(&opening).count());
            assert_eq!(counts.max(), Some(1), "{path}");
        }
        for code in scripts {
            assert!(!code.contains("\nimport "));
            assert!(!code.contains("\nexport "));
        }
    }

    #[test]
    fn every_style_is_in_a_stylesheet_and_none_is_there_twice() {
        for (folder, entries) in [
            (&FEATURES, &["site.css", "homework.css"][..]),
            (&STUDIO, &["studio.css"]),
        ] {
            let sheets: Vec<String> = entries
                .iter()
                .map(|entry| stylesheet(folder, entry))
                .collect();

            for path in paths_ending(folder, ".css") {
                if !entries.contains(&path.as_str()) {
                    let counts = sheets
                        .iter()
                        .map(|css| css.matches(text_of(folder, &path)).count());
                    assert_eq!(counts.max(), Some(1), "{path}");
                }
            }
            assert!(!sheets.concat().contains("@import"));
        }
    }

    #[test]
    fn the_homeworks_script_and_style_can_stand_inside_a_page() {
        let both = script(&FEATURES, "homework.js") + &stylesheet(&FEATURES, "homework.css");
        for ending in ["</script", "</style", "<!--", "url(\"fonts"] {
            assert!(!both.contains(ending), "{ending}");
        }
    }
}
