test_programs += {'name': 'packaging/test-man-pages'}

not_linux = host_machine.system() == 'linux' ? '' : 'It is only for Linux'
if get_option('gui') and not_linux == ''
  test_programs += {
    'name': 'packaging/test-desktop',
    'depends': [desktop_file, metainfo],
    'env': {'FLW_TEST_SOURCE': meson.project_source_root(), 'FLW_TEST_BUILD': meson.project_build_root()},
  }
else
  test_programs += {'name': 'packaging/test-desktop', 'skip': not_linux != '' ? not_linux : no_window}
endif

if not_linux == ''
  test('test-install-drivers', find_program('test-install-drivers'),
    depends: cli,
    env: test_env,
    protocol: 'tap',
    suite: 'packaging',
    timeout: 120,
  )
else
  test_programs += {'name': 'packaging/test-install-drivers', 'skip': not_linux}
endif
