/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Event timers that go wrong, and sensors that are right only during a launch, played by layer.c. */

#include <gio/gio.h>

#include "flw-test-bench.h"

static void
assert_host_clock (const FlwRun *run, const char *id)
{
  const FlwResult *result = flw_test_result (run, id, FLW_STATUS_OK);

  g_assert_cmpstr (flw_result_get_text (result, FLW_DETAIL_TIMER), ==, "host");
  flw_assert_contains (result->reason, "host’s clock");
}

/* The timer's own kernel is one build, and each attempt at a test is another. */
static FlwRun *
run_in_attempts (const char *wishes, const char *test, guint attempts)
{
  g_autofree char *loud = g_strconcat ("chatter,", wishes, NULL);
  g_auto (GStrv) between_builds = NULL;
  FlwTestOutput *output;

  flw_test_layer (loud);
  output = flw_test_cli ("bench", "--json", "--tests", test);
  between_builds = g_strsplit (output->err, "building\n", -1);
  g_assert_cmpuint (g_strv_length (between_builds) - 1, ==, 1 + attempts);
  return flw_test_output_to_run (output, 0);
}

static void
test_honest (void)
{
  g_autoptr (FlwRun) run = run_in_attempts ("", "compute.sfu", 1);

  g_assert_cmpstr (
      flw_result_get_text (flw_test_result (run, "compute.sfu", FLW_STATUS_OK), FLW_DETAIL_TIMER), ==,
      "events");
}

static void
test_wrong_from_the_start (gconstpointer wishes)
{
  g_autoptr (FlwRun) run = run_in_attempts (wishes, "clock", 1);

  assert_host_clock (run, "clock");
}

/* What was measured up to then is thrown away. */
static void
test_wrong_in_mid_test (gconstpointer wishes)
{
  g_autoptr (FlwRun) run = run_in_attempts (wishes, "clock", 2);

  assert_host_clock (run, "clock");
}

/* A sustained test may last hours, so it loses one point and doesn't start again. */
static void
test_wrong_in_sustain (void)
{
  g_autoptr (FlwRun) run = NULL;

  flw_test_layer ("shape=KERNEL,timer-rate=0.5,timer-after=150");
  run = flw_test_bench (0, "--tests", "sustain", "--sustain", "3");
  assert_host_clock (run, FLW_ID_SUSTAIN);
}

static void
test_sensors_in_flight (void)
{
  g_autoptr (GFile) library = g_file_new_for_path (flw_test_file ("libnvidia-ml.so.1", NULL));
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (library));
  g_autofree char *usual = g_strdup (g_getenv ("LD_LIBRARY_PATH"));
  g_autoptr (FlwRun) run = NULL;
  const FlwResult *result, *clock;

  g_assert_true (g_file_make_symbolic_link (library, g_getenv ("OPENCL_LAYERS"), NULL, NULL));
  flw_test_layer ("nvidia=90");
  g_setenv ("LD_LIBRARY_PATH", folder, TRUE);
  run = flw_test_bench (0, "--tests", "compute.sfu", "--sustain", "1");
  g_setenv ("LD_LIBRARY_PATH", usual, TRUE);

  /* A busy host may miss every launch of a short test, and then has no clock to give. */
  result = flw_test_result (run, "compute.sfu", FLW_STATUS_OK);
  g_assert_cmpfloat (fmin (flw_result_get_number (result, FLW_DETAIL_CLOCK_MHZ), 1755), ==, 1755);
  g_assert_cmpfloat (flw_result_get_number (result, FLW_DETAIL_CELSIUS), ==, 61);
  g_assert_cmpstr (flw_result_get_text (result, FLW_DETAIL_TIMER), ==, "events");
  clock = flw_test_result (run, FLW_ID_SUSTAIN_CLOCK, FLW_STATUS_OK);
  for (guint i = 0; i < clock->points->len; i++)
    g_assert_cmpfloat (g_array_index (clock->points, FlwPoint, i).value, ==, 1755);
}

int
main (int argc, char **argv)
{
  flw_test_bench_init (&argc, &argv);
  g_test_add_func ("/timer/honest", test_honest);
  g_test_add_data_func ("/timer/none", "no-timer", test_wrong_from_the_start);
  g_test_add_data_func ("/timer/zero", "timer-rate=0", test_wrong_from_the_start);
  g_test_add_data_func ("/timer/slow", "timer-rate=0.01", test_wrong_from_the_start);
  g_test_add_data_func ("/timer/fast", "timer-rate=100", test_wrong_from_the_start);
  g_test_add_data_func ("/timer/short-launches", "timer-rate=0.7,timer-under=2", test_wrong_from_the_start);
  g_test_add_data_func ("/timer/after-60", "shape=KERNEL,timer-rate=0.7,timer-after=60",
                        test_wrong_in_mid_test);
  g_test_add_data_func ("/timer/at-the-end", "shape=KERNEL,timer-rate=0.7,timer-after=197",
                        test_wrong_in_mid_test);
  g_test_add_data_func ("/timer/stops", "shape=KERNEL,timer-rate=0.001,timer-after=60",
                        test_wrong_in_mid_test);
  g_test_add_func ("/timer/in-sustain", test_wrong_in_sustain);
  g_test_add_func ("/sensors/in-flight", test_sensors_in_flight);
  return g_test_run ();
}
