### Every message here has a hint that says what to do. In the studio, a form-hint takes its place.

## Values

bad-word = `{ $text }` n’est pas reconnu ici
    .hint = Utilisez { $words }.
    .form-hint = Vérifiez son orthographe dans la recette ou le lien.
bad-number = `{ $text }` n’est pas un nombre utilisable ici
    .hint = Écrivez-le en chiffres, par exemple 12.
out-of-range = { $number } est hors limites
    .hint = Choisissez un nombre de { $least } à { $most }.
bad-size = `{ $text }` n’est pas une taille
    .hint = Écrivez LARGEURxHAUTEUR, par exemple 10x12.
    .form-hint = Donnez une largeur et une hauteur, par exemple 10 sur 12.
bad-square = `{ $text }` ne désigne pas une case
    .hint = Écrivez la colonne puis la ligne, comme 6,4 ou f4, ou bien heaps:5,3 pour compter à partir de 0. Séparez les cases par des espaces.
square-from-zero = `{ $text }` contient un 0, mais les colonnes et les lignes se comptent à partir de 1
    .hint = Le coin est 1,1 ou a1. Pour compter à partir de 0, écrivez heaps:0,0.
bad-language = `{ $text }` n’est pas un code de langue
    .hint = Écrivez par exemple en, fr ou pt-BR.
bad-colour = `{ $text }` n’est pas une couleur
    .hint = Écrivez-la en hexadécimal, par exemple "#1f5fa8".
bad-base-url = `{ $text }` n’est pas l’adresse d’un site
    .hint = Écrivez-la en entier, par exemple "https://example.org/jeux/".
bad-address = `{ $text }` n’est pas l’adresse d’une page
    .hint = Mettez la page du devoir en ligne, ouvrez-la et copiez son adresse entière, par exemple "https://example.org/devoir.html".
long-address = cette adresse est trop longue pour un petit code QR : la limite est de { $limit } caractères
    .hint = Placez la page à une adresse plus courte, ou donnez un lien court qui y mène.
bad-secret = `{ $word }` ne peut pas être un mot secret
    .hint = Utilisez des lettres de l’alphabet latin, avec une virgule entre les mots, par exemple "loutre, castor, héron".
secret-misfit = `{ $word }` compte { $length } lettres, alors que ces fiches acceptent { $exact ->
        [yes] des mots de { $least } lettres exactement
       *[no] des mots de { $least } à { $most } lettres
    }
    .hint = Choisissez un autre mot, ou une courte expression. Chaque énigme donne au moins une lettre ; une carte ou une bande peut en donner plusieurs.
secret-no-room = aucun mot secret ne convient à toutes ces fiches
    .hint = Les lettres se placent sur les énigmes : il en faut sur chaque fiche. Une carte ou une bande peut porter plusieurs lettres.
secret-one-word = il n’y a qu’un mot secret : le premier élève qui le trouve peut le souffler aux autres
    .hint = Donnez-en trois ou plus, séparés par des virgules : les voisins auront des mots différents.
receipt-damaged = { $receipt } est abîmé ou tronqué, et n’est pas noté
    .hint = Demandez à l’élève de le renvoyer, de WYTHOFF à ZZ, ou sous forme de fichier. Son travail est toujours sur sa page.
receipt-newer = { $receipt } vient d’une version plus récente de wythoff, et n’est pas noté
    .hint = Corrigez-le avec la version qui a créé le devoir.
receipt-foreign = { $receipt } appartient à un autre lot, et n’est pas noté
    .hint = Vérifiez que ce corrigé est bien celui qui a été créé avec la page de l’élève.
receipt-outdated = { $receipt } ne répond à aucune fiche de ce corrigé, et n’est pas noté
    .hint = Cette fiche a été ajoutée, modifiée ou retirée. Prenez le corrigé créé avec la page de l’élève, celui de toute la classe.
receipt-repeated = { $receipt } en répète un autre : ce travail n’est noté qu’une fois
    .hint = Il n’y a rien à faire, sauf si deux élèves ont envoyé le même reçu.
receipt-superseded = { $receipt } n’est pas noté, car l’élève a rendu son travail de nouveau plus tard
    .hint = Pour noter celui-ci, retirez le plus récent.
receipt-none = { $file } ne contient aucun reçu
    .hint = Un reçu commence par WYTHOFF-RCPT, et la page du devoir n’en contient pas. Il ne peut pas être lu dans une image, un PDF ou un fichier .msg d’Outlook : copiez plutôt son texte.
receipts-alike = { $count } reçus différents sont signés { $name }, et chacun a sa ligne
    .hint = S’ils viennent du même élève, gardez la première ligne, qui est la plus récente.
receipt-unlisted = { $receipt } ne correspond pas à un élève précis de la liste, et a sa propre ligne à la fin
    .hint = S’il vient d’un élève indiqué comme manquant, reportez ses points sur la ligne de cet élève.
receipt-other-sheet = { $receipt } répond à la fiche de { $owner }, et compte pour { $pupil }
    .hint = L’élève s’est peut-être trompé de numéro, ou a travaillé avec un camarade.
receipt-other-name = { $receipt } compte pour { $owner }, dont c’est la fiche, bien qu’il soit signé d’un autre nom
    .hint = S’il ne s’agit pas d’un surnom, retirez ce reçu.
nothing-to-mark = aucun reçu ne peut être noté avec ce corrigé
    .hint = Donnez les messages ou les fichiers que les élèves ont envoyés après avoir rendu leur travail, et le corrigé créé avec leur devoir.
key-partial = ce corrigé ne couvre qu’une partie du lot : les autres élèves ne sont ni notés ni indiqués comme manquants
    .hint = Pour toute la classe, donnez le corrigé créé avec la page du devoir.
key-comes-first = { $file } n’est pas un corrigé
    .hint = Donnez d’abord le corrigé, puis les reçus, comme dans `wythoff mark semaine-3/key.pdf recus.txt`.
marks-unprintable = des élèves ont tapé { $letters }, que les polices ne contiennent pas : ces signes manquent dans les retours et le rapport
    .hint = Le carnet de notes contient chaque réponse telle qu’elle a été tapée.
limit-receipts = il y a trop de fichiers où chercher des reçus : la limite est de { $megabytes } Mo
    .hint = Retirez les images et les fichiers sans reçu.
not-a-mark-book = { $file } n’est pas un nom de carnet de notes
    .hint = Terminez-le par .xlsx ou .csv.
marks-would-replace = { $file } existe déjà, avec un autre contenu
    .hint = Pour recorriger, donnez tous les reçus, anciens et nouveaux, et ajoutez --force. Ou choisissez un autre nom avec --out.
marks-typed-in = { $file } contient peut-être des notes que vous avez saisies : il n’est pas remplacé
    .hint = Choisissez un autre nom avec --out.
flag-unused = { $flag } n’a pas de sens ici
    .hint = Retirez cette option. Dans une somme, écrivez `walls b2` ou `moves 1,2` après le jeu concerné.

## Settings

bad-toml = ce n’est pas du TOML valide : { $reason }
    .hint = Écrivez un réglage `clé = valeur` par ligne, avec le texte entre guillemets droits, comme dans size = "8x8".
