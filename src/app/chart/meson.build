app_sources += files(
  'flw-figure-grid.c',
  'flw-figure-input.c',
  'flw-figure-menu.c',
  'flw-figure-state.c',
  'flw-figure-view.c',
  'flw-numbers-window.c',
  'flw-widget-theme.c',
)

app_sources += gnome.compile_resources('flw-chart-resources', ui_dir / 'chart.gresource.xml',
  source_dir: ui_dir,
  c_name: 'flw_chart',
)
