subdir('cards')
subdir('compare')
subdir('benchmark')
subdir('predict')
