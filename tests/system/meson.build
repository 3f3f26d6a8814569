test_programs += [
  {'name': 'system/test-sensors'},
  {'name': 'system/test-system', 'sources': test_run_sources},
]
