core_sources += files(
  'flw-assess.c',
  'flw-causes.c',
  'flw-expectation.c',
  'flw-findings.c',
  'flw-judge.c',
  'flw-peaks.c',
  'flw-subject.c',
  'flw-throttling.c',
)
