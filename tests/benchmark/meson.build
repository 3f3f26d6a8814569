synthetic_run = files('flw-synthetic-run.c')

test_programs += [
  {'name': 'benchmark/test-sections', 'sources': synthetic_run + figure_checks},
  {'name': 'benchmark/time-frames', 'sources': synthetic_run, 'gui': true, 'benchmark': true, 'timeout': 300},
  {'name': 'benchmark/test-commands', 'sources': synthetic_run},
  on_pocl + {'name': 'benchmark/test-page', 'sources': synthetic_run, 'gui': true, 'timeout': 180},
]
