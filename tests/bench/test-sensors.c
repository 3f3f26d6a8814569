/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/flw-sensors.h"
#include "flw-test.h"

static void
test_sysfs (void)
{
  static const char *const files[][2] = {
    { "freq1_input", "2304000000\n" },
    { "temp1_input", "71000\n" },
    { "power1_average", "255000000\n" },
    { "power1_cap", "rubbish" },
  };
  const char *root = flw_test_file ("sys", NULL);
  g_autofree char *folder = g_build_filename (root, "bus/pci/devices/0000-03-00.0/hwmon/hwmon4", NULL);
  g_autoptr (FlwSensors) sensors = NULL;
  FlwReading reading;

  g_mkdir_with_parents (folder, 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i][0], NULL);

      g_assert_true (g_file_set_contents (path, files[i][1], -1, NULL));
    }
  sensors =
      flw_sensors_open (&(FlwDeviceInfo){ .type = FLW_DEVICE_GPU, .pci_address = "0000-03-00.0" }, root);
  reading = flw_sensors_read (sensors);
  g_assert_cmpfloat (reading.mhz, ==, 2304);
  g_assert_cmpfloat (reading.celsius, ==, 71);
  g_assert_cmpfloat (reading.watts, ==, 255);
  g_assert_true (isnan (reading.watt_limit));
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/sensors/sysfs", test_sysfs);
  return g_test_run ();
}
