/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "flw-test.h"
#include "results/flw-latency-curve.h"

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
      steps = flw_find_cache_levels (curve->points);
      g_assert_cmpuint (steps->len, ==, 2);
      flw_assert_near (g_array_index (steps, FlwCacheLevel, 0).bytes, l1, 0.25);
      flw_assert_near (g_array_index (steps, FlwCacheLevel, 1).bytes, l2, 0.3);
      g_assert_null (g_array_index (steps, FlwCacheLevel, 1).doubt);
    }
}

/* Measured on a Zen 3 core with pages of 4 KiB, from 16 KiB up. Its first TLB reaches 256 KiB, and L2 holds
 * 512. */
static void
test_tlb (void)
{
  static const double ns[] = { 1.7,  1.7, 1.7,  1.7,  1.7,  4.1,  4.4, 4.4,  4.4,  4.4,
                               4.4,  4.4, 4.3,  4.3,  4.4,  5.3,  6.5, 6.9,  7.1,  8.2,
                               10.3, 12,  13.8, 15.2, 16.3, 17.5, 17,  18.5, 19.1, 19.6 };
  g_autoptr (FlwResult) curve = flw_result_new ("curve", "ns");
  g_autoptr (GArray) levels = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (ns); i++)
    flw_result_add_point (curve, 16384 * exp2 (i / 4.0), ns[i]);
  levels = flw_find_cache_levels (curve->points);
  flw_merge_tlb_steps (levels);
  g_assert_cmpuint (levels->len, ==, 2);
  flw_assert_near (g_array_index (levels, FlwCacheLevel, 1).bytes, 512 * 1024, 0.1);
  flw_assert_near (g_array_index (levels, FlwCacheLevel, 1).ns, 4.4, 0.05);
}

static void
test_no_steps (void)
{
  g_autoptr (FlwResult) curve = flw_result_new ("curve", "ns");

  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (GArray) steps = flw_find_cache_levels (curve->points);

      g_assert_cmpuint (steps->len, ==, 0);
      flw_result_add_point (curve, 2048 * exp2 (i / 4.0), 100 * pow (1.04, i));
    }
}

#define MAX_PLATEAUS 6

/* A plateau's latency holds up to its size. The last has no size. */
typedef struct
{
  double kib, ns;
} Plateau;

static FlwResult *
curve_of (const Plateau plateaus[MAX_PLATEAUS])
{
  FlwResult *curve = flw_result_new ("curve", "ns");

  for (guint i = 0, at = 0; i < 72; i++)
    {
      if (at + 1 < MAX_PLATEAUS && plateaus[at].kib > 0 && plateaus[at].kib < 2 * exp2 (i / 4.0))
        at++;
      flw_result_add_point (curve, 2048 * exp2 (i / 4.0), plateaus[at].ns);
    }
  return curve;
}

static void
test_doubts (void)
{
  static const struct
  {
    Plateau plateaus[MAX_PLATEAUS];
    guint believed;
    const char *doubt; /* Of all the other levels. */
  } cases[] = {
    { { { 8, 1 }, { 256, 4 }, { 32768, 12 }, { 0, 90 } }, 3 },
    /* Humps: in L1, at the very start, in L2, and far out in the memory. */
    { { { 12, 1 }, { 24, 5 }, { 48, 2 }, { 1024, 4 }, { 0, 90 } }, 0, "falls" },
    { { { 6, 3 }, { 32, 1 }, { 1024, 4 }, { 0, 90 } }, 0, "falls" },
    { { { 32, 1 }, { 128, 4 }, { 256, 9 }, { 1024, 6 }, { 0, 90 } }, 1, "falls" },
    { { { 32, 1 }, { 1024, 4 }, { 65536, 90 }, { 131072, 200 }, { 0, 100 } }, 2 },
    /* Too small twice, too fast and too slow. */
    { { { 4, 1 }, { 1024, 4 }, { 0, 90 } }, 0, "no real cache" },
    { { { 8, 1 }, { 40, 4 }, { 1024, 12 }, { 0, 90 } }, 1, "no real cache" },
    { { { 32, 0.05 }, { 1024, 4 }, { 0, 90 } }, 0, "no real cache" },
    { { { 32, 30 }, { 1024, 5000 }, { 0, 9000 } }, 1, "no real cache" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlwResult) curve = curve_of (cases[i].plateaus);
      g_autoptr (GArray) levels = flw_find_cache_levels (curve->points);

      g_test_message ("Case %" G_GSIZE_FORMAT, i);
      g_assert_cmpuint (levels->len, >=, cases[i].believed + (cases[i].doubt != NULL));
      for (guint j = 0; j < levels->len; j++)
        if (j < cases[i].believed)
          g_assert_null (g_array_index (levels, FlwCacheLevel, j).doubt);
        else
          flw_assert_contains (g_array_index (levels, FlwCacheLevel, j).doubt, cases[i].doubt);
    }
}

static void
test_gap (void)
{
  g_autoptr (FlwResult) curve = curve_of ((Plateau[MAX_PLATEAUS]){ { 32, 1 }, { 1024, 4 }, { 0, 90 } });
  g_autoptr (GArray) levels = flw_find_cache_levels (g_array_remove_range (curve->points, 32, 10));

  g_assert_cmpuint (levels->len, ==, 2);
  g_assert_null (g_array_index (levels, FlwCacheLevel, 0).doubt);
  flw_assert_contains (g_array_index (levels, FlwCacheLevel, 1).doubt, "too few points");
}

static void
test_no_curve (void)
{
  static const FlwPoint firsts[] = { { 0, NAN, 1 }, { -1, NAN, 1 }, { 1e9, NAN, 1 }, { 2048, NAN, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (firsts); i++)
    {
      g_autoptr (FlwResult) curve = curve_of ((Plateau[MAX_PLATEAUS]){ { 32, 1 }, { 0, 90 } });

      g_array_index (curve->points, FlwPoint, 0) = firsts[i];
      g_assert_cmpfloat (flw_latency_curve_sound_bytes (curve->points), ==, 0);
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
  g_test_add_func ("/steps/tlb", test_tlb);
  g_test_add_func ("/steps/none", test_no_steps);
  g_test_add_func ("/steps/doubts", test_doubts);
  g_test_add_func ("/steps/gap", test_gap);
  g_test_add_func ("/steps/no-curve", test_no_curve);
  g_test_add_func ("/steps/jumps", test_jumps);
  return g_test_run ();
}
