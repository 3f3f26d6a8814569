cli_sources += files(
  'flw-bench-command.c',
  'flw-benchmark-commands.c',
  'flw-devices-command.c',
  'flw-history-command.c',
  'flw-print-run.c',
  'flw-report-command.c',
)
