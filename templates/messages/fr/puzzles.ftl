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
    [lookouts] Guetteurs
    [architect] L’architecte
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
    [lookouts] Trouve un mur par ligne et par colonne, grâce à des nombres qui comptent les croix.
    [architect] Ajoute le seul mur qui transforme une partie gagnée en partie perdue.
   *[sprouts] Compte les vies dans une partie de Sprouts, ou trouve comment la gagner.
}
kind-method = { $kind ->
    [reach] Essaie une façon de jouer à la fois, aussi loin que la pièce peut aller. Une glissade s’arrête juste avant un mur.
    [map] Marque la maison, puis mets un rond sur chaque case qui mène à une croix. Les cases vides les plus proches ne mènent qu’à des ronds : ce sont les croix suivantes. Un mur cache une croix aux cases situées derrière lui.
    [move] Un coup gagnant arrive sur une croix. Trouve les croix entre la maison et la pièce, puis essaie chaque façon de déplacer la pièce.
    [win-in] Trouve les croix par vagues. Pars de la maison, et mets un rond sur les cases qui y mènent. Toutes celles qui ne mènent alors qu’à des ronds sont la vague suivante de croix, et ainsi de suite. Plus la vague où tu joues est précoce, plus tu gagnes vite.
    [blunder] Trouve les croix, puis suis la partie. Depuis un rond, il faut toujours aller sur une croix : cherche donc deux ronds de suite.
    [slip] Aucune croix ne mène à une autre, et chaque case vide mène à une croix. Une seule case enfreint une règle : vérifie d’abord les croix.
    [hidden-walls] Une case vide qui ne mène à aucune croix est un mur, et deux croix qu’une glissade relierait demandent un mur entre elles. Quand il y a autant de ces alignements que de murs à trouver, toutes les autres cases sont libres, et une case libre doit garder son chemin vers une croix. Si tu bloques encore, suppose un mur et compte combien d’autres il imposerait.
    [strip] Avance à partir de 0. Un nombre reçoit un rond si un coup mène à une croix, et une croix sinon.
    [guess-rule] Aucun coup ne mène d’une croix à une croix, ce qui élimine des nombres. Chaque rond qui suit doit mener à une croix, ce qui en impose d’autres.
    [nim] Partage chaque tas en paquets tous différents de 1, 2, 4, 8 et 16. Une position est perdante quand les paquets de chaque taille vont par deux.
    [grundy] Commence par les cases vides les plus proches de la maison. Note les nombres qu’on atteint en un coup, et prends le premier qui manque.
    [sum] Trouve la valeur de chaque jeu pris à part, et partage ces valeurs en paquets, comme au jeu de nim. Un coup gagnant change un seul jeu pour que les paquets aillent par deux. Il peut augmenter une valeur.
    [far] Les couples perdants commencent par (0, 0), (1, 2), (3, 5) : chacun débute par le plus petit nombre inutilisé, avec un écart qui grandit de 1. Le couple n est aussi formé des parties entières de n × φ et de n × φ². Essaie d’en atteindre un en prenant dans les deux tas, puis en gardant tour à tour chaque tas.
    [lookouts] Mets un point sur chaque case qui ne peut pas être un mur. Si une case libre voit une croix, change son point en rond. Si elle ne peut en voir aucune, fais-en une croix. Tiens ces marques à jour, et six règles font le reste.
    [architect] Trouve les croix, et les coups gagnants de la pièce. Un mur peut barrer la route d’un tel coup, ou couvrir sa croix. Il peut aussi cacher une croix à une case lointaine, qui devient une croix et en change d’autres. Refais toujours la carte : un mur qui arrête un coup en ouvre souvent un autre.
   *[sprouts] Un point a trois vies, et chaque bout de ligne lui en coûte une. Les lignes découpent la page en régions, dont l’extérieur. Dans chaque région, note les points en vie et compte les coups encore possibles. On gagne en réglant le nombre de coups qui restent, souvent en enfermant un point.
}
technique-name = { $technique ->
    [last-place] Dernière place.
    [nothing-fits] Rien ne va.
    [full] Complet.
    [hungry] Affamé.
    [squeeze] Étau.
   *[what-if] Et si.
}
technique-about = { $technique ->
    [last-place] Une ligne ou une colonne attend son mur, ou il faut cacher une croix à une case qui ne doit pas la voir. S’il ne reste qu’une case pour ce mur, il y va.
    [nothing-fits] Une case ne peut voir aucune croix, et ne peut pas en être une. C’est donc un mur.
    [full] Un nombre voit déjà toutes ses croix. Il n’y en a donc pas d’autre en vue.
    [hungry] Un nombre ou un rond a besoin de toutes les directions qui peuvent encore lui montrer une croix. Aucun mur ne doit donc les boucher, et la dernière place pour une croix en reçoit une.
    [squeeze] Dès le niveau 2. Toutes les places qui restent pour un mur interdisent la même case. Cette case n’est donc pas un mur.
   *[what-if] Au niveau 3. Essaie un mur au crayon, avec les croix qui en découlent. Si une règle est aussitôt enfreinte, cette case n’est pas un mur.
}
# Le barème d’une question. `$working` vaut la moitié des points, arrondie par défaut, et `$rest` les autres.
kind-marking = { $kind ->
    [reach] Retirer 1 par direction qui contient une erreur, et par marque hors de ces directions. Si rien n’est juste, compter 0.
    [map] Retirer 1 par croix oubliée ou en trop, en ne comptant qu’une fois celles qui découlent d’une même erreur. Si rien n’est juste, compter 0.
    [move] Tout pour les coups gagnants et eux seuls ; { $working } s’il en manque, ou s’il y en a un de trop.
    [win-in] { $working } pour un coup gagnant, { $rest } de plus s’il gagne assez vite.
    [blunder] { $rest } pour le numéro du coup, { $working } pour un coup gagnant à sa place.
    [slip] Tout pour l’erreur de départ ; { $working } pour une case alignée avec elle, ou faussée par elle.
    [hidden-walls] Retirer 1 par mur mal placé, oublié ou en trop. Si rien n’est juste, compter 0.
    [strip] { $rest } pour les croix, { $working } pour les coups gagnants.
    [guess-rule] Retirer 1 par nombre faux, oublié ou en trop. Si rien n’est juste, compter 0.
    [nim] Tout pour une réponse juste ; { $working } pour une partie des coups gagnants, ou pour un bon partage en paquets.
    [grundy] Retirer 1 par valeur fausse qui ne découle pas d’une précédente. Si rien n’est juste, compter 0.
    [sum] { $working } pour les valeurs, { $rest } pour tous les coups gagnants et eux seuls.
    [far] { $working } pour « gagne » ou « perd », { $rest } pour tous les coups gagnants et eux seuls.
    [lookouts] Retirer 1 par mur mal placé, oublié ou en trop. Si rien n’est juste, compter 0.
    [architect] Tout pour le bon mur ; { $working } pour un mur qui gâche tous les coups gagnants, mais en ouvre un autre.
   *[sprouts] { $working } pour les vies des points, ou pour « gagne » ou « perd » ; { $rest } pour le reste.
}

