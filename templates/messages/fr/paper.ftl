### Modifiez le texte après chaque `=`. Gardez le nom qui le précède, et tout ce qui est entre { accolades } ou [crochets].
### Un `.short` est la version pour les jeunes lecteurs. Vous pouvez supprimer les messages que vous ne modifiez pas.

## Labels, on paper and on a site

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
hint-label = { $count ->
    [one] Indice
   *[other] Indice { $number }
}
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
key-record = Le relevé de ce lot, qui permet à wythoff d’en réimprimer chaque fiche
sheet-total = Total
table-sheet = Fiche
table-class = Classe
table-level = Niveau
table-reasons = Justifications
file-sheets = Fiches
file-new-sheets = Nouvelles fiches
file-volume = { $file }, volume { $volume }
file-answers = Réponses
file-marks = Notes
file-answer = Réponse
key-answer = Réponse :
key-no-answer = Il n’y a pas de réponse type.
hint-strip = Indice
marks-heading = Barème sur { $total }
marks-for = { $count ->
    [one] Question { $first }, sur { $marks }.
    [2] Questions { $first } et { $last }, chacune sur { $marks }.
   *[other] Questions { $first } à { $last }, chacune sur { $marks }.
}
marks-whole = La réponse ne rapporte son point que si elle est entièrement juste.
marks-reason = Compter { $reason } pour une justification conforme à la réponse type, et { $rest } pour l’énigme.
marks-written = { $marks ->
    [one] Accorder le point pour l’idée principale de la réponse type.
   *[other] Répartir les points entre les étapes de la réponse type. Une conclusion juste sans justification vaut 1.
}
mark-book-question = Q{ $number }{ $marks ->
    [0] {""}
   *[other] {" "}(/{ $marks })
}
mark-book-total = Total{ $marks ->
    [0] {""}
   *[other] {" "}(/{ $marks })
}
mark-book-percent = Pourcentage
mark-book-average = Moyenne
mark-book-range = Cette question est sur { $marks }.

## Devoirs

homework-scan = Répondre à l’écran
homework-qr = Un code QR qui ouvre cette fiche à l’écran
homework-link = Lien
homework-question = Question { $number }
homework-no-script = Ce devoir a besoin de JavaScript. Si tu vois un aperçu du fichier, ouvre-le plutôt dans un navigateur.
file-homework = Devoir
file-homework-package = Devoir SCORM
file-homework-list = Liste du devoir

## Le devoir, une fois corrigé

file-feedback = Retours aux élèves
file-report = Rapport
mark-book-reason = Q{ $number } justification (/{ $marks })
mark-book-text = Q{ $number } : réponse rédigée
grade-right = Juste
grade-partly = En partie juste
grade-wrong = Faux
grade-blank = Sans réponse
feedback-score = { $marks }/{ $most }{ $open ->
    [0] {""}
   *[other] {" "}+ ……/{ $open }
}
feedback-verdict = { $grade } : { $score }
feedback-to-mark = { $marks ->
    [0] À lire par ton professeur
   *[other] Note de ton professeur : ……/{ $marks }
}
feedback-given = Tu as répondu : { $items }.
feedback-none = aucun
feedback-field = { $field } → { $number }
feedback-no-number = { $field } → ?
feedback-legend = Chaque figure montre la solution. Un cadre épais est une case que tu as choisie ; il est barré si elle est fausse.
report-title = { $title } : rapport sur la classe
report-handed-in = { $count ->
    [one] { $count } élève a rendu son travail.
   *[other] { $count } élèves ont rendu leur travail.
}
report-missing = Il manque encore : { $names }.
numbered-name = { $name } (n° { $number })
report-receipts = Reçus à vérifier
report-receipt = À noter : { $warning }.
report-questions = Réussite par question
report-column = Question
report-question = { $number }. { $title }
report-written-question = Question rédigée
report-squares = Erreurs les plus fréquentes : { $squares }.
report-squares-apart = Les élèves avaient des énigmes différentes. Ces cases ont posé problème sur plusieurs d’entre elles : { $squares }.
report-square = { $name } { $count ->
    [one] pour { $count } élève
   *[other] pour { $count } élèves
}
report-figure = La solution d’une énigme donnée à { $count } élèves. Un nombre cerclé indique combien se sont trompés sur cette case.
report-model = Réponse type
report-model-reason = La question était : { $question } Réponse type : { $answer }

## Un mot secret

secret-title = Mot secret
secret-instruction = Recopie les lettres de tes réponses, énigme après énigme. Sur une figure, lis ligne par ligne en partant du haut, de gauche à droite. Certaines réponses n’ont pas de lettre. Si tout est juste, un mot apparaît.
secret-or = Lettre pour
secret-choices = Lettres pour « { $label } » :
secret-part = { $crosses ->
    [yes] Prends seulement les lettres de tes croix.
   *[no] Prends seulement la lettre de ton coup gagnant.
}
secret-digit = { $kind ->
    [grundy] Pour ta lettre, additionne les valeurs que tu as écrites et garde le dernier chiffre :
    [sprouts] Pour ta lettre, garde le dernier chiffre du total :
   *[other] Pour ta lettre, garde le dernier chiffre de ta réponse :
}
secret-digit-of-moves = Pour ta lettre, additionne les jetons que prennent tous les coups gagnants, et garde le dernier chiffre. { $kind ->
    [far] Pour un coup dans les deux tas, ne compte qu’un tas. Si aucun coup ne gagne, prends 0 :
   *[other] Si aucun coup ne gagne, prends 0 :
}
secret-alt = Lettres : { $letters }.
secret-for = { $sheets-count ->
    [0] Le mot secret est { $word }.
   *[other] Le mot secret est { $word } pour { $sheets }.
}

