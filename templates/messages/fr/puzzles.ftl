## Kinds

kind-title = { $kind ->
    [reach] Portée
    [map] Carte
    [move] Coup gagnant
    [win-in] Victoire en vue
    [blunder] La gaffe
    [slip] L’erreur
    [hidden-walls] Murs cachés
    [strip] Bande
    [guess-rule] Devine la règle
    [nim] Nim
    [grundy] Table de Grundy
    [sum] Somme de jeux
    [far] Case lointaine
   *[sprouts] Sprouts
}
kind-about = { $kind ->
    [reach] Marque toutes les cases qu’on atteint en un coup.
    [map] Trouve toutes les cases perdantes d’un plateau avec des murs.
    [move] Trouve tous les coups gagnants, ou montre qu’il n’y en a pas.
    [win-in] Gagne en un nombre de coups fixé, quoi que fasse ton adversaire.
    [blunder] Trouve le coup qui a laissé filer la victoire, et corrige-le.
    [slip] Trouve l’erreur qui a faussé toute une carte.
    [hidden-walls] Retrouve les murs à partir des croix.
    [strip] Trie les nombres d’un jeu de soustraction : gagnants ou perdants ?
    [guess-rule] Retrouve les coups permis à partir des nombres perdants.
    [nim] Trouve les coups gagnants au jeu de nim, ou la taille du tas caché.
    [grundy] Complète une table de valeurs de Grundy.
    [sum] Trouve les coups gagnants quand on joue à plusieurs jeux à la fois.
    [far] Résous une position trop lointaine pour tenir sur un plateau.
   *[sprouts] Compte les vies dans une partie de Sprouts, ou trouve comment la gagner.
}

## Shared by several kinds

question-all-moves = À toi de jouer. Donne tous les coups gagnants, ou écris « aucun ».
line-winning-moves = Coups gagnants
line-outcome = Gagne ou perd ?
reply-mark = Marque ta réponse sur la figure.
reply-values = Complète chaque case vide.
reply-outcome = Celui qui doit jouer
reply-takes = Combien de jetons prendre pour gagner ? Écris 0 là où aucun coup ne gagne.
reply = après { $to }, joue en { $reply }
reply-stuck = après { $to }, tu ne peux plus jouer et tu gagnes
hint-crosses-first = Un coup gagnant mène à une case perdante. Cherche d’abord les cases perdantes, en partant du coin.
step-crosses = { $crosses-count ->
    [0] La partie ne peut passer par aucune case perdante.
    [one] En raisonnant à rebours depuis le coin, on trouve une seule case perdante utile : { $crosses }.
   *[other] En raisonnant à rebours depuis le coin, on trouve les cases perdantes utiles : { $crosses }.
}
answer-crosses = Croix : { $crosses }.
answer-moves = { $moves-count ->
    [0] Aucun coup gagnant.
    [one] Un seul coup gagnant : { $moves }.
   *[other] { $moves-count } coups gagnants : { $moves }.
}

## reach

reach-question = Marque toutes les cases où { $piece } peut aller en un coup depuis { $at }.
reach-line = Combien de cases ?
reach-hint-lines = Suis une direction à la fois. Arrête-toi au bord du plateau, ou juste avant un mur.
reach-hint-count = { $count ->
    [0] Il n’y a aucune case à marquer.
    [one] Il y a une seule case à marquer.
   *[other] Il y a { $count } cases à marquer.
}
reach-way = { $way ->
    [left] Vers la gauche
    [down] Vers le bas
    [diagonal] En diagonale
   *[leap] En sautant
}
reach-step = { $way } : { $squares }.
reach-step-wall = { $squares-count ->
    [0] { $way } : rien, à cause du mur en { $wall }.
   *[other] { $way } : { $squares }. Ensuite, le mur en { $wall } barre la route.
}
reach-answer = { $count ->
    [0] Aucune case.
    [one] Une seule case.
   *[other] { $count } cases en tout.
}

