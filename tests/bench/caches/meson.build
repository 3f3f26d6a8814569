modelled_caches = shared_module('modelled-caches', 'modelled-caches.c', dependencies: mock_deps)

test_programs += [
  on_pocl + {
    'name': 'bench/caches/test-chase',
    'depends': on_pocl['depends'] + [modelled_caches],
    'env': on_pocl['env'] + {'FLW_TEST_MODELLED_CACHES': modelled_caches.full_path()},
  },
]
