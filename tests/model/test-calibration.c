/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model-test.h"
#include "model/flw-calibration.h"
#include "results/flw-doubts.h"
#include "results/flw-history.h"
#include "results/flw-test-run.h"
#include "verdict/flw-assess.h"

#define KIB 1024.0
#define MIB (1024 * KIB)

static FlwResult *
result_of (FlwRun *run, const char *id)
{
  return (FlwResult *) flw_run_find (run, id);
}

/* A full run on an RTX 3070 at 1,900 MHz. */
static FlwRun *
new_full_run (void)
{
  FlwRun *run = flw_test_run_new ();
  FlwResult *curve = flw_test_run_add (run, "latency.global", 260);

  for (guint i = 0; i <= 72; i++)
    {
      double bytes = 2 * KIB * exp2 (i / 4.0);

      flw_result_add_point (curve, bytes, bytes < 100 * KIB ? 20 : bytes < 4 * MIB ? 110 : 260);
    }
  flw_result_set_number (flw_test_run_add (run, "cache.l1", 100 * KIB), "latency_ns", 20);
  flw_result_set_number (flw_test_run_add (run, "cache.l2", 4 * MIB), "latency_ns", 110);
  flw_test_run_add (run, "cache.line", 128);
  flw_test_run_add (run, "compute.int32.add", 5500);
  flw_test_run_add (run, "compute.sfu", 1380);
  flw_test_run_add (run, "bandwidth.global.write", 400);
  flw_test_run_add (run, "bandwidth.local", 10000);
  flw_test_run_add (run, "latency.local", 14);
  flw_test_run_add (run, "latency.launch.queued", 2400);
  flw_result_add_point (flw_test_run_add (run, "atomics.global", 100), 1, 1.5);
  return run;
}

static FlwMachine
calibrate (FlwRun *run)
{
  FlwMachine machine;

  flw_assess_run (run);
  g_assert_true (flw_machine_init_from_run (&machine, run, NULL));
  return machine;
}

static gboolean
is_measured (FlwRun *run, FlwParam param)
{
  return calibrate (run).origins[param] == FLW_ORIGIN_MEASURED;
}

static void
test_sound (void)
{
  g_autoptr (FlwRun) run = new_full_run ();
  FlwMachine machine = calibrate (run);

  g_assert_true (machine.is_calibrated);
  flw_assert_near (machine.values[FLW_PARAM_L1_KIB], 100, 1e-9);
  flw_assert_near (machine.values[FLW_PARAM_L1_LATENCY], 20 * 1.9, 1e-9);
  flw_assert_near (machine.values[FLW_PARAM_L2_LATENCY], 110 * 1.9, 1e-9);
  flw_assert_near (machine.values[FLW_PARAM_DRAM_LATENCY], 260 * 1.9, 1e-9);
}