## map

map-question = Mets une croix sur chaque case perdante.
map-hint-start = Pars du coin : croix ou rond ? Mets ensuite un rond sur chaque case qui mène à une croix. Une case dont tous les coups mènent à des ronds reçoit la croix suivante.
map-hint-count = { $count ->
    [0] Il n’y a aucune croix.
    [one] Il y a une seule croix.
   *[other] Il y a { $count } croix en tout.
}
map-hint-early = Les premières croix sont en { $squares }.
map-step-first = { $misere ->
    [yes] Aucun coup n’est possible depuis { $squares }. Celui dont c’est le tour a gagné : mets un rond.
   *[no] Aucun coup n’est possible depuis { $squares }. Celui dont c’est le tour a perdu : mets une croix, puis un rond sur chaque case qui mène à une croix.
}
map-step = { $squares-count ->
    [one] Depuis { $squares }, tous les coups mènent maintenant à un rond. Mets-y une croix, puis un rond sur les cases qui y mènent.
   *[other] Depuis { $squares }, tous les coups mènent maintenant à un rond. Mets-y des croix, puis un rond sur les cases qui y mènent.
}
map-step-last = Toutes les cases qui restent sont gagnantes. Les petits nombres indiquent dans quel ordre on a trouvé les croix.

## move

move-question = À toi de jouer, avec { $piece } en { $at }. Donne tous les coups gagnants, ou écris « aucun ».
move-step-winning = { $moves-count ->
    [one] Depuis { $at }, une seule case perdante est à ta portée : { $moves }. En y allant, tu laisses ton adversaire sur une case perdante.
   *[other] Depuis { $at }, tu peux atteindre { $moves }. Chacun de ces coups laisse ton adversaire sur une case perdante.
}
move-step-none = Depuis { $at }, aucune case perdante n’est à ta portée : la case { $at } est donc elle-même perdante.
move-step-replies = Quoi que tu tentes, ton adversaire a une riposte. Mets-toi à sa place : { $replies }.
doubt-no-move = Aucun coup n’est possible depuis { $at } : il n’y a donc rien à chercher.
    .hint = Placez la pièce sur une case qu’elle peut quitter.

## win-in

win-in-question = À toi de jouer, avec { $piece } en { $at }. { $count ->
    [one] Gagne en un coup.
   *[other] Gagne en jouant au plus { $count } fois, quoi que fasse ton adversaire.
} Quel est ton premier coup ?
win-in-line = Premier coup
win-in-hint = Cherche les cases perdantes en partant du coin. Celles que tu trouves en premier font gagner plus vite.
win-in-step-first = Joue en { $to }.
win-in-step-replies = Si ton adversaire doit jouer depuis { $from } : { $replies }.
win-in-step-slower = Commencer par { $to } gagne aussi, mais ton adversaire peut alors résister trop longtemps.
win-in-answer = Premier coup : { $moves }.
doubt-first-moves = Plusieurs premiers coups gagnent assez vite : { $moves }.
    .hint = Le corrigé les accepte tous. Pour une réponse unique, déplacez la pièce ou ajoutez un mur.

## blunder

blunder-question = Depuis { $start }, on a joué en { $moves }. Un coup a laissé filer la victoire. Lequel, et que fallait-il jouer ?
blunder-line-move = La gaffe est le coup
blunder-line-repair = Il fallait jouer en
blunder-option = { $number }, vers { $to }
blunder-hint = Mets une croix sur les cases perdantes. Cherche ensuite un coup qui pouvait arriver sur une croix et qui l’a manquée.
blunder-step = Le coup { $number }, de { $from } à { $to }, { $verdict ->
    [forced] part d’une case perdante : il n’y avait pas mieux à faire.
    [good] arrive sur une case perdante : c’est un bon coup.
   *[blunder] va d’une case gagnante à une autre. Il laisse filer la victoire.
}
blunder-answer = La gaffe est le coup { $number }. Pour gagner, il fallait jouer en { $repairs }.
doubt-blunders = Cette partie contient plusieurs gaffes, aux coups { $moves }. Le corrigé donne la première.
    .hint = Pour une réponse unique, tous les autres coups joués depuis une case gagnante doivent arriver sur une case perdante.

