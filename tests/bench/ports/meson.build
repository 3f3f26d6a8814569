# Tests of what differs between systems, on PoCL.
