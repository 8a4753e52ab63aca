## The frame of the page

studio-title = Atelier Wythoff
studio-tabs = Tâches
studio-puzzles = Énigmes
studio-tab-class = Classe
studio-tab-layout = Mise en page
studio-tab-homework = Devoir
studio-tab-save = Garder et partager
studio-tab-editor = Composer une énigme
studio-tab-code = Retrouver un corrigé
studio-tab-kit = Kit et livret
studio-tab-mark = Corriger un devoir
studio-close = Fermer
studio-cancel = Annuler
studio-undo = Annuler
studio-undone = La fiche est revenue à son état précédent.
studio-try-again = Réessayer
studio-yes = Oui
studio-no = Non

## Starting

studio-no-script = L’atelier a besoin de JavaScript. Activez-le pour cette page, puis rechargez-la.
studio-starting = Ouverture de l’atelier…
studio-start-from-file = L’atelier ne peut pas démarrer dans une page ouverte depuis un dossier : les navigateurs ne le permettent pas. Ouvrez plutôt ce site à son adresse web. Si Wythoff est installé sur cet ordinateur, la commande « wythoff studio » ouvre aussi l’atelier.
studio-start-too-old = Ce navigateur est trop ancien pour l’atelier. Mettez-le à jour, ou utilisez une version récente de Firefox, Chrome, Edge ou Safari.
studio-start-failed = L’atelier n’a pas pu être chargé. Vérifiez votre connexion, puis réessayez.
studio-loading = Préparation de l’atelier…
studio-loading-amount = { $done } Mo sur { $total }
studio-loading-help = Seul le premier chargement est long. Vous pouvez continuer en attendant.

## Choosing puzzles

studio-size = Taille du plateau
studio-width = Largeur
studio-height = Hauteur
studio-level = Niveau
studio-level-1 = 1 · Découverte
studio-level-2 = 2 · Entraînement
studio-level-3 = 3 · Défi
studio-choose-puzzles = Énigmes de la fiche
studio-choose-puzzles-help = Cliquez sur une image pour ajouter l’énigme, et une seconde fois pour la retirer.
studio-no-rows = Si vous n’en choisissez aucune, la fiche propose l’assortiment habituel.
studio-more = Une de plus : { $kind }
studio-fewer = Une de moins : { $kind }
studio-exceptions = Certaines énigmes ont leur propre jeu, leur propre plateau ou leur propre niveau.
studio-exceptions-clear = Leur appliquer les réglages de la fiche
studio-exceptions-cleared = Ces énigmes suivent maintenant les réglages de la fiche.
studio-stand-in = « { $kind } » demande un plateau carré et entier, de { $least } à { $most } cases de côté, la dame ordinaire et la règle de fin habituelle. Ces énigmes les gardent donc, quel que soit le reste de la fiche, sur un plateau de { $size }.
studio-add-question = Rédiger une question
studio-add-own-puzzle = Composer une énigme
studio-avoid = Rattrapage : écarter des énigmes déjà données
studio-avoid-help = Aucune énigme de ces corrigés n’est redonnée, à personne.
studio-avoid-choose = Choisir un corrigé précédent
studio-avoided = Écartées : les énigmes de { $file }
studio-avoid-remove = Ne plus écarter { $file }
studio-retake = Faire un rattrapage de ce lot
studio-retake-made = Voici un rattrapage, avec un nouveau corrigé et aucune des énigmes précédentes.

## Each puzzle’s own settings

studio-rows = Ordre et réglages de chaque énigme
studio-row = Ligne { $number }
studio-row-code = Énigme { $code }
studio-row-of-game = { $kind } · { $game }
studio-row-fixed = Cette énigme est la même sur toutes les fiches.
studio-row-more = Réglages
studio-count = Nombre
studio-as-sheet = Comme la fiche
studio-size-help = Laissez les deux champs vides pour garder la taille de la fiche.
studio-raise-row = Monter la ligne { $number }
studio-copy-row = Dupliquer la ligne { $number }
studio-remove-row = Retirer la ligne { $number }
studio-kind-removed = La ligne « { $kind } » a été retirée de la fiche.
studio-walls = Murs
studio-at = Position de la pièce
studio-squares-help = Colonne, puis ligne, à partir de 1 : par exemple 2,2 3,5.
studio-explain = Demander pourquoi
studio-decoy = Ajouter un coup gagnant plus lent, comme leurre
studio-winnable = Les fins de partie ont toujours un coup gagnant à tracer
studio-lines = Lignes pour répondre
studio-marks = Points

