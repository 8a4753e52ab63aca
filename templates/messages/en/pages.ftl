## The site

# The name of this language, in this language.
language-name = English
site-title = Lessons
site-skip = Skip to the content
site-menu = Main menu
site-turn = Previous and next pages
site-previous = Previous
site-next = Next
site-contents = On this page
site-back = Back to mark { $number } in the text
not-found-title = Page not found
not-found-text = There is no page at this address.
not-found-home = Go to the home page
detail-label = { $key ->
    [ages] Ages
    [duration] Time
   *[materials] You need
}
# The words of a link that has none of its own, which stands within a sentence.
exercise-link = { exercise-label }
figure-link = { figure-label }
handout-sheet = Sheet (PDF)
handout-key = Key (PDF)
handout-hints = Hints (PDF)
handout-marks = Mark book (CSV)
handout-homework = Answer on screen
handout-package = Homework for a platform (SCORM)
handout-workbook = Mark book (Excel)
handout-kit = Kit (PDF)
handout-studio = Make your own
handout-book-title = The whole book
handout-book = Book (PDF)
practice-no-script = These puzzles need JavaScript.
no-studio = This copy of the site cannot make new sheets.
