### The words of steppers, slides and the page's frame. Scripts fill in the variables, so a message may have one selector, on a number.

## Steppers and the projector

script-step-back = Previous step
script-step-forward = Next step
script-step-count = { $number } of { $count }
script-projector = Projector mode
script-projector-back = Previous figure or exercise
script-projector-forward = Next figure or exercise
script-projector-leave = Leave projector mode
script-projector-keys = Left and right arrows to step, Escape to leave
