/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One bad shape among good ones, played by layer.c. compute.sfu races CHAINS=8 and then CHAINS=4. */

#include "bench/flw-tuner.h"
#include "flw-test-bench.h"

#define SFU "compute.sfu"

static void
assert_dropped (const FlwResult *result)
{
  const char *dropped = flw_result_get_text (result, FLW_DETAIL_DROPPED_SHAPES);

  flw_assert_contains (dropped, "CHAINS=8");
  g_assert_null (strchr (dropped, ';'));
  flw_assert_contains (result->reason, "left out");
}

static void
test_dropped (gconstpointer wishes)
{
  g_autoptr (FlwRun) run = NULL;
  const FlwResult *result;

  flw_test_layer (wishes);
  run = flw_test_bench (0, "--tests", SFU);
  result = flw_test_result (run, SFU, FLW_STATUS_OK);
  assert_dropped (result);
  flw_assert_contains (flw_result_get_text (result, FLW_DETAIL_SHAPE), "CHAINS=4");
}

static void
test_dropped_in_check (void)
{
  g_autoptr (FlwRun) run = NULL;

  flw_test_layer ("shape=CHAINS 8,skip-all");
  run = flw_test_bench (0, "--check", "--tests", SFU);
  assert_dropped (flw_test_result (run, SFU, FLW_STATUS_INCONCLUSIVE));
}

static void
test_failed (gconstpointer wishes)
{
  g_autoptr (FlwRun) run = NULL;

  flw_test_layer (wishes);
  run = flw_test_bench (1, "--tests", SFU);
  flw_assert_contains (flw_test_result (run, SFU, FLW_STATUS_FAILED)->reason, "all the work");
}

/* Its shapes are different measurements, so none can stand in for another. */
static void
test_shapes_that_do_not_race (void)
{
  g_autoptr (FlwRun) run = NULL;

  flw_test_layer ("no-build=define OPERATION EXCHANGE");
  run = flw_test_bench (1, "--check", "--tests", "atomics.local");
  flw_assert_contains (
      flw_result_get_text (flw_test_result (run, "atomics.local", FLW_STATUS_FAILED), FLW_DETAIL_LOG),
      "out of order");
}

static void
test_foreign_path_is_quiet (void)
{
  g_autoptr (FlwRun) run = NULL;

  flw_test_layer ("amd");
  run = flw_test_bench (0, "--check", "--tests", "compute.int8");
  g_assert_null (flw_result_get_text (flw_test_result (run, "compute.int8", FLW_STATUS_INCONCLUSIVE),
                                      FLW_DETAIL_DROPPED_SHAPES));
}

/* The latest launch of the slow shape, and the latest launch before the device counted as warm. */
static guint slow_passes = 1;
static double slow_seconds;
static const FlwTrial *warmer;

static void
prepare (FlwTrial *trial)
{
  trial->work = 1;
  trial->max_items = 1;
  flw_kernel_set_uint (trial->kernel, FLW_ARG, 1);
  flw_kernel_set_uint (trial->kernel, FLW_ARG + 1, 0);
}

static gboolean
watch (FlwTrial *trial, GError **error)
{
  if (!trial->bench->is_warm)
    warmer = trial;
  if (flw_trial_get (trial, "SLOW") == 2)
    {
      g_assert_cmpuint (trial->passes, <=,
                        (slow_seconds < flw_launch_seconds (trial->bench) ? 8 : 1) * slow_passes);
      slow_seconds = trial->seconds;
      slow_passes = trial->passes;
    }
  return TRUE;
}

static void
test_slow_shape (void)
{
  static const FlwMethod method = { "clock.cl", prepare, .verify = watch };
  g_autoptr (GPtrArray) trials = flw_trials_new ();
  FlwBench bench;

  flw_test_layer ("no-timer,shape=SLOW,repeat=200");
  flw_test_bench_open (&bench);
  g_assert_true (
      flw_trials_add (trials, &bench, &method, "", (const char *[]){ "SLOW=2", "", NULL }, NULL, NULL));
  g_assert_true (flw_tune (trials, NULL, NULL) == trials->pdata[1]);
  g_assert_true (warmer == trials->pdata[1]);
  g_ptr_array_set_size (trials, 0);
  flw_test_bench_close (&bench);
}

int
main (int argc, char **argv)
{
  flw_test_bench_init (&argc, &argv);
  g_test_add_data_func ("/dropped/does-not-build", "no-build=define CHAINS 8", test_dropped);
  g_test_add_data_func ("/dropped/never-right", "shape=CHAINS 8,half-passes", test_dropped);
  g_test_add_func ("/dropped/in-check", test_dropped_in_check);
  g_test_add_func ("/dropped/foreign-path-is-quiet", test_foreign_path_is_quiet);
  g_test_add_data_func ("/failed/every-shape", "half-passes", test_failed);
  g_test_add_data_func ("/failed/every-other-launch", "shape=CHAINS 8,skip-every-other", test_failed);
  g_test_add_data_func ("/failed/once", "shape=CHAINS 8,skip-only=4", test_failed);
  g_test_add_data_func ("/failed/right-and-then-wrong", "shape=CHAINS 8,skip-after=1", test_failed);
  g_test_add_data_func ("/failed/wrong-and-then-right", "shape=CHAINS 8,skip-first=1", test_failed);
  g_test_add_data_func ("/failed/wrong-for-a-while", "shape=CHAINS 8,skip-first=12", test_failed);
  g_test_add_func ("/failed/shapes-that-do-not-race", test_shapes_that_do_not_race);
  g_test_add_func ("/slow-shape", test_slow_shape);
  return g_test_run ();
}
