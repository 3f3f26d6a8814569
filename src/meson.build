# A folder may use the folders before it in this list, never those after.
subdir('base')
subdir('charts')
subdir('cards')
subdir('formula')
subdir('system')
subdir('device')
subdir('results')
subdir('identify')
subdir('verdict')
subdir('model')
subdir('bench')
subdir('report')

core_headers = declare_dependency(include_directories: ['.', '..'], dependencies: core_deps)
core = static_library('flopwise', core_sources, dependencies: core_headers)

# Linked whole, because nothing refers by name to the compiled-in resources.
core_dep = declare_dependency(link_whole: core, dependencies: core_headers)

subdir('cli')
cli = executable('flopwise-cli', cli_sources, dependencies: core_dep, install: true)

# Windows gives a console program that the window starts a console of its own, and GLib has no flag against that.
# So the child there is the same program, linked as one that needs none.
if host_machine.system() == 'windows'
  executable('flopwise-child', objects: cli.extract_all_objects(recursive: false), dependencies: core_dep,
    install: true, win_subsystem: 'windows',
  )
endif

if get_option('gui')
  gtk_deps = [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]
  subdir('app')
  widgets = static_library('flopwise-widgets', app_sources, dependencies: [core_headers] + gtk_deps)
  widgets_dep = declare_dependency(link_whole: widgets, dependencies: [core_dep] + gtk_deps)
  app = executable('flopwise', 'app/main.c', dependencies: widgets_dep, install: true, win_subsystem: 'windows')
endif
