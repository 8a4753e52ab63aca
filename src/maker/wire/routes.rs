//! Which request each route takes.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::values::unreadable;
use super::{books, classes, marking, pattern, pictures, recipes, sheets};
use crate::input::named;
use crate::maker::Maker;
use crate::problem::Problems;

named! {
    pub enum Route {
        Preview = "preview",
        Make = "make",
        Mark = "mark",
        Solve = "solve",
        Puzzle = "puzzle",
        Picture = "picture",
        Pattern = "pattern",
        Kit = "kit",
        Book = "book",
        Table = "table",
        Names = "names",
        Save = "save",
        Open = "open",
        Enclose = "enclose",
        Messages = "messages",
    }
}

impl Maker<'_> {
    /// The JSON of the reply to the JSON of a request.
    pub fn answer(&self, route: Route, body: &[u8]) -> Result<String, Problems> {
        match route {
            Route::Preview => self.exchange(body, sheets::preview),
            Route::Make => self.exchange(body, sheets::make),
            Route::Mark => self.exchange(body, marking::mark),
            Route::Solve => self.exchange(body, sheets::solve),
            Route::Puzzle => self.exchange(body, sheets::puzzle),
            Route::Picture => self.exchange(body, pictures::picture),
            Route::Pattern => self.exchange(body, pattern::pattern),
            Route::Kit => self.exchange(body, pictures::kit),
            Route::Book => self.exchange(body, books::book),
            Route::Table => self.exchange(body, classes::table),
            Route::Names => self.exchange(body, classes::names),
            Route::Save => self.exchange(body, recipes::save),
            Route::Open => self.exchange(body, recipes::open),
            Route::Enclose => self.exchange(body, recipes::enclose),
            Route::Messages => self.exchange(body, recipes::messages),
        }
    }

    fn exchange<Asked: DeserializeOwned, Answered: Serialize>(
        &self,
        body: &[u8],
        answer: fn(&Self, Asked) -> Result<Answered, Problems>,
    ) -> Result<String, Problems> {
        let reply = answer(self, serde_json::from_slice(body).map_err(unreadable)?)?;
        Ok(serde_json::to_string(&reply).expect("replies have only strings for keys"))
    }
}
