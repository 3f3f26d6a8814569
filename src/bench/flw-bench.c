/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench/flw-bench.h"

#include <math.h>

#include "base/flw-i18n.h"
#include "base/flw-json.h"
#include "bench/flw-shapes.h"
#include "device/flw-child.h"

#define WILD_SPREAD 0.3
#define HEARTBEAT_US (G_USEC_PER_SEC / 2)

#define REASON_DROPPED \
  N_ ("Some shapes of the kernel were left out: they did not build, or never answered rightly.")

FlwResult *
flw_bench_add_variant (FlwBench *bench, const FlwResult *result, const char *suffix, const char *unit)
{
  g_autofree char *id = g_strjoin (".", result->id, suffix, NULL);
  FlwResult *variant = flw_result_new (id, unit);

  g_ptr_array_add (bench->variants, variant);
  return variant;
}

static void
remark (FlwResult *result, const char *text)
{
  if (result->reason == NULL)
    result->reason = g_strdup (text);
}

/* A test that times itself has named its timer. By the host clock, a first launch includes its compile. */
static void
describe_timing (const FlwBench *bench, FlwResult *result)
{
  if (bench->longest_launch > 0 && flw_result_get_text (result, FLW_DETAIL_TIMER) == NULL)
    {
      gboolean by_host = flw_device_uses_host_clock (bench->device);

      flw_result_set_number (result, "longest_launch_seconds", by_host ? NAN : bench->longest_launch);
      flw_result_set_text (result, FLW_DETAIL_TIMER, by_host ? "host" : "events");
      if (by_host)
        remark (result, N_ ("The driver’s timer could not be trusted, so the host’s clock was used."));
    }
  if (result->spread > WILD_SPREAD)
    remark (result, FLW_REASON_NOISY);
}

static void
add_result (const FlwBench *bench, const FlwResult *original, JsonBuilder *message)
{
  g_autoptr (FlwResult) result = flw_result_copy (original);
  const char *dropped = flw_result_get_text (original, FLW_DETAIL_DROPPED_SHAPES);

  if (bench->only_check && (result->status == FLW_STATUS_OK || result->status == FLW_STATUS_INCONCLUSIVE))
    {
      flw_result_set_status (result, FLW_STATUS_INCONCLUSIVE,
                             dropped != NULL ? REASON_DROPPED : N_ ("It works. Nothing was measured."));
      g_array_set_size (result->points, 0);
      g_array_set_size (result->details, 0);
      flw_result_set_text (result, FLW_DETAIL_DROPPED_SHAPES, dropped);
    }
  if (dropped != NULL)
    remark (result, REASON_DROPPED);
  if (result->status == FLW_STATUS_OK)
    describe_timing (bench, result);
  flw_result_to_json (result, message);
}

static void
send_results (FlwBench *bench, const FlwResult *result, gboolean has_ended)
{
  JsonBuilder *message = flw_child_message ();

  flw_json_add_boolean (message, "ended", has_ended);
  flw_json_begin_array (message, "results");
  add_result (bench, result, message);
  for (guint i = 0; i < bench->variants->len; i++)
    add_result (bench, bench->variants->pdata[i], message);
  json_builder_end_array (message);
  flw_child_send (message);
}

static gboolean
times_stand (FlwBench *bench)
{
  if (!bench->relies_on_events)
    return TRUE;
  flw_device_audit_timer (bench->device);
  return !flw_device_uses_host_clock (bench->device);
}

gboolean
flw_bench_confirm_times (FlwBench *bench)
{
  if (times_stand (bench))
    return TRUE;
  bench->relies_on_events = FALSE;
  bench->clock_mhz = NAN;
  bench->clock_path = NULL;
  g_clear_pointer (&bench->latency_curve, g_array_unref);
  return FALSE;
}

void
flw_bench_publish (FlwBench *bench, const FlwResult *result)
{
  if (times_stand (bench))
    send_results (bench, result, FALSE);
}

void
flw_bench_heartbeat (FlwBench *bench)
{
  if (g_get_monotonic_time () - bench->last_heartbeat < HEARTBEAT_US)
    return;
  bench->last_heartbeat = g_get_monotonic_time ();
  flw_child_send (flw_child_message ());
}

gboolean
flw_bench_launch (FlwBench *bench, FlwKernel *kernel, const FlwGrid *grid, double *seconds, GError **error)
{
  if (!flw_kernel_launch (kernel, grid, seconds, error))
    return FALSE;
  bench->longest_launch = MAX (bench->longest_launch, *seconds);
  flw_bench_heartbeat (bench);
  return TRUE;
}

FlwKernel *
flw_bench_build_plain (FlwBench *bench, const char *name, GError **error)
{
  g_autofree char *file = g_strconcat (name, ".cl", NULL);
  g_autofree char *source = flw_shapes_to_source (file, 0, (const char *const[]){ "", NULL });
  g_autoptr (FlwProgram) program = flw_program_build (bench->device, source, NULL, error);

  return program != NULL ? flw_kernel_new (program, name, error) : NULL;
}

gboolean
flw_bench_is_gpu_of (const FlwBench *bench, FlwVendor vendor)
{
  return !bench->limits->is_cpu && flw_device_info_vendor (flw_device_get_info (bench->device)) == vendor;
}

gboolean
flw_bench_unsupported (GError **error, const char *reason)
{
  g_set_error_literal (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_UNSUPPORTED, reason);
  return FALSE;
}

gboolean
flw_bench_needs_images (const FlwBench *bench, GError **error)
{
  return bench->limits->has_images
         || flw_bench_unsupported (error, N_ ("The driver offers no images on this device."));
}

static void
record_error (FlwBench *bench, FlwResult *result, const GError *error)
{
  gboolean is_driver = g_error_matches (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_DRIVER);

  flw_result_set_status (result,
                         g_error_matches (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_UNSUPPORTED)
                             ? FLW_STATUS_UNSUPPORTED
                             : FLW_STATUS_FAILED,
                         is_driver ? N_ ("The driver failed or lost the device.") : error->message);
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

  bench->sensors = flw_sensors_open (info, "/sys");
  flw_json_add_number (message, "busy_share", flw_sensors_read (bench->sensors).busy_share);
  flw_child_send (message);
}

static gboolean
open_device (FlwBench *bench, const char *address, GError **error)
{
  g_autoptr (FlwDeviceInfo) info = flw_device_describe (address, error);

  if (info == NULL)
    return FALSE;
  open_sensors (bench, info);
  bench->device = flw_device_open (address, error);
  if (bench->device == NULL)
    return FALSE;
  bench->limits = flw_device_get_limits (bench->device);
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
  send_results (bench, result, TRUE);
  return !g_error_matches (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_DRIVER) && device_answers (bench);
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
  for (; goes_on && *ids != NULL && flw_test_for_result (*ids) != NULL; ids++)
    goes_on = run_test (&bench, address, flw_test_for_result (*ids));
  flw_child_end (NULL);
}
