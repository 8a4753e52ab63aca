## The frame of the page

studio-title = Wythoff studio
studio-tabs = Tasks
studio-puzzles = Puzzles
studio-tab-class = Class
studio-tab-layout = Layout
studio-tab-homework = Homework
studio-tab-save = Save and share
studio-tab-editor = Set a puzzle
studio-tab-code = Find a key
studio-tab-kit = Kit and booklet
studio-tab-mark = Mark homework
studio-close = Close
studio-cancel = Cancel
studio-undo = Undo
studio-undone = The sheet is as it was before.
studio-try-again = Try again
studio-yes = Yes
studio-no = No

## Starting

studio-no-script = The studio needs JavaScript. Turn it on for this page, then reload.
studio-starting = Starting the studio…
studio-start-from-file = The studio cannot start in a page that was opened from a folder, because browsers do not allow it. Open this site at its web address instead. If Wythoff is installed on this computer, “wythoff studio” opens the studio too.
studio-start-too-old = This browser is too old for the studio. Update it, or use a recent Firefox, Chrome, Edge or Safari.
studio-start-failed = The studio could not be loaded. Check your connection, then try again.
studio-loading = Getting the studio ready…
studio-loading-amount = { $done } of { $total } MB
studio-loading-help = This is only slow the first time. You can carry on meanwhile.

## Choosing puzzles

studio-size = Board size
studio-width = Width
studio-height = Height
studio-level = Level
studio-level-1 = 1 · First steps
studio-level-2 = 2 · Practice
studio-level-3 = 3 · Challenge
studio-choose-puzzles = Puzzles on the sheet
studio-choose-puzzles-help = Choose a picture to add that puzzle, and again to take it off.
studio-no-rows = With none chosen, the sheet gets the usual mix.
studio-more = One more: { $kind }
studio-fewer = One fewer: { $kind }
studio-exceptions = Some puzzles have a game, a board or a level of their own.
studio-exceptions-clear = Make them follow the sheet
studio-exceptions-cleared = These puzzles now follow the sheet.
studio-stand-in = “{ $kind }” needs a whole square board of { $least } to { $most } a side, the plain queen and the usual ending. So it has these, whatever the rest of the sheet has, on a board of { $size }.
studio-add-question = Write a question
studio-add-own-puzzle = Set a puzzle yourself
studio-avoid = Retake: leave out earlier puzzles
studio-avoid-help = No puzzle in these keys is dealt again, to anyone.
studio-avoid-choose = Choose an earlier key
studio-avoided = Left out: the puzzles of { $file }
studio-avoid-remove = Stop leaving out { $file }
studio-retake = Make a retake of this set
studio-retake-made = This is a retake, with a new key and none of the earlier puzzles.

## Each puzzle’s own settings

studio-rows = Order, and settings for each puzzle
studio-row = Row { $number }
studio-row-code = Puzzle { $code }
studio-row-of-game = { $kind } · { $game }
studio-row-fixed = This very puzzle is on every sheet.
studio-row-more = Settings
studio-count = How many
studio-as-sheet = Same as the sheet
studio-size-help = Leave both empty to use the sheet’s size.
studio-raise-row = Move up row { $number }
studio-copy-row = Copy row { $number }
studio-remove-row = Remove row { $number }
studio-kind-removed = Taken off the sheet: { $kind }.
studio-walls = Walls
studio-at = Where the piece stands
studio-squares-help = Column, then row, from 1: for example 2,2 3,5.
studio-explain = Ask why
studio-decoy = Include a slower winning move, as a decoy
studio-winnable = Endings always have a winning move to draw
studio-lines = Lines to write on
studio-marks = Marks

## Written questions

studio-written = Written question
studio-written-removed = The question has been removed.
studio-question = Question
studio-question-example = Explain why `= 3,2 loses`.
studio-question-help = **bold**, $2^n$ for maths, `= 3,2 loses` for a fact that is checked.
studio-model-answer = Model answer, for the key
studio-add-image = Add an image

## Rules

