## Kinds

kind-title = { $kind ->
    [reach] Reach
    [map] Map
    [move] Winning move
    [win-in] Win in a few
    [blunder] Blunder
    [slip] Slip
    [hidden-walls] Hidden walls
    [strip] Strip
    [guess-rule] Guess the rule
    [nim] Nim
    [grundy] Grundy table
    [sum] Sum of games
    [far] Far square
    [lookouts] Lookouts
    [architect] The architect
   *[sprouts] Sprouts
}
kind-about = { $kind ->
    [reach] Mark every square that is one move away.
    [map] Find all the losing squares of a board with walls.
    [move] Find every winning move, or show that there is none.
    [win-in] Win within a given number of moves, against any defence.
    [blunder] Find the one move that threw away a win, and repair it.
    [slip] Find the one slip from which a whole map went wrong.
    [hidden-walls] Work out from the crosses where the walls must be.
    [strip] Sort the numbers of a subtraction game into winning and losing.
    [guess-rule] Work out from the losing numbers which moves are allowed.
    [nim] Find the winning moves of Nim, or the heap under the cover.
    [grundy] Fill the blanks in a table of Grundy values.
    [sum] Find the winning moves when several games are played at once.
    [far] Decide a position that is too far out for any board.
    [lookouts] Find a wall in every row and column, from numbers that count crosses.
    [architect] Add the one wall that turns a won game into a lost one.
   *[sprouts] Count the lives in a game of Sprouts, or find how to win it.
}
kind-method = { $kind ->
    [reach] Try one way of moving at a time, as far as the piece may go. A slide stops just before a wall.
    [map] Mark the house, and ring every square that can reach a cross. The nearest squares that are still blank can reach only rings, so they are the next crosses. A wall hides a cross from the squares behind it.
    [move] A winning move lands on a cross. Find the crosses between the house and the piece, then try each way of moving from the piece.
    [win-in] Find the crosses in rounds. Start with the house, and ring every square that reaches it. All the squares that now reach only rings are the next round of crosses, and so on. The earlier the round that you move to, the sooner you win.
    [blunder] Find the crosses, then follow the game. A player on a ring should always land on a cross, so look for two rings in a row.
    [slip] No cross may reach another cross, and every blank must reach one. Just one square breaks a rule: test the crosses first.
    [hidden-walls] A blank that can reach no cross is a wall, and two crosses that a slide would join need a wall between them. When there are as many such lines as walls left, every other square is free, and a free square must keep its way to a cross. If you are still stuck, suppose a wall and count how many more it would force.
    [strip] Work upwards from 0. A number gets a ring if some move reaches a cross, and a cross if none does.
    [guess-rule] No move leads from a cross to a cross, which rules numbers out. Every later ring must reach a cross, which rules numbers in.
    [nim] Split each heap into bundles of 1, 2, 4, 8 and 16, no two alike. A position is losing when the bundles of each size pair up.
    [grundy] Start with the blanks nearest to the house. List the numbers one move away, and take the first that is missing.
    [sum] Find each game’s value on its own, and split the values into bundles as in Nim. A winning move changes one game so that the bundles pair up. It may raise a value.
    [far] The losing pairs start (0, 0), (1, 2), (3, 5): each begins with the smallest number not yet used, and differs by one more. Pair n is also n × φ and n × φ², rounded down. Try to reach one by taking from both heaps, then by keeping each heap in turn.
    [lookouts] Put a dot on each square that can have no wall. If an open square sees a cross, make its dot a ring. If it can see none, make it a cross. Keep these marks up to date, and six rules do the rest.
    [architect] Find the crosses, and the piece’s winning moves. A wall can stand in the way of such a move, or on its cross. It can also hide a cross from some far square, which then becomes a cross and changes others. Always redo the crosses: a wall that stops one move often opens another.
   *[sprouts] A spot has three lives, and each line end uses one. The lines cut the page into regions, and the outside is one of them. List the living spots of each region, and count the moves that it can still give. You win by making the number of moves left come out right, often by shutting a spot in.
}
technique-name = { $technique ->
    [last-place] Last place.
    [nothing-fits] Nothing fits.
    [full] Full.
    [hungry] Hungry.
    [squeeze] Squeeze.
   *[what-if] What if.
}
technique-about = { $technique ->
    [last-place] A row or a column needs its wall, or a cross must be hidden from a square that may not see it. If only one square is left for that wall, it goes there.
    [nothing-fits] A square can see no cross, and cannot be one. So it is a wall.
    [full] A number sees all its crosses already. So there is no other in its sight.
    [hungry] A number or a ring needs every line that could still show it a cross. So no wall may block those lines, and a last place for a cross gets one.
    [squeeze] From level 2. Every place that is left for some wall rules out the same square. So that square is no wall.
   *[what-if] At level 3. Pencil in one wall, and the crosses that follow. If a rule breaks at once, that square is no wall.
}
# How to share out a question’s marks. `$working` is half of them, rounded down, and `$rest` is the others.
kind-marking = { $kind ->
    [reach] Take off 1 for each line of play with a mistake in it, and for each mark on no line. Nothing right earns 0.
    [map] Take off 1 for each missing or extra cross, counting a run that follows from one slip only once. Nothing right earns 0.
    [move] All for every winning move and no other; { $working } for only some of them, or for one too many.
    [win-in] { $working } for any winning move, { $rest } more if it is quick enough.
    [blunder] { $rest } for the number of the move, { $working } for a winning move in its place.
    [slip] All for the slip; { $working } for a square in line with it, or a later one that it spoils.
    [hidden-walls] Take off 1 for each wall that is misplaced, missing or extra. Nothing right earns 0.
    [strip] { $rest } for the crosses, { $working } for the winning moves.
    [guess-rule] Take off 1 for each number that is wrong, missing or extra. Nothing right earns 0.
    [nim] All for a right answer; { $working } for only some of the winning moves, or for heaps rightly split into bundles.
    [grundy] Take off 1 for each wrong value that does not follow from an earlier one. Nothing right earns 0.
    [sum] { $working } for the values, { $rest } for every winning move and no other.
    [far] { $working } for “wins” or “loses”, { $rest } for every winning move and no other.
    [lookouts] Take off 1 for each wall that is misplaced, missing or extra. Nothing right earns 0.
    [architect] All for the wall; { $working } for one that spoils every winning move, but opens another.
   *[sprouts] { $working } for the lives of the spots, or for “wins” or “loses”; { $rest } for the rest.
}

