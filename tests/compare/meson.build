test_programs += [
  {'name': 'compare/test-comparison', 'sources': figure_checks},
  {'name': 'compare/test-commands'},
  {'name': 'compare/test-page', 'sources': figure_input, 'gui': true},
  {'name': 'compare/time-timeline', 'sources': figure_input, 'gui': true, 'benchmark': true},
]
