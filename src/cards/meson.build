core_sources += files(
  'flw-card-change.c',
  'flw-import.c',
  'flw-library.c',
  'flw-own-card.c',
  'flw-own-cards.c',
  'flw-search.c',
  'flw-source.c',
  'flw-spec.c',
  'flw-words.c',
)

subdir('catalogue')
