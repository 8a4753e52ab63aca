## Reports

report-error = erreur
report-warning = avertissement
report-hint = conseil
report-repeats = De même en { $places }{ $more ->
        [0] {""}
       *[other] , et { $more } de plus
    }
report-more = Et { $count } de plus.
and-more = { $count } de plus
did-you-mean = Vouliez-vous dire `{ $word }` ?
quoted = « { $text } »
on-line = ligne { $line } : { $problem }
file-recipe = Recette
no-engine = Ce programme n’a pas de moteur : le site ne propose donc pas son atelier. Pour l’ajouter, lancez `rustup target add wasm32-unknown-unknown`, puis compilez le programme avec `--features web`.

## Progress and results

progress-build = Construction
progress-check = Vérification
progress-book = Composition du livre
progress-deal = Choix des énigmes
progress-typeset = Mise en page
progress-search = Recherche
built-for-pupils = { $pages ->
    [one] Une page construite
   *[other] { $pages } pages construites
} pour l’édition des élèves{ $secrets-count ->
    [0] , sans aucune réponse à écarter.
   *[other] , qui écarte { $secrets }.
}
built-for-teachers = { $pages ->
    [one] Une page construite
   *[other] { $pages } pages construites
} pour l’édition des enseignants{ $secrets-count ->
    [0] , où les élèves ne trouveront aucune réponse.
   *[other] {" "}: les élèves qui y ont accès peuvent lire { $secrets }.
}
built-without = Pages privées ou pas encore prêtes, absentes de toute édition : { $files }.
built-without-many = { $count } pages, privées ou pas encore prêtes, sont absentes de toute édition.
built-open = Ouvrez { $home }
secret-solutions = { $count ->
    [one] une solution
   *[other] { $count } solutions
}
secret-keys = { $count ->
    [one] un corrigé
   *[other] { $count } corrigés
}
secret-notes = { $count ->
    [one] une note pour l’enseignant
   *[other] { $count } notes pour l’enseignant
}
secret-pages = { $count ->
    [one] une page pour les enseignants
   *[other] { $count } pages pour les enseignants
}
secret-doubts = { $count ->
    [one] un passage qui est peut-être une réponse
   *[other] { $count } passages qui sont peut-être des réponses
}
secret-practice = les réponses des énigmes d’entraînement
secret-explorer = l’explorateur
secret-studio = l’atelier
checked = { $pages ->
    [one] { $pages } page vérifiée
   *[other] { $pages } pages vérifiées
} : { $warnings ->
    [0] tout va bien.
    [one] un avertissement.
   *[other] { $warnings } avertissements.
}
initialised = { $count } fichiers créés dans { $folder }. Pour les voir : wythoff serve { $folder }
workflows-need-address = Les workflows ne savent pas encore où trouver wythoff. Dans les réglages de votre dépôt, mettez l’adresse du dépôt de wythoff dans une variable nommée WYTHOFF_GIT.
upgraded = La ligne `generator = 1` a été ajoutée à { $files } : les énigmes restent celles de la version précédente. Pour avoir celles, meilleures, de cette version, retirez la ligne.
upgrade-not-needed = Rien à changer : { $path } conserve déjà ses énigmes.
upgrade-unseeded = Rien n’a été changé : { $path } n’a pas de graine, et donc pas d’énigmes à conserver. Si vous avez noté sa graine, ajoutez-la sous la forme `seed = "…"`, puis relancez cette commande.
written = Enregistré : { $files }
book-written = Enregistré : { $file } ({ $pages } pages)
book-for-pupils = C’est l’édition des élèves, sans les solutions. Pour les avoir, ajoutez --edition teacher.
book-for-teachers = C’est l’édition des enseignants, avec les solutions.
sheets-written = { $count ->
    [one] { $count } fiche
   *[other] { $count } fiches
} : { $files }
address-dropped = Les nouvelles fiches n’ont pas de code QR, car l’adresse du corrigé est celle de l’ancien devoir. Donnez celle de la nouvelle page avec --address.
homework-not-reprinted = Une réimpression n’a pas sa propre page de devoir : celle de tout le lot contient aussi ces fiches.
marks-left = { $count ->
    [one] Il vous reste { $count } réponse rédigée à lire. Elle figure dans le rapport et dans le carnet de notes.
   *[other] Il vous reste { $count } réponses rédigées à lire. Elles figurent dans le rapport et dans le carnet de notes.
}
marks-written-to = Les notes, les retours aux élèves et le rapport : { $files }
receipt-in = un reçu de { $file }
receipt-for-sheet = le reçu de la fiche { $sheet } dans { $file }
receipt-of = le reçu de la fiche { $sheet } ({ $name }) dans { $file }
seed-chosen = Graine : { $seed }. Ajoutez --seed { $seed } pour retrouver les mêmes énigmes.
key-as-recipe = Ces réglages demandent d’autres énigmes que celles du corrigé : c’est donc un nouveau lot, avec son propre corrigé.
use-new-key = Partez désormais de { $file } : le corrigé précédent n’est plus à jour.
flip-on-long-edge = Imprimez en recto verso, reliure sur le bord long, puis coupez le long des pointillés.
class-list = la liste
class-read = { $count ->
    [one] { $count } nom d’élève lu
   *[other] { $count } noms d’élèves lus
} dans { $columns-count ->
    [one] la colonne
   *[other] les colonnes
} { $columns }, à commencer par { $names }.
class-column = { $number } (« { $text } »)
serving = Ouvrez { $address } dans un navigateur. Appuyez sur Ctrl+C pour arrêter.
serve-read = { $errors ->
    [0] Site reconstruit.
    [one] Une erreur. Corrigez-la, puis enregistrez.
   *[other] { $errors } erreurs. Corrigez-les, puis enregistrez.
}
serve-problems = Impossible de construire le site
serve-advice = Corrigez ce qui est signalé ici, puis enregistrez. Cette page se recharge toute seule.
preview-of-author = Voici la vue de l’auteur. L’édition des élèves ne contient pas ce qui est entouré de tirets.
preview-teachers-page = Cette page ne figure pas dans l’édition des élèves.
preview-unpublished-page = Cette page est privée, inachevée ou à venir : aucune édition ne la contient.
preview-of-pupils = Voici l’édition des élèves.
preview-publishes-answers = Vos réglages publient l’édition des enseignants, avec les réponses.
preview-to-pupils = Voir ce que reçoivent les élèves
preview-to-author = Revenir à la vue de l’auteur
preview-mark = Pas pour les élèves
puzzle-heading = { $title }, niveau { $level }, code { $code }

