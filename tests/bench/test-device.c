/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An open device, on a PoCL that does not count its units. */

#include "bench/flw-runner.h"
#include "bench/flw-tuner.h"
#include "flw-test-bench.h"

static FlwBench bench;

/* What one work-item of int32.cl reports after one pass. */
static guint32
run_once (FlwKernel *kernel)
{
  guint32 proof[9];

  flw_kernel_set_buffer (kernel, 0, bench.report);
  flw_kernel_set_uint (kernel, 1, 0); /* With this seed, the one chain starts at 0. */
  flw_kernel_set_uint (kernel, 2, 0);
  flw_kernel_set_uint (kernel, 3, 1);
  flw_kernel_set_uint (kernel, FLW_ARG, 10);
  flw_kernel_set_uint (kernel, FLW_ARG + 1, 7);
  g_assert_true (flw_kernel_launch (kernel, FLW_GRID (1, 1), NULL, NULL));
  g_assert_true (flw_buffer_read (bench.report, 0, sizeof proof, proof, NULL));
  return proof[8];
}

/* Each step is x = 10 x + 7. */
static void
test_shapes_stay_apart (void)
{
  static const char *const shapes[] = { "OPERATION=MULTIPLY_ADD WIDTH=1 CHAINS=1 STEPS=2",
                                        "OPERATION=MULTIPLY_ADD WIDTH=1 CHAINS=1 STEPS=4", NULL };
  g_autoptr (GPtrArray) kernels = flw_kernels_build (bench.device, "int32.cl", shapes, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (run_once (kernels->pdata[0]), ==, 77);
  g_assert_cmpuint (run_once (kernels->pdata[1]), ==, 7777);

  g_assert_null (flw_kernels_build (bench.device, "int32.cl",
                                    (const char *[]){ shapes[0], "OPERATION=ADD WIDTH=1 CHAINS=1", NULL },
                                    &error));
  g_assert_error (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_BUILD);
  flw_assert_contains (flw_device_get_build_log (bench.device), "STEPS");
}

static void
prepare (FlwTrial *trial)
{
  trial->work = 1;
  flw_kernel_set_uint (trial->kernel, FLW_ARG, 1);
  flw_kernel_set_uint (trial->kernel, FLW_ARG + 1, 0);
}

/* Makes the grid of 16 units the fastest. */
static gboolean
favour (FlwTrial *trial, GError **error)
{
  trial->rate = trial->units == 16 ? 2 : 1;
  return TRUE;
}

static void
test_unknown_units (void)
{
  static const FlwMethod method = { "clock.cl", prepare, .verify = favour };
  g_autoptr (GPtrArray) trials = flw_trials_new ();

  g_assert_cmpuint (bench.limits->units, ==, 0);
  g_assert_true (flw_trials_add (trials, &bench, &method, "", (const char *[]){ "", NULL }, NULL, NULL));
  g_assert_cmpuint (flw_tune (trials, NULL, NULL)->units, ==, 16);
}

/* The child finds a Radeon where the list had PoCL's processor. */
static void
test_another_in_its_place (void)
{
  g_autoptr (FlwDeviceList) list = flw_device_list_new (NULL, NULL);
  g_autoptr (GPtrArray) tests =
      flw_tests_select (FLW_SET_QUICK, (const char *[]){ FLW_ID_FP32, NULL }, NULL, NULL);
  g_autoptr (FlwRun) run = NULL;

  flw_test_layer ("amd");
  run = flw_runner_run (&(FlwRunRequest){ list, list->devices->pdata[0], tests, .mode = FLW_RUN_CHECK }, NULL,
                        NULL);
  flw_assert_contains (flw_test_result (run, FLW_ID_FP32, FLW_STATUS_FAILED)->reason, "another stands in");
}

int
main (int argc, char **argv)
{
  int status;

  flw_test_bench_init (&argc, &argv);
  flw_test_layer ("no-units");
  flw_test_bench_open (&bench);
  g_test_add_func ("/device/shapes-stay-apart", test_shapes_stay_apart);
  g_test_add_func ("/device/unknown-units", test_unknown_units);
  g_test_add_func ("/device/another-in-its-place", test_another_in_its_place);
  status = g_test_run ();
  flw_test_bench_close (&bench);
  return status;
}
