cli_sources += files(
  'flw-cli.c',
  'main.c',
)

subdir('cards')
subdir('compare')
subdir('benchmark')
subdir('predict')
