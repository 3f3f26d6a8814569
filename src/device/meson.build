core_deps += dependency('gmodule-no-export-2.0')
core_sources += files(
  'flw-buffer.c',
  'flw-child.c',
  'flw-device-list.c',
  'flw-device.c',
  'flw-kernel.c',
  'flw-nvml.c',
  'flw-opencl.c',
  'flw-sensors.c',
  'flw-timer.c',
)
