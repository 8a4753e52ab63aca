### The words of exercises, practice and kept work. Scripts fill in the variables, so a message may have one selector, on a number.

## Answering

script-pen-answer = Answer
script-pen-cross = Pencil cross
script-pen-ring = Pencil ring
script-pen-dot = Pencil dot: no wall here
script-pen-dot-short = No wall
script-answer-none = None
# What may be typed in a box for 0, in small letters. Work follows a reader to another language, so keep "none" and "aucun".
script-answer-none-words = none, nothing, no, zero, -, aucun
script-answer-or = or
script-answer-undo = Undo
script-answer-redo = Redo
script-check = Check
script-reset = Clear
script-explain = See why
script-marking-help = Help
script-marking-piece = Tap a square to mark it, or drag the piece there. Her own square is never marked.
script-marking-pencil = The pencils are for working things out. Their grey marks never count as your answer.
script-marking-dot = A pencil dot says “no wall here”. Drag it along a line to dot every square that you have not marked. Its key is the full stop.
script-marking-drag = Drag to mark a whole line. With a finger, hold still for a moment first. Tap a mark to rub it out.
script-marking-keys = On a keyboard, the arrows move, Space marks, and Shift with an arrow marks a line. X and O use the pencil, Delete rubs out, and Ctrl+Z undoes.

## Verdicts. Small counts are in words, since a digit could be taken for a number on the figure.

script-right = That’s right!
script-right-part = Keep this part. Only the rest needs another look.
script-fault-wrong = Not yet. Have another look.
script-fault-unchosen = Choose an answer first.
script-fault-unmarked = Mark your answer on the figure first.
script-fault-unmarked-or-none = Mark your answer on the figure first, or choose “None”.
script-fault-only-pencil = Mark your answer on the figure first: choose “Answer”, then tap. Pencil marks do not count.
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
script-done-earlier = Solved before
script-tally = { $done } of { $count } done
script-forget = Forget my work
script-forget-question = Your answers, progress and games are kept in this browser only. Forget them all, ready for the next person?
script-forget-question-not-kept = Forget the work on this page, ready for the next person?
script-forget-yes = Yes, forget it all
script-forget-no = No, keep it
script-forget-done = All your work has been forgotten.
script-forget-done-page = Your work on this page has been forgotten. This browser keeps each page’s work apart, so do the same on the other pages that you used.

## Work that is saved, and brought back

script-saving = Save or bring back my work
script-saving-kept = Your work is kept in this browser. Save it to take it to another, or in case this one is cleared.
script-saving-not-kept = This browser cannot keep your work. Save it to a file before you leave this page.
script-saving-file = Save to a file
# The file's name, before its date.
script-saving-file-name = my-work
script-saving-file-done = Look for { $file } among your downloads.
script-saving-link = Save as a link
script-saving-link-label = Link to your work
script-saving-link-whole = The link holds your work as it is now. Send it to yourself.
script-saving-link-brief = There is too much for a link, so this one holds only what you have finished. A file holds your marks and games too.
script-saving-link-too-long = There is too much for a link. Save to a file instead.
script-saving-nothing = There is no work to save yet.
script-saving-open-file = Bring back from a file
script-saving-paste = Or paste a link to your work
script-saving-bring = Bring it back
script-saving-offer = This link holds saved work. If it is yours, add it to the work in this browser. Newer work stays as it is.
script-saving-decline = Not now
script-saving-merged = Your work is back. Anything newer that was here has stayed.
script-saving-merged-nothing = All of that work is here already, or what is here is newer.
script-saving-merged-not-kept = Your work is back, but only on this page, since this browser cannot keep it. Save it again before you leave.
script-saving-file-damaged = That file is damaged, so nothing has changed. Try another copy, or save it again.
script-saving-file-foreign = That file holds no work for these pages, so nothing has changed. Choose one that was made with “Save to a file”.
script-saving-link-damaged = That link is damaged, so nothing has changed. Part of it may be missing: copy all of it again.
script-saving-link-foreign = That link holds no work for these pages, so nothing has changed. Use one that was made with “Save as a link”.
script-saving-newer = That work was saved by a newer version of this site, so nothing has changed. Open it where you saved it.

## The puzzle book

script-practice-start-go = Play
script-practice-start-resume = Carry on
script-practice-suggested = Try this next
script-practice-step = Step { $number } of { $count }
script-practice-next-step = Next step
script-practice-after-start = Now try a real puzzle
script-practice-rules = Rules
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
script-link-copy = Copy
script-link-copied = The link is copied.
script-link-copy-by-hand = The link is selected, ready for you to copy.
script-practice-link-unknown = That link does not lead to a puzzle here. Part of it may be missing, so ask for it again, or choose a puzzle below.
script-practice-link-newer = That link was made by a newer version of this site. You can still choose a puzzle below.
script-practice-failed = The puzzles could not be loaded. Check your connection, then reload the page.
