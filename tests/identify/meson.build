test_programs += [
  {'name': 'identify/test-identify'},
  {'name': 'identify/test-rusticl'},
]
