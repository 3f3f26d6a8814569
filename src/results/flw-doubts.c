/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/flw-doubts.h"

#include <math.h>

#include "results/flw-latency-curve.h"

static const char *const level_ids[] = { FLW_ID_L1, FLW_ID_L2, FLW_ID_L3 };

/* The levels that RUN gives as measured. */
static GArray *
list_levels (const FlwRun *run)
{
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (FlwCacheLevel));

  for (gsize i = 0; i < G_N_ELEMENTS (level_ids); i++)
    {
      FlwCacheLevel level = { flw_run_value (run, level_ids[i]),
                              flw_result_get_number (flw_run_find (run, level_ids[i]), "latency_ns") };

      if (isnan (level.bytes))
        continue;
      if (i == 0)
        level.doubt = flw_cache_level_doubt_as_first (&level);
      g_array_append_val (levels, level);
    }
  return levels;
}

static void
doubt (FlwRun *run, const char *id, const char *reason)
{
  FlwResult *result;

  if (reason == NULL || isnan (flw_run_value (run, id)))
    return;
  result = flw_result_copy (flw_run_find (run, id));
  flw_result_set_status (result, FLW_STATUS_INCONCLUSIVE, reason);
  flw_result_set_number (result, "latency_ns", NAN);
  flw_run_add_result (run, result);
}

FlwRun *
flw_run_copy_doubting_caches (const FlwRun *run)
{
  const FlwResult *curve = flw_run_find (run, FLW_ID_LATENCY);
  g_autoptr (GArray) levels = list_levels (run);
  FlwRun *copy = flw_run_copy (run);

  flw_doubt_cache_levels (levels, curve != NULL ? curve->points : NULL);
  for (guint i = 0, found = 0; i < G_N_ELEMENTS (level_ids); i++)
    if (!isnan (flw_run_value (run, level_ids[i])))
      doubt (copy, level_ids[i], g_array_index (levels, FlwCacheLevel, found++).doubt);

  /* These two are measured over spans that go by the size of L1. */
  if (!isnan (flw_run_value (run, FLW_ID_L1)))
    {
      doubt (copy, FLW_ID_LINE, g_array_index (levels, FlwCacheLevel, 0).doubt);
      doubt (copy, FLW_ID_FETCH, g_array_index (levels, FlwCacheLevel, 0).doubt);
    }
  return copy;
}