studio-rules = Other pieces and rules
studio-automatic = Automatic
studio-auto = auto
studio-piece = Piece
studio-piece-queen = Queen
studio-piece-rook = Rook
studio-piece-king = King
studio-piece-maharaja = Maharaja
studio-piece-invented = Your piece
studio-piece-replaced = Your piece has been replaced.
studio-ending = Ending
studio-ending-usual = Each game’s usual one
studio-ending-normal = Last move wins
studio-ending-misere = Last move loses
studio-wall-count = Number of walls
studio-usual-count = Puzzles where “How many” is empty
studio-strip-game = Game on number strips
studio-game-takeaway = Take-away game
studio-game-square = Subtract a square

## Choosing a game

studio-game = Game
studio-game-board = The piece on a board
studio-game-usual = Boards and heaps
studio-rows-swapped = The puzzles have been changed to suit this game.
studio-amounts = Amounts allowed in a move
studio-amounts-help = For example 1, 2, 3. You can leave it empty.
studio-target = Target
studio-target-various = various
studio-position = Position
studio-position-help = For example { $example }.
studio-played = The game that was played
studio-played-help = The start, then the position after each move. For example: { $example }.

## A game of one’s own

studio-own-game = Your own game
studio-own-piece-in-force = This sheet uses your own piece.
studio-own-shape-in-force = This sheet uses your own board.
studio-own-game-in-force = This sheet uses your own piece and board.
studio-own-game-drop = Back to the plain queen
studio-own-game-dropped = The sheet is back to the queen on a plain board, with the usual ending.
studio-use-own-game = Use the piece and board of “Your own game”
studio-own-piece = How the piece moves
studio-start-piece = Start from a piece
studio-piece-bare = No moves
studio-move-tool = A click adds
studio-tool-slide = a slide
studio-tool-leap = a leap
studio-slide-help = A slide repeats its step in a line, until a wall stops it. Click a move again to remove it.
studio-leap-help = A leap is made once, over anything in its way. Click a move again to remove it.
studio-moves-grid = The piece’s moves
studio-step = { $left } left, { $down } down: { $content }
studio-slide = Slide
studio-leap = Leap
studio-reached = Within reach
studio-reach = Longest slide
studio-reach-any = No limit
studio-reach-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
studio-diagonal = Wider diagonal
studio-diagonal-wider = By { $count } each side
studio-own-board = The board and its crosses
studio-start-shape = Start from a shape
studio-shape-whole = Whole board
studio-shape-staircase = Staircase
studio-shape-l = L shape
studio-shape-hole = Hole
studio-shape-replaced = The board has another shape.
studio-brush = Paint
studio-brush-gap = no square
studio-brush-square = a square
studio-brush-help = Click or drag to paint, and again to rub out. On the keyboard, use the arrow keys and Space.
studio-no-square = No square
studio-cross = Cross
studio-own-rules = The rules
studio-no-moves-yet = The piece cannot move yet. Click a square near it to give it a move.
studio-more-walls = On the sheet, a few walls are added by chance, so that the puzzles differ. “Number of walls”, under “Other pieces and rules”, says how many.
studio-crosses-help = A cross marks a losing square: whoever must move from it can be beaten.

## Whom the sheets are for

studio-copies = What will you hand out?
studio-for-one = One sheet for everyone
studio-for-versions = A few versions
studio-for-class = A sheet for each pupil
studio-versions = Versions
studio-versions-up-to = { $count } versions, A to { $last }
studio-spares = Spare sheets, with no name
studio-everyone = Everyone’s sheet
studio-version = Version { $letter }
studio-spare = Spare { $number }

## Reading a class list

studio-names = Paste your class list, or type one name on each line
studio-add-names = Add these names
studio-choose-class = Choose a file
studio-drop-class = or drop it here: Excel, LibreOffice, CSV or text
studio-reading = Reading the list…
studio-names-read = Names added: { $count }
studio-names-read-after = Names added: { $count }, after { $earlier } already there
studio-names-repeated = { $count ->
    [one] This name was already in the class, and has been added again: { $names }.
   *[other] These { $count } names were already in the class, and have been added again: { $names }.
}
studio-names-repeated-help = If this is the same class’s new list, press “Keep only these”, and everyone keeps their sheet. If different pupils share a name, there is nothing to do.
studio-names-repeated-undo = Undo this list
studio-reading-done = Done
studio-reading-undo = Discard this list
studio-reading-undone = The list has been discarded.
studio-class-name = Name of this class
studio-class-name-help = It is only printed in a set for several classes.
studio-earlier-remove = Keep only these
studio-earlier-removed = The earlier names have been removed.
studio-choose-columns = Choose the columns
studio-choose-columns-help = Say what each column holds. A name can take several, in the order you choose them.
studio-list-as-given = The top of your list
studio-column-role = { $role }: column { $column }
studio-heading-row = Row of headings
studio-heading-none = There is none

