//! Builds the maker for WebAssembly, and gzips it and its fonts into `OUT_DIR/packed`.
//!
//! | variable | is | usually |
//! |---|---|---|
//! | `WYTHOFF_ENGINE_RUSTC` | a compiler that has the target | the program's own |
//! | `WYTHOFF_ENGINE_DIR` | a target folder, which several builds can then share | in `OUT_DIR` |

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use libdeflater::{CompressionLvl, Compressor};

const TARGET: &str = "wasm32-unknown-unknown";
/// The level wins over those that the profile inherits. Typst recurses deeply.
const FLAGS: [&str; 2] = ["-Copt-level=z", "-Clink-arg=-zstack-size=8388608"];

pub fn pack(out: &Path) -> Result<(), Box<dyn Error>> {
    for source in ["src", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={source}");
    }

    let rustc = setting("WYTHOFF_ENGINE_RUSTC")
        .or(env::var_os("RUSTC"))
        .unwrap_or("rustc".into());
    let folder = setting("WYTHOFF_ENGINE_DIR").map_or(out.join("engine"), PathBuf::from);
    check_target(&rustc)?;
    let module = fs::read(compile(&rustc, &folder)?)?;

    let packed = out.join("packed");
    fs::create_dir_all(&packed)?;
    gzip(&module, &packed.join("engine"))?;
    for (index, font) in crate::fonts::for_print().into_iter().enumerate() {
        gzip(font, &packed.join(format!("font-{index}")))?;
    }
    Ok(())
}

fn setting(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name)
}

fn check_target(rustc: &OsStr) -> Result<(), Box<dyn Error>> {
    let output = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if Path::new(String::from_utf8(output.stdout)?.trim()).is_dir() {
        return Ok(());
    }
    Err(format!("`--features web` needs the WebAssembly target. Type this, then build again:\nrustup target add {TARGET}").into())
}

/// Returns the module's path.
fn compile(rustc: &OsStr, folder: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let mut cargo = Command::new(env::var_os("CARGO").ok_or("cargo sets CARGO")?);
    cargo
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--locked"])
        .args(["--no-default-features", "--features", "maker"])
        .args(["--profile", "engine", "--target", TARGET, "--target-dir"])
        .arg(folder)
        // Otherwise the linker pads every address in the code to five bytes.
        .args(["--", "-Clink-arg=--compress-relocations"])
        .env("RUSTC", rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f"))
        // The outer build has this folder locked, and may be running clippy.
        .env_remove("CARGO_BUILD_BUILD_DIR")
        .env_remove("RUSTC_WORKSPACE_WRAPPER");

    // These describe the outer build, and the dependencies' own build scripts would believe them.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_FEATURE_") || text.starts_with("CARGO_CFG_") {
            cargo.env_remove(&name);
        }
    }

    let output = cargo.output()?;
    if !output.status.success() {
        return Err(format!(
            "the engine did not build:\n{}",
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
    }
    Ok(folder.join(TARGET).join("engine/wythoff.wasm"))
}

/// At its best level, libdeflate packs the module 4% smaller than zlib does.
fn gzip(bytes: &[u8], path: &Path) -> Result<(), Box<dyn Error>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    Ok(fs::write(path, &packed[..length])?)
}
