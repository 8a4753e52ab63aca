### Every message here has a hint that says what to do. In the studio, a form-hint takes its place.

## Values

bad-word = `{ $text }` is not known here
    .hint = Use { $words }.
    .form-hint = Check its spelling in the recipe or the link.
bad-number = `{ $text }` is not a number that can be used here
    .hint = Write it in digits, such as 12.
out-of-range = { $number } is out of range
    .hint = Use a number from { $least } to { $most }.
bad-size = `{ $text }` is not a size
    .hint = Write WIDTHxHEIGHT, such as 10x12.
    .form-hint = Give a width and a height, such as 10 by 12.
bad-square = cannot read `{ $text }` as a square
    .hint = Write column then row, such as 6,4 or f4, or heaps:5,3 to count from 0. Put a space between squares.
square-from-zero = `{ $text }` has a 0, but columns and rows count from 1
    .hint = The corner is 1,1 or a1. To count from 0, write heaps:0,0.
bad-language = `{ $text }` is not a language tag
    .hint = Write one such as en, fr or pt-BR.
bad-colour = `{ $text }` is not a colour
    .hint = Write it in hexadecimal, such as "#1f5fa8".
bad-base-url = `{ $text }` is not the address of a site
    .hint = Write it in full, such as "https://example.org/games/".
bad-address = `{ $text }` is not the address of a page
    .hint = Put the homework page online, open it, and copy its whole address, such as "https://example.org/homework.html".
long-address = this address is too long for a small QR code: the limit is { $limit } characters
    .hint = Put the page at a shorter address, or give a short link that leads to it.
bad-secret = `{ $word }` cannot be a secret word
    .hint = Use letters of the Latin alphabet, with a comma between words, such as "otter, badger, heron".
secret-misfit = `{ $word }` has { $length } letters, and these sheets take { $exact ->
        [yes] words of exactly { $least }
       *[no] words of { $least } to { $most }
    }
    .hint = Choose another word, or a short phrase. Each puzzle gives at least one letter, and a map or a strip can give several.
secret-no-room = no secret word fits all of these sheets
    .hint = The letters go on puzzles, so give each sheet some. A map or a strip has room for several letters.
secret-one-word = there is only one secret word, so the first pupil to find it can tell the others
    .hint = Give three or more, with commas between them, and neighbours will get different ones.
receipt-damaged = { $receipt } is damaged or cut short, and is not marked
    .hint = Ask the pupil to send it again, from WYTHOFF to ZZ, or as a file. Their work is still on their page.
receipt-newer = { $receipt } is from a newer version of wythoff, and is not marked
    .hint = Mark it with the version that made the homework.
receipt-foreign = { $receipt } is for another set, and is not marked
    .hint = Check that this is the key that was made with the pupil’s homework page.
receipt-outdated = { $receipt } does not answer any sheet of this key, and is not marked
    .hint = That sheet has been added, changed or taken out. Use the key that was made with the pupil’s page, and the one for the whole class.
receipt-repeated = { $receipt } repeats another, and the work is marked once
    .hint = There is nothing to do, unless two pupils have sent the same receipt.
receipt-superseded = { $receipt } is not marked, since the same pupil handed in later
    .hint = To mark this one instead, leave the later one out.
receipt-none = { $file } has no receipt in it
    .hint = A receipt starts with WYTHOFF-RCPT, and the homework page itself holds none. It cannot be read from a picture, a PDF or an Outlook .msg file: copy its text instead.
receipts-alike = { $count } different receipts are signed { $name }, and each has its own row
    .hint = If they are from one pupil, keep the first row, which is the latest.
receipt-unlisted = { $receipt } fits no one pupil on the list, and has a row of its own at the end
    .hint = If it is from a pupil who is shown as missing, move its marks to their row.
receipt-other-sheet = { $receipt } answers the sheet of { $owner }, and is marked for { $pupil }
    .hint = The pupil may have typed the wrong number, or worked with a classmate.
receipt-other-name = { $receipt } is marked for { $owner }, whose sheet it is, though it is signed with another name
    .hint = If that is not a nickname, leave this receipt out.
nothing-to-mark = there is no receipt that can be marked with this key
    .hint = Give the messages or files that pupils sent after they pressed “Hand in”, and the key that was made with their homework.
key-partial = this key is for a part of the set, so nobody else is marked or shown as missing
    .hint = For the whole class, give the key that was made with the homework page.
key-comes-first = { $file } is not a key
    .hint = Give the key first, and then the receipts, as in `wythoff mark week-3/key.pdf receipts.txt`.
marks-unprintable = pupils have typed { $letters }, which the fonts lack, so the slips and the report do not show these
    .hint = The mark book has every answer just as it was typed.
limit-receipts = there is too much to look through for receipts: the limit is { $megabytes } MB
    .hint = Leave out the pictures, and the files that have no receipt.
not-a-mark-book = { $file } is not a name for a mark book
    .hint = End it with .xlsx or .csv.
marks-would-replace = { $file } is already there, and is different
    .hint = To mark again, give all the receipts, old and new, and add --force. Or choose another name with --out.
marks-typed-in = { $file } may hold marks that you have typed in, so it is not replaced
    .hint = Choose another name with --out.
flag-unused = { $flag } means nothing here
    .hint = Leave it out. For a game within a sum, write `walls b2` or `moves 1,2` after that game.

## Settings

bad-toml = this is not valid TOML: { $reason }
    .hint = Write one `key = value` on each line, with text in straight quotes, as in size = "8x8".
