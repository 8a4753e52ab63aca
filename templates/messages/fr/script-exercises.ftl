### The words of exercises, practice and kept work. Scripts fill in the variables, so a message may have one selector, on a number.

## Answering

script-pen-answer = Réponse
script-pen-cross = Croix au crayon
script-pen-ring = Rond au crayon
script-pen-dot = Point au crayon : case sans mur
script-pen-dot-short = Sans mur
script-answer-none = Aucun
# What may be typed in a box for 0, in small letters. Work follows a reader to another language, so keep "none" and "aucun".
script-answer-none-words = aucun, aucune, rien, non, zéro, zero, -, none
script-answer-or = ou
script-answer-undo = Annuler
script-answer-redo = Rétablir
script-check = Vérifier
script-reset = Effacer
script-explain = Voir pourquoi
script-marking-help = Aide
script-marking-piece = Touche une case pour la marquer, ou fais-y glisser la pièce. Sa propre case n’est jamais marquée.
script-marking-pencil = Les crayons servent à chercher. Leurs marques grises ne comptent jamais dans ta réponse.
script-marking-dot = Un point au crayon veut dire « pas de mur ici ». Fais-le glisser sur une ligne pour pointer toutes les cases que tu n’as pas marquées. Au clavier, tape un point.
script-marking-drag = Fais glisser pour marquer toute une ligne. Au doigt, appuie d’abord un instant sans bouger. Touche une marque pour la gommer.
script-marking-keys = Au clavier, déplace-toi avec les flèches, marque avec Espace, et trace une ligne avec Maj et une flèche. X et O écrivent au crayon, Suppr gomme et Ctrl+Z annule.

## Verdicts. Small counts are in words, since a digit could be taken for a number on the figure.

script-right = C’est juste !
script-right-part = Garde cette partie. Seul le reste est à revoir.
script-fault-wrong = Pas encore. Regarde à nouveau.
script-fault-unchosen = Choisis d’abord une réponse.
script-fault-unmarked = Marque d’abord ta réponse sur la figure.
script-fault-unmarked-or-none = Marque d’abord ta réponse sur la figure, ou choisis « Aucun ».
script-fault-only-pencil = Marque d’abord ta réponse sur la figure : choisis « Réponse », puis touche une case. Le crayon ne compte pas.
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
script-done-earlier = Déjà réussi une fois
script-tally = Terminé : { $done } sur { $count }
script-forget = Effacer tout mon travail
script-forget-question = Tes réponses, ta progression et tes parties ne sont gardées que dans ce navigateur. Tout effacer pour laisser la place à quelqu’un d’autre ?
script-forget-question-not-kept = Effacer le travail de cette page pour laisser la place à quelqu’un d’autre ?
script-forget-yes = Oui, tout effacer
script-forget-no = Non, tout garder
script-forget-done = Tout ton travail a été effacé.
script-forget-done-page = Ton travail sur cette page a été effacé. Ce navigateur garde le travail de chaque page à part : fais de même sur les autres pages que tu as utilisées.

## Work that is saved, and brought back

script-saving = Enregistrer ou récupérer mon travail
script-saving-kept = Ton travail est gardé dans ce navigateur. Enregistre-le pour l’emporter ailleurs, ou au cas où le navigateur l’effacerait.
script-saving-not-kept = Ce navigateur ne peut pas garder ton travail. Enregistre-le dans un fichier avant de quitter cette page.
script-saving-file = Enregistrer dans un fichier
# The file's name, before its date.
script-saving-file-name = mon-travail
script-saving-file-done = Cherche { $file } dans tes téléchargements.
script-saving-link = Enregistrer dans un lien
script-saving-link-label = Lien vers ton travail
script-saving-link-whole = Le lien contient ton travail tel qu’il est maintenant. Envoie-le-toi.
script-saving-link-brief = Il y en a trop pour un lien : celui-ci ne contient que ce que tu as terminé. Un fichier contient aussi tes marques et tes parties.
script-saving-link-too-long = Il y en a trop pour un lien. Enregistre plutôt un fichier.
script-saving-nothing = Il n’y a pas encore de travail à enregistrer.
script-saving-open-file = Récupérer depuis un fichier
script-saving-paste = Ou colle un lien vers ton travail
script-saving-bring = Le récupérer
script-saving-offer = Ce lien contient du travail enregistré. Si c’est le tien, ajoute-le à celui de ce navigateur. Le travail plus récent reste tel quel.
script-saving-decline = Pas maintenant
script-saving-merged = Ton travail est revenu. Ce qui était plus récent ici est resté.
script-saving-merged-nothing = Tout ce travail est déjà ici, ou ce qui est ici est plus récent.
script-saving-merged-not-kept = Ton travail est revenu, mais sur cette page seulement, car ce navigateur ne peut pas le garder. Enregistre-le de nouveau avant de partir.
script-saving-file-damaged = Ce fichier est abîmé : rien n’a changé. Essaie une autre copie, ou enregistre-le de nouveau.
script-saving-file-foreign = Ce fichier ne contient pas de travail pour ces pages : rien n’a changé. Choisis-en un fait avec « Enregistrer dans un fichier ».
script-saving-link-damaged = Ce lien est abîmé : rien n’a changé. Il en manque peut-être un morceau : recopie-le en entier.
script-saving-link-foreign = Ce lien ne contient pas de travail pour ces pages : rien n’a changé. Prends-en un fait avec « Enregistrer dans un lien ».
script-saving-newer = Ce travail vient d’une version plus récente du site : rien n’a changé. Ouvre-le là où tu l’as enregistré.

## The puzzle book

script-practice-start-go = Jouer
script-practice-start-resume = Continuer
script-practice-suggested = À essayer maintenant
script-practice-step = Étape { $number } sur { $count }
script-practice-next-step = Étape suivante
script-practice-after-start = Essaie une vraie énigme
script-practice-rules = Règles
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
script-link-copy = Copier
script-link-copied = Le lien est copié.
script-link-copy-by-hand = Le lien est sélectionné : il ne reste qu’à le copier.
script-practice-link-unknown = Ce lien ne mène à aucune énigme d’ici. Il en manque peut-être un morceau : redemande-le, ou choisis une énigme ci-dessous.
script-practice-link-newer = Ce lien vient d’une version plus récente du site. Tu peux tout de même choisir une énigme ci-dessous.
script-practice-failed = Les énigmes n’ont pas pu être chargées. Vérifie ta connexion, puis recharge la page.