## Shared by several kinds

question-all-moves = À toi de jouer. Donne tous les coups gagnants, ou écris « aucun ».
    .short = Trouve tous les coups gagnants, ou écris « aucun ».
    .screen = À toi de jouer. Marque tous les coups gagnants, ou choisis « Aucun ».
line-winning-moves = Coups gagnants
line-outcome = Gagne ou perd ?
reply-mark = Marque ta réponse sur la figure.
reply-values = Complète chaque case vide.
reply-outcome = Celui qui doit jouer
reply-takes = Chaque case est un coup à part. Combien de jetons doit-il prendre pour gagner ? Mets 0 si aucun nombre ne convient.
reply = après { $to }, joue en { $reply }
reply-stuck = après { $to }, tu ne peux plus jouer et tu gagnes
answer-crosses = Croix en { $crosses }.
answer-moves = { $moves-count ->
    [0] Aucun coup gagnant.
    [one] Un seul coup gagnant : { $moves }.
   *[other] { $moves-count } coups gagnants : { $moves }.
}
answer-labelled = Réponse : { $answer }
brief-list = { $items-count ->
    [0] aucun
   *[other] { $items }
}
brief-outcome = { $moves-count ->
    [0] perd
   *[other] gagne : { $moves }
}
hint-wall = Attention au mur en { $wall } : on ne s’y arrête pas, et on ne le traverse pas en glissant.
hint-first-change = Sans les murs, { $square } serait { $cross ->
    [yes] une croix
   *[no] un rond
}. C’est la première case que les murs changent : qu’atteint-elle maintenant ?
step-ring-all = Mets un rond sur chaque case qui mène à une croix.
step-stuck = Aucun coup n’est possible depuis { $squares }. Celui dont c’est le tour { $misere ->
    [yes] a gagné : mets un rond.
   *[no] a perdu : mets une croix.
}
ring-run = { $one ->
    [yes] { $first }
   *[no] de { $first } à { $last }
}
step-rings = { $runs-count ->
    [0] Aucune case utile n’y mène.
   *[other] Mets un rond sur les cases qui y mènent en un coup : { $runs }.
}
step-round = { $first ->
    [yes] Depuis { $squares }, tous les coups mènent maintenant à un rond : mets-y une croix.
   *[no] Mets un rond sur les cases qui mènent à ces croix. Depuis { $squares }, on n’atteint plus que des ronds : encore une croix.
}
step-screen = Le mur en { $wall } empêche d’aller de { $upper } à la croix en { $lower }.
step-screen-gap = Le trou en { $gap } empêche d’aller de { $upper } à la croix en { $lower }.

## Questions that ask why

why-answer = Explique comment tu sais que ta réponse est juste.
why-square = La case { $square } est-elle gagnante ou perdante ? Explique pourquoi.
why-winning = La case { $square } est gagnante : un coup mène en { $cross }, qui est perdante.
why-reach = Explique pourquoi on ne peut pas atteindre { $square }, qui est pourtant dans l’alignement.
why-reach-answer = Le mur en { $wall } barre la route vers { $square }, et la pièce ne peut pas traverser un mur.
why-move = Explique pourquoi ta réponse est juste. Que peut faire ton adversaire ensuite ?
why-win-in = Explique comment tu réponds à chaque coup de ton adversaire.
why-blunder = Explique pourquoi ce coup laisse filer la victoire.
why-slip = Explique pourquoi la carte est fausse sur cette case.
why-grundy = Explique comment tu as trouvé le nombre en { $square }.
why-strip = Le nombre { $start } est-il gagnant ou perdant ? Explique pourquoi.
why-strip-answer = Un nombre est gagnant si un coup mène à une croix, et perdant sinon.

## reach

reach-question = Marque toutes les cases où { $piece } peut aller en un coup depuis { $at }.
reach-line = Combien de cases ?
reach-instruction = Marque toutes les cases où { $piece } peut aller en un coup.
    .short = Marque les cases où { $piece } peut aller.
