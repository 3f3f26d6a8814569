core_sources += files(
  'flw-cache-layout.c',
  'flw-candidates.c',
  'flw-card-name.c',
  'flw-choice.c',
  'flw-clues.c',
  'flw-estimate-cpu.c',
  'flw-estimate.c',
  'flw-hardware.c',
  'flw-identify.c',
  'flw-missed-gpus.c',
  'flw-own-gpu.c',
  'flw-roster.c',
)
