### The words of exercises, practice and kept work. Scripts fill in the variables, so a message may have one selector, on a number.

## Exercises

script-pen-cross = Cross
script-pen-ring = Ring, as a note
script-check = Check
script-reset = Clear
script-explain = See why
script-right = That’s right!
script-fault-wrong = Not yet. Have another look.
script-fault-unchosen = Choose an answer first.
script-fault-unmarked = Mark your answer on the figure first.
script-fault-extra = Not yet. Marks to think about again: { $count }.
script-fault-missing = Right so far, but there is more to mark.
script-fault-numbers = Not yet. Numbers to think about again: { $count }.
script-fault-empty = There is still something to fill in.
