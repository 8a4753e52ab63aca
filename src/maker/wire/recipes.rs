//! `save`, `open`, `enclose` and `messages`.

use serde::{Deserialize, Serialize};

use super::values::{FormSettings, Upload, file_name, unreadable};
use crate::input::{Fields, Parse, decode};
use crate::locale::{Lang, messages_for_paper};
use crate::maker::faults::Fault;
use crate::maker::{Maker, enclosure, is_pdf, open_key};
use crate::problem::{Location, Problems, msg};
use crate::worksheets::{Enclosure, EnclosureKind, Enclosures, Plan, Recipe, SetRecord};

#[derive(Deserialize)]
pub(super) struct SaveRequest {
    recipe: FormSettings,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SaveReply {
    toml: String,
    save_as: String,
}

pub(super) fn save(maker: &Maker<'_>, request: SaveRequest) -> Result<SaveReply, Problems> {
    let recipe = request.recipe.recipe();
    Plan::of(&recipe)?;

    let title = recipe.settings.title().unwrap_or_default();
    Ok(SaveReply {
        toml: toml::to_string(&recipe).map_err(unreadable)?,
        save_as: file_name(title, &maker.locale.say(&msg!("file-recipe")), "toml"),
    })
}

#[derive(Deserialize)]
pub(super) struct OpenRequest {
    #[serde(default)]
    name: String,
    #[serde(default)]
    data: Upload,
}

#[derive(Serialize)]
pub(super) struct OpenReply {
    form: Recipe,
    files: Enclosures,
    dealt: Option<SetRecord>,
}

pub(super) fn open(_: &Maker<'_>, request: OpenRequest) -> Result<OpenReply, Problems> {
    let bytes = request.data.bytes()?;
    if is_pdf(&bytes) {
        let set = open_key(&bytes, &request.name)?;
        return Ok(OpenReply {
            form: set.plan.recipe(),
            dealt: Some(set.lasting_record()),
            files: set.plan.files,
        });
    }

    let recipe = Recipe::read(Fields::toml(&Location::file("", decode(&bytes).0))?);
    Ok(OpenReply {
        form: Plan::of(&recipe)?.recipe(),
        files: Enclosures::new(),
        dealt: None,
    })
}

#[derive(Deserialize)]
pub(super) struct EncloseRequest {
    kind: EnclosureKind,
    name: String,
    data: Upload,
}

#[derive(Serialize)]
pub(super) struct EncloseReply {
    file: Enclosure,
    notes: Vec<Fault>,
}

pub(super) fn enclose(
    maker: &Maker<'_>,
    request: EncloseRequest,
) -> Result<EncloseReply, Problems> {
    let mut notes = Problems::default();
    Ok(EncloseReply {
        file: enclosure(
            request.kind,
            &request.name,
            &request.data.bytes()?,
            &mut notes,
        )?,
        notes: Fault::all(&notes, maker.locale),
    })
}

#[derive(Deserialize)]
pub(super) struct MessagesRequest {
    lang: String,
}

/// In that language if the program has it, and otherwise in English.
pub(super) fn messages(_: &Maker<'_>, request: MessagesRequest) -> Result<String, Problems> {
    let lang = Lang::parse(&request.lang).ok().filter(Lang::is_built_in);
    Ok(messages_for_paper(lang.unwrap_or_default().base()))
}
