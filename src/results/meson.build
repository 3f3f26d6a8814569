core_sources += files(
  'flw-device-info.c',
  'flw-difference.c',
  'flw-doubts.c',
  'flw-history-list.c',
  'flw-history.c',
  'flw-identity.c',
  'flw-latency-curve.c',
  'flw-result.c',
  'flw-run-json.c',
  'flw-run.c',
  'flw-skim.c',
  'flw-verdict.c',
)
