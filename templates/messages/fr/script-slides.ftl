### The words of steppers, slides and the page's frame. Scripts fill in the variables, so a message may have one selector, on a number.

## Steppers and the projector

script-step-back = Étape précédente
script-step-forward = Étape suivante
script-step-count = { $number } sur { $count }
script-projector = Mode projection
script-projector-back = Figure ou exercice précédent
script-projector-forward = Figure ou exercice suivant
script-projector-leave = Quitter le mode projection
script-projector-keys = Flèches gauche et droite pour avancer pas à pas, Échap pour quitter