## slip

slip-question = En marquant les cases perdantes, on a oublié ou ajouté une croix, puis continué sans autre faute. Où est l’erreur ?
slip-line = L’erreur est en
slip-step-rule = Une carte juste suit deux règles : aucune croix ne mène à une autre croix, et chaque case vide { $misere ->
    [yes] d’où l’on peut jouer mène à une croix.
   *[no] mène à une croix.
}
slip-hint-which = { $missing ->
    [yes] L’erreur est une croix oubliée.
   *[no] L’erreur est une croix en trop.
}
slip-hint-near = Cherche sur la ligne, entre { $line }.
slip-step-extra = La croix en { $at } ne respecte pas la première règle : elle mène à la croix en { $seen }. La case { $at } est donc gagnante.
slip-step-missing = La case vide { $at } ne respecte pas la seconde règle : elle ne mène à aucune croix. Il lui faut donc une croix.
slip-step-stuck = Aucun coup n’est possible depuis { $at } : celui dont c’est le tour a gagné. Il n’y faut donc pas de croix.
slip-step-spread = Toutes les autres cases respectent les règles{ $squares-count ->
    [0] .
   *[other] , même si l’erreur fausse aussi la carte en { $squares }.
}
slip-answer = { $missing ->
    [yes] Il manque une croix en { $at }.
   *[no] La croix en { $at } est de trop.
}

## hidden-walls

walls-question = Chaque case perdante a sa croix, mais { $count ->
    [one] une case vide est un mur. Trouve-la.
   *[other] { $count } cases vides sont des murs. Trouve-les.
}
walls-line = Murs
walls-hint = Une case vide qui ne mène à aucune croix est forcément un mur. Si la pièce peut glisser d’une croix à une autre, il faut un mur entre les deux.
walls-hint-last = Quand il ne reste qu’un mur, essaie chaque place possible. Il ne doit pas couper une autre case de sa seule croix.
walls-step-blind = La case { $wall } ne mène à aucune croix, et pourtant elle n’en porte pas. C’est donc un mur.
walls-step-between = La croix en { $upper } ne doit pas mener à la croix en { $lower }. La seule case qui les sépare, { $wall }, est un mur.
walls-gap = la croix en { $upper } de celle en { $lower }
walls-step-last = Il reste un mur, qui doit séparer { $gaps }. Il est donc en { $places }, et toutes les autres cases sont libres.
walls-step-view = La case libre { $witness } ne mène qu’à une croix, en { $cross }. Ce chemin doit rester ouvert : le mur n’est donc pas en { $cleared }.
walls-step-suppose = Supposons que le mur soit en { $cleared }. Alors { $witness } ne mène à aucune croix, et il ne reste pas de mur à y mettre. C’est donc impossible.
walls-step-remaining = Il ne reste que { $wall } : c’est le dernier mur.
walls-step-trial = Les règles n’en disent pas plus. Pour le reste, il faut faire des essais.
walls-answer = { $walls-count ->
    [one] Mur : { $walls }.
   *[other] Murs : { $walls }.
}
doubt-walls = Cette énigme est ambiguë : murer { $walls } donne les mêmes croix.
    .hint = Déplacez ou retirez un mur. Un mur se repère mieux là où le plateau aurait eu une croix.
doubt-walls-unknown = Cette énigme est peut-être ambiguë : les règles ne suffisent pas, et il y a trop de dispositions à essayer.
    .hint = Mettez moins de murs, ou placez-les là où le plateau aurait eu une croix.

## strip

