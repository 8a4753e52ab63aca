## The site

# The name of this language, in this language.
language-name = English
site-title = Lessons
site-skip = Skip to the content
site-menu = Main menu
site-turn = Previous and next pages
site-previous = Previous
site-next = Next
site-lesson = Lesson { $number }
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

## A newcomer's first steps in Practice

start-title = Start here
start-about = Never played? Learn the game on seven tiny boards.
start-question = { $step ->
    [move] The queen slides left, down, or diagonally down-left, as far as she likes. Tap one square that she can move to.
    [reach] She never goes up or right. Now tap every square that she can reach in one move.
    [win] Two players take turns to move her. Whoever brings her to the house wins. It is your turn: win now!
    [cross] From a ring, you can win at once. Two squares have no move to the house, and whoever starts there loses. Put a cross on both.
    [trap] Whoever must move from a cross loses. It is your turn: tap a cross that the queen can reach, and the other player is trapped.
    [map] The house is a cross. So is every square that cannot reach a cross. These are the losing squares: find them all.
   *[wall] The queen cannot land on a wall, or slide across it. That changes the crosses. Find them all, starting with the house.
}
start-hint = { $step ->
    [move] The arrows in the small picture show her three ways. Any square on one of them will do. Then press Check.
    [reach] Look left of her, then below her, and then along the diagonal between those two.
    [win] She can slide as far as she likes. Follow her diagonal to its end.
    [cross] Look for the squares that have no mark yet.
    [trap] Follow her row to the left, and her diagonal. Either way leads to a cross.
    [map] Tap the house. Its row, its column and its diagonal can all reach it, so they have no other cross. Which squares are left?
   *[wall] The wall hides the house from the diagonal. Which squares can now reach no cross at all?
}
start-answer = { $squares }.
start-why = { $step ->
    [move] Any square along her row, her column or her diagonal will do, so long as it takes her nearer to the house.
    [reach] She has two squares to her left, one below her and one on her diagonal.
    [win] The house is at the end of her diagonal, and nothing stands in the way.
    [cross] From either square, every move lands on a ring. The other player then goes straight to the house.
    [trap] From a cross, every move leads to a square that has no cross. You can then move to a cross again, and the last one is the house.
    [map] None of these squares can reach another. Every other square can reach one of them.
   *[wall] The wall hides the house from the diagonal. The top-right square can reach no cross now, so it becomes one itself.
}