## Written questions

studio-written = Question rédigée
studio-written-removed = La question a été retirée.
studio-question = Question
studio-question-example = Explique pourquoi `= 3,2 loses`.
studio-question-help = **gras**, $2^n$ pour une formule, `= 3,2 loses` pour un fait vérifié.
studio-model-answer = Réponse attendue, pour le corrigé
studio-add-image = Ajouter une image

## Rules

studio-rules = Autres pièces et autres règles
studio-automatic = Automatique
studio-auto = auto
studio-piece = Pièce
studio-piece-queen = Dame
studio-piece-rook = Tour
studio-piece-king = Roi
studio-piece-maharaja = Maharaja
studio-piece-invented = Votre pièce
studio-piece-replaced = Votre pièce a été remplacée.
studio-ending = Fin de partie
studio-ending-usual = La règle habituelle du jeu
studio-ending-normal = Le dernier coup fait gagner
studio-ending-misere = Le dernier coup fait perdre
studio-wall-count = Nombre de murs
studio-usual-count = Nombre d’énigmes par défaut
studio-strip-game = Jeu des bandes numériques
studio-game-takeaway = Jeu de soustraction
studio-game-square = Retire un carré

## Choosing a game

studio-game = Jeu
studio-game-board = La pièce sur un plateau
studio-game-usual = Plateaux et tas
studio-rows-swapped = Les énigmes ont été adaptées à ce jeu.
studio-amounts = Quantités permises à chaque coup
studio-amounts-help = Par exemple 1, 2, 3. Ce champ peut rester vide.
studio-target = But
studio-target-various = au hasard
studio-position = Position
studio-position-help = Par exemple { $example }.
studio-played = La partie jouée
studio-played-help = Le départ, puis la position après chaque coup, séparés par le mot anglais then (puis). Par exemple : { $example }.

## A game of one’s own

studio-own-game = Votre propre jeu
studio-own-piece-in-force = Cette fiche utilise votre pièce.
studio-own-shape-in-force = Cette fiche utilise votre plateau.
studio-own-game-in-force = Cette fiche utilise votre pièce et votre plateau.
studio-own-game-drop = Revenir à la dame ordinaire
studio-own-game-dropped = La fiche reprend la dame, sur un plateau ordinaire, avec la règle de fin habituelle.
studio-use-own-game = Utiliser la pièce et le plateau de « Votre propre jeu »
studio-own-piece = Les coups de la pièce
studio-start-piece = Partir d’une pièce
studio-piece-bare = Aucun coup
studio-move-tool = Un clic ajoute
studio-tool-slide = une glissade
studio-tool-leap = un saut
studio-slide-help = Une glissade répète son pas en ligne droite, jusqu’à un mur. Cliquez de nouveau sur un coup pour le retirer.
studio-leap-help = Un saut se fait une seule fois, par-dessus tout obstacle. Cliquez de nouveau sur un coup pour le retirer.
studio-moves-grid = Les coups de la pièce
studio-step = { $left } vers la gauche, { $down } vers le bas : { $content }
studio-slide = Glissade
studio-leap = Saut
studio-reached = À portée
studio-reach = Glissade maximale
studio-reach-any = Sans limite
studio-reach-steps = { $count } pas
studio-diagonal = Diagonale élargie
studio-diagonal-wider = +{ $count } par côté
studio-own-board = Le plateau et ses croix
studio-start-shape = Partir d’une forme
studio-shape-whole = Plateau entier
studio-shape-staircase = Escalier
studio-shape-l = En L
studio-shape-hole = Troué
studio-shape-replaced = Le plateau a changé de forme.
studio-brush = Dessiner
studio-brush-gap = un vide
studio-brush-square = une case
studio-brush-help = Cliquez ou faites glisser pour dessiner, et recommencez pour effacer. Au clavier, utilisez les flèches et Espace.
studio-no-square = Pas de case
studio-cross = Croix
studio-own-rules = Les règles
studio-no-moves-yet = La pièce ne peut pas encore bouger. Cliquez sur une case près d’elle pour lui donner un coup.
studio-more-walls = Sur la fiche, quelques murs sont ajoutés au hasard pour varier les énigmes. « Nombre de murs », dans « Autres pièces et autres règles », permet de les régler.
studio-crosses-help = Une croix marque une case perdante : celui qui doit jouer depuis cette case peut être battu.

