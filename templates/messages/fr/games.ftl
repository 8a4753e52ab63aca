## Lists

list-none = rien
list-and = { $most } et { $last }
list-or = { $most } ou { $last }
list-or-again = { $most }, ou { $last }
list-ways = { $most } ; ou { $last }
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
piece-invented = la pièce
piece-invented-title = Pièce inventée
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
game-own-title = { $game }{ $misere ->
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
# `$ways` is made of the messages that follow. A `$reach` of 0 is no limit.
rules-invented = À tour de rôle, deux joueurs déplacent la pièce. Elle peut { $ways }.
    .short = Chacun son tour, on bouge la pièce. Elle peut { $ways }.
way-slide = glisser { $reach ->
    [0] aussi loin qu’on veut
   *[other] de { $reach } cases au plus
} { $ways }
way-step = avancer d’une case { $ways }
way-left = vers la gauche
way-down = vers le bas
way-diagonal = en diagonale vers le bas à gauche
    .short = en biais vers le bas à gauche
way-wide = aller à la fois à gauche et en bas, de deux distances dont l’écart est d’au plus { $difference }{ $reach ->
    [0] {""}
   *[other] {" "}et qui ne dépassent pas { $reach }
}
way-hop = bondir { $step }, { $reach ->
    [0] autant de fois qu’on veut
   *[other] jusqu’à { $reach } fois
} dans le même coup
way-leap = sauter { $steps }, par-dessus tout obstacle
step-left = de { $left } à gauche
step-down = de { $down } en bas
step-both = de { $left } à gauche et { $down } en bas
rules-walls = Les cases hachurées sont des murs : on ne peut ni s’y arrêter ni les traverser en glissant.
    .short = Les cases rayées sont des murs. Elles barrent la route.
rules-missing = Un trou, vide ou gris, n’est pas une case du plateau, et on ne peut ni s’y arrêter ni le traverser en glissant.
    .short = Un trou dans le plateau barre la route.
rules-pinch = On peut passer entre deux obstacles qui ne se touchent que par un coin.
    .short = On peut se faufiler entre deux coins.
rules-hops = Un bond passe par-dessus tout, mais doit arriver sur une case libre. Sinon, le coup ne va pas plus loin.
    .short = Un bond passe par-dessus tout, mais doit arriver sur une case libre.
rules-lanes = Les cases atteintes en allant à la fois à gauche et en bas forment des couloirs en diagonale, côte à côte. Un obstacle ne barre que la suite de son propre couloir.
    .short = Les coups en biais suivent des couloirs, côte à côte. Un mur ne barre que son couloir.
rules-nim = À tour de rôle, deux joueurs prennent un ou plusieurs jetons dans un seul tas.
    .short = Chacun son tour, on choisit un tas. On y prend un ou plusieurs jetons.
rules-takeaway = À tour de rôle, deux joueurs retirent { $amounts } du tas.
    .short = Chacun son tour, on enlève { $amounts }.
rules-square = À tour de rôle, deux joueurs retirent un carré : 1, 4, 9, 16…
    .short = Chacun son tour, on enlève 1, 4, 9, 16 ou un autre carré.
rules-sum = On joue à plusieurs jeux à la fois. À ton tour, tu joues dans un seul. La valeur de Grundy d’une position est le premier des nombres 0, 1, 2… qui n’est la valeur d’aucune position atteinte en un coup.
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
rules-dead-ends = Une case d’où aucun coup ne part est une impasse{ $squares-count ->
    [0] {""}
   *[other] , comme { $squares }
} : qui y amène la pièce { $misere ->
    [yes] a perdu.
   *[no] a gagné.
}
    .short = { $misere ->
        [yes] Évite donc les cases sans issue
       *[no] Pour gagner, arrive sur une case sans issue
    }{ $squares-count ->
        [0] .
       *[other] , comme { $squares }.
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
rules-before = Avant
rules-after = Après
rules-topic = { $topic ->
    [strip] Sur une bande.
    [nim] Au jeu de nim.
    [two-heaps] Avec deux tas.
    [sum] Dans une somme.
    [sprouts] Au jeu de Sprouts.
   *[board] Sur un plateau.
}
rules-topic-lookouts = Aux Guetteurs.
rules-lookouts = Chaque ligne et chaque colonne contient exactement un mur. Les murs ne se touchent jamais, même par un coin. Chaque case libre regarde vers la gauche, vers le bas et en diagonale entre les deux, jusqu’à un mur. Si elle ne voit aucune croix, elle reçoit une croix ; sinon, elle n’en a pas. Un nombre n’est jamais un mur : il compte les croix que voit sa case, donc un 0 est une croix.
    .short = Place un mur par ligne et par colonne. Les murs ne se touchent pas, même par un coin. Une case regarde à gauche, en bas et en diagonale, jusqu’à un mur. Si elle ne voit pas de croix, c’est une croix. Un nombre n’est jamais un mur. Il compte les croix qu’il voit : un 0 est une croix.
rules-start-lookouts = Commence par les zéros, et mets un point là où aucun mur ne peut aller. Tu n’as jamais besoin de deviner.
    .short = Commence par les zéros. Mets un point là où il n’y a pas de mur.
rules-topic-game = { $game }.
rules-outcomes = Une position est perdante si celui qui doit jouer peut être battu, quoi qu’il tente. Un coup gagnant y place l’adversaire.
    .short = Certaines places sont perdantes : si c’est à toi d’y jouer, un bon joueur te battra. Un coup gagnant y met l’autre joueur.
rules-marks = Une position perdante a une croix, une gagnante un rond.
    .short = Perdant : une croix. Gagnant : un rond.
rules-start-board = Pars de la maison : une case qui mène à une croix reçoit un rond, et une case qui n’y mène pas reçoit une croix.
rules-start-dead-ends = Marque d’abord les impasses, puis continue : une case qui mène à une croix reçoit un rond, et une case dont tous les coups mènent à des ronds reçoit une croix.
rules-start-strip = Chaque nombre d’une bande est un tas : avance à partir de 0.
rules-secret = À tour de rôle, deux joueurs retirent des jetons d’un tas.
    .short = Chacun son tour, on enlève des jetons d’un tas.
rules-start-nim = Au jeu de nim, commence par partager chaque tas en paquets de 1, 2, 4, 8…
rules-start-two-heaps = Avec deux tas, pars des couples de tas perdants, dont le premier est (0, 0).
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

## Chomp

chomp-title = Chomp
chomp-rules = À tour de rôle, deux joueurs croquent un carré de la tablette, et le mangent avec tous ceux qui sont au-dessus, à sa droite, ou les deux. Le carré en bas à gauche est empoisonné : on ne peut pas le prendre.
    .short = Chacun son tour, on choisit un carré de chocolat. On le mange, avec tout ce qui est au-dessus et à sa droite. On ne prend jamais le poison.
chomp-goal = { $misere ->
    [yes] Qui n’a plus que le poison devant soi a gagné.
   *[no] Qui n’a plus que le poison devant soi a perdu.
}
    .short = { $misere ->
        [yes] S’il ne te reste que le poison, tu gagnes.
       *[no] S’il ne te reste que le poison, tu perds.
    }
chomp-naming = On note une tablette par la longueur de ses lignes, en partant du bas, comme { $bar }.
    .short = { $bar } donne la longueur des lignes, en partant du bas.
chomp-move-naming = On note un coup par le carré croqué, la colonne d’abord, comme { $square }.
    .short = Pour un coup, écris le carré croqué, comme { $square } : la colonne, puis la ligne.
chomp-method = Commence par les plus petites tablettes, et tiens la liste des perdantes. Une tablette est perdante si on peut la croquer, mais qu’aucun coup ne laisse une tablette de ta liste.
chomp-prompt = Choisis le carré à croquer.
chomp-action = Croquer { $square } laisse { $bar }
chomp-chocolate = chocolat
chomp-poison = poison
chomp-eaten = mangé

## The race

race-title = La course
race-rules = À tour de rôle, deux joueurs ajoutent un nombre au total, et avancent le pion d’autant. On ne peut pas dépasser le but.
    .short = Chacun son tour, on avance le pion. On ne dépasse jamais le drapeau.
race-particulars = On ajoute { $amounts }. Le but est { $target }.
race-goal = { $misere ->
    [yes] Qui arrive au but a perdu.
   *[no] Qui arrive au but a gagné.
}
    .short = { $misere ->
        [yes] Si tu arrives sur le drapeau, tu perds.
       *[no] Arrive sur le drapeau pour gagner.
    }
race-move-naming = On note un coup par le nombre atteint.
    .short = Pour un coup, écris le nombre où tu arrives.
race-method = Pars du but, et recule : un nombre qui mène à une croix reçoit un rond, et un nombre dont tous les coups mènent à des ronds reçoit une croix.
race-prompt = Choisis le nombre où aller.
race-action = Ajouter { $amount } donne { $total }
race-ahead = devant
race-target = le but
race-here = le pion
race-passed = dépassé

## Kayles

kayles-title = Jeu de quilles
kayles-rules = À tour de rôle, deux joueurs abattent des quilles. Celles qui tombent ensemble doivent être côte à côte, sans trou entre elles. Un coup peut couper une rangée en deux.
    .short = Chacun son tour, on abat des quilles. Elles doivent être voisines.
kayles-particulars = On abat des quilles, { $amounts } à la fois.
kayles-goal = { $misere ->
    [yes] Qui abat la dernière quille a perdu.
   *[no] Qui abat la dernière quille a gagné.
}
    .short = { $misere ->
        [yes] Si tu abats la dernière quille, tu perds.
       *[no] Abats la dernière quille pour gagner.
    }
kayles-naming = On note une position par la longueur de ses rangées, la plus courte d’abord, comme { $rows }.
    .short = { $rows } donne la longueur des rangées.
kayles-move-naming = On note un coup par les numéros de ses quilles.
    .short = Pour un coup, écris les numéros des quilles.
kayles-method = Seule compte la longueur des rangées. Commence avec très peu de quilles, et tiens la liste des positions perdantes. Une position est perdante si on peut y jouer, mais qu’aucun coup ne laisse une position de ta liste.
kayles-prompt = Choisis les quilles à abattre, puis valide.
kayles-pins = { $one ->
    [yes] la quille { $first }
   *[no] les quilles { $first }–{ $last }
}
kayles-action = Abattre { $pins } laisse { $rows }
kayles-standing = debout
kayles-fallen = abattue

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
alt-missing = Il n’a pas de case en { $squares }.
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
alt-dots = Points, là où il n’y a pas de mur : { $squares }.
alt-strip = La bande des nombres de 0 à { $most }.
alt-heaps = Des jetons en tas de { $heaps }.
alt-covered = Un autre tas est caché.
alt-bundles = Les tas, en paquets : { $sums }. Tailles dont les paquets sont en nombre impair : { $odd }.
alt-tree = Un arbre des coups.
alt-game = { $game } : la position { $position }.
alt-numbered = Les numéros vont de { $first } à { $last }.
alt-gallery = Les positions perdantes { $positions }.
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
