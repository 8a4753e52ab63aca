//! `table` and `names`.

use deunicode::deunicode;
use serde::{Deserialize, Serialize};

use super::values::Upload;
use crate::locale::{Lang, Locale};
use crate::maker::Maker;
use crate::maker::faults::Fault;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::{ClassTable, Columns, MOST_PUPILS, WrittenPupil, tidy};

/// A table has room for every pupil, and for what stands above and among them.
const MOST_ROWS: usize = 2 * MOST_PUPILS;

#[derive(Deserialize)]
pub(super) struct TableRequest {
    data: Upload,
    columns: Option<FormColumns>,
    /// The name of the sheet's message file, whose language a pupil may have.
    messages: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct FormColumns {
    heading: Option<usize>,
    #[serde(flatten)]
    used: Columns,
}

#[derive(Serialize)]
pub(super) struct TableReply {
    rows: Vec<Vec<String>>,
    columns: FormColumns,
    pupils: Vec<WrittenPupil>,
    places: Vec<usize>,
    notes: Vec<Fault>,
    problems: Vec<Fault>,
}

pub(super) fn table(maker: &Maker<'_>, request: TableRequest) -> Result<TableReply, Problems> {
    let file = maker.locale.say(&msg!("class-list"));
    let mut table = ClassTable::read(&request.data.bytes()?, &file, &[]).map_err(in_class)?;
    if table.rows.len() > MOST_ROWS {
        return Err(in_class(msg!("limit-pupils", limit = MOST_PUPILS).into()).into());
    }

    let languages = &match request.messages.as_deref().and_then(Lang::of_file) {
        Some(lang) => maker.languages.with(Locale::new(&lang)),
        None => maker.languages.clone(),
    };

    let mut notes = Problems::default();
    let mut problems = Problems::default();
    let columns = match request.columns {
        Some(chosen) => {
            table.set_heading(chosen.heading);
            Some(chosen.used)
        }
        None => problems.keep(table.find_columns(&[], languages, &mut notes)),
    };

    notes.add(table.warnings());

    let (mut pupils, mut places) = (Vec::new(), Vec::new());
    match &columns {
        Some(columns) if columns.name.is_empty() => problems.add(msg!("class-no-names")),
        Some(columns) => {
            if let Some(list) = problems.keep(table.pupils(columns, languages)) {
                notes.add(list.warnings);
                (pupils, places) = (list.pupils, list.places);
            }
        }
        None => {}
    }

    Ok(TableReply {
        columns: FormColumns {
            heading: table.heading(),
            used: columns.unwrap_or_default(),
        },
        rows: table.rows.into_iter().map(|row| row.cells).collect(),
        pupils: pupils.iter().map(WrittenPupil::from).collect(),
        places,
        notes: Fault::all(&notes.map(in_class), maker.locale),
        problems: Fault::all(&problems.map(in_class), maker.locale),
    })
}

#[derive(Deserialize)]
pub(super) struct NamesRequest {
    names: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct NamesReply {
    unprintable: Vec<Unprintable>,
}

#[derive(Serialize)]
struct Unprintable {
    pupil: usize,
    letters: String,
    spelling: String,
}

pub(super) fn names(maker: &Maker<'_>, request: NamesRequest) -> Result<NamesReply, Problems> {
    let mut unprintable = Vec::new();
    for (pupil, name) in request.names.iter().map(|name| tidy(name)).enumerate() {
        let letters = maker.fonts.lacks(&name);
        if !letters.is_empty() {
            unprintable.push(Unprintable {
                pupil,
                spelling: respelled(&name, &letters),
                letters,
            });
        }
    }
    Ok(NamesReply { unprintable })
}

/// The name with Latin letters for those that are lacking, and without any pictures.
fn respelled(name: &str, lacking: &str) -> String {
    let word = |word: &str| {
        let word = word.replace(|c: char| lacking.contains(c) && !c.is_alphanumeric(), "");
        if word.contains(|c: char| lacking.contains(c)) {
            deunicode(&word)
        } else {
            word
        }
    };
    tidy(&name.split(' ').map(word).collect::<Vec<String>>().join(" "))
}

fn in_class(problem: Problem) -> Problem {
    problem.in_field("class")
}
