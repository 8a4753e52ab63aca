### The words of the search and the theme. Scripts fill in the variables, so a message may have one selector, on a number.

## Theme and search

script-theme-dark = Dark theme
script-close = Close
script-search = Search
script-search-prompt = Search this site
script-search-advice = Type a word, a board size such as 8x8, or a puzzle’s code.
script-search-loading = Loading…
script-search-failed = The search could not be loaded. Type again to retry.
script-search-none = Nothing found for “{ $query }”.
script-search-count = { $count ->
    [one] 1 result
   *[other] { $count } results
}
script-search-many = The first { $shown } of { $count } results
script-search-so-far = { $count ->
    [0] Nothing yet, but there are more pages to search.
    [one] 1 result so far
   *[other] { $count } results so far
}
script-search-more = More results
script-search-open-puzzle = Open this puzzle