reach-hint-start = Regarde depuis { $at }.
reach-hint-walls = { $walls-count ->
    [0] Cette fois, aucun mur ne gêne.
    [one] Le mur en { $walls } barre la route.
   *[other] Les murs en { $walls } barrent la route.
}
reach-hint-gaps = Attention à { $squares } : on ne s’arrête ni sur un trou ni sur un mur, et on ne les traverse pas en glissant.
reach-hint-lines = Essaie une façon de jouer à la fois, aussi loin que la pièce peut aller.
reach-way = { $way ->
    [left] Vers la gauche
    [down] Vers le bas
    [diagonal] En diagonale
   *[leap] Par un saut { $step }
}
reach-lane = Dans le couloir décalé { $step }
reach-hops = Par bonds { $step }
reach-step = { $way } : { $squares }.
reach-step-wall = { $squares-count ->
    [0] { $way } : rien, à cause du mur en { $wall }.
   *[other] { $way } : { $squares }. Ensuite, le mur en { $wall } barre la route.
}
reach-step-gap = { $squares-count ->
    [0] { $way } : rien, à cause du trou en { $gap }.
   *[other] { $way } : { $squares }. Ensuite, le trou en { $gap } barre la route.
}
reach-answer = { $count ->
    [0] Aucune case.
    [one] Une seule case.
   *[other] { $count } cases en tout.
}

## map

map-question = Mets une croix sur chaque case perdante.
    .short = Mets une croix sur les cases perdantes.
map-hint-start = Pars du coin : croix ou rond ? Mets ensuite au crayon un rond sur chaque case qui mène à une croix. Une case dont tous les coups mènent à des ronds reçoit la croix suivante.
map-hint-count = { $count ->
    [0] Il n’y a aucune croix.
    [one] Il y a une seule croix.
   *[other] Il y a { $count } croix en tout.
}
map-hint-early = Il y a des croix en { $squares }. Continue à partir de là.
map-step-moved = { $wall ->
    [yes] Le mur en { $lost } prend la place d’une croix : { $cross } n’en atteint donc aucune.
   *[no] Sur ce plateau, { $lost } ne porte pas de croix : { $cross } n’en atteint donc aucune.
}
map-step-last = Toutes les cases qui restent sont gagnantes.
map-legend = Les petits nombres indiquent dans quel ordre on a trouvé les croix.

## move

move-question = À toi de jouer, avec { $piece } en { $at }. Donne tous les coups gagnants, ou écris « aucun ».
    .screen = À toi de jouer, avec { $piece } en { $at }. Marque l’arrivée de chaque coup gagnant, ou choisis « Aucun ».
move-hint-start = Un coup gagnant arrive sur une croix. { $house ->
   *[yes] Seules comptent les cases entre la maison et { $at } : cherche leurs croix au crayon, en partant de la maison.
    [no] Seules comptent les cases à gauche et en dessous de { $at } : cherche leurs croix au crayon, en partant des impasses.
}
move-hint-lines = Il y a { $count } croix { $house ->
   *[yes] entre la maison et
    [no] à gauche et en dessous de
} { $at }. La pièce peut-elle en atteindre une en un seul coup ?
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
win-in-instruction = À toi de jouer. Gagne à temps, quoi que fasse ton adversaire. Seuls tes coups comptent. Quel est le premier ?
    .short = Gagne à temps. Quel est ton premier coup ?
win-in-particular = Gagne en { $count }.
win-in-hint-rounds = Les croix que tu trouves en premier font gagner plus vite. Pour gagner en { $count }, va sur une croix d’où { $count ->
    [one] ton adversaire ne peut que perdre.
    [2] chaque coup te laisse finir aussitôt.
   *[other] chaque coup te laisse gagner en un coup de moins.
}
tree-defences = { $first }{ $others ->
    [0] {""}
    [one] {" "}ou { $others } autre
   *[other] {" "}ou { $others } autres
}
win-in-step-first = Joue en { $to }.
win-in-step-replies = Si ton adversaire doit jouer depuis { $from } : { $replies }.
win-in-step-slower = Commencer par { $to } gagne aussi, mais ton adversaire peut alors résister trop longtemps.
win-in-answer = Premier coup : { $moves }.
doubt-first-moves = Plusieurs premiers coups gagnent assez vite : { $moves }.
    .hint = Le corrigé les accepte tous. Pour une réponse unique, déplacez la pièce ou ajoutez un mur.

## blunder

blunder-question = Depuis { $start }, on a joué en { $moves }. Un coup a laissé filer la victoire. Lequel, et que fallait-il jouer ?
    .screen = Les numéros montrent une partie depuis { $start }. Choisis le coup qui a laissé filer la victoire, puis marque une case où il fallait aller.
blunder-line-move = La gaffe est le coup
blunder-line-repair = Il fallait jouer en
blunder-option = { $number }, vers { $to }
blunder-instruction = Les numéros montrent où chaque coup d’une partie est arrivé. Lequel a laissé filer la victoire, et que fallait-il jouer ?
    .short = Suis les numéros. Quel coup a fait perdre ? Que fallait-il jouer ?
    .screen = Les numéros montrent les coups d’une partie. Choisis celui qui a laissé filer la victoire, puis marque une case où il fallait aller.
blunder-brief = coup { $number } ; { $repairs }
blunder-hint-start = Place au crayon les croix { $house ->
   *[yes] entre la maison et
    [no] à gauche et en dessous de
} { $start }. Cherche ensuite un coup qui pouvait arriver sur une croix et qui l’a manquée.
blunder-hint-pairs = Suis les { $count } coups dans l’ordre. Quand on joue bien, un coup sur deux arrive sur une croix. Où vois-tu deux ronds de suite ?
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
    .short = Trouve la première erreur : une croix en trop, ou une croix oubliée.
