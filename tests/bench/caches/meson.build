# Tests of the search for caches, on PoCL.
