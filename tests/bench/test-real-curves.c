/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search for cache levels, on latency curves that were measured on real GPUs. */

#include "flw-test.h"
#include "results/flw-doubts.h"
#include "results/flw-latency-curve.h"

/* The sizes that one work-item can use, in KiB: half of L2 where that is split. */
typedef struct
{
  const char *file;
  double kib[4];
} Curve;

static const Curve curves[] = {
  { "h200/latency.csv", { 256, 30720 } },
  { "model/gpu-benches/gpu-latency/v100.txt", { 128, 6144 } },
  { "model/gpu-benches/gpu-latency/a100_80.txt", { 192, 20480 } },
  { "model/gpu-benches/gpu-latency/a40.txt", { 128, 6144 } },
  { "model/gpu-benches/gpu-latency/l40.txt", { 128, 98304 } },
  { "model/gpu-benches/gpu-latency/gh200.txt", { 256, 30720 } },
  /* Its L2 is 8 MiB, but this curve rises from 12 to 20 MiB. */
  { "model/gpu-benches/gpu-latency/mi100.txt", { 16, 15500 } },
  { "model/gpu-benches/gpu-latency/mi210.txt", { 16, 8192 } },
  { "model/gpu-benches/gpu-latency/mi300a.txt", { 32, 4096, 262144 } },
  { "model/gpu-benches/gpu-latency/mi300x.txt", { 32, 4096, 262144 } },
  { "model/gpu-benches/gpu-latency/rx6900xt.txt", { 16, 128, 4096, 131072 } },
};

/* A line is "bytes,ns", or has loads, MHz, KiB, ms and cycles. */
static void
add_line (FlwResult *curve, char *line, gboolean is_csv)
{
  double numbers[5] = { 0 };
  char *at = g_strdelimit (line, ",", ' ');

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = g_ascii_strtod (at, &at);
  if (numbers[is_csv ? 1 : 4] > 0)
    flw_result_add_point (curve, is_csv ? numbers[0] : 1024 * numbers[2],
                          is_csv ? numbers[1] : 1e3 * numbers[4] / numbers[1]);
}

static GArray *
find_levels_in (const char *file)
{
  g_autoptr (FlwResult) curve = flw_result_new ("curve", "");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (flw_test_reference (file), &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    add_line (curve, *line, g_str_has_suffix (file, ".csv"));
  g_assert_true (isinf (flw_latency_curve_sound_bytes (curve->points)));
  return flw_find_cache_levels (curve->points);
}

static void
test_curve (gconstpointer data)
{
  const Curve *curve = data;
  g_autoptr (GArray) levels = find_levels_in (curve->file);
  guint count = 0;

  for (; count < G_N_ELEMENTS (curve->kib) && curve->kib[count] > 0; count++)
    {
      g_assert_cmpuint (count, <, levels->len);
      flw_assert_near (g_array_index (levels, FlwCacheLevel, count).bytes / 1024, curve->kib[count], 0.3);
    }
  g_assert_cmpuint (levels->len, ==, count);
  g_assert_null (flw_cache_level_doubt_as_first (&g_array_index (levels, FlwCacheLevel, 0)));
}

/* A run on Zen 4 whose buffer collided with itself in L1, and whose levels were stored as measured. */
static void
test_hump (void)
{
  const char *path = flw_test_reference ("cases/runs/cache-hump.json");
  g_autoptr (FlwRun) stored = flw_run_load (path, NULL);
  g_autoptr (FlwRun) run = flw_run_copy_doubting_caches (stored);
  const GArray *curve = flw_run_find (run, "latency.global")->points;
  g_autoptr (GArray) levels = flw_find_cache_levels (curve);

  g_assert_cmpuint (levels->len, >, 0);
  for (guint i = 0; i < levels->len; i++)
    flw_assert_contains (g_array_index (levels, FlwCacheLevel, i).doubt, "falls");
  g_assert_cmpfloat (flw_latency_curve_sound_bytes (curve), ==, 0);
  flw_assert_contains (flw_run_find (run, "cache.l1")->reason, "falls");
  g_assert_true (isnan (flw_run_value (run, "cache.l3")));
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (curves); i++)
    {
      g_autofree char *path = g_strconcat ("/", curves[i].file, NULL);

      g_test_add_data_func (path, &curves[i], test_curve);
    }
  g_test_add_func ("/hump", test_hump);
  return g_test_run ();
}
