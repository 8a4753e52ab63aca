### The words of the search and the theme. Scripts fill in the variables, so a message may have one selector, on a number.

## Theme and search

script-theme-dark = Thème sombre
script-close = Fermer
script-search = Rechercher
script-search-prompt = Rechercher dans le site
script-search-loading = Chargement…
script-search-failed = La recherche n’a pas pu être chargée. Tape à nouveau pour réessayer.
script-search-none = Aucun résultat pour « { $query } ».
script-search-count = Résultats : { $count }
script-search-many = Les { $shown } premiers résultats sur { $count }