strip-question = Mets une croix sur chaque nombre perdant. Donne tous les coups gagnants depuis { $start }, ou écris « aucun ».
strip-line = Depuis { $start }, aller à
strip-step-first = Aucun coup n’est possible depuis { $numbers }. Celui dont c’est le tour { $misere ->
    [yes] a gagné : mets un rond.
   *[no] a perdu : mets une croix.
}
strip-step-rule = Avance à partir de 0. Un nombre reçoit un rond si au moins un coup mène à une croix, et une croix si tous les coups mènent à un rond.
strip-step-cross = Depuis { $number }, tous les coups mènent à un rond : { $moves }. Donc { $number } reçoit une croix.
strip-step-play = Depuis { $start }, tu peux atteindre { $moves }. { $winning-count ->
    [0] Il n’y a là aucune croix, donc aucun coup gagnant.
    [one] Seul { $winning } porte une croix : c’est le coup gagnant.
   *[other] { $winning } portent une croix : ce sont les coups gagnants.
}
strip-hint = Les premiers nombres perdants sont { $numbers }.
strip-answer = Croix : { $losing }. { $moves-count ->
    [0] Aucun coup gagnant depuis { $start }.
   *[other] Depuis { $start }, aller à { $moves }.
}

## guess-rule

guess-question = À chaque coup, on retire l’un des { $count } nombres secrets, compris entre 1 et { $largest }. La bande montre les nombres perdants et gagnants. Trouve les nombres secrets.
guess-line = Nombres secrets
guess-hint = Aucun coup ne mène d’une croix à une croix. Quels nombres peux-tu éliminer ?
guess-hint-possible = Seuls { $amounts } ne mènent jamais d’une croix à une croix.
guess-excluded = { $amount } (de { $upper } à { $lower })
guess-step-excluded = Aucun coup ne mène d’une croix à une croix. À éliminer : { $amounts }. Il reste { $left }.
guess-step-needed = Le rond sur { $ring } doit mener à une croix. Le seul moyen qui reste est de retirer { $amount }, pour arriver à { $cross }.
guess-step-full = Cela fait { $count } nombres : il n’y a plus de place pour { $spare }.
guess-step-rest = { $spare-count ->
    [0] Il y a { $count } nombres secrets : il faut donc aussi { $amounts }.
   *[other] Essaie maintenant les façons d’arriver à { $count } nombres. Avec { $amounts }, toutes les marques sont justes. Avec { $spare } à la place, au moins une est fausse.
}
guess-answer = Les nombres sont { $amounts }.

## nim

nim-question-covered = Cette position est perdante. Combien de jetons le tas caché contient-il ? Il peut être vide.
nim-line-covered = Le tas caché
nim-field-covered = Jetons
nim-field = Dans le tas de { $heap }
nim-hint = Partage chaque tas en paquets tous différents de 1, 2, 4, 8 ou 16. Une position est perdante quand chaque taille de paquet y figure un nombre pair de fois.
nim-step-bundles = Partage les tas en paquets : { $sums }.
nim-step-odd = { $odd-count ->
    [0] Chaque taille de paquet figure un nombre pair de fois.
    [one] Une seule taille de paquet figure un nombre impair de fois : { $odd }.
   *[other] Ces tailles de paquet figurent un nombre impair de fois : { $odd }.
}
nim-step-covered = Dans une position perdante, tous les comptes sont pairs. Le tas caché contient donc un paquet de chaque taille dont le compte est impair, et rien d’autre : { $heap } en tout.
nim-step-none = La position est donc perdante : n’importe quel coup rend un compte impair.
nim-step-which = Un coup gagnant rend tous les comptes pairs. Il faut jouer dans un tas qui contient un paquet de { $bundle }, la plus grande taille dont le compte est impair.
nim-step-move = Dans le tas de { $heap }, pour chaque taille dont le compte est impair, enlève le paquet s’il y est ; sinon, ajoute-le. Il reste { $left } : prends-en donc { $taken }.
nim-step-misere = La règle de fin ne change rien ici, car au moins deux tas ont plus d’un jeton.
nim-move = prendre { $taken } au tas de { $heap }
nim-answer-covered = Jetons dans le tas caché : { $heap }.