## Shared by several kinds

question-all-moves = It is your turn. Give every winning move, or write “none”.
    .short = Find every winning move, or write “none”.
    .screen = It is your turn. Mark every winning move, or choose “None”.
line-winning-moves = Winning moves
line-outcome = Wins or loses?
reply-mark = Mark your answer on the figure.
reply-values = Fill in each blank.
reply-outcome = The player who must move
reply-takes = Each box is a move of its own. How many counters must it take to win? Put 0 if no number will do.
reply = after { $to } go to { $reply }
reply-stuck = after { $to } you cannot move, so you win
answer-crosses = Crosses on { $crosses }.
answer-moves = { $moves-count ->
    [0] No winning move.
    [one] One winning move: { $moves }.
   *[other] { $moves-count } winning moves: { $moves }.
}
answer-labelled = Answer: { $answer }
brief-list = { $items-count ->
    [0] none
   *[other] { $items }
}
brief-outcome = { $moves-count ->
    [0] loses
   *[other] wins: { $moves }
}
hint-wall = Watch the wall on { $wall }: no move lands on it or slides across it.
hint-first-change = With no walls, { $square } would be a { $cross ->
    [yes] cross
   *[no] ring
}. It is the first square that the walls change: what can it reach now?
step-ring-all = Ring every square that can reach a cross.
step-stuck = There is no move from { $squares }. The player whose turn it is there { $misere ->
    [yes] wins, so put a ring.
   *[no] loses, so put a cross.
}
ring-run = { $one ->
    [yes] { $first }
   *[no] { $first } to { $last }
}
step-rings = { $runs-count ->
    [0] No square that matters can reach it.
   *[other] Ring the squares that can get there in one move: { $runs }.
}
step-round = { $first ->
    [yes] Now every move from { $squares } lands on a ring, so put a cross there.
   *[no] Once the squares that reach those crosses are ringed, { $squares } can only reach rings: a cross again.
}
step-screen = The wall on { $wall } stops { $upper } from reaching the cross on { $lower }.
step-screen-gap = The gap at { $gap } stops { $upper } from reaching the cross on { $lower }.

## Questions that ask why

why-answer = Explain how you know that your answer is right.
why-square = Is { $square } winning or losing? Explain why.
why-winning = { $square } is winning: one move takes it to { $cross }, which is losing.
why-reach = Explain why { $square } cannot be reached, although it is in line.
why-reach-answer = The wall on { $wall } stands in the way of { $square }, and the piece may not slide across a wall.
why-move = Explain why your answer is right. What can the other player do next?
why-win-in = Explain how you answer each move that the other player can make.
why-blunder = Explain why that move throws the win away.
why-slip = Explain why the map is wrong on that square.
why-grundy = Explain how you found the number on { $square }.
why-strip = Is { $start } winning or losing? Explain why.
why-strip-answer = A number is winning if one move reaches a cross, and losing if none does.

## reach

reach-question = Mark every square that { $piece } can reach from { $at } in one move.
reach-line = How many squares?
reach-instruction = Mark every square that { $piece } can reach in one move.
    .short = Where can { $piece } go? Mark every square.
reach-hint-start = Look out from { $at }.
reach-hint-walls = { $walls-count ->
    [0] No wall is in the way this time.
    [one] The wall on { $walls } is in the way.
   *[other] The walls on { $walls } are in the way.
}
reach-hint-gaps = Watch { $squares }: no move lands on a gap or a wall, or slides across one.
reach-hint-lines = Try one way of moving at a time, as far as the piece may go.
reach-way = { $way ->
    [left] To the left
    [down] Downwards
    [diagonal] Along the diagonal
   *[leap] By a leap of { $step }
}
reach-lane = In the lane that starts { $step }
reach-hops = By hops of { $step }
reach-step = { $way }: { $squares }.
reach-step-wall = { $squares-count ->
    [0] { $way }: nothing, because of the wall on { $wall }.
   *[other] { $way }: { $squares }. Then the wall on { $wall } is in the way.
}
reach-step-gap = { $squares-count ->
    [0] { $way }: nothing, because of the gap at { $gap }.
   *[other] { $way }: { $squares }. Then the gap at { $gap } is in the way.
}
reach-answer = { $count ->
    [one] One square in all.
   *[other] { $count } squares in all.
}

## map

map-question = Put a cross on every losing square.
    .short = Cross the losing squares.
map-hint-start = Start in the corner: is it a cross or a ring? Then pencil a ring on every square that can reach a cross. A square whose moves all reach rings gets the next cross.
map-hint-count = { $count ->
    [one] There is one cross.
   *[other] There are { $count } crosses in all.
}
map-hint-early = There are crosses on { $squares }. Carry on from those.
map-step-moved = { $wall ->
    [yes] The wall on { $lost } takes the place of a cross, so { $cross } can reach none.
   *[no] On this board { $lost } is no cross, so { $cross } can reach none.
}
map-step-last = All the squares that are left are winning.
map-legend = The small numbers give the order in which the crosses were found.

## move

move-question = It is your turn, with { $piece } on { $at }. Give every winning move, or write “none”.
    .screen = It is your turn, with { $piece } on { $at }. Mark each square where a winning move lands, or choose “None”.
move-hint-start = A winning move lands on a cross. { $house ->
   *[yes] Only the squares between the house and { $at } matter. Work out their crosses in pencil, starting at the house.
    [no] Only the squares left of and below { $at } matter. Work out their crosses in pencil, starting with the dead ends.
}
move-hint-lines = { $count ->
    [one] There is one cross
   *[other] There are { $count } crosses
} { $house ->
   *[yes] between the house and
    [no] left of and below
} { $at }. Can the piece reach one in a single move?
move-step-winning = { $moves-count ->
    [one] From { $at }, just one losing square is in reach: { $moves }. Moving there leaves the other player on a losing square.
   *[other] From { $at }, these losing squares are in reach: { $moves }. Moving to any of them leaves the other player on a losing square.
}
move-step-none = No losing square is in reach from { $at }, so { $at } is itself losing.
move-step-replies = Whatever you try, the other player has an answer. Put yourself in their place: { $replies }.
doubt-no-move = There is no move at all from { $at }, so there is nothing to find.
    .hint = Put the piece on a square that it can leave.

## win-in

win-in-question = It is your turn, with { $piece } on { $at }. { $count ->
    [one] Win with one move.
   *[other] Win in at most { $count } moves of your own, whatever the other player does.
} What is your first move?
win-in-line = First move
win-in-instruction = It is your turn. Win in time, whatever the other player does. Only your own moves count. What is your first move?
    .short = Win in time. What is your first move?
win-in-particular = Win in { $count }.
win-in-hint-rounds = The crosses that you find first give the quickest wins. To win in { $count }, land on a cross from which { $count ->
    [one] the other player has no choice but to lose.
    [2] every move lets you finish at once.
   *[other] every move lets you win in one move fewer.
}
tree-defences = { $first }{ $others ->
    [0] {""}
   *[other] {" "}or { $others } more
}
win-in-step-first = Move to { $to }.
win-in-step-replies = If the other player has to move from { $from }: { $replies }.
win-in-step-slower = Moving first to { $to } also wins, but the other player can then hold out for too long.
win-in-answer = First move: { $moves }.
doubt-first-moves = More than one first move is quick enough: { $moves }.
    .hint = The key accepts each. For a single answer, move the piece or add a wall.

## blunder

blunder-question = From { $start }, the game went to { $moves }. Which move threw away a win? What would have won?
    .screen = The numbers show a game from { $start }. Choose the move that threw away a win. Then mark a square where that player should have gone.
blunder-line-move = The blunder is move
blunder-line-repair = A winning move instead
blunder-option = { $number }, to { $to }
blunder-instruction = The numbers show where each move of a game landed. Which move threw away a win? What would have won?
    .short = Follow the numbers. Which move threw away a win? What would have won?
    .screen = The numbers show the moves of a game. Choose the one that threw away a win. Then mark a square where that player should have gone.
blunder-brief = move { $number }; { $repairs }
blunder-hint-start = Pencil in the crosses { $house ->
   *[yes] between the house and
    [no] left of and below
} { $start }. Then look for a move that could have landed on a cross, and did not.
blunder-hint-pairs = Follow the { $count } moves in order. In good play, every other one lands on a cross. Where do two rings come in a row?
blunder-step = Move { $number }, from { $from } to { $to }, { $verdict ->
    [forced] starts on a losing square: nothing better was possible.
    [good] lands on a losing square: a good move.
   *[blunder] starts on a winning square and lands on another. It throws the win away.
}
blunder-answer = The blunder is move { $number }. Moving to { $repairs } would have won.
doubt-blunders = This game has several blunders, moves { $moves }. The key gives the first.
    .hint = For a single answer, make every other move from a winning square land on a losing one.

## slip

slip-question = Someone put crosses on the losing squares. They made one slip, an extra or a missing cross, and went on correctly from it. Where is the slip?
    .short = Find the first mistake: one cross too many, or one missing.
slip-line = The slip is on
slip-step-rule = Two rules hold on a correct map: no cross can reach another cross, and every blank square { $misere ->
    [yes] that has a move can reach a cross.
   *[no] can reach a cross.
}
slip-hint-start = This map has { $count } crosses: test them first, then the blanks.
slip-hint-which = { $missing ->
    [yes] The slip is a missing cross.
   *[no] The slip is an extra cross.
}
slip-hint-near = Look along the row between { $line }.
slip-step-extra = No cross may reach another, but the cross on { $at } can reach the cross on { $seen }. So { $at } is winning.
slip-step-missing = The blank square { $at } should be able to reach a cross, but none is in its reach. So it needs a cross.
slip-step-stuck = There is no move from { $at }, so the player whose turn it is there wins. It should have no cross.
slip-step-spread = Every other square obeys the rules{ $squares-count ->
    [0] .
    [one] , although the slip also spoils the mark on { $squares }.
   *[other] , although the slip also spoils the marks on { $squares }.
}
slip-answer = { $missing ->
    [yes] { $at } needs a cross.
   *[no] { $at } should have no cross.
}

## hidden-walls

walls-question = Every losing square has its cross, but { $count ->
    [one] one blank square is really a wall. Find it.
   *[other] { $count } blank squares are really walls. Find them.
}
walls-line = Walls
walls-hint = A blank square that can reach no cross must be a wall. If the piece could slide from one cross to another, there must be a wall between them.
walls-instruction = Every losing square has its cross, but some blank squares are really walls. Find them.
    .short = The crosses are right. Find the hidden walls.
walls-particular = { $count ->
    [one] One wall.
   *[other] { $count } walls.
}
walls-hint-count = { $count ->
    [one] You are looking for one wall.
   *[other] You are looking for { $count } walls.
}
walls-hint-row = In the row that starts at { $start }, check each blank square: can it reach a cross?
walls-hint-near = Look first round the cross on { $cross }.
walls-hint-cross = Look along each line from the cross on { $cross }. Does it meet another cross?
walls-hint-witness = How many crosses can { $witness } reach? Where would a wall leave it with none?
walls-step-blind = No cross can be reached from { $wall }, and yet it has no cross itself. So it is a wall.
walls-step-between = The cross on { $upper } must not reach the cross on { $lower }. The only square between them, { $wall }, is a wall.
walls-gap = the cross on { $upper } from the cross on { $lower }
walls-step-last = One wall is left, and it must cut off { $gaps }. So it is on { $places }, and every other square is free.
walls-step-view = The free square { $witness } can reach only one cross, on { $cross }. That way must stay open, so the wall is not on { $cleared }.
walls-step-suppose = Suppose that the wall is on { $cleared }. Then { $witness } can reach no cross, and no wall is left to put there. So that is impossible.
walls-step-remaining = Only { $wall } is left: it is the last wall.
walls-step-each = { $count } walls are left, and they must cut off { $gaps }. No square is on two of those lines, so each line has one wall, and every other square is free.
walls-step-too-many = Suppose that a wall is on { $cleared }. Then { $witness } can reach no cross, and is a wall too. That leaves too few walls to part the other crosses, so it is impossible.
walls-step-narrowed = Between the crosses on { $upper } and { $lower }, only { $wall } is left: it is a wall.
walls-hint-count-gaps = Find { $count } pairs of crosses that see each other, and count the walls that you have left. What does that say about the other squares?
walls-step-trial = The rules go no further. The rest has to be found by trying.
walls-answer = { $walls-count ->
    [one] Wall: { $walls }.
   *[other] Walls: { $walls }.
}
doubt-walls = This puzzle is ambiguous: walls on { $walls } give the same crosses.
    .hint = Move or remove a wall. A wall is easiest to find where the board would have had a cross.
doubt-walls-unknown = This puzzle may be ambiguous: the rules do not finish, and there are too many layouts to try.
    .hint = Use fewer walls, or put them where the board would have had a cross.

## strip

strip-question = Put a cross on each losing number. Then give every winning move from { $start }, or write “none”.
    .screen = Put a cross on each losing number. Then tick every winning move from { $start }, or choose “None”.
strip-line = From { $start }, go to
strip-follow-on = Use the strip of puzzle { $number }.
strip-question-move = Give every winning move from { $start }, or write “none”.
    .screen = Tick every winning move from { $start }, or choose “None”.
strip-follow-instruction = Use the strip of puzzle { $number }. Give every winning move, or write “none”.
    .screen = Use the strip of puzzle { $number }. Tick every winning move, or choose “None”.
strip-answer-move = { $moves-count ->
    [0] No winning move from { $start }.
   *[other] From { $start }, go to { $moves }.
}
strip-instruction = Put a cross on each losing number. Then give every winning move from the last number, or write “none”.
    .short = Cross the losing numbers. Find every winning move from the last one, or write “none”.
    .screen = Put a cross on each losing number. Then tick every winning move from the last number, or choose “None”.
strip-brief = crosses { $losing }; { $moves-count ->
    [0] moves: none
   *[other] go to { $moves }
}
strip-hint-start = Work upwards from 0. At each number, count back { $amounts }: if you can land on a cross, that number is winning.
strip-hint-play = Once the strip is full, list the numbers that you can reach from { $start }. Has any a cross?
strip-step-first = There is no move from { $numbers }. The player whose turn it is there { $misere ->
    [yes] wins, so put a ring.
   *[no] loses, so put a cross.
}
strip-step-rule = Work upwards from 0. A number gets a ring if some move reaches a cross, and a cross if every move reaches a ring.
strip-step-cross = Every move from { $number } reaches a ring: { $moves }. So { $number } gets a cross.
strip-step-play = From { $start } you can reach { $moves }. { $winning-count ->
    [0] There is no cross there, so there is no winning move.
    [one] Only { $winning } has a cross: that is the winning move.
   *[other] { $winning } have crosses: those are the winning moves.
}
strip-hint = The first losing numbers are { $numbers }.
strip-answer = Crosses: { $losing }. { $moves-count ->
    [0] No winning move from { $start }.
   *[other] From { $start }, go to { $moves }.
}

## guess-rule

guess-question = In this game a move subtracts one of { $count } secret numbers, each from 1 to { $largest }. The strip shows the losing and winning numbers. Find the secret numbers.
guess-line = The secret numbers
guess-hint = No move can lead from a cross to a cross. Which numbers does that rule out?
guess-instruction = A move subtracts one of a few secret numbers, each from 1 to { $largest }. The strip shows the losing and winning numbers. Find the secret numbers.
    .short = Which numbers, from 1 to { $largest }, may you take away?
guess-particular = { $count } secret numbers.
guess-hint-crosses = Start with the crosses on { $upper } and { $lower }.
guess-hint-rings = Every ring after the first cross must reach a cross{ $rings-count ->
    [0] . For each ring, which of the numbers that are left would do it?
   *[other] . Look at { $rings }: which of the numbers that are left would do it?
}
guess-step-one-of = { $ring ->
    [yes] The ring on { $number } must reach a cross, so we need { $amounts }.
   *[no] The cross on { $number } must have a move, so we need { $amounts }.
}
guess-step-only = There are only { $count } secret numbers, so the one way to meet every need is to add { $amounts }.
guess-need = { $ring } needs { $amount }
guess-needs = To reach a cross, { $needs }.
guess-hint-possible = Only { $amounts } never lead from a cross to a cross.
guess-excluded = { $amount } (from { $upper } to { $lower })
guess-step-excluded = No move leads from a cross to a cross. Ruled out: { $amounts }. That leaves { $left }.
guess-step-needed = The ring on { $ring } must reach a cross. The only way left is to subtract { $amount }, down to { $cross }.
guess-step-full = That makes { $count } numbers, so there is no room for { $spare }.
guess-answer = The numbers are { $amounts }.

## nim

nim-question-covered = This position is losing. How many counters are in the covered heap? It may be empty.
    .short = This is losing. How many counters are covered? It may be 0.
nim-line-covered = The covered heap
nim-field-covered = Counters
nim-field = From the heap of { $heap }
nim-hint = Split each heap into bundles of 1, 2, 4, 8 or 16, all of different sizes. A position is losing when each size of bundle comes an even number of times.
nim-field-lettered = From heap { $name }
nim-move-lettered = take { $taken } from { $name } ({ $heap })
nim-brief = { $taken } from { $name }
nim-brief-covered = a heap of { $heap }
nim-question-moves = It is your turn. Give every winning move (the heap, and how many to take), or write “none”.
    .short = Find every winning move: which heap, and how many? Or write “none”.
    .screen = It is your turn. Find every winning move, or choose “None”.
nim-hint-largest = Start with the heap of { $heap }.
nim-hint-pairs = { $covered ->
    [yes] Which bundles must the covered heap hold, for them all to pair up?
   *[no] Which sizes are unpaired? Can you pair them all up by changing one heap?
}
nim-hint-ones = Try the game with heaps of just one counter. Who wins with one such heap, with two, with three?
nim-step-ones = When every heap has one counter, the players take one each in turn. So whoever faces an odd number of heaps takes the last, and loses.
nim-step-leave-odd = { $wins ->
    [yes] A winning move leaves an odd number of heaps, all of one counter.
   *[no] That is this position.
}
nim-step-bundles = Split the heaps into bundles: { $sums }.
nim-step-odd = { $odd-count ->
    [0] Every size of bundle comes an even number of times, so the bundles all pair up.
    [one] One size of bundle is unpaired, as it comes an odd number of times: { $odd }.
   *[other] These sizes of bundle are unpaired, as they come an odd number of times: { $odd }.
}
nim-step-covered = In a losing position the bundles all pair up. { $heap ->
    [0] They do already, so the covered heap is empty.
   *[other] So the covered heap holds one bundle of each unpaired size, and nothing else: { $heap } in all.
}
nim-step-none = So the position is losing: any move leaves some size unpaired.
nim-step-which = A winning move makes the bundles all pair up. It must use a heap that has a bundle of { $bundle }, the largest unpaired size.
nim-step-move = In the heap of { $heap }, remove each unpaired size that it has, and add any that it lacks. That leaves { $left }, so take { $taken }.
nim-step-misere = The ending changes nothing here, because at least two heaps have more than one counter.
nim-answer-covered = The covered heap has { $heap }.

## grundy

grundy-question = Fill in the blank squares. Each number is the smallest of 0, 1, 2, 3… that is not on a square one move away.
    .short = Fill each blank with the first of 0, 1, 2… that is not one move away.
grundy-hint-start = Start with the blank on { $at }. List the numbers one move away, then look for the first gap. It is not always after the largest.
grundy-hint-gap = { $same ->
    [yes] Start with { $first }: all that it reaches is known. List those numbers in order, and look for a gap.
   *[no] Start with { $first }, where all that you need is known. Take care on { $at }: list what it reaches in order, and look for a gap.
}
grundy-step = Numbers in reach of { $at }: { $seen }. The smallest missing number is { $value }.
grundy-answer = { $values }.

## sum

sum-rule-nim = In { $game }, take one or more counters.
sum-rule-heap = In { $game }, take { $amounts }.
sum-rule-piece = In { $game }, move { $piece }.
sum-rule-square = In { $game }, take a square number.
sum-question = Find the Grundy value of each game. Then give every winning move (the game, and the square or the heap that it leaves), or write “none”.
    .short = Find each game’s Grundy value. Then find every winning move, or write “none”.
    .screen = Find the Grundy value of each game. Then tick every winning move, or choose “None”.
sum-brief-move = { $game }→{ $to }
sum-brief = { $values }; { $moves-count ->
    [0] none
   *[other] { $moves }
}
sum-hint-start = Take the { $count } games one at a time, starting with A. Work back from its end, which has the value 0. A position’s value is the smallest of 0, 1, 2, 3… that is not the value of a position one move away.
sum-hint-board = In game A, the house has the value 0. Fill in its row and its column, and then the other rows in turn, until you come to { $at }.
sum-hint-heap = In game A, an empty heap has the value 0. Find the value of a heap of 1, then of 2, and so on up.
sum-line = Grundy values
sum-move = in { $game } go to { $to }
sum-hint = Find the Grundy value of each game on its own. A winning move makes their nim-sum 0: split into bundles of 1, 2, 4, 8…, the values must pair up.
sum-step-board = Filling in the table of game { $game } gives { $at } the value { $value }.
sum-step-nim = Game { $game } is a Nim heap, so its value is its size, { $value }.
sum-step-heap = In game { $game }, the heaps from 0 to { $heap } have the values { $values }. So its value is { $value }.
sum-step-total = The nim-sum of { $values } is { $total }{ $total ->
    [0] , so the position is losing.
   *[other] . A winning move makes it 0.
}
sum-step-target = Game { $game } would need the value { $target }{ $moves-count ->
    [0] , but no move gives that.
   *[other] : go to { $moves }.
}
sum-answer = Values: { $values }. Winning moves: { $moves }.

## far

far-question-moves = Does the player who must move win or lose? Give every winning move.
    .short = Your turn. Do you win or lose? Find every winning move.
far-question-phi = You may use φ ≈ 1.618034.
far-field-both = From both heaps
far-hint = { $formula ->
    [yes] The losing pair with difference n is n × φ and n × φ², both rounded down.
   *[no] List the losing pairs from (0, 0). Each starts with the smallest number not yet used, and their differences are 0, 1, 2, 3…
}
far-heaps = The heaps hold { $first } and { $second } counters.
far-hint-gap = The heaps differ by { $gap }: find the losing pair with that difference.
far-hint-ways = There are three things to try: take from both heaps, which keeps the difference; keep the { $first }; or keep the { $second }.
far-hint-partner = { $formula ->
    [yes] To find the pair that holds { $first }, divide it by φ and by φ², round up, and try each as n. Do the same for { $second }.
   *[no] Find { $first } in your list of pairs, and then { $second }.
} Can the other heap come down to its partner?
far-step-table = The first losing pairs, with the heaps in either order, are { $pairs }.
far-step-formula = In losing pair number n, the smaller heap is n × φ rounded down, and the other has n more. To find the pair that holds a heap, divide the heap by φ and by φ², round up, and try each as n.
far-step-gap = The heaps differ by { $gap }. The losing pair with that difference is { $pair }.
far-step-losing = That is this very position, so it is losing.
far-step-both = { $taken ->
    [0] It is larger than our heaps, so taking from both cannot win.
   *[other] Taking { $taken } from both heaps reaches it, and wins.
}
far-step-keep = The heap of { $kept } belongs to pair number { $number }, { $pair }. { $taken ->
    [0] The heap of { $other } is too small to reach it.
   *[other] Taking { $taken } from the heap of { $other } reaches it, and wins.
}
far-step-misere = With this ending, (0, 1) and (2, 2) are losing in place of (0, 0) and (1, 2). That changes nothing here.
far-answer = { $moves-count ->
    [0] Loses: no winning move.
   *[other] Wins, by leaving { $moves }.
}

## sprouts

sprouts-question-ending = Does the player who must move win or lose? If there is a winning move, draw one.
    .short = Your turn. Do you win or lose? Draw a winning move if there is one.
    .screen = Does the player who must move win or lose? Choose a winning move, if there is one.
sprouts-line-total = Lives in all
sprouts-line-lives = Lives left
sprouts-field = Spot { $spot }
sprouts-hint-lives = Count the line ends at each spot, and subtract from 3. A line that passes through a spot has two ends there.
sprouts-step-total = As a check: { $spots } spots start with { $start } lives. Each move uses two and adds one, so after move { $moves } there are { $total }.
sprouts-answer-lives = Spot by spot: { $lives }. That is { $total } in all.
sprouts-hint-ending = A line stays within one region. List the living spots of each region, and count the moves that each can still give. A spot that is shut in alone is wasted.
sprouts-count-lives = Write beside each spot the lives that it has left, and add them up.
    .short = Count each spot’s lives. Add them up.
    .screen = How many lives has each spot left?
sprouts-brief-lives = { $lives }; total { $total }
sprouts-hint-spot = Start with spot { $spot }.
sprouts-hint-check = To check, add up the lives. This game began with { $spots } spots of three lives each, and each of its { $moves } moves used up one life in all.
sprouts-step-ends = { $spots-count ->
    [one] Spot { $spots } has
   *[other] Spots { $spots } each have
} { $ends ->
    [one] one line end
   *[other] { $ends } line ends
}, which leaves { $lives }.
sprouts-hint-regions = { $count ->
    [one] This drawing has one region.
   *[other] This drawing has { $count } regions.
}
sprouts-hint-parity = At most { $most } moves are left. The player who must move wants that number to be { $misere ->
    [yes] even.
   *[no] odd.
} Shutting a spot in can shorten the game: would that help you, or the other player?
sprouts-step-parity = A spot has 3 lives, less one for each line end. The players take turns, so whoever faces an { $misere ->
    [yes] odd
   *[no] even
} number of moves loses.
sprouts-legend = The small numbers beside the spots are the lives left once the last lines are drawn.
sprouts-ends = { $from }–{ $to }
sprouts-ends-in = { $from }–{ $to } in { $region }
sprouts-ends-beside = { $line } { $spots-count ->
    [0] where they are alone
   *[other] in the region with { $spots }
}
sprouts-step-play = Draw { $line }. It makes spot { $new }, and it is the other player’s turn.
sprouts-step-settled = { $length ->
    [0] A move needs two lives in one region. No region has two, so no move is left.
    [one] A move needs two lives in one region: it uses them and adds one. Try each move: afterwards, no region has two. So the next move is the last.
   *[other] A move needs two lives in one region: it uses them and adds one. Wherever the next line goes, some region still has two, and the line after it leaves no region with two. So exactly { $length } moves are left.
}
sprouts-step-tries = Whatever the player to move tries, it makes spot { $new }, and there is an answer.
sprouts-step-try = After { $tries }: { $answer }
sprouts-answer-stuck = no move is left.
sprouts-answer-settled = draw { $line }, and { $length ->
    [0] no move is left.
    [one] exactly one move is left.
   *[other] exactly { $length } moves are left.
}
sprouts-answer-again = draw { $line }, and answer the next try in the same way.
sprouts-step-figure = The second figure plays one such game to its end: { $count } moves, counted from the puzzle’s drawing. Its new spots are numbered in order.
sprouts-line-between = { $same ->
    [yes] In region { $region }, a loop at spot { $from }
   *[no] In region { $region }, a line from spot { $from } to spot { $to }
}
sprouts-reply-move = A winning move
sprouts-option-none = None: the player who must move loses
sprouts-option-together = { $line } ({ $spots-count ->
    [0] parting no spots
   *[other] with { $spots } on one side, and nothing alive on the other
})
sprouts-option-apart = { $line } (parting { $one } from { $other })
sprouts-answer-ending = { $lines-count ->
    [0] The player who must move loses.
   *[other] The player who must move wins, with { $lines }.
}

## move, win-in, blunder and strip, in Chomp, Kayles and the race

game-position = The counter starts on { $position }.
game-win-in = It is your turn. { $count ->
    [one] Win with one move.
   *[other] Win in at most { $count } moves of your own, whatever the other player does.
} What is your first move?
game-blunder = The circled numbers show the moves of a game, in order. Which move threw away a win? What would have won?
    .short = Follow the circled numbers. Which move threw away a win? What would have won?
game-move-option = { $number }: { $name }
game-blunder-answer = The blunder is move { $number }. A winning move instead: { $repairs }.
game-track-instruction = Put a cross on each losing number. Then give every winning move from the counter, or write “none”.
    .short = Cross the losing numbers. Find every winning move for the counter, or write “none”.
    .screen = Put a cross on each losing number. Then tick every winning move from the counter, or choose “None”.
game-hint-start = Leave { $position } until last.
game-hint-early = These positions are losing: { $positions }. Carry on from those.
game-hint-count = { $count ->
    [0] No losing position lies ahead.
    [one] There is one losing position ahead. Can you reach it in one move?
   *[other] There are { $count } losing positions ahead. Can you reach one in a single move?
}
game-hint-quick = The losing positions that you find first give the quickest wins. To win in { $count }, leave one from which { $count ->
    [one] the other player has no choice but to lose.
    [2] every move lets you finish at once.
   *[other] every move lets you win in one move fewer.
}
game-hint-pairs = Follow the { $count } moves in order. In good play, every other one leaves a losing position. Where do two winning positions come in a row?
game-reply = after { $to } go to { $reply }
game-step-stuck = There is no move from { $positions }, so the player whose turn it is there { $misere ->
    [yes] wins.
   *[no] loses.
}
game-step-loses = The position { $position } is losing, because the other player can answer every move. Put yourself in their place: { $replies }.
game-step-likewise = In the same way, { $positions } { $positions-count ->
    [one] is
   *[other] are
} losing too.
game-step-wins = { $action }, which is losing for the other player.
game-step-slower = { $action }. That also wins, but the other player can then hold out for too long.
game-step-move = Move { $number }, from { $from } to { $to }, { $verdict ->
    [forced] starts from a losing position: nothing better was possible.
    [good] leaves a losing position: a good move.
   *[blunder] starts from a winning position and leaves another. It throws the win away.
}
game-legend = These are all the losing positions that lie ahead.
doubt-game-over = There is no move at all from { $at }, so there is nothing to find.
    .hint = Start from an earlier position.
doubt-game-first-moves = More than one first move is quick enough: { $moves }.
    .hint = The key accepts each. For a single answer, start from another position.

## Lookouts

lookouts-question = Find every wall. The crosses will guide you.
    .short = Find the walls.
