//! From LaTeX to MathML. math-core does the work, and the rest makes up for what it lacks.
//!
//! 1. `tokens` splits a formula.
//! 2. `macros` expands the author's commands, and ours in `templates/commands.tex`.
//! 3. `structure` and `rows` rewrite what math-core would refuse or misread.
//! 4. `mathml` converts, and turns the `marks` that the earlier steps left into classes.
//! 5. `tally` checks that nothing was lost on the way.
//!
//! `page` takes all of a page's formulas through these together, since they share their commands
//! and their numbers.

mod macros;
mod marks;
mod mathml;
mod page;
mod rows;
mod structure;
mod tally;
mod tokens;

pub(super) use page::convert_all;
