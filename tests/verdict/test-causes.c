/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which causes the sensors, the slot and the driver give to a run that is slow. */

#include "flw-test.h"
#include "results/flw-test-run.h"
#include "verdict/flw-assess.h"

static const char *
cause_text (FlwRun *run, const char *id)
{
  const FlwCause *cause;

  flw_assess_run (run);
  g_assert_cmpint (run->verdict->status, ==, FLW_VERDICT_SLOW);
  cause = flw_verdict_find_cause (run->verdict, id);
  return cause != NULL ? cause->text : NULL;
}

/* Returns the result of FP32. */
static FlwResult *
halve_clock (FlwRun *run)
{
  flw_test_run_add (run, "clock", flw_run_value (run, "clock") / 2);
  flw_test_run_add (run, "compute.fp64", flw_run_value (run, "compute.fp64") / 2);
  return flw_test_run_add (run, "compute.fp32", flw_run_value (run, "compute.fp32") / 2);
}

static void
test_own_limits (void)
{
  g_autoptr (FlwRun) run = flw_test_run_new ();
  FlwResult *result = halve_clock (run);

  flw_result_set_number (result, FLW_DETAIL_CELSIUS, 85);
  flw_result_set_number (result, FLW_DETAIL_CELSIUS_MARGIN, 15);
  g_assert_nonnull (cause_text (run, "heat"));
  flw_result_set_number (result, FLW_DETAIL_JUNCTION_CELSIUS, 95);
  g_assert_null (cause_text (run, "heat"));
  flw_result_set_number (result, FLW_DETAIL_CELSIUS, 65);
  flw_result_set_number (result, FLW_DETAIL_CELSIUS_MARGIN, 1);
  g_assert_nonnull (cause_text (run, "heat"));
}

static void
test_hardware_and_package (void)
{
  g_autoptr (FlwRun) run = flw_test_run_new ();
  FlwResult *result = halve_clock (run);

  g_assert_null (cause_text (run, "heat-or-power"));
  flw_result_set_text (result, FLW_DETAIL_THROTTLE, "hardware");
  flw_assert_contains (cause_text (run, "heat-or-power"), "cut its own clock");
  flw_result_set_number (result, FLW_DETAIL_PACKAGE_WATTS, 15);
  flw_result_set_number (result, FLW_DETAIL_WATT_LIMIT, 15);
  g_assert_nonnull (cause_text (run, "power-limit"));
  g_assert_null (cause_text (run, "heat-or-power"));
}

static void
test_slot (void)
{
  g_autoptr (FlwRun) run = flw_test_run_new ();

  flw_test_run_add (run, "transfer.upload", 0.8);
  run->conditions.link_gts = run->conditions.slot_link_gts = 8;
  run->conditions.max_link_gts = run->conditions.max_link_width = run->conditions.slot_link_width = 16;
  run->conditions.link_width = 1;
  flw_assert_contains (cause_text (run, "slow-link"), "PCIe link");
  run->conditions.slot_link_width = 1;
  flw_assert_contains (cause_text (run, "slow-link"), "PCIe slot");
  run->conditions.slot_link_width = NAN;
  flw_assert_contains (cause_text (run, "slow-link"), "PCIe link");
}

static void
test_rusticl (void)
{
  g_autoptr (FlwRun) run = flw_test_run_new ();
  FlwResult *matrix = flw_test_run_add (run, "compute.matrix", 1);
  g_autofree char *json = NULL;

  g_free (run->device->platform);
  run->device->platform = g_strdup ("rusticl");
  flw_test_run_add (run, "compute.fp32", flw_run_value (run, "compute.fp32") / 2);
  flw_result_set_status (matrix, FLW_STATUS_UNSUPPORTED, NULL);
  g_assert_nonnull (cause_text (run, "driver"));
  json = flw_run_to_json (run);
  flw_assert_contains (json, "has matrix units");

  g_free (run->device->name);
  run->device->name = g_strdup ("AMD Radeon RX 6800 (radeonsi, navi21, ACO)");
  run->device->vendor_id = FLW_VENDOR_ID_AMD;
  run->device->compute_units = 60;
  flw_test_run_add (run, "compute.fp32", 5000);
  flw_test_run_add (run, "compute.fp64", 300);
  g_assert_null (cause_text (run, "driver"));
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/causes/own-limits", test_own_limits);
  g_test_add_func ("/causes/hardware-and-package", test_hardware_and_package);
  g_test_add_func ("/causes/slot", test_slot);
  g_test_add_func ("/causes/rusticl", test_rusticl);
  return g_test_run ();
}
