test_programs += [
  {'name': 'device/test-sameness'},
  {'name': 'device/test-timer'},
]