static void
test_noisy_or_impossible (void)
{
  static const struct
  {
    const char *id;
    FlwParam param;
    double impossible;
  } figures[] = {
    { "clock", FLW_PARAM_CLOCK_MHZ, 3200 },
    { "clock", FLW_PARAM_CLOCK_MHZ, 210 },
    { "compute.fp32", FLW_PARAM_FP32_RATE, 60000 },
    { "compute.fp64", FLW_PARAM_FP64_RATE, 1000 },
    { "compute.int32.add", FLW_PARAM_INT_RATE, 1e6 },
    { "compute.sfu", FLW_PARAM_SFU_RATE, 1e5 },
    { "bandwidth.global.read", FLW_PARAM_READ_SHARE, 700 },
    { "bandwidth.global.write", FLW_PARAM_WRITE_SHARE, 700 },
    { "bandwidth.local", FLW_PARAM_LOCAL_CYCLES, 1e6 },
    { "latency.global", FLW_PARAM_DRAM_LATENCY, 60 },
    { "latency.local", FLW_PARAM_LOCAL_LATENCY, 0.1 },
    { "latency.launch.queued", FLW_PARAM_LAUNCH_US, 1 },
    { "cache.l1", FLW_PARAM_L1_KIB, 4 * KIB },
    { "cache.l1", FLW_PARAM_L1_KIB, 2 * MIB },
    { "atomics.global", FLW_PARAM_ATOMIC_RATE, 1e5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      g_autoptr (FlwRun) run = new_full_run ();
      FlwResult *result = result_of (run, figures[i].id);

      g_test_message ("%s", figures[i].id);
      g_assert_true (is_measured (run, figures[i].param));
      result->spread = 0.2;
      g_assert_false (is_measured (run, figures[i].param));
      flw_result_set_value (result, figures[i].impossible, 0);
      g_assert_false (is_measured (run, figures[i].param));
    }
}

static void
test_small_buffer (void)
{
  g_autoptr (FlwRun) run = new_full_run ();

  flw_result_set_number (result_of (run, "bandwidth.global.read"), FLW_DETAIL_BYTES, 4 * MIB);
  flw_result_set_number (result_of (run, "latency.global"), FLW_DETAIL_BYTES, 4 * MIB);
  g_assert_false (is_measured (run, FLW_PARAM_READ_SHARE));
  g_assert_false (is_measured (run, FLW_PARAM_DRAM_LATENCY));
}

/* The octave from BYTES on takes twice as long. */
static FlwRun *
new_run_with_hump (double bytes)
{
  FlwRun *run = new_full_run ();
  GArray *curve = result_of (run, "latency.global")->points;

  for (guint i = 0; i < curve->len; i++)
    if (g_array_index (curve, FlwPoint, i).x >= bytes && g_array_index (curve, FlwPoint, i).x < 2 * bytes)
      g_array_index (curve, FlwPoint, i).value *= 2;
  return run;
}

static void
test_hump_in_l1 (void)
{
  g_autoptr (FlwRun) run = new_run_with_hump (16 * KIB);
  g_autoptr (FlwRun) shown = flw_run_copy_doubting_caches (run);

  g_assert_false (calibrate (run).is_calibrated);
  g_assert_false (is_measured (run, FLW_PARAM_L1_KIB));
  for (FlwParam param = FLW_PARAM_L1_LATENCY; param <= FLW_PARAM_DRAM_LATENCY; param++)
    g_assert_false (is_measured (run, param));
  g_assert_true (is_measured (run, FLW_PARAM_FP32_RATE));

  flw_assert_contains (flw_run_find (shown, "cache.l2")->reason, "falls");
  g_assert_cmpint (flw_run_find (shown, "cache.line")->status, ==, FLW_STATUS_INCONCLUSIVE);
  g_assert_cmpfloat (flw_run_value (run, "cache.l2"), ==, 4 * MIB);
}

static void
test_hump_in_l2 (void)
{
  g_autoptr (FlwRun) run = new_run_with_hump (MIB);

  g_assert_true (is_measured (run, FLW_PARAM_L1_KIB));
  g_assert_true (is_measured (run, FLW_PARAM_L1_LATENCY));
  g_assert_false (is_measured (run, FLW_PARAM_L2_LATENCY));
}

static void
test_processor_clock (void)
{
  const FlwDeviceInfo info = { .name = "pthread-znver3-AMD EPYC 7763",
                               .platform = "Portable Computing Language",
                               .type = FLW_DEVICE_CPU,
                               .compute_units = 2,
                               .reported_mhz = 2445 };
  g_autoptr (FlwRun) run = flw_run_new (&info);
  FlwResult *clock = flw_test_run_add (run, "clock", 3100);

  g_assert_cmpfloat (calibrate (run).values[FLW_PARAM_CLOCK_MHZ], ==, 3100);
  clock->spread = 0.14;
  g_assert_cmpfloat (calibrate (run).values[FLW_PARAM_CLOCK_MHZ], ==, 2445);
}

static gboolean
calibrates_own_card (const FlwDeviceInfo *device)
{
  FlwMachine machine;

  g_assert_true (flw_machine_init_from_device (&machine, device, NULL));
  return machine.is_calibrated;
}

/* Somebody else's card of the same model, at the same address, looks just like one's own. */
static void
test_imported (void)
{
  g_autoptr (FlwRun) run = new_full_run ();
  g_autofree char *imported = NULL;

  flw_assess_run (run);
  g_assert_true (flw_run_write (run, flw_test_file ("theirs.json", NULL), NULL));
  imported = flw_history_import (flw_test_file ("theirs.json", NULL), NULL);
  g_assert_nonnull (imported);
  g_assert_false (calibrates_own_card (run->device));
  g_assert_true (flw_history_save (run, NULL));
  g_assert_true (calibrates_own_card (run->device));
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/calibration/sound", test_sound);
  g_test_add_func ("/calibration/noisy-or-impossible", test_noisy_or_impossible);
  g_test_add_func ("/calibration/small-buffer", test_small_buffer);
  g_test_add_func ("/calibration/hump-in-l1", test_hump_in_l1);
  g_test_add_func ("/calibration/hump-in-l2", test_hump_in_l2);
  g_test_add_func ("/calibration/processor-clock", test_processor_clock);
  g_test_add_func ("/calibration/imported", test_imported);
  return g_test_run ();
}