## The class

studio-class-size = Pupils: { $count }
studio-class-left-out = Pupils: { $count } · left out: { $out }
studio-class-help = Untick a pupil to leave out that sheet: nobody else’s changes. “Auto” follows the sheet.
studio-set-not-kept = Have you handed these sheets out before? Open their key, and everyone keeps their own puzzles.
studio-set-kept = Everyone keeps the puzzles in your key, whoever joins, leaves or changes level.
studio-open-key = Open a key
studio-tick-all = Tick all
studio-tick-none = Untick all
studio-reprint-ticked = Download the ticked sheets alone
studio-reprint-name = reprint
studio-needs = Give some pupils large print, or another board size such as 6x6
studio-skip-class = Skip to Download
studio-pupil-printed = Print
studio-pupil-name = Name
studio-pupil-language = Language
studio-pupil-size = Board size
studio-pupil-actions = Actions
studio-pupil-unnamed = Pupil { $number }
studio-as-class = Auto
studio-name-blank = written by hand
studio-name-of = Name of pupil { $number }
studio-print-for = Print a sheet for { $name }
studio-level-for = Level for { $name }
studio-language-for = Language for { $name }
studio-size-for = Board size for { $name }
studio-class-for = Class of { $name }
studio-large-print-for = Large print for { $name }
studio-preview-for = Preview the sheet for { $name }
studio-reprint = Download this sheet alone
studio-reprint-for = Download only the sheet for { $name }
studio-remove = Remove
studio-remove-for = Remove { $name }
studio-add-pupil = Add a pupil
studio-pupil-removed = { $name } is no longer in the list.
studio-unprintable-names = These names cannot be printed as they are written: { $names }.
studio-unprintable = These letters cannot be printed: { $letters }.
studio-unprintable-help = Change the name above, or:
studio-name-respell = Print “{ $spelling }”
studio-name-by-hand = Leave a line to write it by hand
studio-level-blamed = This sheet cannot be made at this level.
studio-size-blamed = This sheet cannot be made at this level on a board of this size.
studio-names-private = Names stay on this device. They are forgotten when you close this tab, unless you ask to keep them.
studio-remember = Keep the names on this device
studio-remember-refused = This browser does not let the studio keep anything.
studio-kept-instead = These names are now kept in place of another class.
studio-kept-elsewhere = Another tab has changed the class that is kept on this device. The one here now lasts only as long as this tab.
studio-forget = Forget the names
studio-forgotten = The names are forgotten.

## Wording and printing

studio-wording = Wording
studio-sheet-title = Title
studio-instructions = Instructions
studio-rules-box = Box of rules
studio-task-wording = What each puzzle asks
studio-task-wording-row = What it asks
studio-wording-full = In full
studio-wording-short = Short, for young readers
studio-wording-none = Left out
studio-wording-own = In my own words
studio-own-text = Your own words for “{ $label }”
studio-rewording = Other words, or another language
studio-messages = Message file
studio-messages-help = Change any sentence of it in a text editor. For another language, name the file after it, such as es.ftl.
studio-messages-save = Get one to change
studio-messages-choose = Use my file
studio-messages-in-use = In use: { $file }
studio-messages-remove = Stop using it
studio-messages-file = messages
studio-sheet-language = Language of the sheet
studio-notation = Names of squares
studio-notation-coordinates = From 1: (6, 4)
studio-notation-chess = As in chess: f4
studio-notation-heaps = From 0: (5, 3)
studio-printing = Printing
studio-paper = Paper
studio-paper-a4 = A4
studio-paper-letter = US Letter
studio-paper-a5 = A5
studio-paper-a3 = A3
studio-direction = Page direction
studio-direction-upright = Upright
studio-direction-landscape = Landscape
studio-two-up = Two sheets to a page, to cut apart
studio-long-edge = Tell the printer to flip on the long edge.
studio-each = Also a PDF for each pupil, in a zip file
studio-marking = Marking
studio-test = This is a test
studio-test-help = Everyone has the same task in each question. The rules are given, but no method, example or code.
studio-key-style = Style of key
studio-key-compact = Compact
studio-key-compact-help = The answers, sheet by sheet.
studio-key-table = Table
studio-key-table-help = A line of answers for each pupil, and a mark book for your spreadsheet.
studio-key-explained = Explained
studio-key-explained-help = Each answer with its working, for pupils to read.
studio-explain-all = After each puzzle, ask the pupil to explain why
studio-marks-each = Marks for each question
studio-marks-none = none
studio-marks-help = Marks add score boxes, a total and a mark book. Each puzzle can also have its own, in its settings.
studio-codes = Puzzle codes on the sheet
studio-codes-unless-marked = Unless it is a test or has marks
studio-codes-always = Always
studio-codes-never = Never
studio-codes-help = Anyone can turn a code into its answer. Codes that are not on the sheet are on its key.
studio-support = Support
studio-example = Start with a worked example
studio-hints = Hints, as strips to cut
studio-large-print = Large print
studio-greyscale = Greyscale
studio-two-sided = Two-sided: no two pupils share a leaf
studio-blank-boards = Blank boards to play on
studio-secret-title = Sheets that mark themselves
studio-secret = Secret words
studio-secret-help = Squares and choices on the paper carry letters, and the right answers spell one of your words, so pupils can check their own work. Give several, with commas, and neighbours get different ones: OTTER, BADGER, HERON.

