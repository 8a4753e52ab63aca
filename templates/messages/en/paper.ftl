### Change the words after each `=`. Keep the names before it, and all that is in { braces } or [brackets].
### A `.short` is what a young reader gets instead. You may delete any message that you do not change.

## Labels, on paper and on a site

note-label = { $kind ->
    [tip] Tip
    [important] Important
    [warning] Warning
    [caution] Caution
    [definition] Definition
    [theorem] Theorem
    [proof] Proof
    [hint] Hint
    [solution] Solution
    [teacher] For the teacher
   *[note] Note
}
exercise-label = { $number ->
    [0] Exercise
   *[other] Exercise { $number }
}
figure-label = { $number ->
    [0] Figure
   *[other] Figure { $number }
}
hint-label = { $count ->
    [one] Hint
   *[other] Hint { $number }
}
image-without-words = Illustration

## Sheets

sheet-title = { $queen ->
    [yes] Corner the queen
   *[no] Games and puzzles
}
sheet-name = Name
sheet-date = Date
sheet-working = Working
sheet-version = Version { $letter }
sheet-number = No. { $number }
sheet-spare = Spare { $number }
rules-title = { $board ->
    [yes] The rules
   *[no] Remember
}
blank-board = A board to play on
key-title = Key
key-seed = Seed: { $seed }
key-record = The record of this set, from which wythoff prints any of its sheets again
sheet-total = Total
table-sheet = Sheet
table-class = Class
table-level = Level
table-reasons = Reasons
file-sheets = Sheets
file-new-sheets = New sheets
file-volume = { $file }, volume { $volume }
file-answers = Answers
file-marks = Marks
file-answer = Answer
key-answer = Answer:
key-no-answer = There is no model answer.
hint-strip = Hint
marks-heading = Marks: { $total } in all
marks-for = { $count ->
    [one] Question { $first }, out of { $marks }.
    [2] Questions { $first } and { $last }, out of { $marks } each.
   *[other] Questions { $first } to { $last }, out of { $marks } each.
}
marks-whole = The answer earns its mark only if it is wholly right.
marks-reason = Give { $reason } for a reason that agrees with the model answer, and { $rest } for the puzzle.
marks-written = { $marks ->
    [one] Give the mark for the main idea of the model answer.
   *[other] Share the marks among the steps of the model answer. A right conclusion with no reason earns 1.
}
mark-book-question = Q{ $number }{ $marks ->
    [0] {""}
   *[other] {" "}(/{ $marks })
}
mark-book-total = Total{ $marks ->
    [0] {""}
   *[other] {" "}(/{ $marks })
}
mark-book-percent = Percentage
mark-book-average = Average
mark-book-range = This question is out of { $marks }.

## Homework

homework-scan = Answer on screen
homework-qr = A QR code that opens this sheet on screen
homework-link = Link
homework-question = Question { $number }
homework-no-script = This homework needs JavaScript. If you are looking at a preview of the file, open it in a web browser instead.
file-homework = Homework
file-homework-package = Homework SCORM
file-homework-list = Homework list

## Homework, once it is marked

file-feedback = Feedback
file-report = Report
mark-book-reason = Q{ $number } reason (/{ $marks })
mark-book-text = Q{ $number }: what they wrote
grade-right = Right
grade-partly = Partly right
grade-wrong = Not right
grade-blank = No answer
feedback-score = { $marks }/{ $most }{ $open ->
    [0] {""}
   *[other] {" "}+ ……/{ $open }
}
feedback-verdict = { $grade }: { $score }
feedback-to-mark = { $marks ->
    [0] For your teacher to read
   *[other] Your teacher’s mark: ……/{ $marks }
}
feedback-given = You gave: { $items }.
feedback-none = none
feedback-field = { $field } → { $number }
feedback-no-number = { $field } → ?
feedback-legend = Each figure shows the solution. A thick frame is a square that you chose, and it is struck through if it is wrong.
report-title = { $title }: the class’s work
report-handed-in = { $count ->
    [one] One pupil has handed in.
   *[other] { $count } pupils have handed in.
}
report-missing = Still missing: { $names }.
numbered-name = { $name } (No. { $number })
report-receipts = Receipts to look at
report-receipt = Note that { $warning }.
report-questions = How each question went
report-column = Question
report-question = { $number }. { $title }
report-written-question = Written question
report-squares = Most often wrong: { $squares }.
report-squares-apart = Pupils had different puzzles. These squares went wrong on several of them: { $squares }.
report-square = { $name } { $count ->
    [one] for one pupil
   *[other] for { $count } pupils
}
report-figure = The solution to a puzzle that { $count } pupils had. A circled number says how many went wrong there.
report-model = Model answer
report-model-reason = The question was: { $question } Model answer: { $answer }

## A secret word

