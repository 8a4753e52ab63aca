### The words of the search and the theme. Scripts fill in the variables, so a message may have one selector, on a number.

## Theme and search

script-theme-dark = Thème sombre
script-close = Fermer
script-search = Rechercher
script-search-prompt = Rechercher dans le site
script-search-advice = Tape un mot, une taille de plateau comme 8x8 ou le code d’une énigme.
script-search-loading = Chargement…
script-search-failed = La recherche n’a pas pu être chargée. Tape à nouveau pour réessayer.
script-search-none = Aucun résultat pour « { $query } ».
script-search-count = { $count ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
script-search-many = Les { $shown } premiers résultats sur { $count }
script-search-so-far = { $count ->
    [0] Rien pour l’instant, mais il reste des pages à parcourir.
    [one] 1 résultat pour l’instant
   *[other] { $count } résultats pour l’instant
}
script-search-more = Plus de résultats
script-search-open-puzzle = Ouvrir cette énigme
