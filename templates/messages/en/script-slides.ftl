### The words of steppers, slides and the page's frame. Scripts fill in the variables, so a message may have one selector, on a number.

## Steppers and the projector

script-step-back = Previous step
script-step-forward = Next step
script-step-count = { $number } of { $count }
script-projector = Projector mode
script-slides = Slides
script-slides-open = Show as slides
script-slides-back = Back
script-slides-forward = Forward
script-slides-full-screen = Full screen
script-slides-leave = Leave the slides
script-slides-keys = Arrows to turn · B for a blank screen · Escape to leave
script-slides-hint = Show a hint
script-slides-next-hint = Next hint
script-slides-hide-hint = Hide the hint
script-slides-solution = Show the solution
script-slides-hide-solution = Hide the solution
# One letter each, other than B.
script-slides-hint-key = H
script-slides-solution-key = S

## The page

script-scroll-sideways = Slide sideways to see it all