## grundy

grundy-question = Complète les cases vides. Chacune reçoit le plus petit des nombres 0, 1, 2, 3… absent des cases qu’elle atteint en un coup.
grundy-hint = Commence par les cases vides les plus proches du coin. Note les nombres qu’on atteint en un coup, puis cherche le premier qui manque. Il ne vient pas toujours après le plus grand.
grundy-step = Nombres à portée de { $at } : { $seen }. Le plus petit qui manque est { $value }.
grundy-answer = { $values }.

## sum

sum-rule-board = Dans { $game }, déplace { $piece ->
    [rook] la tour d’autant de cases que tu veux, vers la gauche ou le bas.
    [king] le roi d’une case vers la gauche, le bas ou en diagonale entre les deux.
    [maharaja] le maharaja d’autant de cases que tu veux, vers la gauche, le bas ou en diagonale entre les deux, ou d’un saut de cavalier vers la gauche et le bas.
   *[queen] la dame d’autant de cases que tu veux, vers la gauche, le bas ou en diagonale entre les deux.
}
sum-rule-nim = Dans { $game }, retire un ou plusieurs jetons.
sum-rule-heap = Dans { $game }, retire { $amounts }.
sum-line = Valeurs de Grundy
sum-move = dans { $game }, aller en { $to }
sum-hint = Cherche la valeur de Grundy de chaque jeu pris à part. Un coup gagnant ramène leur somme de nim à 0 : une fois les valeurs partagées en paquets de 1, 2, 4, 8…, les paquets doivent aller par deux.
sum-step-board = En remplissant la table du jeu { $game }, on trouve la valeur { $value } en { $at }.
sum-step-nim = Le jeu { $game } est un tas de nim : sa valeur est sa taille, { $value }.
sum-step-heap = Dans le jeu { $game }, les tas de 0 à { $heap } ont pour valeurs { $values }. Sa valeur est donc { $value }.
sum-step-total = La somme de nim de { $values } vaut { $total }{ $total ->
    [0] {" "}: la position est donc perdante.
   *[other] . Un coup gagnant la ramène à 0.
}
sum-step-target = Il faudrait donner au jeu { $game } la valeur { $target }{ $moves-count ->
    [0] , mais aucun coup ne le permet.
   *[other] {" "}: joue en { $moves }.
}
sum-answer = Valeurs : { $values }. Coups gagnants : { $moves }.

## far

far-question = Deux tas ont { $first } et { $second } jetons. On en prend autant qu’on veut dans un tas, ou le même nombre dans les deux.
far-question-moves = Celui qui doit jouer gagne-t-il ou perd-il ? Donne tous les coups gagnants.
far-question-phi = Tu peux utiliser φ ≈ 1,618034.
far-field-both = Dans les deux tas
far-hint = { $formula ->
    [yes] Le couple perdant d’écart n est formé des parties entières de n × φ et de n × φ².
   *[no] Écris les couples perdants à partir de (0, 0). Chacun commence par le plus petit nombre pas encore utilisé, et leurs écarts sont 0, 1, 2, 3…
}
far-step-table = Les premiers couples perdants, dans un sens ou dans l’autre, sont { $pairs }.
far-step-formula = Le couple perdant numéro n est formé de la partie entière de n × φ, et de ce nombre plus n. Pour savoir dans quel couple figure un tas, divise-le par φ et par φ², arrondis à l’entier supérieur, et essaie ces deux valeurs de n.
far-step-gap = L’écart entre les tas est de { $gap }. Le couple perdant qui a cet écart est { $pair }.
far-step-losing = C’est justement notre position : elle est donc perdante.
far-step-both = { $taken ->
    [0] Il dépasse nos tas : on ne peut donc pas gagner en prenant dans les deux.
   *[other] On l’atteint en prenant { $taken } dans les deux tas : ce coup gagne.
}
far-step-keep = Le tas de { $kept } figure dans le couple numéro { $number }, { $pair }. { $taken ->
    [0] Le tas de { $other } est trop petit pour l’atteindre.
   *[other] On l’atteint en prenant { $taken } dans le tas de { $other } : ce coup gagne.
}
far-step-misere = Avec cette règle de fin, (0, 1) et (2, 2) sont perdantes à la place de (0, 0) et (1, 2). Cela ne change rien ici.
far-answer = { $moves-count ->
    [0] Il perd : aucun coup gagnant.
   *[other] Il gagne en laissant { $moves }.
}

