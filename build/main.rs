//! What is made once, as the program is built, rather than in every run.

#[cfg(feature = "web")]
mod engine;
#[cfg(feature = "app")]
mod fonts;

fn main() {
    // These folders are embedded whole, so files that are added or removed have to be noticed.
    println!("cargo::rerun-if-changed=templates/features");
    println!("cargo::rerun-if-changed=templates/messages");
    println!("cargo::rerun-if-changed=templates/print");

    #[cfg(feature = "app")]
    {
        println!("cargo::rerun-if-changed=templates");
        println!("cargo::rerun-if-changed=content");

        let out =
            std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
        fonts::write(&out);

        #[cfg(feature = "web")]
        if let Err(reason) = engine::pack(&out) {
            for line in reason.to_string().lines() {
                println!("cargo::error={line}");
            }
        }
    }
}