## Whom the sheets are for

studio-copies = Que voulez-vous distribuer ?
studio-for-one = Une fiche pour tous
studio-for-versions = Plusieurs versions
studio-for-class = Une fiche par élève
studio-versions = Versions
studio-versions-up-to = { $count } versions, de A à { $last }
studio-spares = Fiches de réserve, sans nom
studio-everyone = Fiche commune
studio-version = Version { $letter }
studio-spare = Réserve { $number }

## Reading a class list

studio-names = Collez votre liste de classe, ou saisissez un nom par ligne
studio-add-names = Ajouter ces noms
studio-choose-class = Choisir un fichier
studio-drop-class = ou déposez-le ici : Excel, LibreOffice, CSV ou texte
studio-reading = Lecture de la liste…
studio-names-read = Noms ajoutés : { $count }
studio-names-read-after = Noms ajoutés : { $count } (la liste en comptait déjà { $earlier })
studio-names-repeated = { $count ->
    [one] Ce nom était déjà dans la classe et a été ajouté de nouveau : { $names }.
   *[other] Ces { $count } noms étaient déjà dans la classe et ont été ajoutés de nouveau : { $names }.
}
studio-names-repeated-help = S’il s’agit de la nouvelle liste de la même classe, cliquez sur « Ne garder que ceux-ci » : chacun garde sa fiche. S’il s’agit d’homonymes, il n’y a rien à faire.
studio-names-repeated-undo = Annuler l’ajout de cette liste
studio-reading-done = Terminé
studio-reading-undo = Abandonner cette liste
studio-reading-undone = La liste a été abandonnée.
studio-class-name = Nom de cette classe
studio-class-name-help = Il n’est imprimé que dans un lot pour plusieurs classes.
studio-earlier-remove = Ne garder que ceux-ci
studio-earlier-removed = Les noms précédents ont été retirés.
studio-choose-columns = Choisir les colonnes
studio-choose-columns-help = Indiquez ce que contient chaque colonne. Le nom peut être réparti sur plusieurs colonnes : choisissez-les dans l’ordre.
studio-list-as-given = Le début de votre liste
studio-column-role = { $role } : colonne { $column }
studio-heading-row = Ligne d’en-tête
studio-heading-none = Aucune

## The class

