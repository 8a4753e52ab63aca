### The words of exercises, practice and kept work. Scripts fill in the variables, so a message may have one selector, on a number.

## Answering

script-pen-answer = Réponse
script-pencil = Crayon
script-pen-cross = Croix au crayon
script-pen-ring = Rond au crayon
script-pen-dot = Point au crayon : case sans mur
script-pen-dot-short = Sans mur
script-answer-none = Aucun
script-answer-undo = Annuler
script-answer-redo = Rétablir
script-check = Vérifier
script-reset = Effacer
script-explain = Voir pourquoi
script-marking-help = Aide
script-marking-pencil = Le crayon sert à chercher. Ses marques grises ne comptent jamais dans ta réponse.
script-marking-dot = Un point au crayon veut dire « pas de mur ici ». Fais-le glisser sur une ligne pour pointer toutes les cases que tu n’as pas marquées. Au clavier, tape un point.
script-marking-drag = Fais glisser pour marquer toute une ligne. Au doigt, appuie d’abord un instant sans bouger. Touche une marque pour la gommer.
script-marking-keys = Au clavier, déplace-toi avec les flèches, marque avec Espace, et trace une ligne avec Maj et une flèche. X et O écrivent au crayon, Suppr gomme et Ctrl+Z annule.

## Verdicts. Small counts are in words, since a digit could be taken for a number on the figure.

script-right = C’est juste !
script-fault-wrong = Pas encore. Regarde à nouveau.
script-fault-unchosen = Choisis d’abord une réponse.
script-fault-unmarked = Marque d’abord ta réponse sur la figure. Le crayon ne compte pas.
script-fault-unmarked-or-none = Marque d’abord ta réponse sur la figure, ou choisis « Aucun ». Le crayon ne compte pas.
script-fault-none = Pas encore. Il y en a au moins un à trouver.
script-fault-just-one = Chacune de ces cases convient. N’en marque qu’une.
script-fault-missing = C’est juste pour l’instant, mais ce n’est pas fini.
script-fault-empty = Il reste quelque chose à remplir.
script-fault-extra = { $count ->
    [1] Pas encore. Une marque est fausse.
    [2] Pas encore. Deux marques sont fausses.
    [3] Pas encore. Trois marques sont fausses.
   *[other] Pas encore. Il y a { $count } marques fausses.
}
script-fault-ticks = { $count ->
    [1] Pas encore. Une réponse cochée est fausse.
    [2] Pas encore. Deux réponses cochées sont fausses.
    [3] Pas encore. Trois réponses cochées sont fausses.
   *[other] Pas encore. Tu as coché { $count } réponses fausses.
}
script-fault-numbers = { $count ->
    [1] Pas encore. Un nombre est faux.
    [2] Pas encore. Deux nombres sont faux.
    [3] Pas encore. Trois nombres sont faux.
   *[other] Pas encore. Tu as écrit { $count } nombres faux.
}

## Kept work

script-done-tick = J’ai terminé
script-done-ticked = Terminé
script-done-solved = Réussi
script-tally = Terminé : { $done } sur { $count }
script-forget = Effacer tout mon travail
script-forget-question = Tes réponses, ta progression et tes parties ne sont gardées que dans ce navigateur. Tout effacer pour laisser la place à quelqu’un d’autre ?
script-forget-yes = Oui, tout effacer
script-forget-no = Non, tout garder
script-forget-done = Tout ton travail a été effacé.
script-forget-done-page = Ton travail sur cette page a été effacé. Ce navigateur garde le travail de chaque page à part : fais de même sur les autres pages que tu as utilisées.

## The puzzle book

script-practice-daily = L’énigme du jour
script-practice-choose = Choisis une énigme
script-practice-all = Toutes les énigmes
script-practice-level = Niveau
script-practice-level-number = Niveau { $level }
script-practice-size = Plateau
script-practice-number = Énigme { $number }
script-practice-number-begun = Énigme { $number }, commencée
script-practice-number-done = Énigme { $number }, terminée
script-practice-previous = Précédente
script-practice-next = Énigme suivante
script-practice-code = On t’a donné un code ?
script-practice-open = Ouvrir
script-practice-code-unknown = Aucune énigme d’ici n’a ce code. Vérifie chaque lettre et chaque chiffre.
script-practice-link = Lien vers cette énigme
script-practice-copy = Copier
script-practice-copied = Le lien est copié.
script-practice-copy-by-hand = Le lien est sélectionné : il ne reste qu’à le copier.
script-practice-link-unknown = Ce lien ne mène à aucune énigme d’ici. Il en manque peut-être un morceau : redemande-le, ou choisis une énigme ci-dessous.
script-practice-link-newer = Ce lien vient d’une version plus récente du site. Tu peux tout de même choisir une énigme ci-dessous.
script-practice-failed = Les énigmes n’ont pas pu être chargées. Vérifie ta connexion, puis recharge la page.
