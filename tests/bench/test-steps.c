/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench/flw-steps.h"
#include "flw-test.h"
#include "results/flw-result.h"

/* Three levels, with a soft edge to the second, under spikes of noise. */
static void
test_steps (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (FlwResult) curve = flw_result_new ("curve", "ns");
      g_autoptr (GArray) steps = NULL;
      double l1 = g_rand_double_range (rand, 12e3, 256e3), l2 = l1 * g_rand_double_range (rand, 16, 128);

      for (guint i = 0; i < 76; i++)
        {
          double x = 2048 * exp2 (i / 4.0), ns = x <= l1 ? 20 : x <= l2 ? 100 : 300 - 200 * pow (l2 / x, 4);

          flw_result_add_point (curve, x,
                                ns * (i % 7 == seed % 7 ? 1.8 : g_rand_double_range (rand, 1, 1.04)));
        }
      steps = flw_find_steps (curve->points);
      g_assert_cmpuint (steps->len, ==, 2);
      flw_assert_near (g_array_index (steps, FlwStep, 0).bytes, l1, 0.25);
      flw_assert_near (g_array_index (steps, FlwStep, 1).bytes, l2, 0.3);
    }
}

static void
test_no_steps (void)
{
  g_autoptr (FlwResult) curve = flw_result_new ("curve", "ns");

  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (GArray) steps = flw_find_steps (curve->points);

      g_assert_cmpuint (steps->len, ==, 0);
      flw_result_add_point (curve, 2048 * exp2 (i / 4.0), 100 * pow (1.04, i));
    }
}

static double
jump_in (const double *values, gboolean falling)
{
  g_autoptr (FlwResult) curve = flw_result_new ("curve", "ns");

  for (guint i = 0; i < 6; i++)
    flw_result_add_point (curve, 32 << i, values[i]);
  return flw_find_jump (curve->points, falling);
}

static void
test_jumps (void)
{
  g_assert_cmpfloat (jump_in ((double[]){ 3.2, 4.4, 1.5, 1.5, 1.7, 1.8 }, TRUE), ==, 128);
  g_assert_cmpfloat (jump_in ((double[]){ 4.1, 4.0, 4.0, 5.4, 5.5, 5.5 }, FALSE), ==, 256);
  g_assert_true (isnan (jump_in ((double[]){ 4.1, 4.0, 4.2, 4.4, 4.3, 4.5 }, FALSE)));
  g_assert_true (isnan (jump_in ((double[]){ 1, 1.3, 1.7, 2.2, 2.9, 3.8 }, FALSE)));
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/steps/levels", test_steps);
  g_test_add_func ("/steps/none", test_no_steps);
  g_test_add_func ("/steps/jumps", test_jumps);
  return g_test_run ();
}
