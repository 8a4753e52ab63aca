//! Typed scenes, drawn to SVG and PNG.
//!
//! A scene says what is shown. Its `draw` lays it out as a [`Drawing`], whose alternative text is
//! made from the same scene, so the words never say more, or less, than the picture.

mod annotations;
mod art;
mod board;
mod canvas;
mod contest;
mod drawing;
#[cfg(feature = "app")]
pub mod fonts;
mod heaps;
mod ink;
mod letter;
mod marks;
mod plot;
mod qr;
#[cfg(feature = "app")]
mod raster;
mod scene;
mod sprouts;
mod strip;
mod terminal;
mod tokens;
mod tree;
mod word;

pub use annotations::Annotation;
pub use art::{art, link_preview, logo};
pub use board::{BoardScene, BoardShow, CutOut, TILE_AXIS, Tile};
pub use canvas::CELL;
pub use contest::{ContestShow, contest_scene};
pub use drawing::{Cell, Drawing};
pub use heaps::{HeapsScene, bundles, in_bundles};
pub use ink::Palette;
pub use letter::letter;
pub use plot::{PlotScene, ShadesScene};
#[cfg(feature = "app")]
pub use raster::{encode_png, png, svg_options};
pub use scene::Scene;
pub use sprouts::{SproutsLabel, SproutsScene};
pub use strip::{StripScene, StripShow};
pub use tokens::{GalleryScene, TokensScene, look_art};
pub use tree::TreeScene;
pub use word::WordScene;
