# Tests of what differs between systems, on PoCL.
test_programs += [on_pocl + {'name': 'bench/ports/test-interruptions'}]