## Homework

studio-homework-title = Homework on screen
studio-homework = Also make a homework page
studio-homework-help = One file for the whole class, which pupils open on a phone or a computer, with no account. It holds no names.
studio-homework-check = Pupils may check their answers as they go
studio-homework-check-help = They can then try again until they are right.
studio-homework-hints = Pupils may take a hint for each puzzle
studio-homework-address = Web address of the page, for QR codes
studio-homework-address-help = Optional. If you will put the page online, give the full address that it will have, from https:// to the file’s name. Each printed sheet then has a QR code that opens it on screen.
studio-homework-steps = How it works
studio-homework-step-give = Download, then send pupils the page (.html) or put it online. For Moodle and its like, add the SCORM package (.zip) instead: it is the same page, and reports a score.
studio-homework-step-solve = Each pupil opens their sheet and solves it. “Hand in” gives them a receipt to send you, as a message or a file.
studio-homework-step-mark = Bring the receipts and the key to “Mark homework”. Keep the key’s PDF: nothing can be marked without it.
studio-homework-solver = A public solver can answer any puzzle, and this studio is one. The marks cannot tell you who did the thinking.
studio-homework-to-marking = I have receipts to mark
studio-homework-made = For your pupils: { $page }, or { $scorm } on a platform such as Moodle. For you alone: { $key }. Keep it, as you need it to mark their work.
studio-homework-made-list = For your pupils: { $page }, or { $scorm } on a platform such as Moodle. For you alone: { $list }, which says who has which sheet, and { $key }, which you must keep to mark their work.

## Marking homework

studio-mark-help = Pupils get a receipt when they press “Hand in” on the page that you made under “Homework”.
studio-mark-key = The key of this homework
studio-mark-key-help = The key’s PDF, as it was downloaded with the homework page. You can also drop it here.
studio-mark-key-choose = Choose the key
studio-mark-key-downloaded = Use { $file }, just downloaded
studio-mark-key-missing = Choose the key first.
studio-mark-remove = Remove { $file }
studio-receipts = Paste the receipts, or whole messages
studio-receipts-choose = Add files
studio-receipts-drop = or drop them here: text, emails, Word, Excel, a zip file or a folder
studio-receipts-reading = Reading…
studio-receipts-added = Files added: { $count }
studio-receipts-remove-all = Remove all
studio-receipts-removed = The files have been taken off the list.
studio-receipts-pasted = your pasted text
studio-receipts-missing = Paste some receipts or add files first.
studio-receipts-over-limit = The key and the receipts can be up to { $megabytes } MB in all. Paste the receipt’s text instead.
studio-mark = Mark
studio-mark-busy = Marking…
studio-mark-private = Names, receipts and marks stay on this device. They are forgotten when you leave or reload this page, so download what you want to keep.
studio-results-none = The marks will appear here.
studio-results-withdrawn = The key or the receipts have changed. Press “Mark” again.
studio-results = Results: { $title }
studio-results-handed-in = Handed in: { $count }
studio-results-missing = Missing: { $count }
studio-results-unscored = Not scored: { $count }
studio-results-notes = Check these first
studio-results-book = The mark book, filled in.
studio-results-feedback = A slip for each pupil, with the solution.
studio-results-report = A report on the class, for you.
studio-results-pupils = Each pupil’s marks
studio-results-sheet-numbered = Sheet { $number }
studio-results-total = Total
studio-results-to-mark = Left to mark
studio-results-question-short = Q{ $number }
studio-results-dash = A dash stands for a question that is yours to mark, or that has no marks.
studio-results-questions = How the class did
studio-results-question-titled = { $number }. { $title }
studio-results-right = Right
studio-results-partly = Partly right
studio-results-wrong = Not right
studio-results-blank = No answer
studio-results-squares = Squares most often wrong: { $worst }
studio-results-square-missed = { $name }: left out on { $missed } of the sheets
studio-results-square-extra = { $name }: wrongly chosen on { $extra } of the sheets
studio-results-square-both = { $name }: left out on { $missed } of the sheets, wrongly chosen on { $extra }
studio-results-written = Written answers
studio-results-written-help = These are for you to read. Add any marks for them in the mark book.