## The kit

kit-title = Un plateau pour jouer, { $width } × { $height }
kit-part = { $count ->
    [one] À imprimer en recto seul, à 100 %.
   *[other] Morceau { $number } sur { $count }. À imprimer en recto seul, à 100 %. Coupez le long du cadre entre deux morceaux, alignez les repères et collez.
}
kit-start = Un joueur pose la pièce sur la case de son choix. L’autre décide qui commence.
kit-cut-outs = Pièces à découper
kit-cut-outs-about = Pose une croix là où tu n’aimerais pas que ce soit ton tour, et un rond là où tu sais comment gagner.
kit-record = Relevé des parties
kit-game = Partie
kit-first = Premier joueur
kit-second = Second joueur
kit-from = Départ
kit-winner = Gagnant
kit-noticed = Ce que nous avons remarqué
kit-tournament = Tournoi
kit-group = Tournoi : poule { $letter }
kit-tournament-about = Sur ta ligne, écris 1 sous chaque joueur que tu as battu, et 0 sous chacun de ceux qui t’ont battu. Dans chaque rencontre, le premier joueur commence.
kit-wins = Victoires
kit-round = Ronde

## The book

book-title = Un livre d’énigmes
book-own-title = Les Guetteurs de la dame
book-own-subtitle = Des murs à retrouver, et autres énigmes de pure déduction
book-author = Le projet wythoff
book-blurb = Une dame glisse vers son coin, et qui l’amène à la maison gagne. De ce jeu et de ses cousins naissent des énigmes sans hasard, où il n’y a rien à savoir d’avance. Un crayon suffit.
book-blurb-count = Ce livre contient { $count ->
    [one] une énigme,
   *[other] { $count } énigmes,
} { $edition ->
    [pupil] avec des indices à la fin.
   *[teacher] avec des indices et les solutions à la fin.
}
book-website = Le site de ce livre est { $address }
book-play = Des plateaux pour jouer
book-play-rules = Un joueur pose une pièce de monnaie sur une case, et l’autre choisit qui commence. À tour de rôle, on la fait glisser vers la gauche, vers le bas ou en diagonale entre les deux. Qui arrive à la maison gagne. Hachure d’abord quelques murs, et c’est un nouveau jeu.
book-part-training = À l’entraînement
book-part-deduction = Pure déduction
booklet-advice = Imprimez ce livret recto verso sur du papier { $paper }, à 100 %, en retournant sur le bord court. Pliez ensuite la pile en deux, et agrafez le pli.
book-contents = Sommaire
book-hints = Indices
book-solutions = Solutions
book-level = Niveau { $level }
book-warm-ups = Échauffement
book-finale = Finale
book-task = La consigne.
book-method = La méthode.
book-teacher = Notes pour l’enseignant
book-index = Index
# Les mots que l’index renvoie à la fin d’un terme.
book-index-articles = le la les l’ un une
book-part = Partie { $number }
book-part-title = { $part ->
    [counters] Énigmes avec des jetons et un crayon
   *[last] Pour le dernier soir
}
book-introduction = Avant de commencer
book-introduction-games = Chaque énigme de ce livre vient d’un jeu à deux, sans hasard et où rien n’est caché. Dans un tel jeu, l’un des joueurs peut toujours gagner à coup sûr. Reste à savoir lequel, et comment. Il n’y a jamais à deviner : si tu te surprends à le faire, c’est qu’une raison t’a encore échappé.
book-introduction-chapters = Chaque chapitre donne une fois la consigne et la méthode, puis résout un exemple. La difficulté monte ensuite : prends donc les énigmes dans l’ordre. Il te faut un crayon et une gomme, et quelques pièces de monnaie si tu veux jouer une position.
book-introduction-help = { $edition ->
    [pupil] Sous chaque énigme figure la page de son indice. Cherche encore cinq minutes avant d’y aller.
   *[teacher] Sous chaque énigme figurent les pages de son indice et de sa solution. Essaie d’abord l’indice : il dit où regarder, et te laisse trouver. La solution montre la réponse, et les étapes qui y mènent.
}
book-composed = Plateaux composés
book-composed-about = Ces murs ont été placés pour l’œil, et certains plateaux ont une autre pièce. Devine ce que chaque forme fera aux croix, puis vérifie. N’oublie pas qu’une pièce emmurée ne peut plus bouger : sa case est donc perdante.
book-composed-title = { $board ->
    [pillar] Le pilier
    [staircase] L’escalier
    [twins] Les jumeaux
    [rooms] Deux pièces
    [windmill] Le moulin
    [orchard] Le verger
    [battlements] Les créneaux
    [garden] Le jardin du roi
    [moat] Les douves
    [trap] Le piège
   *[palace] Le palais
}
book-challenge = Le grand défi
book-challenge-about = Des énigmes difficiles, l’une après l’autre, et jamais deux du même genre.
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