slip-line = L’erreur est en
slip-step-rule = Une carte juste suit deux règles : aucune croix ne mène à une autre croix, et chaque case vide { $misere ->
    [yes] d’où l’on peut jouer mène à une croix.
   *[no] mène à une croix.
}
slip-hint-start = Cette carte a { $count } croix : vérifie-les d’abord, puis les cases vides.
slip-hint-which = { $missing ->
    [yes] L’erreur est une croix oubliée.
   *[no] L’erreur est une croix en trop.
}
slip-hint-near = Cherche sur la ligne, entre { $line }.
slip-step-extra = Aucune croix ne doit mener à une autre. Or la croix en { $at } mène à la croix en { $seen }. La case { $at } est donc gagnante.
slip-step-missing = La case vide { $at } devrait mener à une croix, mais elle ne mène à aucune. Il lui faut donc une croix.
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
walls-instruction = Chaque case perdante a sa croix, mais certaines cases vides sont des murs. Trouve-les.
    .short = Les croix sont justes. Trouve les murs cachés.
walls-particular = { $count ->
    [one] Un mur.
   *[other] { $count } murs.
}
walls-hint-count = { $count ->
    [one] Tu cherches un mur.
   *[other] Tu cherches { $count } murs.
}
walls-hint-row = Sur la ligne qui commence en { $start }, vérifie chaque case vide : mène-t-elle à une croix ?
walls-hint-near = Regarde d’abord autour de la croix en { $cross }.
walls-hint-cross = Suis chaque direction depuis la croix en { $cross }. Rencontres-tu une autre croix ?
walls-hint-witness = À combien de croix la case { $witness } mène-t-elle ? Où un mur l’en priverait-il ?
walls-step-blind = La case { $wall } ne mène à aucune croix, et pourtant elle n’en porte pas. C’est donc un mur.
walls-step-between = La croix en { $upper } ne doit pas mener à la croix en { $lower }. La seule case qui les sépare, { $wall }, est un mur.
walls-gap = la croix en { $upper } de celle en { $lower }
walls-step-last = Il reste un mur, qui doit séparer { $gaps }. Il est donc en { $places }, et toutes les autres cases sont libres.
walls-step-view = La case libre { $witness } ne mène qu’à une croix, en { $cross }. Ce chemin doit rester ouvert : le mur n’est donc pas en { $cleared }.
walls-step-suppose = Supposons que le mur soit en { $cleared }. Alors { $witness } ne mène à aucune croix, et il ne reste pas de mur à y mettre. C’est donc impossible.
walls-step-remaining = Il ne reste que { $wall } : c’est le dernier mur.
walls-step-each = Il reste { $count } murs, qui doivent séparer { $gaps }. Aucune case n’est sur deux de ces trajets : chacun a donc un mur, et toutes les autres cases sont libres.
walls-step-too-many = Supposons un mur en { $cleared }. Alors { $witness } ne mène à aucune croix : c’est un mur aussi. Il n’en reste plus assez pour séparer les autres croix, c’est donc impossible.
walls-step-narrowed = Entre les croix en { $upper } et en { $lower }, il ne reste que { $wall } : c’est un mur.
walls-hint-count-gaps = Trouve { $count } paires de croix qui se voient, et compte les murs qui te restent. Qu’en déduis-tu pour les autres cases ?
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
    .screen = Mets une croix sur chaque nombre perdant. Coche tous les coups gagnants depuis { $start }, ou choisis « Aucun ».
strip-line = Depuis { $start }, aller à
strip-follow-on = Sers-toi de la bande de l’énigme { $number }.
strip-question-move = Donne tous les coups gagnants depuis { $start }, ou écris « aucun ».
    .screen = Coche tous les coups gagnants depuis { $start }, ou choisis « Aucun ».
strip-follow-instruction = Sers-toi de la bande de l’énigme { $number }. Donne tous les coups gagnants, ou écris « aucun ».
    .screen = Sers-toi de la bande de l’énigme { $number }. Coche tous les coups gagnants, ou choisis « Aucun ».
strip-answer-move = { $moves-count ->
    [0] Aucun coup gagnant depuis { $start }.
   *[other] Depuis { $start }, aller à { $moves }.
}
strip-instruction = Mets une croix sur chaque nombre perdant. Donne tous les coups gagnants depuis le dernier nombre, ou écris « aucun ».
    .short = Mets une croix sur les nombres perdants. Trouve tous les coups gagnants depuis le dernier, ou écris « aucun ».
    .screen = Mets une croix sur chaque nombre perdant. Coche tous les coups gagnants depuis le dernier nombre, ou choisis « Aucun ».
strip-brief = croix { $losing } ; { $moves-count ->
    [0] coups : aucun
   *[other] aller à { $moves }
}
strip-hint-start = Avance à partir de 0. À chaque nombre, recule de { $amounts } : si tu peux tomber sur une croix, ce nombre est gagnant.
strip-hint-play = Une fois la bande remplie, note les nombres que tu peux atteindre depuis { $start }. L’un d’eux porte-t-il une croix ?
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
guess-instruction = À chaque coup, on retire l’un des nombres secrets, compris entre 1 et { $largest }. La bande montre les nombres perdants et gagnants. Trouve les nombres secrets.
    .short = Quels nombres, de 1 à { $largest }, a-t-on le droit d’enlever ?
