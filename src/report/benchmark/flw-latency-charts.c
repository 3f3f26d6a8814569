/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "report/benchmark/flw-run-charts.h"

static const char *const level_ids[] = { FLW_ID_L1, FLW_ID_L2, FLW_ID_L3, NULL };

static FlwFigure *
draw_over_footprint (const FlwOverlay *overlay, const char *id, const char *title, const char *unit)
{
  const FlwAxis x = { _ ("Footprint"), NULL, FLW_SCALE_LOG2, FLW_VALUES_BYTES };
  const FlwAxis y = { _ ("Latency"), unit, FLW_SCALE_LOG };

  return flw_chart_mark_caches (flw_chart_curves (overlay, id, title, &x, &y), overlay);
}

static FlwFigure *
draw_curve (const FlwOverlay *overlay, const char *id)
{
  return draw_over_footprint (overlay, id, _ ("Latency by footprint"), "ns");
}

static FlwFigure *
draw_cycles (const FlwOverlay *overlay, const char *id)
{
  return draw_over_footprint (overlay, id, _ ("Latency in clock cycles"), _ ("cycles"));
}

static char *
explain_curve (const FlwRun *run, const char *id)
{
  const FlwResult *result = flw_run_find (run, id);
  FlwExtremes curve;

  if (!flw_chart_find_extremes (run, id, &curve))
    return NULL;
  return flw_sentence (_ ("One read takes %s among %s of data, and %s among %s."),
                       flw_format_measure (curve.first.value, result->unit), flw_format_bytes (curve.first.x),
                       flw_format_measure (curve.last.value, result->unit), flw_format_bytes (curve.last.x));
}

static const char *const memory_ids[] = { FLW_ID_LATENCY, FLW_ID_LOCAL_LATENCY, FLW_ID_CONSTANT_LATENCY,
                                          FLW_ID_IMAGE_LATENCY, NULL };

static FlwFigure *
draw_memories (const FlwOverlay *overlay, const char *id)
{
  if (!flw_chart_has_value (overlay, memory_ids + 1))
    return NULL;
  return flw_chart_bars (overlay, _ ("Latency of each kind of memory"), &(FlwAxis){ _ ("Latency"), "ns" },
                         memory_ids);
}

static char *
explain_memories (const FlwRun *run, const char *id)
{
  double ratio = flw_run_value (run, FLW_ID_LATENCY) / flw_run_value (run, FLW_ID_LOCAL_LATENCY);

  if (!isfinite (ratio))
    return NULL;
  return flw_sentence (_ ("One read of global memory takes as long as %s reads of local memory."),
                       flw_format_factor (ratio));
}

static FlwFigure *
draw_launch (const FlwOverlay *overlay, const char *id)
{
  static const char *const ids[] = { FLW_ID_LAUNCH, FLW_ID_LAUNCH_QUEUED, NULL };

  return flw_chart_bars (overlay, _ ("Launching a kernel"), &(FlwAxis){ _ ("Latency"), "ns" }, ids);
}

static char *
explain_launch (const FlwRun *run, const char *id)
{
  if (!(flw_run_value (run, id) > 0))
    return NULL;
  return flw_sentence (_ ("Starting a kernel and waiting for it takes %s, however little it does."),
                       flw_result_reading (flw_run_find (run, id)));
}

const FlwRunChart flw_latency_charts[] = {
  { draw_curve, explain_curve, FLW_ID_LATENCY },
  { draw_cycles, explain_curve, FLW_ID_LATENCY_CYCLES },
  { draw_memories, explain_memories, .compared = memory_ids },
  { draw_launch, explain_launch, FLW_ID_LAUNCH },
  { NULL },
};

static FlwFigure *
draw_levels (const FlwOverlay *overlay, const char *id)
{
  const FlwAxis axis = { _ ("Size"), NULL, FLW_SCALE_LOG2, FLW_VALUES_BYTES };

  return flw_chart_bars (overlay, _ ("Cache sizes"), &axis, level_ids);
}

static char *
explain_level (const FlwRun *run, int level)
{
  const FlwResult *cache = flw_run_find (run, level_ids[level - 1]);
  double latency = flw_result_get_number (cache, "latency_ns");

  if (!(latency > 0 && cache->value > 0))
    return NULL;
  /* Translators: a level of cache such as L2, its size, and its latency. */
  return flw_sentence (_ ("%s holds about %s and answers in %s."), g_strdup_printf ("L%d", level),
                       flw_result_reading (cache), flw_format_measure (latency, "ns"));
}

static char *
explain_levels (const FlwRun *run, const char *id)
{
  g_autofree char *first = explain_level (run, 1);
  g_autofree char *second = explain_level (run, 2);
  g_autofree char *third = explain_level (run, 3);

  return flw_join_sentences (first, second, third);
}

static FlwFigure *
draw_strides (const FlwOverlay *overlay, const char *id)
{
  const FlwAxis x = { _ ("Spacing"), NULL, FLW_SCALE_LOG2, FLW_VALUES_BYTES };
  const FlwAxis y = { _ ("Latency"), "ns" };
  g_autofree char *title = flw_result_title (id);
  FlwFigure *plot = flw_chart_curves (overlay, id, title, &x, &y);

  for (guint i = 0; plot != NULL && i < overlay->count; i++)
    {
      double size = flw_run_value (overlay->runs[i], id);
      g_autofree char *label = flw_format_bytes (size);

      if (size > 0 && (i + 1 == overlay->count || size != flw_run_value (overlay->runs[i + 1], id)))
        flw_plot_add_rule (plot, FLW_X, size, label, flw_chart_color (overlay, i), NULL);
    }
  if (plot != NULL)
    flw_plot_set_aspect (plot, 0.2);
  return plot;
}

static char *
explain_strides (const FlwRun *run, const char *id)
{
  if (!(flw_run_value (run, id) > 0))
    return NULL;
  return flw_sentence (g_str_equal (id, FLW_ID_LINE)
                           ? _ ("The cache is kept in lines of %s, so scattered data fills it sooner.")
                           : _ ("A miss fetches %s at once, however few of them are wanted."),
                       flw_result_reading (flw_run_find (run, id)));
}

const FlwRunChart flw_cache_charts[] = {
  { draw_levels, explain_levels },
  { draw_strides, explain_strides, FLW_ID_LINE },
  { draw_strides, explain_strides, FLW_ID_FETCH },
  { NULL },
};