toml-curly-quotes = TOML does not accept curly quotes
    .hint = Put straight quotes (") round the text.
toml-hard-space = this line has a no-break space, which TOML does not accept
    .hint = It cannot be seen. Type the spaces round the = again.
bad-yaml = this is not valid YAML
    .hint = Write one `key: value` on each line, and put straight quotes round a value that holds a colon. For `key = value`, use +++ instead of ---.
unknown-key = `{ $key }` is not a setting here
    .hint = The settings are { $keys }.
    .form-hint = Check its spelling in the recipe or the link.
unused-in-book = `{ $key }` has no effect on this book
    .hint = Take it out.
unused-in-sheet = `{ $key }` has no effect on a sheet
    .hint = It is for books. Take it out, or use `wythoff book --recipe`.
booklet-paper = a booklet cannot have A3 pages
    .hint = Use A5 pages, which fold from A4 paper, or A4 pages, which fold from A3.
pages-unmet = this { $booklet ->
        [yes] booklet
       *[no] book
    } cannot be made with exactly { $pages } { $pages ->
    [one] page
   *[other] pages
}: the nearest count that works is { $nearest }
    .hint = { $booklet ->
        [yes] Each folded sheet has four pages. Ask for { $nearest }.
       *[no] Ask for { $nearest }, or choose other paper.
    }
missing-key = `{ $key }` is missing
    .hint = Add a line that gives `{ $key }`.
expected-value = `{ $key }` takes a value, not a table
    .hint = Write { $key } = "…".
expected-table = `{ $key }` takes a table of settings
    .hint = Write [[{ $key }]] on a line of its own, with its settings below.
bad-fluent = this is not valid Fluent: { $reason }
    .hint = Write each message as `id = text`, and indent any further lines.
unknown-message = there is no message `{ $id }`, so this has no effect
    .hint = `wythoff messages` prints every message that can be reworded.
unknown-variable = this message has no variable `{ $name }`
    .hint = Its variables: { $names }.
undefined-reference = `{ $id }` uses `{ $name }`, which is not defined, so the built-in message takes its place
    .hint = Check the spelling, or define it in this file. The only function is NUMBER().
no-messages = there are no messages in `{ $lang }`, so labels will be in English
    .hint = Save the output of `wythoff messages` as messages/{ $lang }.ftl, and translate it.
untranslated = `{ $lang }` lacks { $count } of the messages of pages and sheets, so readers will meet English among its words
    .hint = `wythoff messages` prints them all. Start with { $first }.
no-such-language = this folder has no lessons in `{ $lang }`
    .hint = Use { $languages }.

## Games

empty-board = a board needs at least one square
    .hint = Use a width and a height of 1 or more.
off-board = { $square } is not on the board
    .hint = A square is column then row, and a size is WIDTHxHEIGHT. Move the square, or give a larger size.
    .form-hint = Choose another square, or a larger board.
on-wall = { $square } is a wall, so nothing can stand there
    .hint = Choose another square, or take that wall away.
on-missing-square = the board has no square at { $square }
    .hint = Choose another square, or change the shape. A square is given by its column, then its row from the bottom.
step-goes-nowhere = a step of 0,0 goes nowhere, so the game would never end
    .hint = A step is how far left, then how far down, such as 2,1. One of the two must be 1 or more.
step-goes-away = `{ $text }` has a step that goes away from the corner, so the game might never end
    .hint = A step is how far left, then how far down, with no minus sign: 2,1 is two left and one down.
bad-steps = `{ $text }` is not a list of steps
    .hint = Give each as how far left, then how far down, such as "2,1 1,2".
limit-step = this step is too long: the limit is { $limit } squares left and { $limit } down
    .hint = To go further, make it a slide, which repeats its step.
piece-has-no-move = this piece has no move
    .hint = Give it `slides` or `leaps`, such as --leaps "2,1 1,2".
    .form-hint = Give it a slide or a leap.
reach-without-slides = a reach limits a piece’s slides, and this one has none
    .hint = For a king that goes further, give the queen a reach.
shape-sign = a shape cannot have `{ $sign }` in it
    .hint = Type . for a square, # for a wall and - for no square, with / between the rows. A word processor may have joined some hyphens into a dash.
shape-ragged = row { $row } of this shape, from the top, has a length of { $length }, and the first has { $first }
    .hint = Type - wherever there is no square, so that the rows are all as long.
shape-empty = this shape has no square to stand on
    .hint = Type . for a square, # for a wall and - for no square, with / between the rows.
    .form-hint = Paint at least one square.
shape-and-size = this shape is { $shape }, but the size is { $size }
    .hint = Leave out `size`: a shape gives its own.
    .form-hint = Change the size, or go back to the plain board.
key-without-board = `{ $key }` only goes with one piece on a board
    .hint = Take it out. In a sum, write it after the square that it belongs to.
walls-need-slides = hidden walls above level 1 need a piece that slides: they are found between two crosses, and a leap has no squares between
    .hint = Choose level 1, or give the piece a slide.
walls-need-walls = with no walls to add, there are none to hide
    .hint = Leave out `wall-count`, or choose another kind.
    .form-hint = Leave the number of walls empty, or choose another kind.
far-needs-queen = far squares are solved by the golden ratio, which only holds for the ordinary queen
    .hint = Choose `move` on a large board, or write piece = "queen" for these puzzles.
    .form-hint = Choose another kind, or go back to the queen.
kind-not-for-game = { $game } has no `{ $kind }` puzzles, which need { $board ->
        [yes] a piece on a board
       *[no] one line of numbers
    }
    .hint = Choose `move`, `win-in` or `blunder`, or write game = "board" for these puzzles.
    .form-hint = Choose another kind, or another game.
game-takes-no-moves = { $game } has no amounts to choose
    .hint = Leave out `moves`.
game-takes-no-walls = { $game } has no walls
    .hint = Leave out `walls`.
game-needs-position = `{ $game }` needs a position
    .hint = Give one, such as `{ $game } { $example }`.
game-illegal-move = no move leads from { $from } to { $to }
    .hint = Give each position that is reached, with `then` between them, such as "3x3 then 3 2 2 then 3 1 1".
game-path = { $wanted ->
        [yes] a `{ $kind }` puzzle needs a whole game
       *[no] a `{ $kind }` puzzle has just one position
    }
    .hint = A game is its start and each position that is reached, such as "3x3 then 3 2 2 then 3 1 1". Only `blunder` takes one.
game-no-winning-move = there is no winning move from { $at }
    .hint = Start from another position, or choose the kind `move`.
game-no-blunder = no move of this game throws a win away
    .hint = Change a move, so that it goes from a winning position to another.
game-block-position = this only draws { $games }
    .hint = For the other games, use `board`, `strip` or `heaps`.
limit-game = this position is too large to solve: the limit is about { $limit } moves to look at
    .hint = Start from a smaller one.
limit-game-puzzle = this position is too large for a puzzle, which has to be solved by hand
    .hint = Start from a smaller one. `wythoff solve` goes much further.
    .form-hint = Start from a smaller one.
limit-play-game = this game is too large to play on a page: the limit is { $limit } positions
    .hint = Start from a smaller position.
limit-tokens = this position is too large to draw: the limit is { $limit } squares, boxes or pins, with at most { $side } along a side
    .hint = Start from a smaller one.
limit-gallery = there are too many losing positions to draw: the limit is { $limit }
    .hint = Start from a smaller position.
chomp-bad-rows = these are not the rows of a bar
    .hint = Give its size, such as 4x3, or the lengths of its rows from the bottom, such as 4 2 2. No row may be longer than the one below.
bad-amounts = a take-away game needs amounts of 1 or more
    .hint = List them, such as 1,2,3.
missing-amounts = a take-away game needs its amounts
    .hint = Give --moves 1,2,3; or, in a lesson or a sum, `takeaway 20 moves 1,2,3`.
    .form-hint = List the amounts that may be taken, such as 1,2,3.
heap-count = Nim needs from 1 to { $limit } heaps
    .hint = List them, as in `nim 3 5 7`.
cannot-add = one of these games cannot be part of a sum
    .hint = A sum takes Nim, take-away games, subtract-a-square, and boards of up to 4096x4096.
misere-has-no-values = misère play has no Grundy values
    .hint = They hold for normal play only. Ask for the outcomes instead.
missing-square = this needs a position to start from
    .hint = Give it with `at`, such as --at 6,4 or at = "6,4".
    .form-hint = Put the piece on the board.
illegal-move = there is no move from { $from } to { $to }
    .hint = List the start, then the square that each move lands on.
round-needs-pattern = a round only applies to the pattern
    .hint = Show `pattern` or `crosses`, or leave out the round.
out-of-budget = the search gave up after { $budget } positions
    .hint = Raise the limit with --budget. A million positions take about 50 MB.
sprouts-character = this character is no part of a position
    .hint = Use 0, 1, 2 and letters for spots, `.` between boundaries, `|` between regions and `+` between lands.
sprouts-empty = a boundary here has no spot
    .hint = Take out the extra `.`, `|` or `+`.
sprouts-zero = a 0 has no line, so it cannot share a boundary
    .hint = Part it from the other spots with a full stop, as in 0.12.
sprouts-lower = this letter is not one of a pair on its boundary
    .hint = A lower-case letter stands twice on one boundary, and pairs nest like brackets, as in 1ab1ba.
sprouts-upper = this capital is not in exactly two regions
    .hint = A capital stands once in each of two regions of one land, as in 1A|2A.
sprouts-illegal = `{ $text }` is not a legal move at this point
    .hint = Write two living spots of one region, such as 1-2. In 1-1(2), the loop parts spot 2 from the other groups.
sprouts-no-room = there is no room left to draw this game
    .hint = Use fewer loops, or play the moves in another order.

## Limits

limit-side = this board is too large: the limit here is { $limit } squares a side
    .hint = Use a smaller board.
limit-squares = this board is too large: the limit here is { $limit } squares
    .hint = Use a smaller board, or ask only for the outcomes.
    .form-hint = Use a smaller board.
limit-heap = this number is too large: the limit here is { $limit }
    .hint = Use a smaller one.
limit-amount = an amount is too large: the limit is { $limit }
    .hint = Use smaller amounts.
limit-positions = this game has too many positions: the limit is { $limit }
    .hint = Start from a smaller position.
limit-lives = this position is too large: the limit is { $limit } lives
    .hint = Use fewer spots. Each has three lives.
limit-search = this cannot be worked out move by move: the limit is { $limit } moves, and Sprouts is left out
    .hint = Start from a smaller position.
limit-tree = this tree is too large to draw: the limit is { $leaves } leaves and { $depth } moves
    .hint = Give a `depth`, show the strategy alone, or start nearer to the end.
limit-play = this game is too large to play on a page
    .hint = The limits are { $side } squares a side, a heap of { $heap }, and { $positions } positions of Nim.
limit-list = this list is too long for a sentence: the limit is { $limit } items
    .hint = Put `count` before it, or show it in a figure.
limit-nesting = this is nested too deeply: the limit is { $limit } levels
    .hint = Use fewer lists and quotations inside each other.
limit-formula = this formula is too large: the limit is { $length } characters and { $depth } levels
    .hint = Split it into several.
limit-file = { $file } is too large: the limit is { $megabytes } MB
    .hint = Split it, or make it smaller.
limit-upload = this is too large: the limit is { $megabytes } MB
    .hint = Keep only the class’s names in the file, or paste them.
limit-folders = { $folder } is nested too deeply: the limit is { $limit } folders
    .hint = Move it up.
limit-text = this text is too long: the limit is { $limit } characters
    .hint = Shorten it.
limit-walls = there are too many walls: the limit is { $limit }
    .hint = Take some away.
limit-puzzles = there are too many puzzles: the limit is { $limit }
    .hint = Lower the count, or make several sets.
limit-book = this book is too large to be set: it is at { $percent }% of the limit, and its largest chapter is “{ $chapter }”
    .hint = Leave some lessons out with `book: false` at their top, use fewer photographs, or shorten the longest tables and lists.
limit-sheet = the written questions, answers and rules of this sheet are too large to be set together
    .hint = Share them out between several sheets, or shorten their longest tables and lists.
limit-pupils = there are too many pupils: the limit is { $limit }
    .hint = Split the list.

## Lessons

front-matter-open = the front matter is never closed
    .hint = End it with { $fence } on a line of its own.
front-matter-fence = the front matter ends with `{ $found }`
    .hint = End it with { $fence }, as it starts.
bad-maths = this formula has a mistake: { $reason }
    .hint = Maths is LaTeX. For a plain dollar sign, write \$.
front-matter-late = there is an empty line at the start of the front matter
    .hint = It was read as settings. Take the empty line out.
foreign-key = `{ $key }` is not a setting here, and has no effect
    .hint = Take it out, or keep it for another tool.
taken-for-teachers = this page is taken to be for teachers, and is left out of the pupils’ edition
    .hint = To say so plainly, put `teacher: true` on a line of its own in the front matter, at the very top of the file. To keep it for pupils, take this setting out.
taken-for-private = this page is taken to be private or unfinished, and is in no edition
    .hint = To say so plainly, put `private: true` or `draft: true` in the front matter, at the very top of the file. To publish it, take this setting out.
future-page = this page’s date has not come yet, so it is in no edition
    .hint = Build again on that day. To publish it now, take the date out.
expired-page = this page has expired, so it is in no edition
    .hint = To publish it again, change this date or take it out.
endless-command = this formula’s commands never end, or make it too long
    .hint = Check that no command is defined in terms of itself.
incomplete-command = `\{ $name }` lacks an argument
    .hint = Put each of its arguments between braces.
maths-incomplete = a part of this formula would be lost in setting it
    .hint = Put braces round each cell that starts with a command, or write it as several formulas.
maths-comment = a % starts a comment, so the rest of this formula is left out
    .hint = For a percent sign, write \%.
lost-line-break = a line cannot end at this `\\`, so the formula stays on one line
    .hint = Use the environment `aligned` or `gathered`, and put the `\\` outside all braces and \left … \right pairs.
undefined-equation = this refers to an equation that has no label on this page, and shows “??”
    .hint = Give that equation a \label with the same name.
maths-not-printable = print cannot set { $what }, so a book shows this formula as LaTeX
    .hint = The site is not affected. For the book, write it another way.
maths-as-text = this is not within a formula, and is shown as text
    .hint = Put maths between $ signs, or between $$ and $$ on lines of their own.
table-unread = this table has merged cells, or more than words in a cell, so its cells are shown one after another
    .hint = Write it as a table of markdown, with | between the cells.
spare-cells = this row has more cells than the table has columns, and the rest are left out
    .hint = Add a column to the first two lines, or write \| for a bar within a cell.
spaced-address = an address with a space in it makes no link, so this is shown as text
    .hint = Put the address between < and >, or write %20 for each space.
undefined-footnote = the footnote `{ $label }` is not defined
    .hint = Add a line that starts with [^{ $label }]:
raw-html = HTML is shown as text
    .hint = Use markdown instead, or put it between backticks if it is meant to be seen.
open-comment = this comment is never closed
    .hint = End it with -->. A comment with an empty line in it has to start on a line of its own.
stray-marker = [!{ $word }] does not start a note here, so pupils would see what follows
    .hint = Leave an empty line, then start a line with > [!{ $word }]. To show it as it is, put it between backticks.
near-marker = this is not quite a marker, and was read as { $marker }
    .hint = Write > { $marker }, with any title after the bracket.
indented-secret = this note is indented like code, and was read as a note that pupils do not see
    .hint = Take out the spaces before it. To show it as code, put it between ``` lines.
spilled-secret = this seems to belong to the solution or teacher’s note above, and was put in it, out of pupils’ sight
    .hint = Start each of its lines with >, empty ones too. If it is for everyone, put a sentence or a heading before it.
note-in-secret = this note is within a solution or a teacher’s note, so pupils do not see it
    .hint = If it is for everyone, leave an empty line, with no >, before it. If not, start its lines with > >.
doubtful-label = this looks like an answer or a teacher’s note, so it is left out of the pupils’ edition, with what belongs to it
    .hint = If it is an answer or a teacher’s note, start it with > [!SOLUTION] or > [!TEACHER]. To keep it for pupils, put it in a quotation that starts with > [!FOR] everyone, or set `show-doubtful` to true in the front matter.
doubtful-markup = the markup at `{ $name }` is not understood and may hide an answer, so what it holds is left out of the pupils’ edition
    .hint = To keep it for pupils, take the markup out, put it in a quotation that starts with > [!FOR] everyone, or set `show-doubtful` to true in the front matter. For an answer, write > [!SOLUTION].
doubtful-page = “{ $name }” sounds like answers or a page for teachers, so this page is left out of the pupils’ edition
    .hint = If so, set `teacher` to true in its front matter. To keep it for pupils, set `show-doubtful` to true there instead.
doubtfully-private = “{ $name }” sounds private or unfinished, so this page is in no edition
    .hint = If so, set `private` or `draft` to true in its front matter. To publish it, change that name, or set `show-doubtful` to true there instead.
folded-as-answer = this is folded away, so it is taken for an answer, and left out of the pupils’ edition
    .hint = Write > [!SOLUTION] for an answer, > [!HINT] for a fold that pupils may open, or > [!NOTE].
foreign-comment = this is hidden in another tool’s way, and is left out of every edition
    .hint = For a comment, write <!-- … -->. For teachers, write > [!TEACHER] or > [!SOLUTION].
unindented-secret = nothing is indented under this, so the next paragraph was taken for its answer, out of pupils’ sight
    .hint = Write > [!SOLUTION], and start each line of the answer with >.
foreign-marks = these marks mean something to another tool, but are shown as typed here
    .hint = Use plain markdown: [words](address), a footnote with [^a], a comment with <!-- … -->, or the emoji itself.
lettered-list = this list is numbered 1, 2, 3 here, not lettered
    .hint = If the text refers to its items by letter, use their numbers instead.
open-box = this box is never closed, so it holds all that follows
    .hint = Close it, or write it as a quotation that starts with > [!NOTE] or another marker.
open-tag = this `{ $tag }` tag has no partner, and is left out
    .hint = Take it out. HTML is not needed for layout.
attributes-unused = styles and classes have no effect here
    .hint = Use **bold**, *italics* or a note such as > [!TIP].
template-tag = `{ $name }` is another tool’s template tag, and is not run
    .hint = Write what it stands for in markdown: a link for a video, the text itself for an included file.
foreign-include = no file is included here, and this line is shown as text
    .hint = Copy the text in, or link to it.
foreign-block = a `{ $name }` block is not drawn here, and is shown as code
    .hint = Save the drawing as SVG or PNG, and show it with ![words](file.svg).
embed-as-link = only a picture can be shown within a page, so this is a link
    .hint = Take out the !, or copy the text in.
repeated-id = the id `{ $id }` is used twice on this page
    .hint = Rename one of them.
bad-id = `{ $id }` cannot be an id
    .hint = Use letters, digits and hyphens, and start with a letter.
false-outcome = this claim is false: in fact, { $position } { $losing ->
        [yes] loses
       *[no] wins
    }
    .hint = Winning and losing speak of the player who must move, and 6,4 counts from 1.
false-move = this is false: going from { $from } to { $to } is not a winning move
    .hint = Winning moves: { $moves }.
rule-after-move = `walls` and `misere` belong to the position that the move starts from
    .hint = Put them before `to`, as in `7,4 walls 3,2 to 5,4`.
fact-wrong-game = `{ $word }` does not apply to this
    .hint = `round` takes a square, `period` a take-away game, `losing` a size or a largest heap, and `count` a list.
bad-array-place = `array` takes a row and a column
    .hint = Write two numbers, as in `array 2 7`.
cannot-play = this game cannot be played on a page
    .hint = Use one game, and not Sprouts or a sum.
size-without-board = this game has no board, so `size` has no effect
    .hint = Take it out. The size of a heap goes in `position`.
one-kind-only = a puzzle has just one kind
    .hint = Write a block for each.
missing-file = `{ $path }` does not exist
    .hint = A path starts from this file’s folder, and capitals matter.
missing-anchor = there is no `#{ $anchor }` in “{ $title }”
    .hint = A heading’s anchor is its words in lower case, with hyphens and no accents.
link-to-draft = `{ $path }` is private, a draft or not yet due, so this link leads nowhere
    .hint = Publish that page, or remove the link.
static-withheld = { $file } is left out, since only what this edition lacks links to it
    .hint = To publish it, link to it from a page that is published.
outside-folder = `{ $path }` is outside the folder of lessons
    .hint = Copy it into the folder.
outside-image = the image `{ $address }` is not in the folder of lessons, so its words stand in its place
    .hint = Pages make no outside request. To show it, save it in the folder and give its path.
bad-scheme = `{ $address }` is not an address that a page may link to
    .hint = Use a path within the folder, or an address that starts with https: or mailto:.
bad-image = { $file } is not an image that can be shown
    .hint = Save it as PNG, JPEG, GIF, WebP, SVG, BMP or TIFF.
damaged-image = { $file } is cut short, damaged or too large, and cannot be printed
    .hint = Copy or save it again.
svg-differs = { $file } uses { $features }, so parts of it may be missing or black in print
    .hint = Save it as PNG, or as plain SVG with its text as text and no CSS variables.
svg-letters = the fonts cannot print { $letters } in { $file }
    .hint = Turn its text into outlines, or save it as PNG.
emoji-left-out = the fonts cannot print { $letters }, so the book leaves these out
    .hint = The site is not affected. If they carry a meaning, say it in words too.
block-not-printable = the book cannot lay this out, and prints only its words
    .hint = Write it more simply, and please report it.
skipped-file = `{ $path }` is skipped, because a name in its path starts with . or _
    .hint = Move it, or rename its folder.
same-route = { $first } and { $second } would both become { $route }
    .hint = An address keeps no capitals, accents or punctuation. If { $second } is an old copy, move it out of the folder. If both are wanted, rename it to { $name }.
route-is-ours = { $file } would become { $route }, which the program writes itself
    .hint = Rename it, or move it to another folder. To change the site’s words, use a message file in messages/.
sheet-number-taken = two sheets of this page have the number { $number }
    .hint = Give one of them a `number` that is higher than all the others.
missing-translation = { $file } has no translation in `{ $lang }`
    .hint = Add one beside it. A translation has its language before .md, as in a.fr.md; the main language has none.

## Files

no-folder = there is no folder { $folder }
    .hint = Name a folder of lessons, or start one with `wythoff init`. A book of puzzles needs no folder: `wythoff book --puzzles-only`.
file-for-folder = { $file } is a file, not a folder
    .hint = Name the folder that your lessons are in.
no-lessons = there are no lessons in { $folder }
    .hint = Add a .md file, or start with `wythoff init`.
cannot-read = cannot read { $file }: { $reason }
    .hint = Check the path, and that you may open it.
cannot-write = cannot write { $file }: { $reason }
    .hint = Check that the disk has room, that you may write there, and that no other program has the file open.
old-encoding = { $file } is not in UTF-8, and was read as { $encoding }
    .hint = Check its accents, and save it as UTF-8.
skipped-link = { $file } was skipped: it is not a file of this folder
    .hint = Links are only followed to files within the folder. Put a copy in its place.
skipped-folder = the lessons in { $folder } were skipped, because its name starts with _
    .hint = To publish them, take the _ out of its name.
skipped-index = { $file } was skipped: its section has a page already, or the site does not have its language
    .hint = Keep one index.md for each section and language.
skipped-name = { $file } was skipped: its name is not valid Unicode
    .hint = Rename it.
out-holds-sources = the output folder { $out } holds the lessons in { $sources }
    .hint = Give --out a folder of its own, such as public.
out-in-static = the output folder { $out } is among the static files, which every build publishes
    .hint = Give --out a folder of its own, such as public.
not-a-folder = { $path } is not a folder
    .hint = Give --out a folder, or a name that is free.
not-a-file = { $path } is a folder
    .hint = Give --out the name of the file to write, with its ending.
in-the-way = { $path } is in the way
    .hint = Move it, or choose another place with --out.
not-ours = { $path } is already there, and this command did not write it
    .hint = Move it, choose another place with --out, or replace it with --force.
would-replace = { $path } is already there, and is different
    .hint = It may belong to sheets that are already printed. Choose another folder with --out, or replace it with --force.
edited-leftover = { $file } is no longer part of the site, but was edited, so it was kept
    .hint = Delete it before you publish, above all if it holds answers.
secret-leftover = { $file } must not be in this edition, but someone has edited it or put it there, so it was not deleted
    .hint = Nothing was changed. Move the file out of that folder, or delete it, and build again.
unknown-leftovers = { $folder } has no record of its last build, and holds files that this one did not write: { $files }
    .hint = Delete any that hold answers before you publish.
no-longer-for-pupils = { $folder } held the pupils’ edition, and now holds the teachers’, with the answers
    .hint = If pupils can see this folder, build it again with --edition pupil.
class-for-recipe = { $file } is not a recipe
    .hint = If it is a class list, put --class before it.
stray-word = there is no recipe called { $file }
    .hint = If it belongs to the flag before it, put quotation marks round the whole value, as in `--walls "b2 c5"`.
game-unused = no puzzle of this sheet is of a kind that `game` changes
    .hint = Add the kind `strip`; or, for Chomp, Kayles or the race, the kind `move`.
board-unused = no puzzle of this sheet has a piece on a board, so the piece and the shape change nothing
    .hint = Leave out `game` to use them. To start Chomp from a bar of your own, give its rows with `at`, as in 4,3,1.
target-unused = `up-to` is the target of the race, and no puzzle of this sheet is a race
    .hint = Set `game` to `race`, or leave out `up-to`.
target-or-start = `up-to` is { $target }, so this { $number } could be another target, or where the counter starts
    .hint = Write `{ $target } from { $number }` to start there, or `{ $number } from 0` to race to it.
old-file = { $file } is from an earlier run, and may not match these sheets
    .hint = Move it or delete it.
init-taken = { $folder } already has files that would be replaced
    .hint = Name a new folder.
upgrade-lesson = { $file } is a lesson, and its puzzles are kept with its folder’s
    .hint = Name the folder of lessons, or a recipe.
bad-manifest = { $file } is damaged, or from a later version
    .hint = Update wythoff, or build with --force to start a new record.
cannot-listen = cannot listen on port { $port }: { $reason }
    .hint = Choose another with --port.
bad-request = the request cannot be read: { $reason }
    .hint = Reload the page.
internal = something went wrong inside the program: { $reason }
    .hint = Please report this, with what you were doing.
cancelled = the work was stopped
    .hint = Start it again when you are ready.

## Puzzles

code-mistyped = `{ $code }` is not a puzzle’s code
    .hint = A character is wrong, missing or doubled. Compare it with the sheet.
code-character = `{ $code }` has a `{ $character }`, which no code has
    .hint = Codes use the digits 2 to 9, and the letters other than I, L and O.
seed-for-code = `{ $code }` is the seed of a whole set, not the code of a puzzle
    .hint = Each puzzle has its code printed beside it.
code-newer = `{ $code }` is mistyped, or was made by a later version
    .hint = Compare it with the sheet, then update wythoff.
    .form-hint = Compare it with the sheet. If it is right, use the studio that made the sheet.
code-stands-alone = a code already says everything, so `{ $key }` cannot go with it
    .hint = Take out one of the two.
tables-replaced = the puzzles named at the top take the place of the [[puzzles]] tables
    .hint = To have both, move them into a [[puzzles]] table of their own.
kinds-left-out = the count is too small for every kind, so these are left out: { $kinds }
    .hint = Raise the count, or name fewer kinds.
kind-not-misere = `{ $kind }` puzzles have no misère form
    .hint = Use normal play, or another kind.
kind-not-by-hand = `{ $kind }` puzzles cannot be set by hand
    .hint = Leave out `walls` and `at`, or use { $kinds }.
    .form-hint = Use { $kinds }.
walls-only = a `{ $kind }` puzzle is set by its walls alone
    .hint = Leave out `at`, or use a kind that has a piece, such as move.
    .form-hint = Take the piece off the board, or choose another kind of puzzle.
walls-unused = a `{ $kind }` puzzle has no board to put walls on
    .hint = Leave out `walls`, or use a kind that has a board, such as map.
moves-unused = a `{ $kind }` puzzle is not set by a list of moves
    .hint = Leave out `moves` and give its position with `at`, or use strip.
    .form-hint = Give its position instead.
moves-only = a `{ $kind }` puzzle is set by its moves alone
    .hint = Leave out `at`.
missing-moves = this needs the amounts that a move may take
    .hint = Give them with `moves`, such as --moves 1,2,3 or moves = "1,2,3".
    .form-hint = Type them, such as 1, 2, 3.
moves-with-squares = subtract-a-square has its own moves
    .hint = Leave out `moves`, or `game`.
rule-not-unique = other amounts give the same strip, so these could not be guessed
    .hint = Try other amounts, such as 1, 3 and 4.
two-heaps = this needs exactly two heaps
    .hint = Give two numbers, such as 10 6.
heaps-need-kind = these numbers are not a square
    .hint = A square is its column and its row, from 1, such as 6,4. For heaps, give the `kind` too: nim, far or strip.
    .form-hint = A square is its column and its row, from 1.
kit-is-pdf = a kit is a PDF, so { $file } would not open
    .hint = Give it a name that ends in .pdf.
far-too-near = under the misère rule, this puzzle needs heaps of at least 3 that differ by at least 2
    .hint = Use larger heaps, or ask for the winning move on a board.
bad-sum = a sum on a sheet has two or three games: boards of up to 8x8 with no walls, and heaps of up to 30 with amounts of up to 9
    .hint = For example: queen 4,3 + nim 5 + takeaway 7 moves 1,2.
one-square-only = a `{ $kind }` puzzle takes just one square
    .hint = Give one, such as 6,4.
    .form-hint = Leave just one on the board.
missing-walls = there are no walls to hide
    .hint = Put at least one wall on the board.
no-winning-move = there is no winning move from { $at }
    .hint = Put the piece on a square from which a losing square can be reached.
no-wall-works = no single wall makes { $at } lose
    .hint = Put the piece on a square that has only one winning move, or move a wall.
lookouts-need-queen = Lookouts is only for the usual queen, on a board with no shape or walls of your own
    .hint = Give it a table of its own, with `piece = "queen"` and a `size`, or choose another kind.
    .form-hint = Choose another kind for this game.
lookouts-need-square = Lookouts needs a square board, from { $least }x{ $least } to { $most }x{ $most }
    .hint = Give it a size such as 7x7.
no-blunder = no move of this game throws away a win
    .hint = List the start and each square played. One move has to go from a winning square to another winning square.
too-few-puzzles = { $found ->
        [0] found no
        [one] { $count } were asked for, but found only one
       *[other] { $count } were asked for, but found only { $found } different
    } `{ $kind }` { $found ->
        [one] puzzle
       *[other] puzzles
    } at level { $level }{ $sized ->
        [yes] {" "}on { $size }
       *[no] {""}
    }
    .hint = Try { $remedies }.
too-few-for-pupils = there are too few `{ $kind }` puzzles at level { $level }{ $sized ->
        [yes] {" "}on { $size }
       *[no] {""}
    } for { $pupils }
    .hint = Give { $pupils-count ->
        [one] this pupil
       *[other] these pupils
    } another level, or try { $remedies }.
remedy-count = a count of { $count }
remedy-level = level { $level }
remedy-size = the size { $size }
remedy-versions = a few versions that pupils can share
remedy-walls = leaving out the number of walls
remedy-other = another piece, ending or kind
remedy-shape = a larger shape, or another piece, ending or kind
remedy-game = other amounts, another ending or another kind
too-few-answers = these puzzles give only { $count } different lists of answers, which is too few for a sheet each
    .hint = Try { $remedies }.
puzzles-reused = fresh `{ $kind }` puzzles ran out, so some are on more than one sheet
    .hint = No two sheets have the same list of answers. For more variety, mix levels or kinds.
sheets-alike = every puzzle is set by hand, so all the sheets are alike
    .hint = Add generated puzzles if their answers should differ.

## Class lists and paper

class-format = { $file } is not a class list that can be read
    .hint = Save it as text, CSV, xlsx or ods, with no password.
class-worksheet = Of the worksheets in { $file }, “{ $name }” was read.
    .hint = To use another, move it to the front, or save it alone.
class-bad-worksheet = the worksheet “{ $name }” of { $file } cannot be read: { $reason }
    .hint = Copy the names to a new workbook, or save them as CSV.
class-empty = { $file } has no names
    .hint = Put one pupil on each line.
class-open-quote = { $file }, line { $line }: a quotation mark is never closed
    .hint = Close it, or take it out.
class-ambiguous = cannot tell which columns of { $file } hold the names. It has { $columns }
    .hint = Name them in order, such as --name-columns 2,1; or head them “First name” and “Last name”.
    .form-hint = Choose the columns that hold the names.
class-no-column = { $file } has no column `{ $name }`
    .hint = Its columns are { $columns }.
class-no-names = no column is chosen for the names
    .hint = Choose the column that holds them.
class-column-ignored = The column “{ $name }” of { $file } was ignored.
    .hint = To be used, it should hold the levels 1 to 3, the languages en and fr, sizes such as 6x6, or yes and no for large print.
class-bare-levels = Column { $number } of { $file } has no heading, and was read as levels.
    .hint = If it holds something else, such as groups, head the columns or take it out.
    .form-hint = If it holds something else, such as groups, change what that column is used for.
class-bad-value = { $file }, line { $line }: `{ $text }` cannot be used in the column “{ $name }”
    .hint = A level is 1, 2 or 3, a language is en or fr, a size looks like 6x6 (up to 26x26), and large print is yes or no. Leave the cell empty for the usual one.
class-row-skipped = Line { $line } of { $file } has no name, and was skipped.
    .hint = If it is a pupil, add the name.
class-markup = { $file } is a web page or a data file (HTML, XML or JSON), not a list of names
    .hint = Open it in a spreadsheet and save it as CSV or xlsx, or paste the names alone.
class-is-recipe = { $file } is a recipe for a sheet, not a list of names
    .hint = Open it as a recipe, and give the class as a list with one pupil on each line.
class-not-pupil = Line { $line } of { $file }, “{ $text }”, does not look like a pupil, and was skipped.
    .hint = If it is one, write the name alone, and fill in its row like the others.
class-doubtful = Line { $line } of { $file }, “{ $text }”, is unlike the others, but was read as a pupil.
    .hint = If it is not one, take it out.
class-staff = Line { $line } of { $file }, “{ $text }”, is marked as staff, and was skipped.
    .hint = To give them a sheet, empty the cell that says so.
class-left = Line { $line } of { $file }, “{ $text }”, is marked as having left, and was skipped.
    .hint = To give them a sheet, empty the cell that says so.
class-garbled = Line { $line } of { $file }, “{ $text }”, has accents that were spoilt by a change of encoding.
    .hint = It is printed as it stands. Type the name again, or export the list anew as xlsx or in UTF-8.
class-repeated = Line { $line } of { $file } lists “{ $text }” again, and was skipped.
    .hint = If it is another pupil, add an initial to the name.
class-stray = “{ $text }”, far below the list in { $file }, was skipped with all that follows it.
    .hint = If it is a pupil, move it up to the others.
class-late-headings = The headings of { $file } are on line { $line }, and every line above them was skipped.
    .hint = If any of those is a pupil, move it below the headings.
class-unused-levels = Column { $column } of { $file } looks like levels, but was not used.
    .hint = To use it, give it the heading “Level” and fill it with 1, 2 or 3.
class-long-name = { $file }, line { $line }: the name is longer than { $limit } characters
    .hint = Check that the right column is being read.
no-such-sheet = there is no sheet for `{ $name }`
    .hint = Give the name as it is printed, or the sheet’s number, from 1 to { $count }.
no-sheets = no sheet is chosen
    .hint = Choose at least one pupil or version.
bad-font = { $file } is not a font
    .hint = Give a .ttf, .otf or .ttc file.
font-lacks-name = the fonts cannot print the name { $name }: they lack { $letters }
    .hint = Add a font that has these letters, with `wythoff sheet --font FILE`.
    .form-hint = Spell it in Latin letters, or leave the name empty to be written by hand.
font-lacks = the fonts cannot print { $letters }
    .hint = Take these characters out. With `wythoff sheet` or `wythoff book`, you can instead add a font that has them: --font FILE.
    .form-hint = Take these characters out.
does-not-fit = this does not fit legibly on { $paper } paper
    .hint = Boards of up to { $columns }x{ $rows } fit. Use a smaller board, larger paper, shorter instructions, or ordinary print.
sheet-does-not-fit = this sheet does not fit legibly on { $paper } paper
    .hint = { $remedies-count ->
        [0] Use
       *[other] It fits with { $remedies }. Or use
    } a smaller board, fewer lines or shorter text.
remedy-paper = { $paper } paper
remedy-ordinary-print = ordinary print
remedy-one-up = one sheet to a page
remedy-upright = the page upright
remedy-landscape = the page in landscape
squares-stay-small = large print cannot make these squares larger than { $millimetres } mm on { $paper } paper
    .hint = Use larger paper, or a smaller board.
off-the-page = something would run off page { $page }, or over its footer
    .hint = Shorten or split a long formula, table or word. If there is none, please report this with the lesson or recipe.
missing-question = this written question has no text
    .hint = Give it with `question`.
    .form-hint = Type the question.
toml-backslash = between double quotes, TOML takes a backslash for a control character
    .hint = Put this text between single quotes, as in question = '$\frac12$'.
not-on-a-sheet = this text cannot hold an image from the web, a footnote, a link with no words or an exercise of its own; nor can a book’s introduction hold any image
    .hint = Save a question’s image as a file, and name that. Draw a figure with a block such as `board`, and give each puzzle a table of its own.
old-mark-book = { $file } was kept as it is, since it may hold your marks
    .hint = For a new one, rename or delete it and run the command again.
cannot-typeset = the pages could not be set: { $reason }
    .hint = Please report this, with the lesson or recipe that caused it.

## Sets that last

key-no-record = { $file } does not hold the record of a set
    .hint = Give the key, not the pupils’ sheets, and as it was first saved: a copy that was printed to PDF, scanned or cut short has lost its record. If it is from a release that kept no record, make the whole set again with the seed at its foot and the same list.
key-damaged = the record in { $file } is damaged
    .hint = Use another copy of the key. If there is none, make the whole set again with the seed at its foot and the same list, and compare the two keys.
key-bad-puzzle = a puzzle in this key’s record cannot be read
    .hint = Use another copy of the key, or update wythoff if a later version made it.
key-newer = { $file } was made by a later version of wythoff
    .hint = Update wythoff.
    .form-hint = Open it in the studio that made it.
key-several = { $file } holds the records of several sets
    .hint = Use one of the keys that were joined to make it.
key-is-part = this is the key of a reprint, and does not know the other pupils’ sheets
    .hint = To add a pupil or change a level, start from the whole class’s key.
key-has-no-pupils = this set needs at least one named pupil, and the key has none
    .hint = For more sheets with no name, raise --versions or --spares.
reprint-needs-key = a sheet can only be printed again from the key of its set
    .hint = A list in another order would give other puzzles. Name the key instead, as in `wythoff sheet week-3/key.pdf --only Tom`.
    .form-hint = If you have handed these sheets out, drop their key on this page, or undo your changes to the puzzles. If not, download the whole set first.
change-needs-key = a pupil can only be added to a set, or taken out of it, through its key
    .hint = Name the key first, as in `wythoff sheet week-3/key.pdf --add "Noah Smith"`.
needs-own-folder = this makes a new key, so it cannot go beside the set in { $path }
    .hint = Leave out --out to get a new folder, and use its key from then on.
versions-for-pupils = this key has a sheet for each pupil, so it has no versions
    .hint = Leave out --versions. For more sheets with no name, use --spares.
already-in-set = { $name } already has a sheet in this set
    .hint = To print it again, use --only. For another pupil of that name, add an initial.
add-needs-class = this set is for several classes, so a new pupil needs one of them: { $classes }
    .hint = Put it before the name, as in --add "{ $example }: Noah Smith".
several-sheets = `{ $name }` could mean { $names }
    .hint = Give the whole name, or the sheet’s number.
class-twice = { $file } is given twice
    .hint = Name each list once.
sheets-added = there are new puzzles for { $names }, and nobody else’s have changed
    .hint = Keep the new key in place of the old one.
sheets-withdrawn = the set no longer has a sheet for { $names }
    .hint = Keep the new key in place of the old one.
set-dealt-anew = this is a new set, which does not match the key that you had
    .hint = To keep the sheets that you handed out, undo your changes to the puzzles.
all-avoided = there are not enough `{ $kind }` puzzles at level { $level }{ $sized ->
        [yes] {" "}on { $size }
       *[no] {""}
    } that are not in the keys to avoid
    .hint = Choose another level or size, or avoid fewer keys.
cannot-avoid = this `{ $kind }` puzzle is set by hand, so it stays although an earlier key has it
    .hint = Set another in its place.
avoid-again = a new sheet has to avoid the puzzles of { $file }, which an explained key does not carry, since pupils may read it
    .hint = Give each key that this set avoided again, with --avoid.
    .form-hint = Choose that key again, under “Retake”.
tasks-differ = in a `{ $kind }` question, pupils have different tasks for the same marks
    .hint = Add --test, or `test = true`, to give everyone the same one.
    .form-hint = Tick “This is a test” to give everyone the same one.
test-levels = a test gives everyone the same task, but `{ $kind }` puzzles ask for different things at these pupils’ levels
    .hint = Give everyone level 1, or nobody, or choose another kind.
unused-in-site = `each` has no effect in a lesson
    .hint = Take it out.

## A teacher’s own words and files

bad-wording = `{ $text }` is not known here
    .hint = Use full, short or none, or write a sentence of your own.
    .form-hint = Write a whole sentence.
not-enclosed = the file { $file } is missing
    .hint = Check its name, which is taken from the folder of the recipe or the lesson.
    .form-hint = Links and recipes hold no files. Choose it again, or take it out.
limit-enclosures = this set’s images and other files are too large: the limit is { $megabytes } MB in all
    .hint = Use fewer images, or save them as JPEG.
sheet-image = { $file } is not an image that a sheet can hold
    .hint = Save it as PNG or JPEG. An SVG must hold no HTML, and link to no other file.
unknown-language = there are no messages in `{ $lang }`
    .hint = Use { $words }; or translate the file that `wythoff messages --for sheet --out { $lang }.ftl` writes, and give it with --messages.
    .form-hint = Use { $words }, or choose a message file for that language.
still-english = { $count ->
        [one] one message on these pages is
       *[other] { $count } messages on these pages are
    } still in English: { $ids }
    .hint = Translate { $count ->
        [one] it
       *[other] them
    } in { $file }.
messages-unused = { $file } is taken to be in `{ $lang }`, and nothing here is in that language
    .hint = Choose that language, or give the file another name.
messages-of-folder = a book of lessons takes its messages from its folder
    .hint = Put the file in the folder’s `messages`, under the name of its language.
messages-exist = { $file } is already there, and may hold your work
    .hint = Choose another name.