studio-class-size = Élèves : { $count }
studio-class-left-out = Élèves : { $count } · sans fiche : { $out }
studio-class-help = Décochez un élève pour ne pas imprimer sa fiche : celles des autres ne changent pas. « Auto » reprend le réglage de la fiche.
studio-set-not-kept = Ces fiches ont déjà été distribuées ? Ouvrez leur corrigé, et chacun gardera ses énigmes.
studio-set-kept = Chacun garde les énigmes de votre corrigé, même si un autre arrive, part ou change de niveau.
studio-open-key = Ouvrir un corrigé
studio-tick-all = Tout cocher
studio-tick-none = Tout décocher
studio-reprint-ticked = Télécharger seulement les fiches cochées
studio-reprint-name = retirage
studio-needs = Donner à certains élèves de gros caractères, ou un autre plateau (6x6, par exemple)
studio-skip-class = Aller au téléchargement
studio-pupil-printed = Imprimer
studio-pupil-name = Nom
studio-pupil-language = Langue
studio-pupil-size = Plateau
studio-pupil-actions = Actions
studio-pupil-unnamed = Élève { $number }
studio-as-class = Auto
studio-name-blank = à écrire à la main
studio-name-of = Nom de l’élève { $number }
studio-print-for = Imprimer une fiche pour { $name }
studio-level-for = Niveau pour { $name }
studio-language-for = Langue pour { $name }
studio-size-for = Plateau pour { $name }
studio-class-for = Classe de { $name }
studio-large-print-for = Gros caractères pour { $name }
studio-preview-for = Voir la fiche pour { $name }
studio-reprint = Télécharger cette fiche seule
studio-reprint-for = Télécharger seulement la fiche pour { $name }
studio-remove = Retirer
studio-remove-for = Retirer { $name }
studio-add-pupil = Ajouter un élève
studio-pupil-removed = { $name } n’est plus dans la liste.
studio-unprintable-names = Ces noms ne peuvent pas être imprimés tels quels : { $names }.
studio-unprintable = Ces caractères ne peuvent pas être imprimés : { $letters }.
studio-unprintable-help = Modifiez le nom ci-dessus, ou bien :
studio-name-respell = Imprimer « { $spelling } »
studio-name-by-hand = Laisser une ligne pour l’écrire à la main
studio-level-blamed = Cette fiche ne peut pas être créée à ce niveau.
studio-size-blamed = Cette fiche ne peut pas être créée à ce niveau sur un plateau de cette taille.
studio-names-private = Les noms restent sur cet appareil. Ils sont effacés à la fermeture de cet onglet, sauf si vous demandez à les garder.
studio-remember = Garder les noms sur cet appareil
studio-remember-refused = Ce navigateur ne laisse pas l’atelier conserver quoi que ce soit.
studio-kept-instead = Ces noms sont maintenant gardés à la place d’une autre classe.
studio-kept-elsewhere = Un autre onglet a modifié la classe gardée sur cet appareil. Celle-ci ne durera que le temps de cet onglet.
studio-forget = Effacer les noms
studio-forgotten = Les noms ont été effacés.

## Wording and printing

studio-wording = Texte
studio-sheet-title = Titre
studio-instructions = Consignes
studio-rules-box = Encadré des règles
studio-task-wording = Ce que demande chaque énigme
studio-task-wording-row = Ce qu’elle demande
studio-wording-full = Texte complet
studio-wording-short = Texte court, pour jeunes lecteurs
studio-wording-none = Aucun texte
studio-wording-own = Mon propre texte
studio-own-text = Votre texte pour « { $label } »
studio-rewording = D’autres mots, ou une autre langue
studio-messages = Fichier de messages
studio-messages-help = Modifiez-en n’importe quelle phrase dans un éditeur de texte. Pour une autre langue, donnez son code au fichier, comme es.ftl.
studio-messages-save = En obtenir un à modifier
studio-messages-choose = Utiliser mon fichier
studio-messages-in-use = Fichier utilisé : { $file }
studio-messages-remove = Ne plus l’utiliser
studio-messages-file = messages
studio-sheet-language = Langue de la fiche
studio-notation = Nom des cases
studio-notation-coordinates = À partir de 1 : (6, 4)
studio-notation-chess = Comme aux échecs : f4
studio-notation-heaps = À partir de 0 : (5, 3)
studio-printing = Impression
studio-paper = Papier
studio-paper-a4 = A4
studio-paper-letter = Lettre US
studio-paper-a5 = A5
studio-paper-a3 = A3
studio-direction = Orientation
studio-direction-upright = Portrait
studio-direction-landscape = Paysage
studio-two-up = Deux fiches par page, à découper
studio-long-edge = Réglez l’imprimante sur la reliure bord long.
studio-each = Ajouter un PDF par élève, dans un fichier zip
studio-marking = Correction
studio-test = C’est un contrôle
studio-test-help = Chacun a la même tâche à chaque question. Les règles sont données, mais sans méthode, exemple ni code.
studio-key-style = Type de corrigé
studio-key-compact = Compact
studio-key-compact-help = Les réponses, fiche par fiche.
studio-key-table = Tableau
studio-key-table-help = Une ligne de réponses par élève, et un carnet de notes pour votre tableur.
studio-key-explained = Détaillé
studio-key-explained-help = Chaque réponse avec son raisonnement, à faire lire aux élèves.
studio-explain-all = Après chaque énigme, demander à l’élève d’expliquer pourquoi
studio-marks-each = Points par question
studio-marks-none = aucun
studio-marks-help = Les points ajoutent des cases de notation, un total et un carnet de notes. Chaque énigme peut aussi avoir les siens, dans ses réglages.
studio-codes = Codes des énigmes sur la fiche
studio-codes-unless-marked = Sauf pour un contrôle ou une fiche notée
studio-codes-always = Toujours
studio-codes-never = Jamais
studio-codes-help = Un code suffit pour retrouver la réponse. Les codes absents de la fiche figurent sur son corrigé.
studio-support = Aides
studio-example = Commencer par un exemple résolu
studio-hints = Indices, en bandes à découper
studio-large-print = Gros caractères
studio-greyscale = Niveaux de gris
studio-two-sided = Recto verso : jamais deux élèves sur la même feuille
studio-blank-boards = Plateaux vierges pour jouer
studio-secret-title = Fiches autocorrectives
studio-secret = Mots secrets
studio-secret-help = Sur le papier, les cases et les choix portent des lettres, et les bonnes réponses forment l’un de vos mots : les élèves se corrigent seuls. Donnez-en plusieurs, séparés par des virgules, pour que deux voisins n’aient pas le même : LOUTRE, CASTOR, HÉRON.