guess-particular = { $count } nombres secrets.
guess-hint-crosses = Commence par les croix sur { $upper } et { $lower }.
guess-hint-rings = Après la première croix, chaque rond doit mener à une croix{ $rings-count ->
    [0] . Pour chaque rond, lesquels des nombres qui restent conviendraient ?
   *[other] . Regarde { $rings } : lesquels des nombres qui restent conviendraient ?
}
guess-step-one-of = { $ring ->
    [yes] Le rond sur { $number } doit mener à une croix : il faut donc { $amounts }.
   *[no] La croix sur { $number } doit avoir un coup possible : il faut donc { $amounts }.
}
guess-step-only = Il n’y a que { $count } nombres secrets : la seule façon de tout satisfaire est d’ajouter { $amounts }.
guess-need = { $ring } a besoin de { $amount }
guess-needs = Pour mener à une croix, { $needs }.
guess-hint-possible = Seuls { $amounts } ne mènent jamais d’une croix à une croix.
guess-excluded = { $amount } (de { $upper } à { $lower })
guess-step-excluded = Aucun coup ne mène d’une croix à une croix. À éliminer : { $amounts }. Il reste { $left }.
guess-step-needed = Le rond sur { $ring } doit mener à une croix. Le seul moyen qui reste est de retirer { $amount }, pour arriver à { $cross }.
guess-step-full = Cela fait { $count } nombres : il n’y a plus de place pour { $spare }.
guess-answer = Les nombres sont { $amounts }.

## nim

nim-question-covered = Cette position est perdante. Combien de jetons le tas caché contient-il ? Il peut être vide.
    .short = C’est perdant. Combien de jetons sont cachés ? Peut-être 0.
nim-line-covered = Le tas caché
nim-field-covered = Jetons
nim-field = Dans le tas de { $heap }
nim-hint = Partage chaque tas en paquets tous différents de 1, 2, 4, 8 ou 16. Une position est perdante quand chaque taille de paquet y figure un nombre pair de fois.
nim-field-lettered = Dans le tas { $name }
nim-move-lettered = prendre { $taken } dans { $name } ({ $heap })
nim-brief = { $taken } dans { $name }
nim-brief-covered = un tas de { $heap }
nim-question-moves = À toi de jouer. Donne tous les coups gagnants (le tas, et le nombre de jetons à prendre), ou écris « aucun ».
    .short = Trouve tous les coups gagnants : quel tas, et combien ? Sinon, écris « aucun ».
    .screen = À toi de jouer. Trouve tous les coups gagnants, ou choisis « Aucun ».
nim-hint-largest = Commence par le tas de { $heap }.
nim-hint-pairs = { $covered ->
    [yes] Quels paquets faut-il dans le tas caché pour que tous aillent par deux ?
   *[no] Quelles tailles ne vont pas par deux ? Peux-tu y remédier en ne changeant qu’un tas ?
}
nim-hint-ones = Essaie avec des tas d’un seul jeton. Qui gagne avec un tel tas, avec deux, avec trois ?
nim-step-ones = Quand tous les tas ont un seul jeton, chacun en prend un à son tour. Qui se trouve devant un nombre impair de tas prend donc le dernier, et perd.
nim-step-leave-odd = { $wins ->
    [yes] Un coup gagnant laisse un nombre impair de tas, tous d’un seul jeton.
   *[no] C’est le cas ici.
}
nim-step-bundles = Partage les tas en paquets : { $sums }.
nim-step-odd = { $odd-count ->
    [0] Chaque taille de paquet figure un nombre pair de fois.
    [one] Une seule taille de paquet figure un nombre impair de fois : { $odd }.
   *[other] Ces tailles de paquet figurent un nombre impair de fois : { $odd }.
}
nim-step-covered = Dans une position perdante, tous les comptes sont pairs. { $heap ->
    [0] Ils le sont déjà, donc le tas caché est vide.
   *[other] Le tas caché contient donc un paquet de chaque taille dont le compte est impair, et rien d’autre : { $heap } en tout.
}
nim-step-none = La position est donc perdante : n’importe quel coup rend un compte impair.
nim-step-which = Un coup gagnant rend tous les comptes pairs. Il faut jouer dans un tas qui contient un paquet de { $bundle }, la plus grande taille dont le compte est impair.
nim-step-move = Dans le tas de { $heap }, pour chaque taille dont le compte est impair, enlève le paquet s’il y est ; sinon, ajoute-le. Il reste { $left } : prends-en donc { $taken }.
nim-step-misere = La règle de fin ne change rien ici, car au moins deux tas ont plus d’un jeton.
nim-answer-covered = Jetons dans le tas caché : { $heap }.

## grundy

grundy-question = Complète les cases vides. Chacune reçoit le plus petit des nombres 0, 1, 2, 3… absent des cases qu’elle atteint en un coup.
    .short = Dans chaque case vide, écris le premier des nombres 0, 1, 2… qui n’est pas à un coup.
grundy-hint-start = Commence par la case { $at }. Note les nombres qu’on atteint en un coup, puis cherche le premier qui manque. Il ne vient pas toujours après le plus grand.
grundy-hint-gap = { $same ->
    [yes] Commence par { $first } : tout ce qu’elle atteint est connu. Range ces nombres dans l’ordre, et cherche un trou.
   *[no] Commence par { $first }, où tout le nécessaire est connu. Attention en { $at } : range dans l’ordre ce qu’elle atteint, et cherche un trou.
}
grundy-step = Nombres à portée de { $at } : { $seen }. Le plus petit qui manque est { $value }.
grundy-answer = { $values }.

## sum

sum-rule-nim = Dans { $game }, retire un ou plusieurs jetons.
sum-rule-heap = Dans { $game }, retire { $amounts }.
sum-rule-piece = Dans { $game }, déplace { $piece }.
sum-rule-square = Dans { $game }, retire un carré.
sum-question = Trouve la valeur de Grundy de chaque jeu. Donne ensuite tous les coups gagnants (le jeu, et la case ou le tas obtenu), ou écris « aucun ».
    .short = Trouve la valeur de Grundy de chaque jeu, puis tous les coups gagnants, ou écris « aucun ».
    .screen = Trouve la valeur de Grundy de chaque jeu. Coche ensuite tous les coups gagnants, ou choisis « Aucun ».