toml-curly-quotes = TOML n’accepte pas les guillemets typographiques
    .hint = Mettez le texte entre guillemets droits (").
toml-hard-space = cette ligne contient une espace insécable, que TOML n’accepte pas
    .hint = Elle ne se voit pas. Retapez les espaces autour du signe =.
bad-yaml = ce n’est pas du YAML valide
    .hint = Écrivez un réglage `clé: valeur` par ligne, et mettez entre guillemets droits toute valeur qui contient un deux-points. Pour `clé = valeur`, utilisez +++ au lieu de ---.
unknown-key = le réglage `{ $key }` n’existe pas ici
    .hint = Réglages possibles : { $keys }.
    .form-hint = Vérifiez son orthographe dans la recette ou le lien.
unused-in-book = `{ $key }` est sans effet sur ce livre
    .hint = Retirez ce réglage.
unused-in-sheet = `{ $key }` n’a pas d’effet sur une fiche
    .hint = Ce réglage est pour les livres. Retirez-le, ou utilisez `wythoff book --recipe`.
booklet-paper = un livret ne peut pas avoir des pages A3
    .hint = Prenez des pages A5, pliées dans du papier A4, ou des pages A4, pliées dans du A3.
pages-unmet = ce { $booklet ->
        [yes] livret
       *[no] livre
    } ne peut pas avoir exactement { $pages } { $pages ->
    [one] page
   *[other] pages
} : le nombre possible le plus proche est { $nearest }
    .hint = { $booklet ->
        [yes] Chaque feuille pliée donne quatre pages. Demandez-en { $nearest }.
       *[no] Demandez-en { $nearest }, ou choisissez un autre papier.
    }
missing-key = il manque `{ $key }`
    .hint = Ajoutez une ligne qui définit `{ $key }`.
expected-value = `{ $key }` attend une valeur, pas une table
    .hint = Écrivez { $key } = "…".
expected-table = `{ $key }` attend une table de réglages
    .hint = Écrivez [[{ $key }]] seul sur une ligne, et ses réglages en dessous.
bad-fluent = ce n’est pas du Fluent valide : { $reason }
    .hint = Écrivez chaque message sous la forme `id = texte`, et mettez ses lignes suivantes en retrait.
unknown-message = le message `{ $id }` n’existe pas : ceci reste sans effet
    .hint = `wythoff messages` affiche tous les messages que l’on peut reformuler.
unknown-variable = ce message n’a pas de variable `{ $name }`
    .hint = Ses variables : { $names }.
undefined-reference = `{ $id }` utilise `{ $name }`, qui n’est pas défini : le message d’origine le remplace
    .hint = Vérifiez l’orthographe, ou définissez-le dans ce fichier. La seule fonction est NUMBER().
no-messages = il n’y a pas de messages en `{ $lang }` : les libellés seront en anglais
    .hint = Enregistrez la sortie de `wythoff messages` dans messages/{ $lang }.ftl, puis traduisez-la.
untranslated = il manque à `{ $lang }` { $count } des messages des pages et des fiches : les lecteurs y trouveront de l’anglais
    .hint = `wythoff messages` les affiche tous. Commencez par { $first }.
no-such-language = ce dossier n’a pas de leçons en `{ $lang }`
    .hint = Utilisez { $languages }.

## Games

empty-board = un plateau doit avoir au moins une case
    .hint = Donnez une largeur et une hauteur d’au moins 1.
off-board = la case { $square } est hors du plateau
    .hint = Une case s’écrit colonne puis ligne, et une taille LARGEURxHAUTEUR. Changez de case, ou agrandissez le plateau.
    .form-hint = Choisissez une autre case, ou un plateau plus grand.
on-wall = la case { $square } est un mur : on ne peut rien y placer
    .hint = Choisissez une autre case, ou retirez ce mur.
on-missing-square = le plateau n’a pas de case en { $square }
    .hint = Choisissez une autre case, ou changez la forme. Une case se donne par sa colonne, puis par sa ligne à partir du bas.
step-goes-nowhere = un pas de 0,0 ne mène nulle part : la partie ne finirait jamais
    .hint = Un pas se donne par sa longueur vers la gauche, puis vers le bas, par exemple 2,1. L’une des deux doit valoir au moins 1.
step-goes-away = `{ $text }` contient un pas qui éloigne du coin : la partie pourrait ne jamais finir
    .hint = Un pas se donne par sa longueur vers la gauche, puis vers le bas, sans signe moins : 2,1 va de deux à gauche et d’une en bas.
bad-steps = `{ $text }` n’est pas une liste de pas
    .hint = Donnez pour chacun sa longueur vers la gauche, puis vers le bas, par exemple "2,1 1,2".
limit-step = ce pas est trop long : la limite est de { $limit } cases vers la gauche et de { $limit } vers le bas
    .hint = Pour aller plus loin, faites-en une glissade, qui répète son pas.
piece-has-no-move = cette pièce n’a aucun coup
    .hint = Donnez-lui `slides` ou `leaps`, par exemple --leaps "2,1 1,2".
    .form-hint = Donnez-lui une glissade ou un saut.
reach-without-slides = une portée limite les glissades d’une pièce, et celle-ci n’en a aucune
    .hint = Pour un roi qui va plus loin, donnez une portée à la dame.
shape-sign = une forme ne peut pas contenir `{ $sign }`
    .hint = Tapez . pour une case, # pour un mur et - là où il n’y a pas de case, avec / entre les lignes. Un traitement de texte a pu réunir des traits d’union en un tiret.
shape-ragged = la ligne { $row } de cette forme, en partant du haut, a une longueur de { $length }, contre { $first } pour la première
    .hint = Tapez - partout où il n’y a pas de case, pour que toutes les lignes aient la même longueur.
shape-empty = cette forme n’a aucune case où se poser
    .hint = Tapez . pour une case, # pour un mur et - là où il n’y a pas de case, avec / entre les lignes.
    .form-hint = Dessinez au moins une case.
shape-and-size = cette forme mesure { $shape }, alors que la taille est { $size }
    .hint = Retirez `size` : une forme donne sa propre taille.
    .form-hint = Changez la taille, ou revenez au plateau ordinaire.
key-without-board = `{ $key }` ne va qu’avec une seule pièce sur un plateau
    .hint = Retirez ce réglage. Dans une somme, écrivez-le après la case qu’il concerne.
walls-need-slides = au-delà du niveau 1, les murs cachés demandent une pièce qui glisse : on les trouve entre deux croix, et un saut ne passe par aucune case
    .hint = Choisissez le niveau 1, ou donnez une glissade à la pièce.
walls-need-walls = sans mur à ajouter, il n’y en a aucun à cacher
    .hint = Retirez `wall-count`, ou choisissez un autre type.
    .form-hint = Laissez le nombre de murs vide, ou choisissez un autre type.
far-needs-queen = les cases lointaines se résolvent par le nombre d’or, qui ne vaut que pour la dame ordinaire
    .hint = Choisissez `move` sur un grand plateau, ou écrivez piece = "queen" pour ces énigmes.
    .form-hint = Choisissez un autre type, ou revenez à la dame.
kind-not-for-game = { $game } : ce jeu n’a pas d’énigmes `{ $kind }`, qui demandent { $board ->
        [yes] une pièce sur un plateau
       *[no] une seule suite de nombres
    }
    .hint = Choisissez `move`, `win-in` ou `blunder`, ou écrivez game = "board" pour ces énigmes.
    .form-hint = Choisissez un autre type, ou un autre jeu.
game-takes-no-moves = { $game } : ce jeu n’a pas de quantités à choisir
    .hint = Retirez `moves`.
game-takes-no-walls = { $game } : ce jeu n’a pas de murs
    .hint = Retirez `walls`.
game-needs-position = il manque une position à `{ $game }`
    .hint = Donnez-en une, par exemple `{ $game } { $example }`.
game-illegal-move = aucun coup ne mène de { $from } à { $to }
    .hint = Donnez chaque position atteinte, en les séparant par `then`, par exemple "3x3 then 3 2 2 then 3 1 1".
game-path = { $wanted ->
        [yes] une énigme `{ $kind }` demande toute une partie
       *[no] une énigme `{ $kind }` n’a qu’une position
    }
    .hint = Une partie se donne par son départ, puis par chaque position atteinte, par exemple "3x3 then 3 2 2 then 3 1 1". Seul `blunder` en accepte une.
game-no-winning-move = il n’y a pas de coup gagnant depuis { $at }
    .hint = Partez d’une autre position, ou choisissez le type `move`.
game-no-blunder = aucun coup de cette partie ne laisse filer la victoire
    .hint = Changez un coup, pour qu’il aille d’une position gagnante à une autre.
game-block-position = on ne dessine ainsi que { $games }
    .hint = Pour les autres jeux, utilisez `board`, `strip` ou `heaps`.
limit-game = cette position est trop grande pour être résolue : la limite est d’environ { $limit } coups à examiner
    .hint = Partez d’une position plus petite.
limit-game-puzzle = cette position est trop grande pour une énigme, qui doit se résoudre à la main
    .hint = Partez d’une position plus petite. `wythoff solve` va bien plus loin.
    .form-hint = Partez d’une position plus petite.
limit-play-game = ce jeu est trop grand pour qu’on y joue sur une page : la limite est de { $limit } positions
    .hint = Partez d’une position plus petite.
limit-tokens = cette position est trop grande pour être dessinée : la limite est de { $limit } cases ou quilles, dont { $side } au plus par côté
    .hint = Partez d’une position plus petite.
limit-gallery = les positions perdantes sont trop nombreuses pour être dessinées : la limite est de { $limit }
    .hint = Partez d’une position plus petite.
chomp-bad-rows = ce ne sont pas les lignes d’une tablette
    .hint = Donnez sa taille, par exemple 4x3, ou la longueur de ses lignes en partant du bas, par exemple 4 2 2. Aucune ligne ne dépasse celle du dessous.
bad-amounts = dans un jeu de soustraction, les quantités à retirer valent au moins 1
    .hint = Donnez-en la liste, par exemple 1,2,3.
missing-amounts = il manque les quantités à retirer dans ce jeu de soustraction
    .hint = Indiquez --moves 1,2,3 ou, dans une leçon ou une somme, `takeaway 20 moves 1,2,3`.
    .form-hint = Donnez les quantités que l’on peut retirer, par exemple 1,2,3.
heap-count = le jeu de nim demande de 1 à { $limit } tas
    .hint = Donnez-en la liste, comme dans `nim 3 5 7`.
cannot-add = l’un de ces jeux ne peut pas faire partie d’une somme
    .hint = Une somme accepte le jeu de nim, les jeux de soustraction, « retire un carré » et les plateaux jusqu’à 4096x4096.
misere-has-no-values = il n’y a pas de valeurs de Grundy avec la règle misère
    .hint = Elles ne valent qu’avec la règle normale. Demandez plutôt les positions gagnantes et perdantes.
missing-square = il manque une position de départ
    .hint = Indiquez-la avec `at`, par exemple --at 6,4 ou at = "6,4".
    .form-hint = Placez la pièce sur le plateau.
illegal-move = aucun coup ne mène de { $from } à { $to }
    .hint = Donnez la case de départ, puis la case d’arrivée de chaque coup.
round-needs-pattern = une étape n’a de sens que si les marques sont affichées
    .hint = Affichez `pattern` ou `crosses`, ou retirez `round`.
out-of-budget = la recherche a été abandonnée après { $budget } positions
    .hint = Relevez la limite avec --budget. Un million de positions occupent environ 50 Mo.
sprouts-character = ce caractère n’a pas sa place dans une position
    .hint = Utilisez 0, 1, 2 et des lettres pour les points, `.` entre les frontières, `|` entre les régions et `+` entre les pays.
sprouts-empty = cette frontière n’a aucun point
    .hint = Retirez le `.`, le `|` ou le `+` en trop.
sprouts-zero = un 0 n’a pas de ligne : il ne peut donc pas partager une frontière
    .hint = Mettez un `.` entre lui et les autres points, comme dans 0.12.
sprouts-lower = cette lettre ne forme pas une paire sur sa frontière
    .hint = Une minuscule figure deux fois sur une même frontière, et les paires s’emboîtent comme des parenthèses, par exemple 1ab1ba.
sprouts-upper = cette majuscule ne figure pas dans exactement deux régions
    .hint = Une majuscule figure dans deux régions d’un même pays, une fois dans chacune, comme dans 1A|2A.
sprouts-illegal = le coup `{ $text }` n’est pas permis à ce moment de la partie
    .hint = Écrivez deux points en vie d’une même région, par exemple 1-2. Dans 1-1(2), la boucle sépare le point 2 des autres groupes.
sprouts-no-room = il ne reste plus assez de place pour dessiner cette partie
    .hint = Faites moins de boucles, ou jouez les coups dans un autre ordre.

## Limits

limit-side = ce plateau est trop grand : la limite est ici de { $limit } cases de côté
    .hint = Prenez un plateau plus petit.
limit-squares = ce plateau est trop grand : la limite est ici de { $limit } cases
    .hint = Prenez un plateau plus petit, ou ne demandez que les cases gagnantes et perdantes.
    .form-hint = Prenez un plateau plus petit.
limit-heap = ce nombre est trop grand : la limite est ici de { $limit }
    .hint = Prenez-en un plus petit.
limit-amount = une quantité à retirer est trop grande : la limite est de { $limit }
    .hint = Prenez des quantités plus petites.
limit-positions = ce jeu a trop de positions : la limite est de { $limit }
    .hint = Partez d’une position plus petite.
limit-lives = cette position est trop grande : la limite est de { $limit } vies
    .hint = Mettez moins de points. Chacun a trois vies.
limit-search = ce calcul ne peut pas se faire coup par coup : la limite est de { $limit } coups, et Sprouts est exclu
    .hint = Partez d’une position plus petite.
limit-tree = cet arbre est trop grand pour être dessiné : la limite est de { $leaves } feuilles et { $depth } coups
    .hint = Indiquez `depth`, n’affichez que la stratégie, ou partez de plus près de la fin.
limit-play = ce jeu est trop grand pour qu’on y joue sur une page
    .hint = Les limites sont de { $side } cases de côté, de { $heap } jetons pour un tas et de { $positions } positions au jeu de nim.
limit-list = cette liste est trop longue pour une phrase : la limite est de { $limit } éléments
    .hint = Faites-la précéder de `count`, ou montrez-la dans une figure.
limit-nesting = l’imbrication est trop profonde : la limite est de { $limit } niveaux
    .hint = Emboîtez moins de listes et de citations.
limit-formula = cette formule est trop grande : la limite est de { $length } caractères et { $depth } niveaux
    .hint = Découpez-la en plusieurs formules.
limit-file = { $file } est trop volumineux : la limite est de { $megabytes } Mo
    .hint = Découpez ce fichier, ou allégez-le.
limit-upload = cet envoi est trop volumineux : la limite est de { $megabytes } Mo
    .hint = Ne gardez dans le fichier que les noms des élèves, ou collez-les.
limit-folders = le dossier { $folder } est trop profond : la limite est de { $limit } dossiers imbriqués
    .hint = Remontez-le dans l’arborescence.
limit-text = ce texte est trop long : la limite est de { $limit } caractères
    .hint = Raccourcissez-le.
limit-walls = il y a trop de murs : la limite est de { $limit }
    .hint = Retirez-en quelques-uns.
limit-puzzles = il y a trop d’énigmes : la limite est de { $limit }
    .hint = Demandez-en moins, ou faites plusieurs séries.
limit-book = ce livre est trop gros pour être composé : il atteint { $percent } % de la limite, et son plus gros chapitre est « { $chapter } »
    .hint = Retirez-en des leçons en écrivant `book: false` dans leur en-tête, mettez moins de photos, ou raccourcissez les plus longs tableaux et listes.
limit-sheet = les questions rédigées, les réponses et les règles de cette fiche sont trop volumineuses pour être composées ensemble
    .hint = Répartissez-les entre plusieurs fiches, ou raccourcissez leurs plus longs tableaux et listes.
limit-pupils = il y a trop d’élèves : la limite est de { $limit }
    .hint = Scindez la liste.

## Lessons

front-matter-open = l’en-tête n’est jamais refermé
    .hint = Terminez-le par { $fence }, seul sur une ligne.
front-matter-fence = l’en-tête se termine par `{ $found }`
    .hint = Terminez-le comme il commence, par { $fence }.
bad-maths = cette formule contient une erreur : { $reason }
    .hint = Les formules s’écrivent en LaTeX. Pour un simple signe dollar, écrivez \$.
front-matter-late = l’en-tête commence par une ligne vide
    .hint = Il a été lu comme des réglages. Supprimez la ligne vide.
foreign-key = `{ $key }` n’est pas un réglage ici, et reste sans effet
    .hint = Supprimez-le, ou gardez-le pour un autre outil.
taken-for-teachers = cette page est considérée comme réservée aux enseignants : l’édition des élèves ne la contient pas
    .hint = Pour le dire clairement, mettez `teacher: true` sur une ligne à part dans l’en-tête, tout en haut du fichier. Pour que les élèves la lisent, retirez ce réglage.
taken-for-private = cette page est considérée comme privée ou inachevée : aucune édition ne la contient
    .hint = Pour le dire clairement, mettez `private: true` ou `draft: true` dans l’en-tête, tout en haut du fichier. Pour la publier, retirez ce réglage.
future-page = la date de cette page n’est pas encore arrivée : aucune édition ne la contient
    .hint = Reconstruisez le site ce jour-là. Pour la publier dès maintenant, retirez la date.
expired-page = cette page a expiré : aucune édition ne la contient
    .hint = Pour la publier de nouveau, changez cette date ou retirez-la.
endless-command = les commandes de cette formule sont sans fin, ou la rendent trop longue
    .hint = Vérifiez qu’aucune commande n’est définie à partir d’elle-même.
incomplete-command = il manque un argument à `\{ $name }`
    .hint = Placez chacun de ses arguments entre accolades.
maths-incomplete = une partie de cette formule serait perdue à la composition
    .hint = Mettez entre accolades chaque cellule qui commence par une commande, ou écrivez plusieurs formules.
maths-comment = un % ouvre un commentaire : la fin de cette formule est omise
    .hint = Pour un signe de pourcentage, écrivez \%.
lost-line-break = ce `\\` ne permet pas d’aller à la ligne : la formule reste sur une seule ligne
    .hint = Utilisez l’environnement `aligned` ou `gathered`, et placez le `\\` hors des accolades et des paires \left … \right.
undefined-equation = ceci renvoie à une équation sans étiquette dans cette page, et affiche « ?? »
    .hint = Donnez à cette équation un \label du même nom.
maths-not-printable = { $what } ne peut pas s’imprimer : le livre montre le code LaTeX de cette formule
    .hint = Le site n’est pas concerné. Pour le livre, écrivez-la autrement.
maths-as-text = ceci n’est pas dans une formule, et s’affiche comme du texte
    .hint = Placez la formule entre deux $, ou entre $$ et $$ sur des lignes à part.
table-unread = ce tableau a des cellules fusionnées, ou plus que du texte dans une cellule : ses cellules sont donc affichées à la suite
    .hint = Écrivez-le comme un tableau markdown, avec | entre les cellules.
spare-cells = cette ligne a plus de cellules que le tableau n’a de colonnes : le reste est omis
    .hint = Ajoutez une colonne aux deux premières lignes, ou écrivez \| pour une barre dans une cellule.
spaced-address = une adresse qui contient une espace ne crée pas de lien : ceci s’affiche comme du texte
    .hint = Placez l’adresse entre < et >, ou écrivez %20 pour chaque espace.
undefined-footnote = la note `{ $label }` n’est pas définie
    .hint = Ajoutez une ligne qui commence par [^{ $label }]:
raw-html = le HTML est affiché tel quel
    .hint = Utilisez plutôt le markdown, ou mettez ce code entre accents graves s’il doit être visible.
open-comment = ce commentaire n’est jamais refermé
    .hint = Terminez-le par -->. Un commentaire qui contient une ligne vide doit commencer en début de ligne.
stray-marker = [!{ $word }] n’ouvre pas d’encadré ici : les élèves verraient la suite
    .hint = Laissez une ligne vide, puis commencez une ligne par > [!{ $word }]. Pour l’afficher tel quel, mettez-le entre accents graves.
near-marker = ceci n’est pas tout à fait un marqueur, et a été lu comme { $marker }
    .hint = Écrivez > { $marker }, avec le titre éventuel après le crochet.
indented-secret = cet encadré est en retrait comme du code ; il a été lu comme un encadré que les élèves ne voient pas
    .hint = Supprimez les espaces qui le précèdent. Pour le montrer comme du code, placez-le entre des lignes ```.
spilled-secret = ceci semble appartenir à la solution ou à la note pour l’enseignant qui précède, et y a été placé, hors de la vue des élèves
    .hint = Commencez chacune de ses lignes par >, même les lignes vides. Si c’est pour tous, faites-le précéder d’une phrase ou d’un titre.
note-in-secret = cet encadré est dans une solution ou une note pour l’enseignant : les élèves ne le voient pas
    .hint = S’il est pour tous, faites-le précéder d’une ligne vide, sans >. Sinon, commencez ses lignes par > >.
doubtful-label = ceci ressemble à une réponse ou à une note pour l’enseignant : l’édition des élèves ne le contient pas, ni ce qui s’y rattache
    .hint = Si c’est une réponse ou une note pour l’enseignant, commencez par > [!SOLUTION] ou > [!TEACHER]. Pour que les élèves le lisent, placez-le dans une citation qui commence par > [!FOR] everyone, ou mettez `show-doubtful` à true dans l’en-tête.
doubtful-markup = le balisage de `{ $name }` n’est pas compris et cache peut-être une réponse : l’édition des élèves n’en reprend pas le contenu
    .hint = Pour que les élèves le lisent, retirez le balisage, placez-le dans une citation qui commence par > [!FOR] everyone, ou mettez `show-doubtful` à true dans l’en-tête. Pour une réponse, écrivez > [!SOLUTION].
doubtful-page = « { $name } » fait penser à un corrigé ou à une page pour les enseignants : l’édition des élèves ne contient pas cette page
    .hint = Si c’est le cas, mettez `teacher` à true dans son en-tête. Pour que les élèves la lisent, mettez-y plutôt `show-doubtful` à true.
doubtfully-private = « { $name } » fait penser à une page privée ou inachevée : aucune édition ne contient cette page
    .hint = Si c’est le cas, mettez `private` ou `draft` à true dans son en-tête. Pour la publier, changez ce nom, ou mettez-y plutôt `show-doubtful` à true.
folded-as-answer = ceci est replié, donc considéré comme une réponse : l’édition des élèves ne le contient pas
    .hint = Écrivez > [!SOLUTION] pour une réponse, > [!HINT] pour un indice que les élèves peuvent déplier, ou > [!NOTE].
foreign-comment = ceci est masqué à la façon d’un autre outil, et ne figure dans aucune édition
    .hint = Pour un commentaire, écrivez <!-- … -->. Pour les enseignants, écrivez > [!TEACHER] ou > [!SOLUTION].
unindented-secret = rien n’est en retrait sous cette ligne : le paragraphe suivant a été pris pour sa réponse, hors de la vue des élèves
    .hint = Écrivez > [!SOLUTION], et commencez chaque ligne de la réponse par >.
foreign-marks = ces signes ont un sens pour un autre outil, mais s’affichent tels quels ici
    .hint = Utilisez du markdown simple : [texte](adresse), une note de bas de page avec [^a], un commentaire avec <!-- … -->, ou l’émoji lui-même.
lettered-list = cette liste est numérotée 1, 2, 3 ici, sans lettres
    .hint = Si le texte désigne ses éléments par des lettres, remplacez-les par les numéros.
open-box = cet encadré n’est jamais refermé : il contient tout ce qui suit
    .hint = Refermez-le, ou écrivez-le comme une citation qui commence par > [!NOTE] ou un autre marqueur.
open-tag = cette balise `{ $tag }` n’est pas ouverte ou pas refermée, et a été omise
    .hint = Supprimez-la. Le HTML n’est pas utile à la mise en page.
attributes-unused = les styles et les classes sont sans effet ici
    .hint = Utilisez du **gras**, de l’*italique* ou un encadré comme > [!TIP].
template-tag = `{ $name }` est une balise de modèle d’un autre outil, et n’est pas exécutée
    .hint = Écrivez en markdown ce qu’elle représente : un lien pour une vidéo, le texte même pour un fichier inclus.
foreign-include = on ne peut pas inclure de fichier ici : cette ligne s’affiche comme du texte
    .hint = Recopiez le texte, ou faites un lien.
foreign-block = un bloc `{ $name }` n’est pas dessiné ici, et s’affiche comme du code
    .hint = Enregistrez le dessin en SVG ou en PNG, et affichez-le avec ![description](fichier.svg).
embed-as-link = seule une image peut s’afficher dans une page : ceci devient un lien
    .hint = Supprimez le !, ou recopiez le texte.
repeated-id = l’identifiant `{ $id }` sert deux fois sur cette page
    .hint = Renommez l’un des deux.
bad-id = `{ $id }` ne peut pas servir d’identifiant
    .hint = Utilisez des lettres, des chiffres et des traits d’union, en commençant par une lettre.
false-outcome = c’est faux : en réalité, { $position } { $losing ->
        [yes] perd
       *[no] gagne
    }
    .hint = « Gagne » et « perd » parlent de celui qui doit jouer, et 6,4 se compte à partir de 1.
false-move = c’est faux : aller de { $from } à { $to } n’est pas un coup gagnant
    .hint = Coups gagnants : { $moves }.
rule-after-move = `walls` et `misere` font partie de la position de départ
    .hint = Placez-les avant `to`, comme dans `7,4 walls 3,2 to 5,4`.
fact-wrong-game = `{ $word }` ne s’applique pas ici
    .hint = `round` attend une case, `period` un jeu de soustraction, `losing` une taille de plateau ou un tas maximal, et `count` une liste.
bad-array-place = `array` attend une ligne et une colonne
    .hint = Écrivez deux nombres, comme dans `array 2 7`.
cannot-play = on ne peut pas jouer à ce jeu sur une page
    .hint = Choisissez un seul jeu, autre que Sprouts ou une somme.
size-without-board = ce jeu n’a pas de plateau : `size` est sans effet
    .hint = Retirez ce réglage. La taille d’un tas s’indique dans `position`.
one-kind-only = une énigme n’a qu’un seul type
    .hint = Écrivez un bloc par type.
missing-file = `{ $path }` n’existe pas
    .hint = Un chemin part du dossier de ce fichier, et les majuscules comptent.
missing-anchor = il n’y a pas de `#{ $anchor }` dans « { $title } »
    .hint = L’ancre d’un titre reprend ses mots en minuscules, avec des traits d’union et sans accents.
link-to-draft = `{ $path }` est une page privée, un brouillon ou une page à venir : ce lien ne mène nulle part
    .hint = Publiez cette page, ou retirez le lien.
static-withheld = { $file } n’est pas publié : seuls y renvoient des passages absents de cette édition
    .hint = Pour le publier, ajoutez un lien vers lui dans une page publiée.
outside-folder = `{ $path }` est en dehors du dossier des leçons
    .hint = Copiez ce fichier dans le dossier.
outside-image = l’image `{ $address }` n’est pas dans le dossier des leçons : sa description la remplace
    .hint = Les pages ne font aucune requête extérieure. Pour l’afficher, enregistrez-la dans le dossier et donnez son chemin.
bad-scheme = une page ne peut pas pointer vers l’adresse `{ $address }`
    .hint = Utilisez un chemin à l’intérieur du dossier, ou une adresse qui commence par https: ou mailto:.
bad-image = { $file } n’est pas une image que l’on peut afficher
    .hint = Enregistrez-la au format PNG, JPEG, GIF, WebP, SVG, BMP ou TIFF.
damaged-image = { $file } est tronqué, abîmé ou trop grand, et ne peut pas être imprimé
    .hint = Copiez-le ou enregistrez-le de nouveau.
svg-differs = { $file } utilise { $features } : à l’impression, certaines parties peuvent manquer ou être noires
    .hint = Enregistrez-le en PNG, ou en SVG simple, avec du vrai texte et sans variables CSS.
svg-letters = les polices ne peuvent pas imprimer { $letters } dans { $file }
    .hint = Convertissez son texte en tracés, ou enregistrez-le en PNG.
emoji-left-out = les polices ne peuvent pas imprimer { $letters } : le livre omet ces signes
    .hint = Le site n’est pas concerné. S’ils ont un sens, dites-le aussi avec des mots.
block-not-printable = le livre ne peut pas mettre ceci en page, et n’en garde que le texte
    .hint = Écrivez-le plus simplement. Merci de nous signaler ce problème.
skipped-file = `{ $path }` est ignoré, car un nom de son chemin commence par . ou _
    .hint = Déplacez-le, ou renommez son dossier.
same-route = { $first } et { $second } deviendraient tous deux { $route }
    .hint = Une adresse ne garde ni majuscules, ni accents, ni ponctuation. Si { $second } est une ancienne copie, sortez-la du dossier. S’il faut les deux, renommez-le en { $name }.
route-is-ours = { $file } deviendrait { $route }, que le programme écrit lui-même
    .hint = Renommez-le, ou déplacez-le. Pour changer les mots du site, utilisez un fichier de messages dans messages/.
sheet-number-taken = deux fiches de cette page portent le numéro { $number }
    .hint = Donnez à l’une d’elles un `number` plus grand que tous les autres.
missing-translation = { $file } n’a pas de traduction en `{ $lang }`
    .hint = Ajoutez-en une à côté. Une traduction porte sa langue avant .md, comme a.fr.md ; la langue principale ne s’indique pas.

## Files

no-folder = le dossier { $folder } n’existe pas
    .hint = Indiquez un dossier de leçons, ou créez-en un avec `wythoff init`. Un livre d’énigmes se passe de dossier : `wythoff book --puzzles-only`.
file-for-folder = { $file } est un fichier, pas un dossier
    .hint = Indiquez le dossier qui contient vos leçons.
no-lessons = il n’y a aucune leçon dans { $folder }
    .hint = Ajoutez un fichier .md, ou commencez par `wythoff init`.
cannot-read = impossible de lire { $file } : { $reason }
    .hint = Vérifiez le chemin, et que vous avez le droit d’ouvrir ce fichier.
cannot-write = impossible d’écrire { $file } : { $reason }
    .hint = Vérifiez qu’il reste de la place sur le disque, que vous avez le droit d’y écrire et que le fichier n’est pas ouvert dans un autre programme.
old-encoding = { $file } n’est pas en UTF-8 et a été lu en { $encoding }
    .hint = Vérifiez ses accents, puis enregistrez ce fichier en UTF-8.
skipped-link = { $file } a été ignoré : ce n’est pas un fichier de ce dossier
    .hint = Seuls les liens vers des fichiers du dossier sont suivis. Remplacez celui-ci par une copie.
skipped-folder = les leçons de { $folder } ont été ignorées, car le nom de ce dossier commence par _
    .hint = Pour les publier, retirez le _ de son nom.
skipped-index = { $file } a été ignoré : sa section a déjà une page, ou le site n’a pas sa langue
    .hint = Gardez un seul index.md par section et par langue.
skipped-name = { $file } a été ignoré : son nom n’est pas de l’Unicode valide
    .hint = Renommez-le.
out-holds-sources = le dossier de sortie { $out } contient les leçons de { $sources }
    .hint = Donnez à --out un dossier à part, par exemple public.
out-in-static = le dossier de sortie { $out } se trouve parmi les fichiers statiques, que chaque construction publie
    .hint = Donnez à --out un dossier à part, par exemple public.
not-a-folder = { $path } n’est pas un dossier
    .hint = Donnez à --out un dossier, ou un nom encore libre.
not-a-file = { $path } est un dossier
    .hint = Donnez à --out le nom du fichier à écrire, avec son extension.
in-the-way = { $path } occupe déjà la place
    .hint = Déplacez-le, ou choisissez un autre emplacement avec --out.
not-ours = { $path } existe déjà et n’a pas été créé par ce programme
    .hint = Déplacez-le, choisissez un autre emplacement avec --out, ou remplacez-le avec --force.
would-replace = { $path } existe déjà, avec un autre contenu
    .hint = Il correspond peut-être à des fiches déjà imprimées. Choisissez un autre dossier avec --out, ou remplacez-le avec --force.
edited-leftover = { $file } ne fait plus partie du site, mais a été modifié : il est conservé
    .hint = Supprimez-le avant de publier, surtout s’il contient des réponses.
secret-leftover = { $file } ne doit pas figurer dans cette édition, mais quelqu’un l’a modifié ou placé là : il n’a donc pas été supprimé
    .hint = Rien n’a été changé. Sortez ce fichier du dossier, ou supprimez-le, puis reconstruisez le site.
unknown-leftovers = { $folder } n’a pas gardé trace de sa dernière construction, et contient des fichiers que celle-ci n’a pas écrits : { $files }
    .hint = Avant de publier, supprimez ceux qui contiennent des réponses.
no-longer-for-pupils = { $folder } contenait l’édition des élèves, et contient maintenant celle des enseignants, avec les réponses
    .hint = Si les élèves ont accès à ce dossier, reconstruisez-le avec --edition pupil.
class-for-recipe = { $file } n’est pas une recette
    .hint = S’il s’agit d’une liste de classe, faites-la précéder de --class.
stray-word = aucune recette ne s’appelle { $file }
    .hint = Si ce mot va avec l’option qui précède, mettez toute la valeur entre guillemets, comme dans `--walls "b2 c5"`.
game-unused = aucune énigme de cette fiche n’est d’un type que `game` modifie
    .hint = Ajoutez le type `strip` ou, pour Chomp, le jeu de quilles ou la course, le type `move`.
board-unused = aucune énigme de cette fiche n’a de pièce sur un plateau : la pièce et la forme ne changent donc rien
    .hint = Retirez `game` pour les utiliser. Pour partir de votre tablette à Chomp, donnez ses rangées avec `at`, par exemple 4,3,1.
target-unused = `up-to` est le but de la course, et aucune énigme de cette fiche n’est une course
    .hint = Donnez à `game` la valeur `race`, ou retirez `up-to`.
target-or-start = `up-to` vaut { $target }, et ce { $number } peut donc être un autre but, ou la case de départ du pion
    .hint = Écrivez `{ $target } from { $number }` pour partir de là, ou `{ $number } from 0` pour en faire le but.
old-file = { $file } vient d’un tirage précédent et ne correspond peut-être pas à ces fiches
    .hint = Déplacez-le ou supprimez-le.
init-taken = { $folder } contient déjà des fichiers qui seraient remplacés
    .hint = Indiquez un nouveau dossier.
upgrade-lesson = { $file } est une leçon : ses énigmes se conservent avec celles de son dossier
    .hint = Indiquez le dossier des leçons, ou une recette.
bad-manifest = { $file } est endommagé, ou vient d’une version plus récente
    .hint = Mettez wythoff à jour, ou construisez le site avec --force pour recréer ce fichier.
cannot-listen = impossible d’écouter sur le port { $port } : { $reason }
    .hint = Choisissez-en un autre avec --port.
bad-request = la requête est illisible : { $reason }
    .hint = Rechargez la page.
internal = le programme a rencontré une erreur interne : { $reason }
    .hint = Merci de la signaler, en précisant ce que vous faisiez.
cancelled = le travail a été interrompu
    .hint = Relancez-le quand vous le souhaitez.

## Puzzles

code-mistyped = `{ $code }` n’est pas le code d’une énigme
    .hint = Un caractère est faux, oublié ou doublé. Comparez avec la fiche.
code-character = `{ $code }` contient un `{ $character }`, qui ne figure dans aucun code
    .hint = Les codes utilisent les chiffres de 2 à 9 et les lettres, sauf I, L et O.
seed-for-code = `{ $code }` est la graine de tout un tirage, et non le code d’une énigme
    .hint = Le code est imprimé à côté de chaque énigme.
code-newer = `{ $code }` est mal saisi, ou vient d’une version plus récente
    .hint = Comparez avec la fiche, puis mettez wythoff à jour.
    .form-hint = Comparez avec la fiche. Si le code est exact, utilisez l’atelier qui a créé cette fiche.
code-stands-alone = un code dit déjà tout : on ne peut pas y ajouter `{ $key }`
    .hint = Retirez l’un des deux.
tables-replaced = les énigmes indiquées en tête remplacent les tables [[puzzles]]
    .hint = Pour tout garder, placez les énigmes indiquées en tête dans leur propre table [[puzzles]].
kinds-left-out = il y a moins d’énigmes que de types, donc ceux-ci sont laissés de côté : { $kinds }
    .hint = Augmentez le nombre d’énigmes, ou indiquez moins de types.
kind-not-misere = les énigmes `{ $kind }` n’existent pas avec la règle misère
    .hint = Choisissez la règle normale, ou un autre type.
kind-not-by-hand = les énigmes `{ $kind }` ne peuvent pas être composées à la main
    .hint = Retirez `walls` et `at`, ou utilisez { $kinds }.
    .form-hint = Utilisez { $kinds }.
walls-only = une énigme `{ $kind }` se compose avec ses seuls murs
    .hint = Retirez `at`, ou choisissez un type avec une pièce, comme move.
    .form-hint = Retirez la pièce du plateau, ou choisissez un autre type d’énigme.
walls-unused = une énigme `{ $kind }` n’a pas de plateau où placer des murs
    .hint = Retirez `walls`, ou choisissez un type avec un plateau, comme map.
moves-unused = une énigme `{ $kind }` ne se définit pas par une liste de coups
    .hint = Retirez `moves` et donnez sa position avec `at`, ou utilisez strip.
    .form-hint = Donnez plutôt sa position.
moves-only = une énigme `{ $kind }` se définit par ses seuls coups
    .hint = Retirez `at`.
missing-moves = il manque les quantités qu’un coup peut retirer
    .hint = Indiquez-les avec `moves`, par exemple --moves 1,2,3 ou moves = "1,2,3".
    .form-hint = Saisissez-les, par exemple 1, 2, 3.
moves-with-squares = « retire un carré » a ses propres coups
    .hint = Retirez `moves`, ou `game`.
rule-not-unique = d’autres quantités donnent la même bande : on ne pourrait pas deviner celles-ci
    .hint = Essayez d’autres quantités, par exemple 1, 3 et 4.
two-heaps = il faut exactement deux tas
    .hint = Donnez deux nombres, par exemple 10 6.
heaps-need-kind = ces nombres ne désignent pas une case
    .hint = Une case s’écrit avec sa colonne et sa ligne, à partir de 1, comme 6,4. Pour des tas, précisez aussi `kind` : nim, far ou strip.
    .form-hint = Une case s’écrit avec sa colonne et sa ligne, à partir de 1.
kit-is-pdf = le matériel est un PDF : { $file } ne s’ouvrirait pas
    .hint = Donnez-lui un nom qui finit par .pdf.
far-too-near = avec la règle misère, cette énigme demande des tas d’au moins 3 jetons, avec un écart d’au moins 2
    .hint = Prenez des tas plus grands, ou demandez le coup gagnant sur un plateau.
bad-sum = sur une fiche, une somme compte deux ou trois jeux : des plateaux sans murs jusqu’à 8x8, et des tas jusqu’à 30 avec des quantités jusqu’à 9
    .hint = Par exemple : queen 4,3 + nim 5 + takeaway 7 moves 1,2.
one-square-only = une énigme `{ $kind }` n’attend qu’une seule case
    .hint = Donnez-en une, par exemple 6,4.
    .form-hint = N’en laissez qu’une sur le plateau.
missing-walls = il n’y a aucun mur à cacher
    .hint = Placez au moins un mur sur le plateau.
no-winning-move = il n’y a aucun coup gagnant depuis { $at }
    .hint = Placez la pièce sur une case d’où elle peut atteindre une case perdante.
no-wall-works = aucun mur ne suffit à rendre { $at } perdante
    .hint = Placez la pièce sur une case qui n’a qu’un coup gagnant, ou déplacez un mur.
lookouts-need-queen = les Guetteurs ne se jouent qu’avec la dame habituelle, sur un plateau sans forme ni murs de votre choix
    .hint = Donnez-leur leur propre table, avec `piece = "queen"` et `size`, ou choisissez un autre type.
    .form-hint = Choisissez un autre type d’énigme pour ce jeu.
lookouts-need-square = les Guetteurs demandent un plateau carré, de { $least }x{ $least } à { $most }x{ $most }
    .hint = Donnez-leur une taille comme 7x7.
no-blunder = aucun coup de cette partie ne laisse filer la victoire
    .hint = Donnez la case de départ, puis chaque case jouée. Un des coups doit aller d’une case gagnante à une autre case gagnante.
too-few-puzzles = { $found ->
        [0] aucune énigme `{ $kind }` trouvée
        [one] une seule énigme `{ $kind }` trouvée, au lieu de { $count },
       *[other] seulement { $found } énigmes `{ $kind }` différentes trouvées, au lieu de { $count },
    } au niveau { $level }{ $sized ->
        [yes] {" "}en { $size }
       *[no] {""}
    }
    .hint = Essayez { $remedies }.
too-few-for-pupils = il n’y a pas assez d’énigmes `{ $kind }` au niveau { $level }{ $sized ->
        [yes] {" "}en { $size }
       *[no] {""}
    } pour { $pupils }
    .hint = Changez le niveau de { $pupils-count ->
        [one] cet élève
       *[other] ces élèves
    }, ou essayez { $remedies }.
remedy-count = d’en demander { $count }
remedy-level = le niveau { $level }
remedy-size = la taille { $size }
remedy-versions = quelques versions, que les élèves se partageront
remedy-walls = de ne pas fixer le nombre de murs
remedy-other = de changer de pièce, de règle de fin ou de type
remedy-shape = d’agrandir la forme, ou de changer de pièce, de règle de fin ou de type
remedy-game = de changer les quantités, la règle de fin ou le type
too-few-answers = ces énigmes ne donnent que { $count } listes de réponses différentes : c’est trop peu pour une fiche chacun
    .hint = Essayez { $remedies }.
puzzles-reused = faute de nouvelles énigmes `{ $kind }`, certaines figurent sur plusieurs fiches
    .hint = Deux fiches n’ont jamais la même liste de réponses. Pour plus de variété, mélangez les niveaux ou les types.
sheets-alike = toutes les énigmes sont composées à la main : les fiches sont donc identiques
    .hint = Ajoutez des énigmes tirées au sort si les réponses doivent varier.

## Class lists and paper

class-format = impossible de lire { $file } comme une liste de classe
    .hint = Enregistrez la liste au format texte, CSV, xlsx ou ods, sans mot de passe.
class-worksheet = Parmi les feuilles de { $file }, c’est « { $name } » qui a été lue.
    .hint = Pour en utiliser une autre, placez-la en premier, ou enregistrez-la seule.
class-bad-worksheet = impossible de lire la feuille « { $name } » de { $file } : { $reason }
    .hint = Copiez les noms dans un nouveau classeur, ou enregistrez-les en CSV.
class-empty = { $file } ne contient aucun nom
    .hint = Mettez un élève par ligne.
class-open-quote = { $file }, ligne { $line } : un guillemet n’est jamais refermé
    .hint = Refermez-le, ou retirez-le.
class-ambiguous = impossible de savoir quelles colonnes de { $file } contiennent les noms. On y trouve { $columns }
    .hint = Indiquez-les dans l’ordre, par exemple --name-columns 2,1, ou intitulez-les « Prénom » et « Nom ».
    .form-hint = Choisissez les colonnes qui contiennent les noms.
class-no-column = { $file } n’a pas de colonne `{ $name }`
    .hint = Ses colonnes : { $columns }.
class-no-names = aucune colonne n’est choisie pour les noms
    .hint = Choisissez la colonne qui les contient.
class-column-ignored = La colonne « { $name } » de { $file } a été ignorée.
    .hint = Pour être prise en compte, elle doit contenir les niveaux 1 à 3, les langues en et fr, des tailles comme 6x6, ou oui et non pour les gros caractères.
class-bare-levels = La colonne { $number } de { $file } n’a pas de titre et a été lue comme des niveaux.
    .hint = Si elle contient autre chose, des groupes par exemple, donnez un titre aux colonnes ou retirez-la.
    .form-hint = Si elle contient autre chose, des groupes par exemple, changez le rôle de cette colonne.
class-bad-value = { $file }, ligne { $line } : `{ $text }` ne convient pas dans la colonne « { $name } »
    .hint = Un niveau vaut 1, 2 ou 3, une langue en ou fr, une taille s’écrit comme 6x6 (jusqu’à 26x26), et les gros caractères se demandent par oui ou non. Laissez la cellule vide pour garder la valeur par défaut.
class-row-skipped = La ligne { $line } de { $file } n’a pas de nom et a été ignorée.
    .hint = S’il s’agit d’un élève, ajoutez son nom.
class-markup = { $file } est une page web ou un fichier de données (HTML, XML ou JSON), pas une liste de noms
    .hint = Ouvrez-le dans un tableur et enregistrez-le en CSV ou en xlsx, ou collez seulement les noms.
class-is-recipe = { $file } est la recette d’une fiche, pas une liste de noms
    .hint = Ouvrez-la comme recette, et donnez la classe sous forme de liste, avec un élève par ligne.
class-not-pupil = La ligne { $line } de { $file }, « { $text } », ne ressemble pas à un élève et a été ignorée.
    .hint = Si c’en est un, écrivez son nom seul, et remplissez sa ligne comme les autres.
class-doubtful = La ligne { $line } de { $file }, « { $text } », diffère des autres, mais a été lue comme un élève.
    .hint = Si ce n’en est pas un, supprimez-la.
class-staff = La ligne { $line } de { $file }, « { $text } », désigne un membre du personnel et a été ignorée.
    .hint = Pour lui donner une fiche, videz la cellule qui l’indique.
class-left = La ligne { $line } de { $file }, « { $text } », désigne un élève qui a quitté la classe et a été ignorée.
    .hint = Pour lui donner une fiche, videz la cellule qui l’indique.
class-garbled = À la ligne { $line } de { $file }, les accents de « { $text } » ont été abîmés par un changement d’encodage.
    .hint = Le nom est imprimé tel quel. Retapez-le, ou exportez de nouveau la liste en xlsx ou en UTF-8.
class-repeated = La ligne { $line } de { $file } reprend « { $text } » et a été ignorée.
    .hint = Si c’est un autre élève, ajoutez une initiale à son nom.
class-stray = « { $text } », loin sous la liste de { $file }, a été ignoré avec tout ce qui suit.
    .hint = Si c’est un élève, remontez-le avec les autres.
class-late-headings = Les titres des colonnes de { $file } sont à la ligne { $line }, et toutes les lignes au-dessus ont été ignorées.
    .hint = Si l’une d’elles est un élève, placez-la sous les titres.
class-unused-levels = La colonne { $column } de { $file } semble contenir des niveaux, mais n’a pas été utilisée.
    .hint = Pour l’utiliser, intitulez-la « Niveau » et mettez-y 1, 2 ou 3.
class-long-name = { $file }, ligne { $line } : le nom dépasse { $limit } caractères
    .hint = Vérifiez que c’est la bonne colonne qui est lue.
no-such-sheet = il n’y a pas de fiche pour `{ $name }`
    .hint = Donnez le nom tel qu’il est imprimé, ou le numéro de la fiche, de 1 à { $count }.
no-sheets = aucune fiche n’est choisie
    .hint = Choisissez au moins un élève ou une version.
bad-font = { $file } n’est pas une police
    .hint = Indiquez un fichier .ttf, .otf ou .ttc.
font-lacks-name = les polices ne permettent pas d’imprimer le nom { $name } : il leur manque { $letters }
    .hint = Ajoutez une police qui contient ces lettres, avec `wythoff sheet --font FICHIER`.
    .form-hint = Écrivez-le en lettres latines, ou laissez le nom vide pour l’écrire à la main.
font-lacks = les polices ne permettent pas d’imprimer { $letters }
    .hint = Retirez ces caractères. Avec `wythoff sheet` ou `wythoff book`, vous pouvez aussi ajouter une police qui les contient : --font FICHIER.
    .form-hint = Retirez ces caractères.
does-not-fit = impossible de tout faire tenir lisiblement au format { $paper }
    .hint = Les plateaux tiennent jusqu’à { $columns }x{ $rows }. Choisissez un plateau plus petit, un papier plus grand, des consignes plus courtes ou des caractères de taille normale.
sheet-does-not-fit = cette fiche ne tient pas lisiblement au format { $paper }
    .hint = { $remedies-count ->
        [0] Choisissez
       *[other] Elle tient avec { $remedies }. Sinon, choisissez
    } un plateau plus petit, moins de lignes ou un texte plus court.
remedy-paper = le format { $paper }
remedy-ordinary-print = des caractères de taille normale
remedy-one-up = une seule fiche par page
remedy-upright = la page en portrait
remedy-landscape = la page en paysage
squares-stay-small = même en gros caractères, ces cases ne peuvent dépasser { $millimetres } mm au format { $paper }
    .hint = Choisissez un papier plus grand, ou un plateau plus petit.
off-the-page = un élément sortirait de la page { $page }, ou recouvrirait son pied de page
    .hint = Raccourcissez ou coupez une formule, un tableau ou un mot trop long. S’il n’y en a pas, merci de le signaler, avec la leçon ou la recette.
missing-question = cette question rédigée n’a pas d’énoncé
    .hint = Donnez-le avec `question`.
    .form-hint = Saisissez la question.
toml-backslash = entre guillemets doubles, TOML prend une barre oblique inverse pour un caractère de contrôle
    .hint = Mettez ce texte entre apostrophes droites, comme dans question = '$\frac12$'.
not-on-a-sheet = ce texte ne peut contenir ni image du web, ni note de bas de page, ni lien sans texte, ni exercice ; l’introduction d’un livre ne peut contenir aucune image
    .hint = Enregistrez l’image d’une question dans un fichier, et nommez celui-ci. Dessinez une figure avec un bloc comme `board`, et donnez à chaque énigme sa propre table.
old-mark-book = { $file } a été gardé tel quel, car il contient peut-être vos notes
    .hint = Pour en obtenir un nouveau, renommez-le ou supprimez-le, puis relancez la commande.
cannot-typeset = la mise en page a échoué : { $reason }
    .hint = Merci de le signaler, en joignant la leçon ou la recette en cause.

## Sets that last

key-no-record = { $file } ne contient pas le relevé d’un lot
    .hint = Donnez le corrigé, et non les fiches des élèves, tel qu’il a été enregistré : une copie imprimée en PDF, numérisée ou tronquée a perdu son relevé. S’il vient d’une version qui n’en gardait pas, refaites tout le lot avec la graine en bas de page et la même liste.
key-damaged = le relevé que contient { $file } est abîmé
    .hint = Prenez une autre copie du corrigé. À défaut, refaites tout le lot avec la graine en bas de page et la même liste, puis comparez les deux corrigés.
key-bad-puzzle = une énigme du relevé de ce corrigé est illisible
    .hint = Prenez une autre copie du corrigé, ou mettez wythoff à jour s’il vient d’une version plus récente.
key-newer = { $file } vient d’une version plus récente de wythoff
    .hint = Mettez wythoff à jour.
    .form-hint = Ouvrez-le dans l’atelier qui l’a produit.
key-several = { $file } contient les relevés de plusieurs lots
    .hint = Prenez l’un des corrigés qui ont été réunis pour le faire.
key-is-part = ce corrigé est celui d’une réimpression, et ne connaît pas les fiches des autres élèves
    .hint = Pour ajouter un élève ou changer un niveau, partez du corrigé de toute la classe.
key-has-no-pupils = ce lot doit compter au moins un élève nommé, et le corrigé n’en a aucun
    .hint = Pour d’autres fiches sans nom, augmentez --versions ou --spares.
reprint-needs-key = une fiche ne se réimprime qu’à partir du corrigé de son lot
    .hint = Une liste dans un autre ordre donnerait d’autres énigmes. Indiquez plutôt le corrigé, comme dans `wythoff sheet semaine-3/key.pdf --only Tom`.
    .form-hint = Si vous avez distribué ces fiches, déposez leur corrigé sur cette page, ou annulez vos changements d’énigmes. Sinon, téléchargez d’abord tout le lot.
change-needs-key = on ne peut ajouter un élève à un lot, ou l’en retirer, qu’à partir de son corrigé
    .hint = Indiquez d’abord le corrigé, comme dans `wythoff sheet semaine-3/key.pdf --add "Noah Petit"`.
needs-own-folder = cela produit un nouveau corrigé, qui ne peut pas aller à côté du lot de { $path }
    .hint = Retirez --out pour obtenir un nouveau dossier, et utilisez ensuite son corrigé.
versions-for-pupils = ce corrigé a une fiche par élève : il n’a donc pas de versions
    .hint = Retirez --versions. Pour d’autres fiches sans nom, utilisez --spares.
already-in-set = { $name } a déjà une fiche dans ce lot
    .hint = Pour la réimprimer, utilisez --only. Pour un homonyme, ajoutez une initiale.
add-needs-class = ce lot réunit plusieurs classes : celle du nouvel élève doit être { $classes }
    .hint = Écrivez-la devant le nom, comme dans --add "{ $example }: Noah Petit".
several-sheets = `{ $name }` peut désigner { $names }
    .hint = Donnez le nom entier, ou le numéro de la fiche.
class-twice = { $file } est donné deux fois
    .hint = Ne nommez chaque liste qu’une fois.
sheets-added = il y a de nouvelles énigmes pour { $names }, et celles des autres n’ont pas changé
    .hint = Gardez le nouveau corrigé à la place de l’ancien.
sheets-withdrawn = le lot n’a plus de fiche pour { $names }
    .hint = Gardez le nouveau corrigé à la place de l’ancien.
set-dealt-anew = c’est un nouveau lot, qui ne correspond pas au corrigé que vous aviez
    .hint = Pour garder les fiches déjà distribuées, annulez vos changements d’énigmes.
all-avoided = il n’y a pas assez d’énigmes `{ $kind }` de niveau { $level }{ $sized ->
        [yes] {" "}sur { $size }
       *[no] {""}
    } en dehors de celles des corrigés à éviter
    .hint = Choisissez un autre niveau ou une autre taille, ou évitez moins de corrigés.
cannot-avoid = cette énigme `{ $kind }` est composée à la main : elle reste, bien qu’un corrigé précédent la contienne
    .hint = Composez-en une autre à sa place.
avoid-again = une nouvelle fiche doit éviter les énigmes de { $file }, qu’un corrigé détaillé ne contient pas, car les élèves peuvent le lire
    .hint = Redonnez avec --avoid chaque corrigé que ce lot évitait.
    .form-hint = Choisissez de nouveau ce corrigé, sous « Rattrapage ».
tasks-differ = dans une question `{ $kind }`, les élèves ont des tâches différentes pour les mêmes points
    .hint = Ajoutez --test, ou `test = true`, pour donner la même à tous.
    .form-hint = Cochez « C’est un contrôle » pour donner la même à tous.
test-levels = un contrôle donne la même tâche à tous, mais les énigmes `{ $kind }` ne demandent pas la même chose aux niveaux de ces élèves
    .hint = Donnez le niveau 1 à tous ou à personne, ou choisissez un autre type.
unused-in-site = `each` n’a pas d’effet dans une leçon
    .hint = Retirez-le.

## A teacher’s own words and files

bad-wording = `{ $text }` n’est pas reconnu ici
    .hint = Utilisez full, short ou none, ou écrivez votre propre phrase.
    .form-hint = Écrivez une phrase entière.
not-enclosed = il manque le fichier { $file }
    .hint = Vérifiez son nom, qui part du dossier de la recette ou de la leçon.
    .form-hint = Un lien ou une recette ne contient pas de fichier. Choisissez-le de nouveau, ou retirez-le.
limit-enclosures = les images et autres fichiers de ce lot sont trop lourds : la limite est de { $megabytes } Mo en tout
    .hint = Mettez moins d’images, ou enregistrez-les en JPEG.
sheet-image = { $file } n’est pas une image qu’une fiche peut contenir
    .hint = Enregistrez-la en PNG ou en JPEG. Un SVG ne doit contenir ni HTML ni lien vers un autre fichier.
unknown-language = il n’y a pas de messages en `{ $lang }`
    .hint = Utilisez { $words } ; ou traduisez le fichier qu’écrit `wythoff messages --for sheet --out { $lang }.ftl`, et donnez-le avec --messages.
    .form-hint = Utilisez { $words }, ou choisissez un fichier de messages pour cette langue.
still-english = { $count ->
        [one] un message de ces pages est
       *[other] { $count } messages de ces pages sont
    } encore en anglais : { $ids }
    .hint = { $count ->
        [one] Traduisez-le
       *[other] Traduisez-les
    } dans { $file }.
messages-unused = { $file } est tenu pour un fichier en `{ $lang }`, et rien ici n’est dans cette langue
    .hint = Choisissez cette langue, ou renommez le fichier.
messages-of-folder = un livre de leçons prend ses messages dans son dossier
    .hint = Placez le fichier dans le sous-dossier `messages`, sous le nom de sa langue.
messages-exist = { $file } existe déjà, et contient peut-être votre travail
    .hint = Choisissez un autre nom.