## Saving and sharing

studio-link = Link to this sheet
studio-link-help = It opens the same puzzles and settings, for you or a colleague. It holds no names. You can also bookmark this page.
studio-link-copy = Copy the link
studio-link-copied = Copied.
studio-link-copy-by-hand = The link is selected: copy it from there.
studio-link-opened = The link’s sheet has replaced the one you had.
studio-link-damaged = This link is damaged, perhaps cut short when it was copied. Nothing here has changed.
studio-link-newer = This link comes from a newer studio, and this one cannot open it. Nothing here has changed.
studio-recipe = Recipe file
studio-recipe-help = A recipe is the same thing as a small file, to keep with your lessons. It holds no names either.
studio-save-recipe = Save the recipe
studio-open-recipe = Open a recipe or a key
studio-opened = Opened { $file }.
studio-opened-with-others = Opened { $file }. It has no sheet for these pupils, who stay in the class and get new ones: { $names }.
studio-not-opened = { $file } could not be opened. { $reason }
studio-not-saved = The recipe could not be saved. { $reason }
studio-again = The same puzzles, or a fresh start
studio-seed = Seed
studio-seed-help = It is printed at the foot of the key. The same seed and settings always give the same puzzles.
studio-restart = Start a new sheet
studio-restarted = This is a new sheet.

## Preview and download

studio-download = Download PDFs
studio-download-homework = Download PDFs and homework
studio-new-puzzles = New puzzles
studio-renewed = These are new puzzles, with a new key. The earlier ones had the seed “{ $seed }”.
studio-making = Making the PDFs…
studio-download-stopped = The sheet has changed, so the download was stopped. Start it again when you are ready.
studio-made = Ready. If a file is missing from your downloads:
studio-preview = Preview
studio-preview-of = Show
studio-show-sheet = Sheet
studio-show-key = Key
studio-previewed = Whose sheet
studio-pages = Pages
studio-pages-one = 1 page
studio-pages-many = { $pages } pages
studio-pages-first = The first { $shown } of { $pages } pages
studio-sheet-page = The sheet, page { $page } of { $pages }
studio-key-page = The key, page { $page } of { $pages }
studio-stale = Out of date

## A puzzle of one’s own

studio-own-puzzle = Your own puzzle
studio-kind = Kind of puzzle
studio-tool = A click places
studio-tool-piece = the piece
studio-tool-wall = a wall
studio-clear-board = Clear the board
studio-board-cleared = The board has been cleared.
studio-grid = Board of { $width } columns and { $height } rows
studio-grid-help = Click a square again to empty it. On the keyboard, move with the arrow keys and press Space or Enter.
studio-square = Column { $column }, row { $row }: { $content }
studio-wall = Wall
studio-empty = Empty
studio-place-piece = Place the piece on the board to see the solution.
studio-place-pieces = Click the squares where the piece stands, in order, to see the solution.
studio-type-position = Fill in the game to see the solution.
studio-heaps = Heaps
studio-heaps-help = The counters in each heap: for example { $example }.
studio-moves = A move may take
studio-secret-moves = Secret amounts
studio-moves-help = Each amount that is allowed: for example { $example }.
studio-strip-start = Starting number
studio-strip-start-help = Leave it empty to have one chosen for you.
studio-games = Games in the sum
studio-games-help = Join them with +: for example { $example }.
studio-nothing-solved = There is no solution to show yet. The message in red says why.
studio-solution = Solution
studio-sound = This puzzle is sound.
studio-unsound = This puzzle is not sound.
studio-answer = Answer:
studio-add-to-sheet = Add to the sheet
studio-added = Added at the end of the sheet.
studio-see-sheet = See the sheet

