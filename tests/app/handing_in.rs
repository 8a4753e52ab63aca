//! Pupils who answer a homework page and hand in. Their receipts are written from
//! `docs/formats.md`, with none of the program's code.

use serde_json::{Value, json};
use wythoff::internals::{Lang, Locale, Parse, Puzzle};

use crate::support::Scratch;

pub const EVERY_KIND: &str = "--count 16 --kind reach,map,move,win-in,blunder,slip,hidden-walls,strip,\
    guess-rule,nim,grundy,sum,far,sprouts,lookouts,architect";

pub struct Homework {
    pub data: Value,
    /// For each sheet.
    pub codes: Vec<Vec<String>>,
}

impl Homework {
    /// Sets it in a folder.
    pub fn set(scratch: &Scratch, folder: &str, flags: &str) -> Self {
        let made = scratch.json(&format!("sheet {flags} --homework --out {folder}"));
        let sheets = made["sheets"].as_array().unwrap().iter();
        let codes = sheets.map(|sheet| serde_json::from_value(sheet["codes"].clone()).unwrap());
        Self {
            data: page_data(&scratch.read(&format!("{folder}/homework.html"))),
            codes: codes.collect(),
        }
    }

    /// Every answer right, on a sheet whose written questions come last. Sheets are counted from 1.
    pub fn right_answers(&self, sheet: usize) -> Value {
        let right = |code: &String| parts_of(code).iter().map(right_answer).collect();
        let mut answers: Vec<Value> = self.codes[sheet - 1].iter().map(right).collect();
        let questions = self.data["sheets"][sheet - 1]["questions"]
            .as_array()
            .unwrap();
        answers.resize(questions.len(), json!([]));
        answers.into()
    }

    /// A right one, but for what `more` puts in its JSON.
    pub fn receipt(&self, sheet: usize, name: &str, more: Value) -> String {
        let own = &self.data["sheets"][sheet - 1];
        let mut content =
            json!({ "p": own["print"], "n": name, "t": 100, "a": self.right_answers(sheet) });
        for (key, value) in more.as_object().unwrap() {
            content[key] = value.clone();
        }

        let bits: String = content
            .to_string()
            .bytes()
            .map(|byte| format!("{byte:08b}"))
            .collect();
        let digit = |bits: &[u8]| {
            let bits = format!("{:0<5}", str::from_utf8(bits).unwrap());
            char::from_digit(u32::from_str_radix(&bits, 2).unwrap(), 32).unwrap()
        };
        let body = bits
            .as_bytes()
            .chunks(5)
            .map(digit)
            .collect::<String>()
            .to_uppercase();

        let (set, number) = (self.data["set"].as_str().unwrap(), &own["number"]);
        let groups: Vec<&str> = body
            .as_bytes()
            .chunks(5)
            .map(|group| str::from_utf8(group).unwrap())
            .collect();
        let checksum = checksum(&format!("1{set}:{number}:{body}"));
        format!(
            "WYTHOFF-RCPT-1-{set}-{number}\n{} {checksum} ZZ\n",
            groups.join(" ")
        )
    }
}

fn checksum(text: &str) -> String {
    let state = text.bytes().fold(0xCBF2_9CE4_8422_2325u64, |state, byte| {
        let state = (state ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        state ^ (state >> 29)
    });
    format!("{:08X}", state >> 32)
}

pub fn page_data(page: &str) -> Value {
    let (_, rest) = page.split_once("id=\"homework-data\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// The HTML of all its sheets, put together again.
pub fn sheets_html(data: &Value) -> String {
    let sheets = data["sheets"].as_array().unwrap().iter();
    let places = sheets.flat_map(|sheet| sheet["html"].as_array().unwrap());
    places
        .map(|place| {
            data["pieces"][place.as_u64().unwrap() as usize]
                .as_str()
                .unwrap()
        })
        .collect()
}

/// The parts of a puzzle's answer, as the teachers' edition of a site has them.
pub fn parts_of(code: &str) -> Vec<Value> {
    let exercise = Puzzle::parse(code)
        .unwrap()
        .exercise_for_lesson(&Locale::new(&Lang::default()));
    exercise.responses.iter().map(|part| json!(part)).collect()
}

pub fn right_answer(part: &Value) -> Value {
    let answer = match part["type"].as_str().unwrap() {
        "mark" => part["accepted"][0].clone(),
        "choose" => json!([part["accepted"][0]]),
        _ => part["accepted"].clone(),
    };
    if answer == json!([]) {
        json!([-1])
    } else {
        answer
    }
}

pub fn blank_answer(part: &Value) -> Value {
    let fields = part["fields"].as_array().map_or(0, Vec::len);
    json!(vec![""; fields])
}

/// One field of each item in a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

pub const CLASS: [&str; 5] = [
    "Amina Diallo",
    "Léa Martin",
    "Tom Baker",
    "Tom Evans",
    "Ivy Chen",
];

pub fn class_set(flags: &str) -> (Scratch, Homework) {
    let scratch = Scratch::new();
    scratch.write("class.txt", CLASS.join("\n"));
    let homework = Homework::set(
        &scratch,
        "set",
        &format!("--class class.txt --kind move --count 2 --marks 4 --seed s {flags}"),
    );
    (scratch, homework)
}

/// The results, and the warnings.
pub fn marked(scratch: &Scratch, heap: &[String]) -> (Value, String) {
    scratch.write("heap.txt", heap.concat());
    let (json, warnings) = scratch.run("mark set/key.pdf heap.txt --json --force", 0);
    (serde_json::from_str(&json).unwrap(), warnings)
}
