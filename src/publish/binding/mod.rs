//! A folder of lessons as a book.

pub(super) mod book_faults;
pub(super) mod books;
