test_programs += [
  {'name': 'assess/test-causes', 'sources': test_run_sources},
  {'name': 'assess/test-identify'},
  {'name': 'assess/test-rusticl'},
  {'name': 'assess/test-system', 'sources': test_run_sources},
  {'name': 'assess/test-verdict', 'sources': test_run_sources},
  {'name': 'assess/test-reports', 'suite': 'reference'},
]