secret-title = Secret word
secret-instruction = Copy the letters that your answers land on, puzzle by puzzle. On a figure, read row by row from the top, left to right. Not every answer has a letter. If all is right, they spell something.
secret-or = Letter for
secret-choices = Letters for “{ $label }”:
secret-part = { $crosses ->
    [yes] Take the letters of your crosses only.
   *[no] Take the letter of your winning move only.
}
secret-digit = { $kind ->
    [grundy] For your letter, add up the values that you wrote, and take the last digit:
    [sprouts] For your letter, take the last digit of the total:
   *[other] For your letter, take the last digit of your answer:
}
secret-digit-of-moves = For your letter, add up the counters that all the winning moves take, and keep the last digit. { $kind ->
    [far] For a move in both heaps, count only one heap. If no move wins, use 0:
   *[other] If no move wins, use 0:
}
secret-alt = Letters: { $letters }.
secret-for = { $sheets-count ->
    [0] The secret word is { $word }.
   *[other] The secret word is { $word } on { $sheets }.
}

## The kit

kit-title = A board to play on, { $width } × { $height }
kit-part = { $count ->
    [one] Print one-sided, at 100%.
   *[other] Part { $number } of { $count }. Print one-sided, at 100%. Trim along the frame where two parts meet, match the labels, and tape.
}
kit-start = One player puts the piece on any square. The other chooses who moves first.
kit-cut-outs = Pieces to cut out
kit-cut-outs-about = Put a cross on a square where you would hate it to be your turn, and a ring where you know that you can win.
kit-record = Game record
kit-game = Game
kit-first = First player
kit-second = Second player
kit-from = Start
kit-winner = Winner
kit-noticed = What we noticed
kit-tournament = Tournament
kit-group = Tournament: group { $letter }
kit-tournament-about = In your own row, write 1 under each player that you beat, and 0 under each who beats you. In each pair below, the first player starts.
kit-wins = Wins
kit-round = Round

## The book

book-title = A book of puzzles
book-own-title = The Queen’s Lookouts
book-own-subtitle = Walls to find, and other puzzles of pure deduction
book-author = The wythoff project
book-blurb = A queen slides towards her corner, and whoever brings her home wins. From this game and its cousins come puzzles with no luck in them and nothing to look up. A pencil is all that you need.
book-blurb-count = { $count ->
    [one] There is one puzzle inside,
   *[other] There are { $count } puzzles inside,
} { $edition ->
    [pupil] with hints at the back.
   *[teacher] with hints and solutions at the back.
}
book-website = The website of this book is { $address }
book-play = Boards to play on
book-play-rules = One player puts a coin on any square, and the other chooses who starts. Take turns to slide it left, down or diagonally down-left. Whoever reaches the house wins. Shade a few walls first, and it is a new game.
book-part-training = In training
book-part-deduction = Pure deduction
booklet-advice = Print this booklet on both sides of { $paper } paper, at 100%, flipping on the short edge. Then fold the pile in half, and staple the fold.
book-contents = Contents
book-hints = Hints
book-solutions = Solutions
book-level = Level { $level }
book-warm-ups = Warm-ups
book-finale = Finale
book-task = What to do.
book-method = How to do it.
book-teacher = Notes for the teacher
book-index = Index
# The words that the index moves to the end of a term.
book-index-articles = the a an
book-part = Part { $number }
book-part-title = { $part ->
    [counters] Puzzles with counters and a pencil
   *[last] For the last evening
}
book-introduction = Before you start
book-introduction-games = Every puzzle in this book comes from a game for two players, with no luck in it and nothing hidden. In such a game, one player can always force a win. The puzzles ask who, and how. None needs a guess: if you find yourself guessing, there is a reason that you have not seen yet.
book-introduction-chapters = Each chapter says once what to do and how, and works one puzzle through. Then the puzzles rise, so take them in order. You need a pencil and an eraser, and a few coins help if you want to play a position out.
book-introduction-help = { $edition ->
    [pupil] Under each puzzle is the page of its hint. Try for five more minutes before you turn to it.
   *[teacher] Under each puzzle are the pages of its hint and its solution. Try the hint first: it tells you where to look, and leaves the finding to you. A solution shows the answer, and the steps that lead to it.
}
book-composed = Composed boards
book-composed-about = These walls were placed for the eye, and some boards have another piece. Guess what each shape will do to the crosses, and then find out. Remember that a piece which is walled in cannot move, so its square is losing.
book-composed-title = { $board ->
    [pillar] The pillar
    [staircase] The staircase
    [twins] The twins
    [rooms] Two rooms
    [windmill] The windmill
    [orchard] The orchard
    [battlements] The battlements
    [garden] The king’s garden
    [moat] The moat
    [trap] The trap
   *[palace] The palace
}
book-challenge = The final challenge
book-challenge-about = One hard puzzle after another, and no two of a kind.
book-example = A worked example
# Each of the next three is followed by a page number.
book-page = p.
book-hint-on = Hint p.
book-solution-on = Solution p.
book-edition = { $edition ->
    [pupil] Pupils’ edition.
   *[teacher] Teachers’ edition, with solutions.
}
book-permission = You may photocopy any page of this book for your class.
book-puzzles-note = Every puzzle was checked by a solver, which also set its level. The seed of this book is “{ $seed }”.
