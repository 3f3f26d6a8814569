/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kernels of the model's workloads, through the runner. */

#include "bench/flw-runner.h"
#include "bench/flw-workloads.h"
#include "flw-test-bench.h"

static FlwRun *
check (GPtrArray *tests)
{
  g_autoptr (FlwDeviceList) list = flw_device_list_new (NULL, NULL);

  g_assert_nonnull (list);
  g_assert_cmpuint (list->devices->len, ==, 1);
  return flw_runner_run (&(FlwRunRequest){ list, list->devices->pdata[0], tests, .mode = FLW_RUN_CHECK },
                         NULL, NULL);
}

static void
test_outputs (void)
{
  GPtrArray *tests = (GPtrArray *) flw_workload_tests ();
  g_autoptr (FlwRun) run = check (tests);

  g_assert_cmpuint (tests->len, >, 10);
  for (guint i = 0; i < tests->len; i++)
    flw_assert_contains (
        flw_test_result (run, ((const FlwTest *) tests->pdata[i])->id, FLW_STATUS_INCONCLUSIVE)->reason,
        "It works");
}

static void
test_no_work_done (void)
{
  g_autoptr (FlwRun) run = NULL;

  flw_test_layer ("skip-all");
  run = check ((GPtrArray *) flw_workload_tests ());
  g_assert_cmpuint (run->results->len, ==, flw_workload_tests ()->len);
  for (guint i = 0; i < run->results->len; i++)
    flw_assert_contains (((FlwResult *) run->results->pdata[i])->reason, "all the work");
}

int
main (int argc, char **argv)
{
  flw_test_bench_init (&argc, &argv);
  g_test_add_func ("/workloads/outputs", test_outputs);
  g_test_add_func ("/workloads/no-work-done", test_no_work_done);
  return g_test_run ();
}
