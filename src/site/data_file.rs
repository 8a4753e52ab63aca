//! Data that the scripts load when it is wanted. It is a script, since nothing else loads from
//! `file://`.

use serde::Serialize;

pub fn data_file(route: &str, data: &impl Serialize) -> Vec<u8> {
    let mut script = format!("window.wythoff.files[{}] = ", serde_json::json!(route)).into_bytes();
    serde_json::to_writer(&mut script, data).expect("the scripts' data has only strings for keys");
    script.extend(b";\n");
    script
}
