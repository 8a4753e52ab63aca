### The words of exercises, practice and kept work. Scripts fill in the variables, so a message may have one selector, on a number.

## Exercises

script-pen-cross = Croix
script-pen-ring = Rond, pour t’aider
script-check = Vérifier
script-reset = Effacer
script-explain = Voir pourquoi
script-right = C’est juste !
script-fault-wrong = Pas encore. Regarde à nouveau.
script-fault-unchosen = Choisis d’abord une réponse.
script-fault-unmarked = Marque d’abord ta réponse sur la figure.
script-fault-extra = Pas encore. Marques à revoir : { $count }.
script-fault-missing = C’est juste pour l’instant, mais ce n’est pas fini.
script-fault-numbers = Pas encore. Nombres à revoir : { $count }.
script-fault-empty = Il reste quelque chose à remplir.
