## The site

# The name of this language, in this language.
language-name = Français
site-title = Leçons
site-skip = Aller au contenu
site-menu = Menu principal
site-turn = Pages précédente et suivante
site-previous = Précédent
site-next = Suivant
site-lesson = Leçon { $number }
site-contents = Sur cette page
site-back = Revenir à l’appel de note { $number }
not-found-title = Page introuvable
not-found-text = Il n’y a pas de page à cette adresse.
not-found-home = Aller à l’accueil
detail-label = { $key ->
    [ages] Âge
    [duration] Durée
   *[materials] Matériel
}
# The words of a link that has none of its own, which stands within a sentence.
exercise-link = { $number ->
    [0] exercice
   *[other] exercice { $number }
}
figure-link = { $number ->
    [0] figure
   *[other] figure { $number }
}
handout-sheet = Fiche (PDF)
handout-key = Corrigé (PDF)
handout-hints = Indices (PDF)
handout-marks = Carnet de notes (CSV)
handout-homework = Répondre à l’écran
handout-package = Devoir pour une plateforme (SCORM)
handout-workbook = Carnet de notes (Excel)
handout-kit = Matériel (PDF)
handout-studio = Créer votre version
handout-book-title = Le livre complet
handout-book = Livre (PDF)
practice-no-script = Ces énigmes nécessitent JavaScript.
no-studio = Cette copie du site ne peut pas créer de nouvelles fiches.

## Les premiers pas dans l’entraînement

start-title = Commence ici
start-about = Tu n’as jamais joué ? Apprends le jeu sur sept tout petits plateaux.
start-question = { $step ->
    [move] La dame glisse vers la gauche, vers le bas ou en diagonale entre les deux, aussi loin qu’elle veut. Touche une case où elle peut aller.
    [reach] Elle ne va jamais en haut ni à droite. Touche maintenant toutes les cases qu’elle atteint en un coup.
    [win] Deux joueurs la déplacent chacun à son tour. Qui l’amène à la maison gagne. À toi : gagne tout de suite !
    [cross] Depuis un rond, on gagne aussitôt. Deux cases ne mènent pas à la maison, et qui part de là perd. Mets une croix sur chacune.
    [trap] Qui doit jouer depuis une croix perd. À toi : touche une croix que la dame peut atteindre, et ton adversaire est piégé.
    [map] La maison est une croix. Toute case qui n’atteint aucune croix en est une aussi. Ce sont les cases perdantes : trouve-les toutes.
   *[wall] La dame ne peut ni s’arrêter sur un mur, ni le traverser. Cela change les croix. Trouve-les toutes, en commençant par la maison.
}
start-hint = { $step ->
    [move] Les flèches du petit dessin montrent ses trois directions. Toute case sur l’une d’elles convient. Appuie ensuite sur Vérifier.
    [reach] Regarde à sa gauche, puis sous elle, puis le long de la diagonale entre les deux.
    [win] Elle glisse aussi loin qu’elle veut. Suis sa diagonale jusqu’au bout.
    [cross] Cherche les cases qui n’ont pas encore de marque.
    [trap] Suis sa ligne vers la gauche, et sa diagonale. Chacune mène à une croix.
    [map] Touche la maison. Sa ligne, sa colonne et sa diagonale y mènent, et n’ont donc pas d’autre croix. Quelles cases reste-t-il ?
   *[wall] Le mur cache la maison à la diagonale. Quelles cases n’atteignent plus aucune croix ?
}
start-answer = { $squares }.
start-why = { $step ->
    [move] Toute case de sa ligne, de sa colonne ou de sa diagonale convient, pourvu qu’elle la rapproche de la maison.
    [reach] Elle a deux cases à sa gauche, une en dessous et une sur sa diagonale.
    [win] La maison est au bout de sa diagonale, et rien ne barre le chemin.
    [cross] Depuis ces deux cases, tous les coups mènent à un rond. L’adversaire va alors droit à la maison.
    [trap] Depuis une croix, tous les coups mènent à une case sans croix. Tu peux alors revenir sur une croix, et la dernière est la maison.
    [map] Aucune de ces cases n’en atteint une autre. Toutes les autres cases atteignent l’une d’elles.
   *[wall] Le mur cache la maison à la diagonale. La case en haut à droite n’atteint plus aucune croix : elle en devient donc une.
}
