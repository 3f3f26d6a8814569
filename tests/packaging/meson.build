test_programs += {'name': 'packaging/test-man-pages'}

if get_option('gui') and host_machine.system() == 'linux'
  test_programs += {
    'name': 'packaging/test-desktop',
    'depends': [desktop_file, metainfo],
    'env': {'FLW_TEST_SOURCE': meson.project_source_root(), 'FLW_TEST_BUILD': meson.project_build_root()},
  }
endif

if host_machine.system() == 'linux'
  test('test-install-drivers', find_program('test-install-drivers'),
    depends: cli,
    env: test_env,
    protocol: 'tap',
    suite: 'packaging',
    timeout: 120,
  )
endif
