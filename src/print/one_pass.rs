//! Laying a document out once.
//!
//! Typst lays out again whatever a template has measured, in case it holds a counter or a cross-reference. Sheets
//! hold neither and measure nearly everything, so that would only be the same work twice.

use typst::World;
use typst::diag::{SourceResult, Warned};
use typst::engine::Engine;
use typst::foundations::{Content, Output, StyleChain, Target};
use typst::introspection::{EmptyIntrospector, Introspector};
use typst_layout::PagedDocument;

pub(super) fn compile_in_one_pass(world: &dyn World) -> Warned<SourceResult<PagedDocument>> {
    let Warned { output, warnings } = typst::compile::<FirstPass>(world);
    Warned {
        output: output.map(|pass| pass.0),
        warnings,
    }
}

struct FirstPass(PagedDocument);

impl Output for FirstPass {
    fn target() -> Target {
        Target::Paged
    }

    fn create(engine: &mut Engine, content: &Content, styles: StyleChain) -> SourceResult<Self> {
        PagedDocument::create(engine, content, styles).map(Self)
    }

    /// It is what the first pass was given, so Typst finds that nothing has changed.
    fn introspector(&self) -> &dyn Introspector {
        &EmptyIntrospector
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_templates_of_sheets_look_nothing_up() {
        let templates = [
            include_str!("../../templates/print/sheets.typ"),
            include_str!("../../templates/print/cards.typ"),
            include_str!("../../templates/print/maths.typ"),
            include_str!("../../templates/print/style.typ"),
        ];
        for call in [
            "counter(", "query(", "state(", "here(", "locate(", "page-of(",
        ] {
            assert!(!templates.concat().contains(call), "{call}");
        }
    }
}