## From a code to its key

studio-from-code = The key to a printed puzzle
studio-code = Puzzle code
studio-code-help = It is printed beside each puzzle. Capitals and hyphens make no difference.
studio-notation-must-match = This must match the printed sheet, as the code does not say. Look at the numbers or letters along its boards.
studio-find-key = Show the key
studio-type-code = Type a code to see its key.

## Pictures

studio-pictures = Pictures for your own documents
studio-pictures-help = Any puzzle on the sheet in the preview, or its answer.
studio-pictures-none = There is no puzzle in the preview to make a picture of.
studio-picture = Copy or save a picture
studio-picture-which = Puzzle, by its printed code
studio-picture-of = Picture of
studio-picture-puzzle = The puzzle
studio-picture-answer = Its answer
studio-picture-bare = Without the words
studio-picture-copy = Copy the picture
studio-picture-copied = Copied. Paste it into your document.
studio-picture-not-copied = This browser does not let the studio copy it. Save it as PNG instead.
studio-picture-save = Save { $format }
studio-picture-saved = { $file } is in your downloads.
studio-picture-not-saved = This browser could not make that file. Try another format.

## A kit

studio-printable = What will you make?
studio-printable-kit = Game kit
studio-printable-book = Puzzle booklet
studio-kit = A board for real counters
studio-kit-help = It comes with pieces to cut out, a rules card, a game record and a tournament table. A large board takes several pages.
studio-kit-square = Side of a square, in mm
studio-kit-players = Players in the tournament
studio-kit-download = Download the kit
studio-kit-page = The kit, page { $page } of { $pages }

## A booklet

studio-book = A book of puzzles
studio-book-help = It has the rules, puzzles from easy to hard, hints and answers. The puzzles are chosen to fill its pages.
studio-book-form = Form
studio-book-folded = Booklet, to fold
studio-book-plain = Plain book
studio-book-pages = Number of pages
studio-book-pages-folded = A multiple of 4, as each sheet of paper holds four.
studio-book-pages-plain = Leave it empty for the whole book.
studio-book-paper-a5 = A4, folded to A5
studio-book-paper-letter = US Letter, folded in half
studio-book-paper-a4 = A3, folded to A4
studio-book-author = Author
studio-book-seed-help = The same seed and settings always give the same book.
studio-book-download = Download the PDF
studio-book-preview = Show a preview
studio-book-unmade = It takes a few seconds to make, so the preview waits until you ask.
studio-book-making = Making the book…
studio-book-renewed = These are new puzzles. The earlier book had the seed “{ $seed }”.
studio-book-stopped = A setting has changed, so the book was not finished. Start again when you are ready.
studio-book-page = The book, page { $page } of { $pages }

## Faults that the page finds by itself

studio-show-fault = Show me where
studio-whole-number = Type a whole number, { $min } or more.
studio-size-range = Width and height are whole numbers from { $min } to { $max }.
studio-seed-missing = Type any word as a seed, or press “New puzzles”.
studio-names-missing = Paste some names or choose a file first.
studio-names-unread = The names in the box are not in the class yet. Add them, or empty the box.
studio-all-left-out = Every pupil is left out. Tick at least one.
studio-file-over-limit = This file is over { $megabytes } MB, which is too large for the studio.
studio-file-unreadable = This file could not be read.
studio-unreachable = The studio is not answering.
studio-unreachable-help = Check that Wythoff is still running. Your work is safe in this tab.
studio-failed = The studio could not do this (error { $status }).
studio-work-safe = Your work is safe in this tab.
studio-engine-missing = The studio could not finish loading.
studio-engine-missing-help = Check your connection. Your work is safe in this tab.
studio-engine-crashed = The studio stopped unexpectedly.
studio-engine-crashed-help = Your work is safe in this tab. If it happens again, try fewer sheets at a time.
