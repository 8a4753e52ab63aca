## Reports

report-error = error
report-warning = warning
report-hint = hint
report-repeats = The same at { $places }{ $more ->
        [0] {""}
       *[other] , and { $more } more
    }
report-more = And { $count } more.
and-more = { $count } more
did-you-mean = Did you mean `{ $word }`?
quoted = “{ $text }”
on-line = line { $line }: { $problem }
file-recipe = Recipe
no-engine = This program has no engine, so the site does not offer its studio. To add it, run `rustup target add wasm32-unknown-unknown`, and build the program with `--features web`.

## Progress and results

progress-build = Building
progress-check = Checking
progress-book = Setting the book
progress-deal = Choosing puzzles
progress-typeset = Typesetting
progress-search = Searching
built-for-pupils = Built { $pages ->
    [one] one page
   *[other] { $pages } pages
} in the pupils’ edition{ $secrets-count ->
    [0] , with no answer to leave out.
   *[other] , which leaves out { $secrets }.
}
built-for-teachers = Built { $pages ->
    [one] one page
   *[other] { $pages } pages
} in the teachers’ edition{ $secrets-count ->
    [0] , which has no answer for pupils to find.
   *[other] : pupils who can open it can read { $secrets }.
}
built-without = Private or not ready, and so in no edition: { $files }.
built-without-many = { $count } pages are private or not ready, and so in no edition.
built-open = Open { $home }
secret-solutions = { $count ->
    [one] one solution
   *[other] { $count } solutions
}
secret-keys = { $count ->
    [one] one key
   *[other] { $count } keys
}
secret-notes = { $count ->
    [one] one teacher’s note
   *[other] { $count } teacher’s notes
}
secret-pages = { $count ->
    [one] one page for teachers
   *[other] { $count } pages for teachers
}
secret-doubts = { $count ->
    [one] one passage that may be an answer
   *[other] { $count } passages that may be answers
}
secret-practice = the answers to practice puzzles
secret-explorer = the explorer
secret-studio = the studio
checked = Checked { $pages ->
    [one] one page
   *[other] { $pages } pages
}: { $warnings ->
    [0] all is well.
    [one] one warning.
   *[other] { $warnings } warnings.
}
initialised = Wrote { $count } files in { $folder }. To see them: wythoff serve { $folder }
workflows-need-address = The workflows do not know where to get wythoff yet. In your repository’s settings, put the address of wythoff’s own repository in a variable named WYTHOFF_GIT.
upgraded = Added the line `generator = 1` to { $files }, so the puzzles stay those of the earlier release. For the better puzzles of this one, take the line out.
upgrade-not-needed = Nothing to change: { $path } already keeps its puzzles.
upgrade-unseeded = Nothing was changed: { $path } has no seed, and so no puzzles of its own. If you wrote its seed down, add it as `seed = "…"` and upgrade it again.
written = Wrote { $files }
book-written = Wrote { $file } ({ $pages } pages)
book-for-pupils = It is the pupils’ edition, with no solutions. For those, add --edition teacher.
book-for-teachers = It is the teachers’ edition, with the solutions.
sheets-written = { $count ->
    [one] One sheet
   *[other] { $count } sheets
}: { $files }
address-dropped = The new sheets have no QR code, since the key’s address is that of the old homework. Give the new page’s with --address.
homework-not-reprinted = A reprint has no homework page of its own: the page for the whole set has these sheets too.
marks-left = { $count ->
    [one] One written answer is left for you to read. It is in the report and in the mark book.
   *[other] { $count } written answers are left for you to read. They are in the report and in the mark book.
}
marks-written-to = The marks, the slips and the report: { $files }
receipt-in = a receipt in { $file }
receipt-for-sheet = the receipt for sheet { $sheet } in { $file }
receipt-of = the receipt for sheet { $sheet } ({ $name }) in { $file }
seed-chosen = Seed: { $seed }. Add --seed { $seed } to get the same puzzles again.
key-as-recipe = These settings ask for other puzzles than the key’s, so this is a new set, with a key of its own.
use-new-key = From now on, start from { $file }: the earlier key is out of date.
flip-on-long-edge = Print on both sides, flipping on the long edge, then cut along the dashes.
class-list = the list
class-read = Read { $count ->
    [one] one pupil
   *[other] { $count } pupils
} from { $columns-count ->
    [one] column
   *[other] columns
} { $columns }, starting with { $names }.
class-column = { $number } (“{ $text }”)
serving = Open { $address } in a browser. Press Ctrl+C to stop.
serve-read = { $errors ->
    [0] Rebuilt.
    [one] One error. Mend it and save.
   *[other] { $errors } errors. Mend them and save.
}
serve-problems = The site cannot be built
serve-advice = Mend what is listed here and save. This page reloads by itself.
preview-of-author = This is the author’s view. The pupils’ edition lacks what has a dashed outline.
preview-teachers-page = This page is not in the pupils’ edition.
preview-unpublished-page = This page is private, a draft or not yet due, and is in no edition.
preview-of-pupils = This is the pupils’ edition.
preview-publishes-answers = Your settings publish the teachers’ edition, with the answers.
preview-to-pupils = See what pupils get
preview-to-author = Back to the author’s view
preview-mark = Not for pupils
puzzle-heading = { $title }, level { $level }, code { $code }

## solve and grid

solve-outcome = { $losing ->
    [yes] { $position } is losing: the player who must move loses.
   *[no] { $position } is winning: the player who must move can force a win.
}
solve-moves = { $moves-count ->
    [one] The winning move is to { $moves }, which leaves the other player a losing position.
   *[other] The winning moves are to { $moves }. Each leaves the other player a losing position.
}
solve-no-winning-move = Every move leaves the other player a winning position.
solve-no-move = There is no move, so the game is over.
solve-not-full = Add --full for its winning moves and its value.
solve-value = Its Grundy value is { $value }.
solve-why-pair = As heaps it is { $first } and { $second }, which differ by { $gap }. The losing pair with that difference is { $lower } and { $upper }.
solve-why-nim = A position is losing when each size of bundle (1, 2, 4, 8…) comes an even number of times. Odd here: { $odd }.
solve-why-misere-nim = With at most one heap of more than one counter, the aim is to leave an odd number of single counters.
solve-period = From { $start } on, the outcomes repeat every { $length }.
grid-too-large = It is too large to draw here. Use --csv or --json for all of it.
grid-why = { $values ->
    [yes] Each value is the smallest number that is not one move away. The losing positions are those of value 0.
   *[no] Every move from a losing position reaches a winning one. Unless the game is over, some move from a winning position reaches a losing one.
}
grid-losing = Losing, for the player who must move:
grid-values = Grundy values:
