## Lists

list-none = none
list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-or-again = { $most }, or { $last }
list-ways = { $most }; or { $last }
list-clauses = { $most }; { $last }
list-sentences = { $most } { $last }
list-plus = { $most } + { $last }
number-run = { $first } to { $last }

## Games and their rules

piece-name = { $piece ->
    [rook] the rook
    [king] the king
    [maharaja] the maharaja
   *[queen] the queen
}
piece-invented = the piece
piece-invented-title = Invented piece
game-title = { $game ->
    [rook] Rook
    [king] King
    [maharaja] Maharaja
    [nim] Nim
    [takeaway] Take-away
    [square] Subtract a square
   *[queen] Queen
}{ $misere ->
    [yes] , last move loses
   *[no] {""}
}
game-own-title = { $game }{ $misere ->
    [yes] , last move loses
   *[no] {""}
}
rules-piece = { $piece ->
    [rook] Two players take turns to move the rook any number of squares left or down.
    [king] Two players take turns to move the king one square left, down, or diagonally down-left.
    [maharaja] Two players take turns to move the maharaja any number of squares left, down, or diagonally down-left; or to leap two left and one down, or one left and two down, over anything.
   *[queen] Two players take turns to move the queen any number of squares left, down, or diagonally down-left.
}
    .short = { $piece ->
        [rook] Take turns to slide the rook left or down. Slide as far as you like.
        [king] Take turns to move the king one square. Go left, down, or slanting down to the left.
        [maharaja] Take turns to move the maharaja left, down, or slanting down to the left, as far as you like. It can also jump 2 left and 1 down, or 1 left and 2 down.
       *[queen] Take turns to slide the queen. Go left, down, or slanting down to the left. Slide as far as you like.
    }
# `$ways` is made of the messages that follow. A `$reach` of 0 is no limit.
rules-invented = Two players take turns to move the piece. It may { $ways }.
    .short = Take turns to move the piece. It can { $ways }.
way-slide = slide { $reach ->
    [0] any number of squares
   *[other] up to { $reach } squares
} { $ways }
way-step = go one square { $ways }
way-left = left
way-down = down
way-diagonal = diagonally down-left
    .short = slanting down to the left
way-wide = go both left and down in one move, as long as the two distances differ by at most { $difference }{ $reach ->
    [0] {""}
   *[other] {" "}and neither is more than { $reach }
}
way-hop = hop { $step }, { $reach ->
    [0] as many times as you like
   *[other] up to { $reach } times
} in the same move
way-leap = leap { $steps }, over anything
step-left = { $left } left
step-down = { $down } down
step-both = { $left } left and { $down } down
rules-walls = Hatched squares are walls: a piece may not land on one or slide across it.
    .short = Striped squares are walls. They block the way.
rules-missing = A gap, blank or grey, is where the board has no square: a piece may not land on one or slide across it.
    .short = A gap in the board blocks the way.
rules-pinch = A piece may pass between two obstacles that touch only at a corner.
    .short = You can squeeze between two corners.
rules-hops = A hop passes over anything, but must land on a free square. If it cannot, the move goes no further.
    .short = A hop goes over anything, but must land on a free square.
rules-lanes = The squares that the piece reaches by going both left and down form diagonal lanes, side by side. An obstacle blocks only the rest of its own lane.
    .short = Slanting moves run in lanes, side by side. A wall only blocks its own lane.
rules-nim = Two players take turns to take one or more counters from one heap.
    .short = Take turns. Pick one heap, and take one or more counters from it.
rules-takeaway = Two players take turns to take { $amounts } from the heap.
    .short = Take turns to take away { $amounts }.
rules-square = Two players take turns to subtract a square number: 1, 4, 9, 16…
    .short = Take turns to take away 1, 4, 9, 16 or another square number.
rules-sum = Several games are played at once. A turn is one move in just one of them. A position’s Grundy value is the first of 0, 1, 2… that is not the value of a position one move away.
    .short = There are several games. On your turn, move in just one.
rules-sprouts = Two players take turns to join two spots, or a spot to itself, without crossing a line, and put a new spot on the new line. No spot may have more than three line ends.
    .short = Take turns to join two spots, or a spot to itself. Put a new spot on your line. Lines must not cross. A spot can have only three line ends.
rules-ending = { $misere ->
    [yes] Whoever cannot move wins.
   *[no] Whoever cannot move loses.
}
    .short = { $misere ->
        [yes] If you cannot move, you win.
       *[no] If you cannot move, you lose.
    }
rules-zero = { $misere ->
    [yes] Whoever reaches 0 loses.
   *[no] Whoever reaches 0 wins.
}
    .short = { $misere ->
        [yes] If you get to 0, you lose.
       *[no] Get to 0 to win.
    }
rules-home = { $misere ->
    [yes] Whoever cannot move wins, so keep out of the house.
   *[no] Whoever cannot move loses, so reach the house to win.
}
    .short = { $misere ->
        [yes] If you cannot move, you win. So keep out of the house!
       *[no] Get to the house to win.
    }
rules-dead-ends = A square with no move is a dead end{ $squares-count ->
    [0] {""}
   *[other] , such as { $squares }
}: whoever puts the piece on one { $misere ->
    [yes] loses.
   *[no] wins.
}
    .short = { $misere ->
        [yes] So keep away from squares with no way out
       *[no] To win, get to any square with no way out
    }{ $squares-count ->
        [0] .
       *[other] , like { $squares }.
    }
rules-last-counter = { $misere ->
    [yes] Whoever takes the last counter loses.
   *[no] Whoever takes the last counter wins.
}
    .short = { $misere ->
        [yes] If you take the last counter, you lose.
       *[no] Take the last counter to win.
    }
rules-two-heaps = Two players take turns to take any number of counters from one heap, or the same number from both.
    .short = Take turns. Take any number from one heap, or the same number from both.
rules-lives = A spot has three lives, and each line end on it uses one.
rules-which-piece = Play with { $piece }.
rules-before = Before
rules-after = After
rules-topic = { $topic ->
    [strip] On a strip.
    [nim] In Nim.
    [two-heaps] With two heaps.
    [sum] In a sum.
    [sprouts] In Sprouts.
   *[board] On a board.
}
rules-topic-lookouts = In Lookouts.
rules-lookouts = Each row and each column has exactly one wall. Walls never touch, even at a corner. Each open square looks left, down and diagonally down-left, as far as a wall. If it sees no cross, it gets a cross; otherwise it does not. A number is never a wall, and counts the crosses that its square sees, so a 0 is a cross.
    .short = Put one wall in each row and each column. Walls never touch, even at a corner. A square looks left, down and down-left, up to a wall. If it sees no cross, it is a cross. A number is never a wall. It counts the crosses that it sees, so a 0 is a cross.
rules-start-lookouts = Start with the zeros, and put a dot where no wall can go. You never need to guess.
    .short = Start with the zeros. Put a dot where no wall can go.
rules-topic-game = { $game }.
rules-outcomes = A position is losing if the player who must move can be beaten, whatever they try. A winning move puts the other player there.
    .short = Some places are losing: start your turn there, and a clever player will beat you. A winning move puts the other player there.
rules-marks = Losing gets a cross, and winning a ring.
    .short = Losing gets a cross. Winning gets a ring.
rules-start-board = Start at the house, and work outwards: a square that can reach a cross gets a ring, and one that cannot gets a cross.
rules-start-dead-ends = Mark the dead ends first, and work outwards: a square that can reach a cross gets a ring, and one whose moves all reach rings gets a cross.
rules-start-strip = Each number of a strip is a heap: start at 0 and work upwards.
rules-secret = Two players take turns to take counters from a heap.
    .short = Take turns to take counters from a heap.
rules-start-nim = In Nim, start by splitting each heap into bundles of 1, 2, 4, 8…
rules-start-two-heaps = With two heaps, start from the losing pairs of heaps, the first of which is (0, 0).
rules-names = { $notation ->
    [chess] A square is named by its column, then its row, as in { $example }.
    [heaps] A square is named by its column, then its row, counted from 0, as in { $example }.
   *[coordinates] A square is named by its column, then its row, as in { $example }.
}
    .short = The piece in the picture is on { $example }: across first, then up.
outcome-word = { $losing ->
    [yes] loses
   *[no] wins
}
parity = { $odd ->
    [yes] odd
   *[no] even
}
sprouts-over = the end of the game
sprouts-start = The game starts with { $spots ->
    [one] one spot
   *[other] { $spots } spots
}.
sprouts-move = Move { $number } joins spot { $from } to { $same ->
    [yes] itself
   *[no] spot { $to }
}, and makes spot { $new }.
sprouts-region = { $spots-count ->
    [0] Region { $region } has no living spot.
    [one] Region { $region } has one living spot, { $spots }.
   *[other] Region { $region } has the living spots { $spots }.
}
round-frame = { $crosses-count ->
    [0] Round { $round }: a square with no move is winning, and gets a ring.
    [one] Round { $round }: a cross on { $crosses }, then a ring on every square that sees it.
   *[other] Round { $round }: crosses on { $crosses }, then a ring on every square that sees one.
}

## Chomp

chomp-title = Chomp
chomp-rules = Two players take turns to bite a square of the chocolate, and eat it with every square above it, to its right, or both. The bottom-left square is poisoned, and may not be taken.
    .short = Take turns to pick a square of chocolate. Eat it, and all that is above it and to its right. Never pick the poison.
chomp-goal = { $misere ->
    [yes] Whoever is left with only the poison wins.
   *[no] Whoever is left with only the poison loses.
}
    .short = { $misere ->
        [yes] If only the poison is left for you, you win.
       *[no] If only the poison is left for you, you lose.
    }
chomp-naming = A bar is named by the lengths of its rows, from the bottom, as in { $bar }.
    .short = { $bar } means rows of those lengths, from the bottom.
chomp-move-naming = Name a move by the square bitten, column first, as in { $square }.
    .short = Name a bite by its square, like { $square }: across first, then up.
chomp-method = Start with the smallest bars, and keep a list of the losing ones. A bar is losing if it has a bite, and no bite leaves a bar on your list.
chomp-prompt = Pick a square to bite.
chomp-action = Biting { $square } leaves { $bar }
chomp-chocolate = chocolate
chomp-poison = poison
chomp-eaten = eaten

## The race

race-title = The race
race-rules = Two players take turns to add to the total, and move the counter on to it. Nobody may go past the target.
    .short = Take turns to move the counter on. Never go past the flag.
race-particulars = Add { $amounts }. The target is { $target }.
race-goal = { $misere ->
    [yes] Whoever reaches the target loses.
   *[no] Whoever reaches the target wins.
}
    .short = { $misere ->
        [yes] If you land on the flag, you lose.
       *[no] Land on the flag to win.
    }
race-move-naming = Name a move by the number that it reaches.
    .short = For a move, write the number that you land on.
race-method = Start at the target, and work backwards: a number that can reach a cross gets a ring, and one whose moves all reach rings gets a cross.
race-prompt = Pick the number to go to.
race-action = Adding { $amount } makes { $total }
race-ahead = ahead
race-target = the target
race-here = the counter
race-passed = passed

## Kayles

kayles-title = Kayles
kayles-rules = Two players take turns to knock down pins. Pins that fall together must stand side by side, with no gap. A move may split a row in two.
    .short = Take turns to knock down pins. They must be next to each other.
kayles-particulars = Knock down pins, { $amounts } at a time.
kayles-goal = { $misere ->
    [yes] Whoever knocks down the last pin loses.
   *[no] Whoever knocks down the last pin wins.
}
    .short = { $misere ->
        [yes] If you knock down the last pin, you lose.
       *[no] Knock down the last pin to win.
    }
kayles-naming = A position is named by the lengths of its rows, shortest first, as in { $rows }.
    .short = { $rows } means rows of those lengths.
kayles-move-naming = Name a move by the numbers of its pins.
    .short = For a move, write the numbers of the pins.
kayles-method = Only the lengths of the rows matter. Start with the fewest pins, and keep a list of the losing positions. A position is losing if it has a move, and no move leaves one on your list.
kayles-prompt = Pick the pins to knock down, then confirm.
kayles-pins = { $one ->
    [yes] pin { $first }
   *[no] pins { $first }–{ $last }
}
kayles-action = Knocking down { $pins } leaves { $rows }
kayles-standing = standing
kayles-fallen = knocked down

## Facts and tables in lessons

fact-outcome = { $position } { $losing ->
    [yes] loses
   *[no] wins
}
fact-move = from { $from } go to { $to }
pairs-number = Pair n
pairs-lower = Smaller heap
pairs-upper = Larger heap
pairs-difference = Difference
pairs-lower-exact = n × φ
pairs-upper-exact = n × φ²
pairs-numeral = as a Fibonacci numeral
array-row = Row { $number }
array-column = Column { $number }
decimal = { $whole }.{ $fraction }

## What a figure shows, for those who cannot see it

alt-board = A board, { $width } squares wide and { $height } high.
alt-tile = The squares of a board from { $first } to { $last }.
alt-walls = Walls on { $squares }.
alt-missing = It has no square at { $squares }.
alt-piece = On { $square } stands { $piece }.
alt-lit = Highlighted: { $squares }.
alt-crosses = Crosses on { $squares }.
alt-rings = Rings on { $squares }.
alt-rings-elsewhere = Rings everywhere else.
alt-framed = Framed: { $squares }.
alt-arrow = from { $from } to { $to }
alt-arrows = Arrows { $arrows }.
alt-path = A game goes through { $squares }.
alt-number-on = { $number } on { $square }
alt-numbers = Numbers: { $numbers }.
alt-dots = Dots, for no wall: { $squares }.
alt-strip = A strip of the numbers from 0 to { $most }.
alt-heaps = Counters in heaps of { $heaps }.
alt-covered = One more heap is covered.
alt-bundles = Heaps in bundles: { $sums }. Sizes with an odd number of bundles: { $odd }.
alt-tree = A tree of moves.
alt-game = { $game }: the position { $position }.
alt-numbered = It is numbered from { $first } to { $last }.
alt-gallery = The losing positions { $positions }.
alt-node = { $name } { $losing ->
    [yes] loses
   *[no] wins
}{ $moves-count ->
    [0] .
   *[other] , and leads to { $moves }.
}
alt-plot = The { $count } losing positions of a board { $width } wide and { $height } high, as dots, starting with { $first }.
alt-plot-value = The { $count } positions of value { $value } on a board { $width } wide and { $height } high, as dots, starting with { $first }.
alt-shades = The Grundy values of a board { $width } wide and { $height } high, as shades that grow darker up to { $largest }. The zeros are marked.
alt-word = The letters for the numbers from 1 to { $length }: { $letters }.
alt-golden-lines = Two lines from the corner have the slopes φ and 1/φ.
alt-plot-play = The position { $from } is marked, with its winning moves: { $moves }.
alt-sprouts = A game of Sprouts.
alt-lives = The lives of the spots, in order: { $lives }.
legend-lit = marked
legend-ring = winning
legend-cross = losing
legend-wall = wall
legend-blank = to fill in
legend-framed = the answer
