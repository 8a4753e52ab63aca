## Lists

list-none = rien
list-and = { $most } et { $last }
list-or = { $most } ou { $last }
list-clauses = { $most } ; { $last }
list-sentences = { $most } { $last }
list-plus = { $most } + { $last }
number-run = { $first } à { $last }

## Games and their rules

piece-name = { $piece ->
    [rook] la tour
    [king] le roi
    [maharaja] le maharaja
   *[queen] la dame
}
game-title = { $game ->
    [rook] Tour
    [king] Roi
    [maharaja] Maharaja
    [nim] Nim
    [takeaway] Jeu de soustraction
    [square] Retire un carré
   *[queen] Dame
}{ $misere ->
    [yes] , le dernier coup perd
   *[no] {""}
}
rules-piece = { $piece ->
    [rook] À tour de rôle, deux joueurs font glisser la tour aussi loin qu’ils veulent, vers la gauche ou vers le bas.
    [king] À tour de rôle, deux joueurs déplacent le roi d’une case : vers la gauche, vers le bas ou en diagonale entre les deux.
    [maharaja] À tour de rôle, deux joueurs font glisser le maharaja aussi loin qu’ils veulent : vers la gauche, vers le bas ou en diagonale entre les deux. Il peut aussi sauter par-dessus tout : deux cases à gauche et une en bas, ou une à gauche et deux en bas.
   *[queen] À tour de rôle, deux joueurs font glisser la dame aussi loin qu’ils veulent : vers la gauche, vers le bas ou en diagonale entre les deux.
}
    .short = { $piece ->
        [rook] Chacun son tour, on fait glisser la tour vers la gauche ou vers le bas. On va aussi loin qu’on veut.
        [king] Chacun son tour, on bouge le roi d’une case. Il va à gauche, en bas, ou en biais entre les deux.
        [maharaja] Chacun son tour, on fait glisser le maharaja à gauche, en bas, ou en biais entre les deux. Il peut aussi sauter de 2 à gauche et 1 en bas, ou de 1 à gauche et 2 en bas.
       *[queen] Chacun son tour, on fait glisser la dame. Elle va à gauche, en bas, ou en biais entre les deux. On va aussi loin qu’on veut.
    }
rules-walls = Les cases hachurées sont des murs : on ne peut ni s’y arrêter ni les traverser en glissant.
    .short = Les cases rayées sont des murs. Elles barrent la route.
rules-nim = À tour de rôle, deux joueurs prennent un ou plusieurs jetons dans un seul tas.
    .short = Chacun son tour, on choisit un tas. On y prend un ou plusieurs jetons.
rules-takeaway = À tour de rôle, deux joueurs retirent { $amounts } du tas.
    .short = Chacun son tour, on enlève { $amounts }.
rules-square = À tour de rôle, deux joueurs retirent un carré : 1, 4, 9, 16…
    .short = Chacun son tour, on enlève 1, 4, 9, 16 ou un autre carré.
rules-sum = On joue à plusieurs jeux à la fois. À ton tour, tu joues dans un seul.
    .short = Il y a plusieurs jeux. À ton tour, tu joues dans un seul.
rules-sprouts = À tour de rôle, deux joueurs relient deux points, ou un point à lui-même, sans croiser de ligne, puis posent un point sur la ligne tracée. Un point accepte au plus trois bouts de ligne.
    .short = Chacun son tour, on relie deux points, ou un point à lui-même. On pose un point sur sa ligne. Les lignes ne se croisent pas. Un point n’accepte que trois bouts de ligne.
rules-ending = { $misere ->
    [yes] Qui ne peut plus jouer a gagné.
   *[no] Qui ne peut plus jouer a perdu.
}
    .short = { $misere ->
        [yes] Si tu ne peux plus jouer, tu gagnes.
       *[no] Si tu ne peux plus jouer, tu perds.
    }
rules-zero = { $misere ->
    [yes] Qui arrive à 0 a perdu.
   *[no] Qui arrive à 0 a gagné.
}
    .short = { $misere ->
        [yes] Si tu arrives à 0, tu perds.
       *[no] Arrive à 0 pour gagner.
    }
rules-home = { $misere ->
    [yes] Qui ne peut plus jouer a gagné : évite donc la maison.
   *[no] Qui ne peut plus jouer a perdu : pour gagner, arrive à la maison.
}
    .short = { $misere ->
        [yes] Si tu ne peux plus jouer, tu gagnes. Évite donc la maison !
       *[no] Arrive à la maison pour gagner.
    }
rules-last-counter = { $misere ->
    [yes] Qui prend le dernier jeton a perdu.
   *[no] Qui prend le dernier jeton a gagné.
}
    .short = { $misere ->
        [yes] Si tu prends le dernier jeton, tu perds.
       *[no] Prends le dernier jeton pour gagner.
    }
rules-two-heaps = À tour de rôle, deux joueurs prennent autant de jetons qu’ils veulent dans un tas, ou le même nombre dans les deux.
    .short = Chacun son tour, on prend ce qu’on veut dans un tas, ou autant dans les deux.
