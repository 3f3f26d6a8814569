project('flopwise', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.64.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.flopwise.Flopwise'
resource_path = '/' + app_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_VERSION', meson.project_version())
config.set_quoted('RESOURCE_PATH', resource_path)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('LINUX_TRIPLET', host_machine.cpu_family() + '-linux-gnu')
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  '-DG_LOG_DOMAIN="Flopwise"',
  '-DCL_TARGET_OPENCL_VERSION=120',
  '-DCL_USE_DEPRECATED_OPENCL_1_1_APIS',
  language: 'c',
)

# Before version 15, Clang takes a variable that exists only for its cleanup for an unused one.
if cc.get_id() == 'clang' and cc.version().version_compare('< 15')
  add_project_arguments('-Wno-unused-variable', language: 'c')
endif

if host_machine.system() == 'darwin'
  opencl_dep = dependency('appleframeworks', modules: 'OpenCL')
else
  opencl_dep = dependency('OpenCL')
endif

core_deps = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  dependency('pangocairo'),
  dependency('intl'),
  cc.find_library('m', required: false),
  opencl_dep,
]

# Each folder adds its files to these.
core_sources = []
cli_sources = []
app_sources = []

subdir('data')
subdir('resources')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