## Homework

studio-homework-title = Devoir sur écran
studio-homework = Créer aussi une page de devoir
studio-homework-help = Un seul fichier pour toute la classe, que les élèves ouvrent sur un téléphone ou un ordinateur, sans compte. Il ne contient aucun nom.
studio-homework-check = Les élèves peuvent vérifier leurs réponses au fur et à mesure
studio-homework-check-help = Ils peuvent alors réessayer jusqu’à trouver.
studio-homework-hints = Les élèves peuvent demander un indice par énigme
studio-homework-address = Adresse web de la page, pour les codes QR
studio-homework-address-help = Facultatif. Si vous mettez la page en ligne, indiquez l’adresse complète qu’elle aura, de https:// au nom du fichier. Chaque fiche imprimée porte alors un code QR qui l’ouvre à l’écran.
studio-homework-steps = Comment ça marche
studio-homework-step-give = Téléchargez, puis envoyez la page (.html) aux élèves ou mettez-la en ligne. Sur Moodle ou une plateforme semblable, déposez plutôt le paquet SCORM (.zip) : c’est la même page, qui transmet une note.
studio-homework-step-solve = Chaque élève ouvre sa fiche et la résout. « Rendre » lui donne un reçu à vous envoyer, dans un message ou un fichier.
studio-homework-step-mark = Apportez les reçus et le corrigé dans « Corriger un devoir ». Gardez le PDF du corrigé : sans lui, rien ne peut être corrigé.
studio-homework-solver = Un solveur public peut résoudre n’importe quelle énigme, et cet atelier en est un. Les notes ne disent pas qui a réfléchi.
studio-homework-to-marking = J’ai des reçus à corriger
studio-homework-made = Pour vos élèves : { $page }, ou { $scorm } sur une plateforme comme Moodle. Pour vous uniquement : { $key }. Gardez-le, il est indispensable pour corriger.
studio-homework-made-list = Pour vos élèves : { $page }, ou { $scorm } sur une plateforme comme Moodle. Pour vous uniquement : { $list }, qui indique la fiche de chacun, et { $key }, à garder pour pouvoir corriger.

## Marking homework