## sprouts

sprouts-question-lives = Dans une partie de Sprouts, un point a trois vies, et chaque bout de ligne lui en coûte une. Écris près de chaque point les vies qui lui restent, puis fais le total.
sprouts-question-ending = Celui qui doit jouer gagne-t-il ou perd-il ? S’il y a un coup gagnant, traces-en un.
sprouts-line-total = Total des vies
sprouts-line-lives = Vies restantes
sprouts-field = Point { $spot }
sprouts-hint-lives = Compte les bouts de ligne de chaque point, et retire ce nombre de 3. Une ligne qui traverse un point y compte pour deux bouts.
sprouts-step-total = Pour vérifier : avec { $spots ->
    [one] un point
   *[other] { $spots } points
}, on part de { $start } vies. Chaque coup en prend deux et en ajoute une. Après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, il en reste donc { $total }.
sprouts-answer-lives = Point par point : { $lives }. Cela fait { $total } en tout.
sprouts-hint-ending = Une ligne reste dans une seule région. Dans chaque région, note les points en vie et compte les coups encore possibles. Un point enfermé tout seul ne sert plus à rien.
sprouts-hint-outcome = { $losing ->
    [yes] Celui qui doit jouer perd. Trouve une riposte à chacun de ses essais.
   *[no] Il y a un coup gagnant.
}
sprouts-step-length = Si chacun joue au mieux, la partie dure encore { $length ->
    [one] { $length } coup
   *[other] { $length } coups
}. Celui qui doit jouer { $losing ->
    [yes] va donc perdre.
   *[no] va donc gagner.
}
sprouts-line-between = { $same ->
    [yes] Dans la région { $region }, une boucle au point { $from }
   *[no] Dans la région { $region }, une ligne du point { $from } au point { $to }
}
sprouts-reply-move = Un coup gagnant
sprouts-option-none = Aucun : celui qui doit jouer perd
sprouts-option-together = { $line }, { $spots-count ->
    [0] qui ne sépare aucun point
   *[other] avec { $spots } d’un côté et aucun point en vie de l’autre
}
sprouts-option-apart = { $line }, qui sépare { $one } de { $other }
sprouts-wins-any = { $line } gagne, quel que soit son tracé.
sprouts-wins-together = { $line } gagne si elle laisse { $spots } d’un même côté, et qu’aucun autre point en vie ne se trouve uniquement de l’autre.
sprouts-wins-apart = { $line } gagne si elle laisse { $one } uniquement d’un côté, et { $other } uniquement de l’autre.
sprouts-step-others = { $losing ->
    [yes] Chaque coup a sa riposte gagnante. La figure montre un essai, et la suite de la partie.
   *[no] Tous les autres coups perdent. La figure montre un coup gagnant.
}
sprouts-short = { $from }–{ $to } dans { $region }{ $careful ->
    [yes] {" "}(le tracé compte)
   *[no] {""}
}
sprouts-answer-ending = { $lines-count ->
    [0] Il perd : aucun coup gagnant.
   *[other] Il gagne avec { $lines }.
}