sum-brief-move = { $game }→{ $to }
sum-brief = { $values } ; { $moves-count ->
    [0] aucun
   *[other] { $moves }
}
sum-hint-start = Prends les { $count } jeux un par un, en commençant par A. Pars de la fin, qui vaut 0. La valeur d’une position est le plus petit des nombres 0, 1, 2, 3… qui n’est la valeur d’aucune position à un coup de là.
sum-hint-board = Dans le jeu A, la maison vaut 0. Remplis sa ligne et sa colonne, puis les autres lignes une à une, jusqu’en { $at }.
sum-hint-heap = Dans le jeu A, un tas vide vaut 0. Trouve la valeur d’un tas de 1, puis de 2, et ainsi de suite.
sum-line = Valeurs de Grundy
sum-move = { $game } vers { $to }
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

far-question-moves = Celui qui doit jouer gagne-t-il ou perd-il ? Donne tous les coups gagnants.
    .short = À toi. Gagnes-tu ou perds-tu ? Trouve tous les coups gagnants.
far-question-phi = Tu peux utiliser φ ≈ 1,618034.
far-field-both = Dans les deux tas
far-hint = { $formula ->
    [yes] Le couple perdant d’écart n est formé des parties entières de n × φ et de n × φ².
   *[no] Écris les couples perdants à partir de (0, 0). Chacun commence par le plus petit nombre pas encore utilisé, et leurs écarts sont 0, 1, 2, 3…
}
far-heaps = Les tas ont { $first } et { $second } jetons.
far-hint-gap = L’écart entre les tas est de { $gap } : cherche le couple perdant qui a cet écart.
far-hint-ways = Il y a trois pistes : prendre dans les deux tas, ce qui conserve l’écart ; garder le tas de { $first } ; garder celui de { $second }.
far-hint-partner = { $formula ->
    [yes] Pour trouver le couple où figure { $first }, divise-le par φ et par φ², arrondis à l’entier supérieur, et essaie ces deux valeurs de n. Fais de même pour { $second }.
   *[no] Cherche { $first } dans ta liste de couples, puis { $second }.
} L’autre tas peut-il descendre jusqu’à son partenaire ?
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

sprouts-question-ending = Celui qui doit jouer gagne-t-il ou perd-il ? S’il y a un coup gagnant, traces-en un.
    .short = À toi. Gagnes-tu ou perds-tu ? Trace un coup gagnant s’il y en a.
    .screen = Celui qui doit jouer gagne-t-il ou perd-il ? Choisis un coup gagnant, s’il y en a un.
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
sprouts-count-lives = Écris près de chaque point les vies qui lui restent, puis fais le total.
    .short = Compte les vies de chaque point. Fais le total.
    .screen = Combien de vies reste-t-il à chaque point ?
sprouts-brief-lives = { $lives } ; total { $total }
sprouts-hint-spot = Commence par le point { $spot }.
sprouts-hint-check = Pour vérifier, additionne les vies. La partie a commencé avec { $spots } points de trois vies, et chacun de ses { $moves } coups a coûté une vie en tout.
sprouts-step-ends = { $spots-count ->
    [one] Le point { $spots } a
   *[other] Les points { $spots } ont chacun
} { $ends ->
    [one] { $ends } bout de ligne
   *[other] { $ends } bouts de ligne
}, ce qui laisse { $lives }.
sprouts-hint-regions = { $count ->
    [one] Ce dessin a une seule région.
   *[other] Ce dessin a { $count } régions.
}
sprouts-hint-parity = Il reste au plus { $most } coups. Celui qui doit jouer veut que ce nombre soit { $misere ->
    [yes] pair.
   *[no] impair.
} Enfermer un point peut raccourcir la partie : à qui cela profiterait-il ?
sprouts-step-parity = Un point a 3 vies, moins une par bout de ligne. On joue à tour de rôle : qui se trouve devant un nombre { $misere ->
    [yes] impair
   *[no] pair
} de coups a donc perdu.
sprouts-legend = Les petits nombres à côté des points sont les vies qui restent une fois les dernières lignes tracées.
sprouts-ends = { $from }–{ $to }
sprouts-ends-in = { $from }–{ $to } dans { $region }
sprouts-ends-beside = { $line } { $spots-count ->
    [0] là où ils sont seuls
   *[other] dans la région de { $spots }
}
sprouts-step-play = Trace { $line }. Cela crée le point { $new }, et c’est à l’adversaire de jouer.
sprouts-step-settled = { $length ->
    [0] Un coup demande deux vies dans une même région. Aucune région n’en a deux, donc il ne reste aucun coup.
    [one] Un coup prend deux vies dans une même région, et en ajoute une. Essaie chaque coup. Ensuite, aucune région n’a deux vies. Le prochain coup est donc le dernier.
   *[other] Un coup prend deux vies dans une même région, et en ajoute une. Où que passe la prochaine ligne, une région garde deux vies, et la ligne suivante n’en laisse deux à aucune. Il reste donc exactement { $length } coups.
}
sprouts-step-tries = Quoi que tente celui qui doit jouer, il crée le point { $new }, et il existe une riposte.
sprouts-step-try = Après { $tries } : { $answer }
sprouts-answer-stuck = il ne reste aucun coup.
sprouts-answer-settled = trace { $line }, et { $length ->
    [0] il ne reste aucun coup.
    [one] il reste exactement un coup.
   *[other] il reste exactement { $length } coups.
}
sprouts-answer-again = trace { $line }, puis riposte de même au coup suivant.
sprouts-step-figure = La seconde figure mène une telle partie à son terme, en { $count } coups depuis le dessin de l’énigme. Ses nouveaux points sont numérotés dans l’ordre.
sprouts-line-between = { $same ->
    [yes] Dans la région { $region }, une boucle au point { $from }
   *[no] Dans la région { $region }, une ligne du point { $from } au point { $to }
}
sprouts-reply-move = Un coup gagnant
sprouts-option-none = Aucun : celui qui doit jouer perd
sprouts-option-together = { $line } ({ $spots-count ->
    [0] sans séparer de points
   *[other] avec { $spots } d’un côté, et aucun point en vie de l’autre
})
sprouts-option-apart = { $line } (en séparant { $one } de { $other })
sprouts-answer-ending = { $lines-count ->
    [0] Celui qui doit jouer perd.
   *[other] Celui qui doit jouer gagne avec { $lines }.
}