studio-mark-help = Les élèves obtiennent un reçu en cliquant sur « Rendre », dans la page que vous avez créée sous « Devoir ».
studio-mark-key = Le corrigé de ce devoir
studio-mark-key-help = Le PDF du corrigé, tel qu’il a été téléchargé avec la page de devoir. Vous pouvez aussi le déposer ici.
studio-mark-key-choose = Choisir le corrigé
studio-mark-key-downloaded = Utiliser { $file }, qui vient d’être téléchargé
studio-mark-key-missing = Choisissez d’abord le corrigé.
studio-mark-remove = Retirer { $file }
studio-receipts = Collez les reçus, ou des messages entiers
studio-receipts-choose = Ajouter des fichiers
studio-receipts-drop = ou déposez-les ici : texte, courriels, Word, Excel, fichier zip ou dossier
studio-receipts-reading = Lecture…
studio-receipts-added = Fichiers ajoutés : { $count }
studio-receipts-remove-all = Tout retirer
studio-receipts-removed = Les fichiers ont été retirés de la liste.
studio-receipts-pasted = votre texte collé
studio-receipts-missing = Collez d’abord des reçus, ou ajoutez des fichiers.
studio-receipts-over-limit = Le corrigé et les reçus ne peuvent pas dépasser { $megabytes } Mo en tout. Collez plutôt le texte du reçu.
studio-mark = Corriger
studio-mark-busy = Correction en cours…
studio-mark-private = Les noms, les reçus et les notes restent sur cet appareil. Ils sont effacés quand vous quittez ou rechargez cette page : téléchargez ce que vous voulez garder.
studio-results-none = Les notes s’afficheront ici.
studio-results-withdrawn = Le corrigé ou les reçus ont changé. Cliquez de nouveau sur « Corriger ».
studio-results = Résultats : { $title }
studio-results-handed-in = Rendus : { $count }
studio-results-missing = Non rendus : { $count }
studio-results-unscored = Non notés : { $count }
studio-results-notes = À vérifier d’abord
studio-results-book = Le carnet de notes, rempli.
studio-results-feedback = Un retour par élève, avec la solution.
studio-results-report = Un bilan de la classe, pour vous.
studio-results-pupils = Les points de chaque élève
studio-results-sheet-numbered = Fiche { $number }
studio-results-total = Total
studio-results-to-mark = Reste à noter
studio-results-question-short = Q{ $number }
studio-results-dash = Un tiret indique une question qu’il vous revient de noter, ou qui ne rapporte pas de point.
studio-results-questions = La réussite de la classe
studio-results-question-titled = { $number }. { $title }
studio-results-right = Juste
studio-results-partly = En partie
studio-results-wrong = Faux
studio-results-blank = Sans réponse
studio-results-squares = Cases les plus souvent fausses : { $worst }
studio-results-square-missed = { $name } oubliée { $missed } fois
studio-results-square-extra = { $name } choisie à tort { $extra } fois
studio-results-square-both = { $name } oubliée { $missed } fois, choisie à tort { $extra } fois
studio-results-written = Réponses rédigées
studio-results-written-help = C’est à vous de les lire. Reportez leurs points éventuels dans le carnet de notes.

## Saving and sharing

studio-link = Lien vers cette fiche
studio-link-help = Il rouvre les mêmes énigmes et les mêmes réglages, pour vous ou vos collègues. Il ne contient aucun nom. Vous pouvez aussi ajouter cette page à vos favoris.
studio-link-copy = Copier le lien
studio-link-copied = Lien copié.
studio-link-copy-by-hand = Le lien est sélectionné : il ne reste qu’à le copier.
studio-link-opened = La fiche ouverte par ce lien a remplacé la vôtre.
studio-link-damaged = Ce lien est incorrect : il a peut-être été tronqué lors de la copie. Rien n’a été modifié ici.
studio-link-newer = Ce lien vient d’un atelier plus récent, et celui-ci ne sait pas l’ouvrir. Rien n’a été modifié ici.
studio-recipe = Fichier de recette
studio-recipe-help = Une recette contient la même chose dans un petit fichier, à ranger avec vos cours. Elle non plus ne contient aucun nom.
studio-save-recipe = Enregistrer la recette
studio-open-recipe = Ouvrir une recette ou un corrigé
studio-opened = Le fichier { $file } est ouvert.
studio-opened-with-others = Le fichier { $file } est ouvert. Il n’a pas de fiche pour ces élèves, qui restent dans la classe et en reçoivent une nouvelle : { $names }.
studio-not-opened = Impossible d’ouvrir { $file }. { $reason }
studio-not-saved = Impossible d’enregistrer la recette. { $reason }
studio-again = Retrouver un tirage ou repartir de zéro
studio-seed = Graine du tirage
studio-seed-help = Elle est imprimée au bas du corrigé. La même graine et les mêmes réglages redonnent toujours les mêmes énigmes.
studio-restart = Commencer une nouvelle fiche
studio-restarted = Voici une nouvelle fiche.

