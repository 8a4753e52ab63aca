## The site

# The name of this language, in this language.
language-name = Français
site-title = Leçons
site-skip = Aller au contenu
site-menu = Menu principal
site-turn = Pages précédente et suivante
site-previous = Précédent
site-next = Suivant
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
note-label = { $kind ->
    [tip] Astuce
    [important] Important
    [warning] Attention
    [caution] Prudence
    [definition] Définition
    [theorem] Théorème
    [proof] Démonstration
    [hint] Indice
    [solution] Solution
    [teacher] Pour l’enseignant
   *[note] Remarque
}
exercise-label = { $number ->
    [0] Exercice
   *[other] Exercice { $number }
}
figure-label = { $number ->
    [0] Figure
   *[other] Figure { $number }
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
hint-label = { $count ->
    [one] Indice
   *[other] Indice { $number }
}
handout-sheet = Fiche (PDF)
handout-key = Corrigé (PDF)
handout-hints = Indices (PDF)
handout-studio = Créer votre version
handout-book-title = Le livre complet
handout-book = Livre (PDF)
practice-no-script = Ces énigmes ont besoin de JavaScript.
no-studio = Cette version du site a été générée sans l’outil de création de fiches.
no-studio-how = La personne qui gère le site peut l’ajouter : il lui suffit de saisir ces lignes dans le dossier du programme, puis de générer à nouveau le site.
image-without-words = Illustration

## Sheets

sheet-title = { $queen ->
    [yes] Coincer la dame
   *[no] Jeux et énigmes
}
sheet-name = Nom
sheet-date = Date
sheet-working = Brouillon
sheet-version = Version { $letter }
sheet-number = N° { $number }
sheet-spare = Réserve { $number }
rules-title = { $board ->
    [yes] Les règles
   *[no] À retenir
}
blank-board = Un plateau pour jouer
key-title = Corrigé
key-seed = Graine : { $seed }

## The book

book-title = Un livre d’énigmes
book-contents = Sommaire
book-hints = Indices
book-solutions = Solutions
book-level = Niveau { $level }
book-example = Un exemple résolu
# Each of the next three is followed by a page number.
book-page = p.
book-hint-on = Indice p.
book-solution-on = Solution p.
book-edition = { $edition ->
    [pupil] Édition de l’élève.
   *[teacher] Édition de l’enseignant, avec les solutions.
}
book-permission = Vous pouvez photocopier toutes les pages de ce livre pour votre classe.
book-puzzles-note = Chaque énigme a été vérifiée par un programme, qui en a aussi fixé le niveau. La graine de ce livre est « { $seed } ».