why-lookouts = Explain how you found one of the walls.
lookouts-number = the { $number } on { $square }
lookouts-mark = the { $cross ->
    [yes] cross
   *[no] ring
} on { $square }
lookouts-row = the wall of the row that starts at { $start }
lookouts-column = the wall of the column that starts at { $start }
lookouts-screen = the wall that must hide the cross on { $cross } from { $watcher }
lookouts-opening = A 0 is a cross, and so is the corner. No cross may see another. In each picture, a ring is sure to be neither a cross nor a wall, and a dot is sure to be no wall. An open square gets a ring as soon as it sees a cross, and a cross as soon as it can see none.
lookouts-last-place = Last place: { $wall } is all that is left for its { $row ->
    [yes] row’s
   *[no] column’s
} wall.
lookouts-last-gap = Last place: only { $wall } is left for { $need }.
lookouts-nothing-fits = Nothing fits: { $wall } can see no cross, yet { $watcher } forbids one there, so it is a wall.
lookouts-full = Full: { $number } has all its crosses, so there is none on { $squares }.
lookouts-hungry = Hungry: { $ring } has only { $count ->
    [one] one line that can show a cross.
   *[other] { $count } lines that can show a cross, and needs them all.
}{ $crosses-count ->
    [0] {""}
    [one] {" "}So { $crosses } is a cross.
   *[other] {" "}So { $crosses } are crosses.
}{ $open-count ->
    [0] {""}
   *[other] {" "}No wall may block the view on { $open }.
}
lookouts-squeeze = Squeeze: { $need } is on { $places }, which leaves no room for a wall on { $open }.
lookouts-what-if = What if { $square } were a wall? { $crosses-count ->
    [0] Then
    [one] Then { $crosses } would be a cross, and
   *[other] Then { $crosses } would be crosses, and
} { $clash }. So it is not.
lookouts-too-many = { $watcher } would see too many crosses
lookouts-too-few = { $watcher } could not see enough crosses
lookouts-impossible = { $sees ->
    [yes] the cross on { $square } would see another
   *[no] { $square }, which cannot be a cross, would see none
}
lookouts-short-last-places = Last place: { $walls-count ->
    [one] wall
   *[other] walls
} on { $walls }.
lookouts-short-gap = A wall on { $wall } must hide { $cross } from { $from }.
lookouts-short-nothing-fits = Nothing fits { $wall }, so it is a wall.
lookouts-short-full = { $from } is full: no cross on { $squares }.
lookouts-short-hungry = { $from } is hungry{ $crosses-count ->
    [0] {""}
   *[other] : cross on { $crosses }
}{ $open-count ->
    [0] .
   *[other] ; no wall on { $open }.
}
lookouts-short-squeeze = Squeeze: a wall is on { $places }, so none is on { $open }.
lookouts-short-what-if = { $square } is no wall: if it were, { $clash }.
lookouts-no-screen = no wall could hide the cross on { $cross } from { $watcher }
lookouts-no-place = there would be no place for { $need }
lookouts-hint-last-place = Count the places that are left for { $need }.
lookouts-hint-nothing-fits = Look along the lines of { $watcher }. Is there a square that could see no cross itself?
lookouts-hint-full = Count the crosses that { $number } sees already. What does that say about its other lines?
lookouts-hint-hungry = Which lines could still show a cross to { $ring }?
lookouts-hint-squeeze = Find the places for { $need }. Which square do they all rule out?
lookouts-hint-what-if = Suppose that { $square } is a wall, and pencil in the crosses that follow.
lookouts-hint-later = Go as far as the easier rules take you. { $hint }
lookouts-hint-next = Now for the next step. { $hint }

## The architect

architect-question = The player to move, with { $piece } on { $at }, can win. Add one wall so that this player loses. It may not stand on the piece or on the house.
architect-instruction = The player to move can win. Add one wall, not on the piece or the house, so that this player loses.
    .short = Add one wall, so that the player to move loses.
architect-line = The wall is on
architect-answer = Build the wall on { $walls }.
why-architect = Explain why the player to move loses once your wall is there.
architect-hint-start = First find the crosses. From { $at }, { $count ->
    [one] just one move wins. Your wall has to spoil it,
   *[other] { $count } moves win. Your wall has to spoil them all,
} and open no new one.
architect-hint-moves = { $moves-count ->
    [0] From { $at }, find the { $count ->
        [one] winning move.
       *[other] { $count } winning moves.
    }
   *[other] From { $at }, the piece can win by going to { $moves }.
} { $on_line ->
    [yes] The wall is on one of the piece’s lines. Redo the crosses after each try.
   *[no] No wall on its own lines will do, so what it aims at must stop being a cross. Find a ring in reach of that cross, which a wall could turn into a cross.
}
architect-hint-new = { $count ->
    [0] The right wall makes no new cross on the way home.
    [one] The right wall makes one new cross on the way home.
   *[other] The right wall makes { $count } new crosses on the way home.
}
architect-step-before = As the board stands, { $at } wins by going to { $moves }.
architect-step-off-line = A wall on the piece’s own lines always leaves it a winning move. So the wall has to make a new cross, which undoes an old one.
architect-step-wall = Build on { $wall }{ $covers ->
    [yes] , which covers a cross.
   *[no] .
}
architect-step-cross = Now { $square }, which used to win by going to { $lost }, reaches no cross and becomes one.
architect-step-ring = Then { $square } reaches the cross on { $cross }, so it is a cross no longer.
architect-step-after = No cross is left in reach of { $at }, so it loses.
doubt-architect = More than one wall works: { $walls }.
    .hint = The key accepts each. For a single answer, move the piece or add a wall.