## move, win-in, blunder and strip, in Chomp, Kayles and the race

game-position = Le pion part de { $position }.
game-win-in = À toi de jouer. { $count ->
    [one] Gagne en un coup.
   *[other] Gagne en jouant au plus { $count } coups, quoi que fasse ton adversaire.
} Quel est ton premier coup ?
game-blunder = Les numéros entourés montrent les coups d’une partie, dans l’ordre. Quel coup a laissé filer la victoire ? Que fallait-il jouer ?
    .short = Suis les numéros entourés. Quel coup a laissé filer la victoire ? Que fallait-il jouer ?
game-move-option = { $number } : { $name }
game-blunder-answer = La gaffe est le coup { $number }. Coup gagnant à la place : { $repairs }.
game-track-instruction = Mets une croix sur chaque nombre perdant. Donne ensuite tous les coups gagnants depuis le pion, ou écris « aucun ».
    .short = Mets une croix sur les nombres perdants. Trouve tous les coups gagnants du pion, ou écris « aucun ».
    .screen = Mets une croix sur chaque nombre perdant. Coche ensuite tous les coups gagnants depuis le pion, ou choisis « Aucun ».
game-hint-start = Garde { $position } pour la fin.
game-hint-early = Ces positions sont perdantes : { $positions }. Continue à partir de là.
game-hint-count = { $count ->
    [0] Il ne reste aucune position perdante à venir.
    [one] Il reste une seule position perdante à venir. Peux-tu l’atteindre en un coup ?
   *[other] Il reste { $count } positions perdantes à venir. Peux-tu en atteindre une en un coup ?
}
game-hint-quick = Les premières positions perdantes que tu trouves font gagner le plus vite. Pour gagner en { $count }, laisses-en une d’où { $count ->
    [one] ton adversaire ne peut que perdre.
    [2] chaque coup te permet de finir aussitôt.
   *[other] chaque coup te permet de gagner en un coup de moins.
}
game-hint-pairs = Suis les { $count } coups dans l’ordre. Quand on joue bien, un coup sur deux laisse une position perdante. Où vois-tu deux positions gagnantes de suite ?
game-reply = après { $to }, va à { $reply }
game-step-stuck = Aucun coup n’est possible depuis { $positions } : celui dont c’est le tour { $misere ->
    [yes] a gagné.
   *[no] a perdu.
}
game-step-loses = La position { $position } est perdante, car l’adversaire a une riposte à chaque coup. Mets-toi à sa place : { $replies }.
game-step-likewise = De même, { $positions-count ->
    [one] la position { $positions } est perdante.
   *[other] les positions { $positions } sont perdantes.
}
game-step-wins = { $action }, une position perdante pour l’adversaire.
game-step-slower = { $action }. Ce coup gagne aussi, mais l’adversaire peut alors résister trop longtemps.
game-step-move = Le coup { $number }, de { $from } à { $to }, { $verdict ->
    [forced] part d’une position perdante : il n’y avait pas mieux.
    [good] laisse une position perdante : c’est un bon coup.
   *[blunder] va d’une position gagnante à une autre. Il laisse filer la victoire.
}
game-legend = Voici toutes les positions perdantes à venir.
doubt-game-over = Aucun coup n’est possible depuis { $at } : il n’y a donc rien à chercher.
    .hint = Partez d’une position moins avancée.
doubt-game-first-moves = Plusieurs premiers coups sont assez rapides : { $moves }.
    .hint = Le corrigé les accepte tous. Pour une réponse unique, partez d’une autre position.

## Guetteurs

lookouts-question = Trouve tous les murs. Les croix te guideront.
    .short = Trouve les murs.
