/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "report/benchmark/flw-run-charts.h"
#include "verdict/flw-throttling.h"

static FlwFigure *
draw_over_time (const FlwOverlay *overlay, const char *id)
{
  const FlwResult *last = flw_run_find (overlay->runs[overlay->count - 1], id);
  const FlwResult *any = last != NULL ? last : flw_run_find (overlay->runs[0], id);
  gboolean is_sensor = !g_str_equal (id, FLW_ID_SUSTAIN);
  g_autofree char *title = is_sensor ? flw_result_title (id) : g_strdup (_ ("Throughput"));
  FlwFigure *plot = flw_chart_curves (overlay, id, title, &(FlwAxis){ _ ("Time"), "s" },
                                      &(FlwAxis){ is_sensor ? NULL : title, any != NULL ? any->unit : NULL });
  FlwThrottling throttling;

  if (plot != NULL && is_sensor)
    flw_plot_set_aspect (plot, 0.15);
  if (plot != NULL
      && flw_throttling_of (flw_run_find (overlay->runs[overlay->count - 1], FLW_ID_SUSTAIN), &throttling)
      && throttling.is_throttled && throttling.onset_seconds > 0)
    flw_plot_add_band (plot, FLW_X, throttling.onset_seconds, INFINITY, _ ("Throttled"));
  return plot;
}

static char *
explain_throughput (const FlwRun *run, const char *id)
{
  FlwThrottling throttling;

  if (!flw_throttling_of (flw_chart_find_curve (run, id), &throttling))
    return NULL;
  if (throttling.is_throttled)
    return flw_sentence (_ ("The device throttled: its throughput fell by %s, from %s to %s."),
                         flw_format_percent (1 - throttling.last / throttling.first),
                         flw_format_quantity (throttling.first, "GFLOPS"),
                         flw_format_quantity (throttling.last, "GFLOPS"));
  if (throttling.is_noisy)
    return g_strdup (_ ("The throughput moved too much to tell whether the device throttles."));
  return flw_sentence (_ ("The device did not throttle: it began at %s and ended at %s."),
                       flw_format_quantity (throttling.first, "GFLOPS"),
                       flw_format_quantity (throttling.last, "GFLOPS"));
}

static char *
explain_sensor (const FlwRun *run, const char *id)
{
  const FlwResult *result = flw_run_find (run, id);
  FlwExtremes sensor;

  if (!flw_chart_find_extremes (run, id, &sensor))
    return NULL;
  return flw_sentence (_ ("From %s at the start to %s at the end; the highest was %s."),
                       flw_format_measure (sensor.first.value, result->unit),
                       flw_format_measure (sensor.last.value, result->unit),
                       flw_format_measure (sensor.highest.value, result->unit));
}

const FlwRunChart flw_sustain_charts[] = {
  { draw_over_time, explain_throughput, FLW_ID_SUSTAIN },
  { draw_over_time, explain_sensor, FLW_ID_SUSTAIN_CLOCK },
  { draw_over_time, explain_sensor, FLW_ID_SUSTAIN_TEMPERATURE },
  { draw_over_time, explain_sensor, FLW_ID_SUSTAIN_POWER },
  { NULL },
};
