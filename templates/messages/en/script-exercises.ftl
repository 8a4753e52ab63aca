### The words of exercises, practice and kept work. Scripts fill in the variables, so a message may have one selector, on a number.

## Answering

script-pen-answer = Answer
script-pencil = Pencil
script-pen-cross = Pencil cross
script-pen-ring = Pencil ring
script-pen-dot = Pencil dot: no wall here
script-pen-dot-short = No wall
script-answer-none = None
script-answer-undo = Undo
script-answer-redo = Redo
script-check = Check
script-reset = Clear
script-explain = See why
script-marking-help = Help
script-marking-pencil = The pencil is for working things out. Its grey marks never count as your answer.
script-marking-dot = A pencil dot says “no wall here”. Drag it along a line to dot every square that you have not marked. Its key is the full stop.
script-marking-drag = Drag to mark a whole line. With a finger, hold still for a moment first. Tap a mark to rub it out.
script-marking-keys = On a keyboard, the arrows move, Space marks, and Shift with an arrow marks a line. X and O use the pencil, Delete rubs out, and Ctrl+Z undoes.

## Verdicts. Small counts are in words, since a digit could be taken for a number on the figure.

script-right = That’s right!
script-fault-wrong = Not yet. Have another look.
script-fault-unchosen = Choose an answer first.
script-fault-unmarked = Mark your answer on the figure first. Pencil marks do not count.
script-fault-unmarked-or-none = Mark your answer on the figure first, or choose “None”. Pencil marks do not count.
script-fault-none = Not yet. There is at least one to find.
script-fault-just-one = Any of those would do. Mark just one.
script-fault-missing = Right so far, but there is more to mark.
script-fault-empty = There is still something to fill in.
script-fault-extra = { $count ->
    [1] Not yet. One mark is wrong.
    [2] Not yet. Two marks are wrong.
    [3] Not yet. Three marks are wrong.
   *[other] Not yet. You have made { $count } wrong marks.
}
script-fault-ticks = { $count ->
    [1] Not yet. One tick is wrong.
    [2] Not yet. Two ticks are wrong.
    [3] Not yet. Three ticks are wrong.
   *[other] Not yet. You have ticked { $count } wrong boxes.
}
script-fault-numbers = { $count ->
    [1] Not yet. One number is wrong.
    [2] Not yet. Two numbers are wrong.
    [3] Not yet. Three numbers are wrong.
   *[other] Not yet. You have written { $count } wrong numbers.
}

## Kept work

script-done-tick = I have done this
script-done-ticked = Done
script-done-solved = Solved
script-tally = { $done } of { $count } done
script-forget = Forget my work
script-forget-question = Your answers, progress and games are kept in this browser only. Forget them all, ready for the next person?
script-forget-yes = Yes, forget it all
script-forget-no = No, keep it
script-forget-done = All your work has been forgotten.
script-forget-done-page = Your work on this page has been forgotten. This browser keeps each page’s work apart, so do the same on the other pages that you used.

## The puzzle book

script-practice-daily = Puzzle of the day
script-practice-choose = Choose a puzzle
script-practice-all = All puzzles
script-practice-level = Level
script-practice-level-number = Level { $level }
script-practice-size = Board
script-practice-number = Puzzle { $number }
script-practice-number-begun = Puzzle { $number }, begun
script-practice-number-done = Puzzle { $number }, done
script-practice-previous = Previous
script-practice-next = Next puzzle
script-practice-code = Have you been given a code?
script-practice-open = Open
script-practice-code-unknown = No puzzle here has that code. Check each letter and digit.
script-practice-link = Link to this puzzle
script-practice-copy = Copy
script-practice-copied = The link is copied.
script-practice-copy-by-hand = The link is selected, ready for you to copy.
script-practice-link-unknown = That link does not lead to a puzzle here. Part of it may be missing, so ask for it again, or choose a puzzle below.
script-practice-link-newer = That link was made by a newer version of this site. You can still choose a puzzle below.
script-practice-failed = The puzzles could not be loaded. Check your connection, then reload the page.