## Preview and download

studio-download = Télécharger les PDF
studio-download-homework = Télécharger les PDF et le devoir
studio-new-puzzles = Autres énigmes
studio-renewed = Voici d’autres énigmes, avec un autre corrigé. Les précédentes avaient la graine « { $seed } ».
studio-making = Création des PDF…
studio-download-stopped = La fiche a changé : le téléchargement a été arrêté. Relancez-le quand vous voulez.
studio-made = C’est prêt. S’il manque un fichier dans vos téléchargements :
studio-preview = Aperçu
studio-preview-of = Afficher
studio-show-sheet = Fiche
studio-show-key = Corrigé
studio-previewed = Fiche affichée
studio-pages = Pages
studio-pages-one = 1 page
studio-pages-many = { $pages } pages
studio-pages-first = Les { $shown } premières pages sur { $pages }
studio-sheet-page = La fiche, page { $page } sur { $pages }
studio-key-page = Le corrigé, page { $page } sur { $pages }
studio-stale = Aperçu non actualisé

## A puzzle of one’s own

studio-own-puzzle = Votre propre énigme
studio-kind = Type d’énigme
studio-tool = Un clic place
studio-tool-piece = la pièce
studio-tool-wall = un mur
studio-clear-board = Vider le plateau
studio-board-cleared = Le plateau a été vidé.
studio-grid = Plateau de { $width } colonnes et { $height } lignes
studio-grid-help = Cliquez de nouveau sur une case pour la vider. Au clavier, déplacez-vous avec les flèches et appuyez sur Espace ou Entrée.
studio-square = Colonne { $column }, ligne { $row } : { $content }
studio-wall = Mur
studio-empty = Vide
studio-place-piece = Placez la pièce sur le plateau pour voir la solution.
studio-place-pieces = Pour voir la solution, cliquez dans l’ordre sur les cases par lesquelles passe la pièce.
studio-type-position = Décrivez le jeu pour voir la solution.
studio-heaps = Tas
studio-heaps-help = Le nombre de jetons de chaque tas : par exemple { $example }.
studio-moves = Un coup peut retirer
studio-secret-moves = Nombres secrets
studio-moves-help = Chaque quantité permise : par exemple { $example }.
studio-strip-start = Nombre de départ
studio-strip-start-help = Laissez ce champ vide pour qu’il soit choisi à votre place.
studio-games = Jeux de la somme
studio-games-help = Reliez-les par +, avec ces mots anglais : queen (dame), nim, takeaway (soustraction) et moves (coups). Par exemple : { $example }.
studio-nothing-solved = Il n’y a pas encore de solution à afficher. Le message en rouge explique pourquoi.
studio-solution = Solution
studio-sound = Cette énigme est bien posée.
studio-unsound = Cette énigme est mal posée.
studio-answer = Réponse :
studio-add-to-sheet = Ajouter à la fiche
studio-added = Ajoutée à la fin de la fiche.
studio-see-sheet = Voir la fiche

## From a code to its key

studio-from-code = Le corrigé d’une énigme imprimée
studio-code = Code de l’énigme
studio-code-help = Il est imprimé à côté de chaque énigme. Les majuscules et les tirets n’ont pas d’importance.
studio-notation-must-match = Ce choix doit correspondre à la fiche imprimée, car le code ne l’indique pas. Regardez les nombres ou les lettres au bord de ses plateaux.
studio-find-key = Afficher le corrigé
studio-type-code = Saisissez un code pour voir son corrigé.

## Pictures

