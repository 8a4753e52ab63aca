### The words of the search and the theme. Scripts fill in the variables, so a message may have one selector, on a number.

## Theme and search

script-theme-dark = Dark theme
script-close = Close
script-search = Search
script-search-prompt = Search this site
script-search-loading = Loading…
script-search-failed = The search could not be loaded. Type again to retry.
script-search-none = Nothing found for “{ $query }”.
script-search-count = Results: { $count }
script-search-many = The first { $shown } of { $count } results
