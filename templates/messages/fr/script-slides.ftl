### The words of steppers, slides and the page's frame. Scripts fill in the variables, so a message may have one selector, on a number.

## Steppers and the projector

script-step-back = Étape précédente
script-step-forward = Étape suivante
script-step-count = { $number } sur { $count }
script-projector = Mode projection
script-slides = Diaporama
script-slides-open = Afficher en diaporama
script-slides-back = Reculer
script-slides-forward = Avancer
script-slides-full-screen = Plein écran
script-slides-leave = Quitter le diaporama
script-slides-keys = Flèches pour avancer · B pour un écran noir · Échap pour quitter
script-slides-hint = Montrer un indice
script-slides-next-hint = Indice suivant
script-slides-hide-hint = Cacher l’indice
script-slides-solution = Montrer la solution
script-slides-hide-solution = Cacher la solution
# One letter each, other than B.
script-slides-hint-key = I
script-slides-solution-key = S

## The page

script-scroll-sideways = Fais glisser pour tout voir