studio-pictures = Images pour vos propres documents
studio-pictures-help = N’importe quelle énigme de la fiche affichée, ou sa réponse.
studio-pictures-none = L’aperçu ne contient aucune énigme dont tirer une image.
studio-picture = Copier ou enregistrer une image
studio-picture-which = Énigme, d’après son code imprimé
studio-picture-of = Image de
studio-picture-puzzle = L’énigme
studio-picture-answer = Sa réponse
studio-picture-bare = Sans le texte
studio-picture-copy = Copier l’image
studio-picture-copied = Image copiée. Collez-la dans votre document.
studio-picture-not-copied = Ce navigateur ne laisse pas l’atelier la copier. Enregistrez-la plutôt en PNG.
studio-picture-save = Enregistrer en { $format }
studio-picture-saved = { $file } est dans vos téléchargements.
studio-picture-not-saved = Ce navigateur n’a pas pu créer ce fichier. Essayez un autre format.

## A kit

studio-printable = Que voulez-vous fabriquer ?
studio-printable-kit = Kit de jeu
studio-printable-book = Livret d’énigmes
studio-kit = Un plateau pour de vrais pions
studio-kit-help = Il est accompagné de pièces à découper, d’une carte de règles, d’une feuille de partie et d’un tableau de tournoi. Un grand plateau occupe plusieurs pages.
studio-kit-square = Côté d’une case, en mm
studio-kit-players = Joueurs du tournoi
studio-kit-download = Télécharger le kit
studio-kit-page = Le kit, page { $page } sur { $pages }

## A booklet

studio-book = Un livre d’énigmes
studio-book-help = Il contient les règles, des énigmes de plus en plus difficiles, des indices et les solutions. Les énigmes sont choisies pour remplir ses pages.
studio-book-form = Présentation
studio-book-folded = Livret à plier
studio-book-plain = Livre simple
studio-book-pages = Nombre de pages
studio-book-pages-folded = Un multiple de 4, car chaque feuille en porte quatre.
studio-book-pages-plain = Laissez vide pour avoir le livre entier.
studio-book-paper-a5 = A4, plié en A5
studio-book-paper-letter = Lettre US, pliée en deux
studio-book-paper-a4 = A3, plié en A4
studio-book-author = Auteur
studio-book-seed-help = La même graine et les mêmes réglages redonnent toujours le même livre.
studio-book-download = Télécharger le PDF
studio-book-preview = Voir un aperçu
studio-book-unmade = Sa création prend quelques secondes : l’aperçu attend donc que vous le demandiez.
studio-book-making = Création du livre…
studio-book-renewed = Voici d’autres énigmes. Le livre précédent avait la graine « { $seed } ».
studio-book-stopped = Un réglage a changé : le livre n’a pas été terminé. Relancez-le quand vous voulez.
studio-book-page = Le livre, page { $page } sur { $pages }

## Faults that the page finds by itself

studio-show-fault = Voir où corriger
studio-whole-number = Saisissez un nombre entier supérieur ou égal à { $min }.
studio-size-range = La largeur et la hauteur doivent être des entiers compris entre { $min } et { $max }.
studio-seed-missing = Saisissez un mot de votre choix, ou cliquez sur « Autres énigmes ».
studio-names-missing = Collez d’abord des noms, ou choisissez un fichier.
studio-names-unread = Les noms saisis ne sont pas encore dans la classe. Ajoutez-les, ou effacez-les.
studio-all-left-out = Tous les élèves sont décochés. Cochez-en au moins un.
studio-file-over-limit = Ce fichier dépasse { $megabytes } Mo : il est trop lourd pour l’atelier.
studio-file-unreadable = Ce fichier n’a pas pu être lu.
studio-unreachable = L’atelier ne répond pas.
studio-unreachable-help = Vérifiez que Wythoff est toujours lancé. Votre travail est conservé dans cet onglet.
studio-failed = L’atelier n’a pas pu traiter cette demande (erreur { $status }).
studio-work-safe = Votre travail est conservé dans cet onglet.
studio-engine-missing = L’atelier n’a pas pu finir de se charger.
studio-engine-missing-help = Vérifiez votre connexion. Votre travail est conservé dans cet onglet.
studio-engine-crashed = L’atelier s’est arrêté de façon inattendue.
studio-engine-crashed-help = Votre travail est conservé dans cet onglet. Si cela se reproduit, essayez avec moins de fiches à la fois.
