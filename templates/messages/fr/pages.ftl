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
