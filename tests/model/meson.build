pocl_cache = {'POCL_CACHE_DIR': meson.current_build_dir() / 'pocl-cache'}

test_programs += [
  {'name': 'model/test-workload'},
  {'name': 'model/test-prediction'},
  {'name': 'model/test-calibration', 'sources': files('../results/flw-test-run.c')},
  {'name': 'model/test-simulation'},
  {'name': 'model/test-gpgpusim'},
  {'name': 'model/test-commands', 'env': pocl_cache, 'timeout': 180},
  {'name': 'model/test-kernels', 'env': pocl_cache, 'timeout': 300},
  {'name': 'model/test-page', 'gui': true, 'timeout': 180},
  {'name': 'model/test-reference', 'suite': 'reference', 'sources': files('reference-data.c'), 'timeout': 180},
  {'name': 'model/benchmark-predict', 'benchmark': true},
]

executable('accuracy', 'accuracy.c', 'reference-data.c', dependencies: core_dep)
