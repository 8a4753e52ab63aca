//! The studio's routes: JSON in, JSON out. `templates/studio/maker/types.d.ts` is the page's side
//! of it.

mod books;
mod classes;
mod marking;
mod pattern;
mod pictures;
mod recipes;
mod routes;
mod sheets;
mod values;

pub use routes::Route;
pub use values::UPLOAD_LIMIT;