## solve and grid

solve-outcome = { $losing ->
    [yes] { $position } est une position perdante : celui qui doit jouer perd.
   *[no] { $position } est une position gagnante : celui qui doit jouer peut gagner à coup sûr.
}
solve-moves = { $moves-count ->
    [one] Le coup gagnant mène à { $moves } et laisse à l’adversaire une position perdante.
   *[other] Les coups gagnants mènent à { $moves }. Chacun laisse à l’adversaire une position perdante.
}
solve-no-winning-move = Tous les coups laissent à l’adversaire une position gagnante.
solve-no-move = Aucun coup n’est possible : la partie est finie.
solve-not-full = Ajoutez --full pour obtenir ses coups gagnants et sa valeur.
solve-value = Sa valeur de Grundy est { $value }.
solve-why-pair = Elle correspond à des tas de { $first } et { $second }, soit un écart de { $gap }. Le couple perdant qui a cet écart est formé de { $lower } et { $upper }.
solve-why-nim = Une position est perdante quand chaque taille de paquet (1, 2, 4, 8…) y figure un nombre pair de fois. En nombre impair ici : { $odd }.
solve-why-misere-nim = Quand il reste au plus un tas de plusieurs jetons, le but est de laisser un nombre impair de tas d’un seul jeton.
solve-period = À partir de { $start }, les résultats se répètent avec une période de { $length }.
grid-too-large = C’est trop grand pour être affiché ici. Utilisez --csv ou --json pour tout obtenir.
grid-why = { $values ->
    [yes] Chaque valeur est le plus petit nombre qu’on n’atteint pas en un coup. Les positions perdantes sont celles de valeur 0.
   *[no] Aucun coup ne mène d’une position perdante à une autre, et la partie peut se poursuivre d’une position gagnante vers une perdante.
}
grid-losing = Positions perdantes pour celui qui doit jouer :
grid-values = Valeurs de Grundy :