why-lookouts = Explique comment tu as trouvé l’un des murs.
lookouts-number = le { $number } en { $square }
lookouts-mark = { $cross ->
    [yes] la croix
   *[no] le rond
} en { $square }
lookouts-row = le mur de la ligne qui commence en { $start }
lookouts-column = le mur de la colonne qui commence en { $start }
lookouts-screen = le mur qui doit passer entre { $watcher } et la croix en { $cross }
lookouts-opening = Un 0 est une croix, et le coin aussi. Aucune croix ne peut en voir une autre. Sur chaque figure, un rond n’est à coup sûr ni une croix ni un mur, et un point n’est à coup sûr pas un mur. Une case libre reçoit un rond dès qu’elle voit une croix, et une croix dès qu’elle ne peut plus en voir.
lookouts-last-place = Dernière place : il ne reste que { $wall } pour le mur de sa { $row ->
    [yes] ligne.
   *[no] colonne.
}
lookouts-last-gap = Dernière place : il ne reste que { $wall } pour { $need }.
lookouts-nothing-fits = Rien ne va : { $wall } ne peut voir aucune croix, mais { $watcher } y interdit une croix. C’est donc un mur.
lookouts-full = Complet : { $number } a toutes ses croix, donc il n’y en a pas en { $squares }.
lookouts-hungry = Affamé : { $ring } n’a { $count ->
    [one] qu’une direction où voir une croix.
   *[other] que { $count } directions où voir une croix, et il les lui faut toutes.
}{ $crosses-count ->
    [0] {""}
    [one] {" "}Donc { $crosses } est une croix.
   *[other] {" "}Donc { $crosses } sont des croix.
}{ $open-count ->
    [0] {""}
   *[other] {" "}Aucun mur ne doit boucher la vue en { $open }.
}
lookouts-squeeze = Étau : { $need } est en { $places }, ce qui interdit tout mur en { $open }.
lookouts-what-if = Et si { $square } était un mur ? { $crosses-count ->
    [0] Alors
    [one] Alors { $crosses } serait une croix, et
   *[other] Alors { $crosses } seraient des croix, et
} { $clash }. Ce n’en est donc pas un.
lookouts-too-many = { $watcher } verrait trop de croix
lookouts-too-few = { $watcher } ne verrait pas assez de croix
lookouts-impossible = { $sees ->
    [yes] la croix en { $square } en verrait une autre
   *[no] { $square }, qui ne peut pas être une croix, n’en verrait aucune
}
lookouts-short-last-places = Dernière place : { $walls-count ->
    [one] mur
   *[other] murs
} en { $walls }.
lookouts-short-gap = Un mur en { $wall } doit cacher { $cross } à { $from }.
lookouts-short-nothing-fits = Rien ne va en { $wall } : c’est un mur.
lookouts-short-full = { $from } est complet : pas de croix en { $squares }.
lookouts-short-hungry = { $from } est affamé{ $crosses-count ->
    [0] {""}
   *[other] {" "}: croix en { $crosses }
}{ $open-count ->
    [0] .
   *[other] {" "}; pas de mur en { $open }.
}
lookouts-short-squeeze = Étau : un mur est en { $places }, donc aucun en { $open }.
lookouts-short-what-if = { $square } n’est pas un mur : sinon, { $clash }.
lookouts-no-screen = aucun mur ne pourrait cacher à { $watcher } la croix en { $cross }
lookouts-no-place = il n’y aurait plus de place pour { $need }
lookouts-hint-last-place = Compte les places qui restent pour { $need }.
lookouts-hint-nothing-fits = Suis les directions que regarde { $watcher }. Y a-t-il une case qui ne pourrait voir aucune croix ?
lookouts-hint-full = Compte les croix que { $number } voit déjà. Qu’en déduis-tu pour ses autres directions ?
lookouts-hint-hungry = Dans quelles directions { $ring } peut-il encore voir une croix ?
lookouts-hint-squeeze = Repère les places possibles pour { $need }. Quelle case interdisent-elles toutes ?
lookouts-hint-what-if = Suppose un mur en { $square }, et note au crayon les croix qui en découlent.
lookouts-hint-later = Va aussi loin que les règles plus faciles le permettent. { $hint }
lookouts-hint-next = Passe à l’étape suivante. { $hint }

## L’architecte

architect-question = Avec { $piece } en { $at }, celui qui doit jouer peut gagner. Ajoute un seul mur pour qu’il perde. Ce mur ne peut être ni sur la pièce ni sur la maison.
architect-instruction = Celui qui doit jouer peut gagner. Ajoute un seul mur, ni sur la pièce ni sur la maison, pour qu’il perde.
    .short = Ajoute un mur pour que celui qui doit jouer perde.
architect-line = Le mur est en
architect-answer = Construis le mur en { $walls }.
why-architect = Explique pourquoi celui qui doit jouer perd une fois ton mur en place.
architect-hint-start = Trouve d’abord les croix. Depuis { $at }, { $count ->
    [one] un seul coup gagne. Ton mur doit le gâcher,
   *[other] { $count } coups gagnent. Ton mur doit tous les gâcher,
} sans en ouvrir un autre.
architect-hint-moves = { $moves-count ->
    [0] Depuis { $at }, trouve { $count ->
        [one] le coup gagnant.
       *[other] les { $count } coups gagnants.
    }
   *[other] Depuis { $at }, la pièce gagne en allant en { $moves }.
} { $on_line ->
    [yes] Le mur est sur un des trajets de la pièce. Refais la carte après chaque essai.
   *[no] Aucun mur sur ses propres trajets ne convient : la case visée doit donc cesser d’être une croix. Cherche à sa portée un rond qu’un mur pourrait changer en croix.
}
architect-hint-new = { $count ->
    [0] Le bon mur ne crée aucune croix entre la pièce et la maison.
    [one] Le bon mur crée une nouvelle croix entre la pièce et la maison.
   *[other] Le bon mur crée { $count } nouvelles croix entre la pièce et la maison.
}
architect-step-before = Sur ce plateau, { $at } gagne en allant en { $moves }.
architect-step-off-line = Un mur sur un trajet de la pièce lui laisse toujours un coup gagnant. Le mur doit donc créer une nouvelle croix, qui en défait une ancienne.
architect-step-wall = Construis en { $wall }{ $covers ->
    [yes] , ce qui couvre une croix.
   *[no] .
}
architect-step-cross = Alors { $square }, qui gagnait en allant en { $lost }, n’atteint plus aucune croix et en devient une.
architect-step-ring = Ensuite { $square } atteint la croix en { $cross } : ce n’est plus une croix.
architect-step-after = Plus aucune croix n’est à portée de { $at }, qui est donc perdante.
doubt-architect = Plusieurs murs conviennent : { $walls }.
    .hint = Le corrigé les accepte tous. Pour une réponse unique, déplacez la pièce ou ajoutez un mur.
