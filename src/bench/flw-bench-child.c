/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench/flw-bench-child.h"

#include <math.h>

#include "base/flw-i18n.h"
#include "base/flw-json.h"
#include "bench/flw-bench.h"
#include "bench/flw-workloads.h"
#include "device/flw-child.h"

static void
record_error (FlwBench *bench, FlwResult *result, const GError *error)
{
  gboolean is_driver = g_error_matches (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_DRIVER);

  flw_result_set_status (result,
                         g_error_matches (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_UNSUPPORTED)
                             ? FLW_STATUS_UNSUPPORTED
                             : FLW_STATUS_FAILED,
                         is_driver ? N_ ("The driver failed or lost the device.") : error->message);
  if (flw_workload_of_test (result->id) == NULL)
    g_array_set_size (result->points, 0);
  g_array_set_size (result->details, 0);
  g_ptr_array_set_size (bench->variants, 0);
  if (is_driver)
    flw_result_set_text (result, FLW_DETAIL_LOG, error->message);
  else if (g_error_matches (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_BUILD))
    flw_result_set_text (result, FLW_DETAIL_LOG, flw_device_get_build_log (bench->device));
}

/* Another program's use of the device shows only before this one's first kernel. */
static void
open_sensors (FlwBench *bench, const FlwDeviceInfo *info)
{
  JsonBuilder *message = flw_child_message ();

  bench->sensors = info->type == FLW_DEVICE_CPU
                       ? flw_sensors_open_processor ()
                       : flw_sensors_open_gpu (info->pci_address, info->vendor_id, info->has_unified_memory);
  flw_json_add_number (message, "busy_share", flw_sensors_read (bench->sensors).busy_share);
  flw_child_send (message);
}

static gboolean
open_device (FlwBench *bench, const char *address, GError **error)
{
  g_autoptr (FlwDevice) device = flw_device_find (address, error);

  if (device == NULL)
    return FALSE;
  open_sensors (bench, flw_device_get_info (device));
  if (!flw_device_open (device, error))
    return FALSE;
  bench->device = g_steal_pointer (&device);
  bench->limits = flw_device_get_limits (bench->device);
  bench->abilities = flw_device_get_abilities (bench->device);
  bench->caches = flw_cache_layout_of (flw_device_get_info (bench->device));
  bench->relies_on_events = !bench->only_check && !flw_device_uses_host_clock (bench->device);
  bench->report = flw_buffer_new (bench->device, FLW_KIB, error);
  return bench->report != NULL;
}

static gboolean
device_answers (FlwBench *bench)
{
  guint32 word;

  return bench->report != NULL && flw_buffer_read (bench->report, 0, sizeof word, &word, NULL);
}

static FlwResult *
attempt (FlwBench *bench, const char *address, const FlwTest *test, GError **error)
{
  FlwResult *result = flw_result_new (test->id, test->unit);

  g_ptr_array_set_size (bench->variants, 0);
  bench->longest_launch = 0;
  if (!((bench->device != NULL || open_device (bench, address, error)) && test->run (bench, result, error)))
    record_error (bench, result, *error);
  return result;
}

/* Returns whether this process can go on. After a failure of the driver, a new one has the better chance. A
 * test that failed gets no second attempt, which could hide a fault that comes and goes. */
static gboolean
run_test (FlwBench *bench, const char *address, const FlwTest *test)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlwResult) result = attempt (bench, address, test, &error);

  if (!flw_bench_confirm_times (bench) && result->status != FLW_STATUS_FAILED)
    {
      g_clear_error (&error);
      flw_result_free (result);
      result = attempt (bench, address, test, &error);
    }
  flw_bench_end_test (bench, result);
  return !g_error_matches (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_DRIVER) && device_answers (bench);
}

static const FlwTest *
find_test (const char *id)
{
  return flw_test_for_result (id) != NULL ? flw_test_for_result (id) : flw_workload_test_find (id);
}

/* The parent starts a new child for any tests that are left. */
void
flw_bench_serve (const char *address, gboolean only_check, double sustain_seconds, const char *const *ids)
{
  FLW_NEUTRAL_SCOPE;
  FlwBench bench = { .only_check = only_check, .sustain_seconds = sustain_seconds, .clock_mhz = NAN };
  gboolean goes_on = TRUE;

  flw_child_begin ();
  bench.variants = g_ptr_array_new_with_free_func ((GDestroyNotify) flw_result_free);
  for (; goes_on && *ids != NULL && find_test (*ids) != NULL; ids++)
    goes_on = run_test (&bench, address, find_test (*ids));
  flw_child_end (NULL);
}
