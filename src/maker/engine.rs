//! The maker as a WebAssembly module. `templates/studio/maker/worker.js` is the other side.
//!
//! Bytes go both ways through one buffer: the worker makes room with [`buffer`], writes there, and
//! calls a function, which may leave its reply in the same place.

// Naming an export or an import is unsafe to the compiler. Nothing else here is.
#![allow(unsafe_code)]

use std::cell::{OnceCell, RefCell};

use serde::{Deserialize, Serialize};

use super::{EngineStart, Maker, Refusal, Route};
use crate::host::{Host, Stage};
use crate::input::Parse;
use crate::locale::{Lang, Languages, Locale};
use crate::print::{self, Fonts};
use crate::problem::Problems;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn report_dealing(done: usize, total: usize);
    safe fn report_typesetting(done: usize, total: usize);
}

struct EngineState {
    fonts: Fonts,
    languages: Languages,
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static STATE: OnceCell<EngineState> = const { OnceCell::new() };
}

#[derive(Deserialize)]
struct Call {
    route: String,
    lang: String,
    /// JSON, as a server would get it.
    body: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum CallResult {
    /// JSON, as a server would give it.
    Reply(String),
    Refusal(Refusal),
    /// The call has to be made again once this font is supplied.
    NeedsFont(usize),
}

/// A browser's worker has one thread, and is cancelled by being ended.
struct Worker;

impl Host for Worker {
    fn run_all(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(job);
    }

    fn report(&self, stage: Stage, done: usize, total: usize) {
        match stage {
            Stage::Dealing => report_dealing(done, total),
            Stage::Typesetting => report_typesetting(done, total),
        }
    }
}

/// Gives the buffer this length, keeping what is in it, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Takes an [`EngineStart`], and says whether it could be read.
#[unsafe(no_mangle)]
extern "C" fn start() -> bool {
    let Ok(start) = serde_json::from_slice::<EngineStart>(&BUFFER.take()) else {
        return false;
    };

    let locale = |(tag, messages): &(String, String)| {
        Some(Locale::with_messages(&Lang::parse(tag).ok()?, messages))
    };
    let state = EngineState {
        fonts: Fonts::to_come(start.fonts),
        languages: Languages::with_own(start.languages.iter().filter_map(locale).collect()),
    };
    STATE.with(|cell| cell.set(state).is_ok())
}

/// Takes the file of a font of the catalogue, and says whether it was that font.
#[unsafe(no_mangle)]
extern "C" fn supply_font(index: usize) -> bool {
    with_state(|state| state.fonts.supply(index, BUFFER.take()).is_some())
}

/// Takes a [`Call`], leaves a [`CallResult`], and returns its length.
#[unsafe(no_mangle)]
extern "C" fn ask() -> usize {
    let call: Call = serde_json::from_slice(&BUFFER.take()).expect("the worker writes calls");
    let result = with_state(|state| state.answer(&call));
    print::forget();

    BUFFER.set(serde_json::to_vec(&result).expect("replies have only strings for keys"));
    BUFFER.with_borrow(Vec::len)
}

fn with_state<T>(work: impl FnOnce(&EngineState) -> T) -> T {
    STATE.with(|cell| work(cell.get().expect("the worker starts the engine first")))
}

impl EngineState {
    fn answer(&self, call: &Call) -> CallResult {
        let lang = Lang::parse(&call.lang).unwrap_or_default();
        let locale = &self
            .languages
            .locale(&lang)
            .unwrap_or_else(|_| Locale::new(&lang));
        let maker = Maker {
            locale,
            languages: &self.languages,
            fonts: &self.fonts,
            host: &Worker,
        };

        let route = Route::parse(&call.route).map_err(Problems::from);
        let reply = route.and_then(|route| maker.answer(route, call.body.as_bytes()));
        if let Some(index) = self.fonts.take_missing() {
            return CallResult::NeedsFont(index);
        }

        match reply {
            Ok(json) => CallResult::Reply(json),
            Err(problems) => CallResult::Refusal(Refusal::new(problems, locale)),
        }
    }
}