rules-lives = Un point a trois vies, et chaque bout de ligne lui en coûte une.
rules-which-piece = On joue avec { $piece }.
rules-topic = { $topic ->
    [strip] Sur une bande.
    [nim] Au jeu de nim.
    [two-heaps] Avec deux tas.
    [sum] Dans une somme.
    [sprouts] Au jeu de Sprouts.
   *[board] Sur un plateau.
}
rules-outcomes = Une position est perdante si celui qui doit jouer peut être battu, quoi qu’il tente. Un coup gagnant y place l’adversaire.
    .short = Certaines places sont perdantes : si c’est à toi d’y jouer, un bon joueur te battra. Un coup gagnant y met l’autre joueur.
rules-marks = Une position perdante a une croix, une gagnante un rond.
    .short = Perdant : une croix. Gagnant : un rond.
rules-start-board = Pars de la maison : une case qui mène à une croix reçoit un rond, et une case qui n’y mène pas reçoit une croix.
rules-start-strip = Chaque nombre d’une bande est un tas : avance à partir de 0.
rules-secret = À tour de rôle, deux joueurs retirent des jetons d’un tas.
    .short = Chacun son tour, on enlève des jetons d’un tas.
rules-start-nim = Au jeu de nim, commence par partager chaque tas en paquets de 1, 2, 4, 8…
rules-start-two-heaps = Avec deux tas, pars des couples perdants.
rules-names = { $notation ->
    [chess] On désigne une case par sa colonne, puis sa ligne, comme { $example }.
    [heaps] On désigne une case par sa colonne, puis sa ligne, à partir de 0, comme { $example }.
   *[coordinates] On désigne une case par sa colonne, puis sa ligne, comme { $example }.
}
    .short = Sur le dessin, la pièce est en { $example } : la colonne d’abord, puis la ligne.
outcome-word = { $losing ->
    [yes] perd
   *[no] gagne
}
parity = { $odd ->
    [yes] impair
   *[no] pair
}
sprouts-over = fin de partie
sprouts-start = La partie commence avec { $spots ->
    [one] un point
   *[other] { $spots } points
}.
sprouts-move = Le coup { $number } relie le point { $from } { $same ->
    [yes] à lui-même
   *[no] au point { $to }
} et crée le point { $new }.
sprouts-region = { $spots-count ->
    [0] La région { $region } n’a aucun point en vie.
    [one] La région { $region } a un seul point en vie : { $spots }.
   *[other] Dans la région { $region }, les points { $spots } sont en vie.
}
round-frame = { $crosses-count ->
    [0] Étape { $round } : une case d’où l’on ne peut pas jouer est gagnante et reçoit un rond.
    [one] Étape { $round } : une croix en { $crosses }, puis un rond sur chaque case qui la voit.
   *[other] Étape { $round } : des croix en { $crosses }, puis un rond sur chaque case qui en voit une.
}

## Facts and tables in lessons

fact-outcome = { $position } est une position { $losing ->
    [yes] perdante
   *[no] gagnante
}
fact-move = depuis { $from }, aller en { $to }
pairs-number = Couple n
pairs-lower = Petit tas
pairs-upper = Grand tas
pairs-difference = Écart
pairs-lower-exact = n × φ
pairs-upper-exact = n × φ²
pairs-numeral = en écriture de Fibonacci
array-row = Ligne { $number }
array-column = Colonne { $number }
decimal = { $whole },{ $fraction }

## What a figure shows, for those who cannot see it

alt-board = Un plateau de { $width } sur { $height }, largeur puis hauteur.
alt-tile = Les cases d’un plateau, de { $first } à { $last }.
alt-walls = Murs : { $squares }.
alt-piece = En { $square } se trouve { $piece }.
alt-lit = En couleur : { $squares }.
alt-crosses = Croix : { $squares }.
alt-rings = Ronds : { $squares }.
alt-rings-elsewhere = Des ronds partout ailleurs.
alt-framed = Dans un cadre : { $squares }.
alt-arrow = de { $from } à { $to }
alt-arrows = Flèches : { $arrows }.
alt-path = Une partie passe par { $squares }.
alt-number-on = { $number } en { $square }
alt-numbers = Nombres : { $numbers }.
alt-strip = La bande des nombres de 0 à { $most }.
alt-heaps = Des jetons en tas de { $heaps }.
alt-covered = Un autre tas est caché.
alt-bundles = Les tas, en paquets : { $sums }. Tailles dont les paquets sont en nombre impair : { $odd }.
alt-tree = Un arbre des coups.
alt-node = { $name } est une position { $losing ->
    [yes] perdante
   *[no] gagnante
}{ $moves-count ->
    [0] .
   *[other] , et mène à { $moves }.
}
alt-plot = Un point par position perdante d’un plateau de largeur { $width } et de hauteur { $height } : { $count } en tout, à commencer par { $first }.
alt-plot-value = Un point par position de valeur { $value } d’un plateau de largeur { $width } et de hauteur { $height } : { $count } en tout, à commencer par { $first }.
alt-shades = Les valeurs de Grundy d’un plateau de largeur { $width } et de hauteur { $height }, en teintes de plus en plus foncées jusqu’à { $largest }. Les zéros sont marqués.
alt-word = Les lettres des nombres de 1 à { $length } : { $letters }.
alt-golden-lines = Deux droites partent du coin, de pentes φ et 1/φ.
alt-plot-play = La position { $from } est marquée, avec ses coups gagnants : { $moves }.
alt-sprouts = Une partie de Sprouts.
alt-lives = Les vies des points, dans l’ordre : { $lives }.
legend-lit = marquée
legend-ring = gagnante
legend-cross = perdante
legend-wall = mur
legend-blank = à compléter
legend-framed = la réponse
