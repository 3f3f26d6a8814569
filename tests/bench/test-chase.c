/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tests of latency and caches, on the devices that modelled-caches.c makes up. */

#include <string.h>

#include "flw-test-bench.h"

#define KIB 1024
#define MIB (1024 * KIB)

/* The arena is a quarter of the memory, and a small one keeps these tests quick. */
static FlwRun *
measure (const char *caches, const char *tests)
{
  FlwRun *run;

  flw_test_layer ("amd,memory=64");
  g_setenv ("FLW_CACHES", caches, TRUE);
  run = flw_test_bench (0, "--tests", tests);
  g_assert_cmpfloat (flw_result_get_number (flw_run_find (run, "latency.global"), "longest_launch_seconds"),
                     <, 0.1);
  return run;
}

static void
assert_level (const FlwRun *run, const char *id, double bytes, double ns)
{
  const FlwResult *level = flw_test_result (run, id, FLW_STATUS_OK);

  flw_assert_near (level->value, bytes, 0.25);
  flw_assert_near (flw_result_get_number (level, "latency_ns"), ns, 0.05);
}

/* A Radeon RX 6900 XT under Mesa, which empties all but the Infinity Cache. */
static void
test_emptied (void)
{
  g_autoptr (FlwRun) run =
      measure ("16 28 emptied,128 48 emptied,4096 86 emptied,131072 165 kept,0 300", "latency.global,cache");

  assert_level (run, "cache.l1", 16 * KIB, 28);
  assert_level (run, "cache.l2", 4 * MIB, 86);
  g_assert_cmpfloat (flw_run_value (run, "cache.line"), ==, 128);
  g_assert_cmpfloat (flw_run_value (run, "cache.fetch"), ==, 128);
}

/* The latencies are so long that a lap of this L2 does not fit a launch. */
static void
test_large_and_kept (void)
{
  g_autoptr (FlwRun) run = measure ("32 200 emptied,8192 1500 kept,0 2400", "latency.global,cache.l2");

  assert_level (run, "cache.l2", 8 * MIB, 1500);
}

static void
test_large_and_emptied (void)
{
  g_autoptr (FlwRun) run =
      measure ("32 200 emptied,8192 1500 emptied,0 2400", "latency.global,cache.l1,cache.l2");

  assert_level (run, "cache.l1", 32 * KIB, 200);
  g_assert_nonnull (flw_test_result (run, "cache.l2", FLW_STATUS_INCONCLUSIVE)->reason);
  flw_assert_near (flw_run_value (run, "latency.global"), 2400, 0.05);
}

static void
test_aligned (void)
{
  static const char note[] = "The table is at ";
  g_autoptr (FlwTestOutput) output = NULL;

  flw_test_layer ("");
  g_setenv ("FLW_CACHES", "32 1 kept,0 90", TRUE);
  output = flw_test_cli ("bench", "--check", "--tests", "latency.global");
  flw_assert_contains (output->err, note);
  g_assert_cmphex (g_ascii_strtoull (strstr (output->err, note) + strlen (note), NULL, 16) % (2 * MIB), ==,
                   0);
}

static void
add_to (const char *variable, const char *item)
{
  g_autofree char *list = g_strjoin (":", item, g_getenv (variable), NULL);

  g_setenv (variable, list, TRUE);
}

int
main (int argc, char **argv)
{
  g_autofree char *model = g_strdup (g_getenv ("FLW_TEST_MODELLED_CACHES"));

  add_to ("OPENCL_LAYERS", model);
  add_to ("LD_PRELOAD", model);
  add_to ("ASAN_OPTIONS", "verify_asan_link_order=0");
  flw_test_bench_init (&argc, &argv);
  g_test_add_func ("/chase/emptied", test_emptied);
  g_test_add_func ("/chase/large-and-kept", test_large_and_kept);
  g_test_add_func ("/chase/large-and-emptied", test_large_and_emptied);
  g_test_add_func ("/chase/aligned", test_aligned);
  return g_test_run ();
}
