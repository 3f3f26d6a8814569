/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "charts/flw-heat-map.h"
#include "report/benchmark/flw-run-charts.h"

/* A smaller factor than this is not called an effect. */
#define CLEAR_FACTOR 1.25

static void
add_atomics (FlwFigure *plot, const FlwOverlay *overlay, guint run, const char *id)
{
  static const struct
  {
    const char *variant;
    const char *name;
    int color;
  } operations[] = {
    { "", N_ ("Atomic add"), FLW_COLOR_BLUE },
    { ".exchange", N_ ("Exchange"), FLW_COLOR_GREEN },
    { ".cas", N_ ("Compare and swap"), FLW_COLOR_PINK },
  };
  gboolean is_last = run + 1 == overlay->count;
  g_autofree char *plain_id = g_strconcat (id, ".plain", NULL);
  g_autofree char *plain_name = flw_join_facts (_ ("Without an atomic"), overlay->labels[run]);
  double plain = flw_run_value (overlay->runs[run], plain_id);

  for (gsize i = 0; i < G_N_ELEMENTS (operations); i++)
    {
      g_autofree char *curve_id = g_strconcat (id, operations[i].variant, NULL);
      g_autofree char *name = flw_join_facts (_ (operations[i].name), overlay->labels[run]);
      const FlwResult *curve = flw_chart_find_curve (overlay->runs[run], curve_id);

      if (curve != NULL)
        flw_chart_add_curve (plot, curve, name, is_last ? FLW_STYLE_LINE_POINTS : FLW_STYLE_DASHED,
                             operations[i].color);
    }
  if (plain > 0)
    flw_plot_add_rule (plot, FLW_Y, plain, plain_name, is_last ? FLW_COLOR_GREY : FLW_COLOR_ORANGE, NULL);
}

static FlwFigure *
draw_atomics (const FlwOverlay *overlay, const char *id)
{
  const FlwAxis x = { _ ("Counters"), NULL, FLW_SCALE_LOG2, FLW_VALUES_WHOLE };
  const FlwAxis y = { _ ("Throughput"), "GOPS", FLW_SCALE_LOG };
  g_autofree char *title = flw_result_title (id);
  FlwFigure *plot;

  if (flw_chart_find_curve (overlay->runs[0], id) == NULL
      && flw_chart_find_curve (overlay->runs[overlay->count - 1], id) == NULL)
    return NULL;
  plot = flw_plot_new (title, &x, &y);
  flw_plot_set_aspect (plot, 0.32);
  for (guint i = 0; i < overlay->count; i++)
    add_atomics (plot, overlay, i, id);
  return plot;
}

static char *
explain_atomics (const FlwRun *run, const char *id)
{
  g_autofree char *plain_id = g_strconcat (id, ".plain", NULL);
  g_autofree char *contention = NULL;
  g_autofree char *cost = NULL;
  FlwExtremes add;

  if (!flw_chart_find_extremes (run, id, &add))
    return NULL;
  if (add.highest.value > add.first.value * CLEAR_FACTOR)
    contention = flw_sentence (_ ("Atomic adds are %s times as fast on %s counters as on one."),
                               flw_format_factor (add.highest.value / add.first.value),
                               flw_format_fixed (add.highest.x, 0));
  else
    contention = g_strdup (_ ("Spreading atomic adds over more counters gains little."));
  if (flw_run_value (run, plain_id) > 0)
    cost = flw_sentence (_ ("At best, an atomic add takes %s times as long as the same access without one."),
                         flw_format_factor (flw_run_value (run, plain_id) / add.highest.value));
  return flw_join_sentences (contention, cost);
}

const FlwRunChart flw_atomics_charts[] = {
  { draw_atomics, explain_atomics, FLW_ID_GLOBAL_ATOMICS },
  { draw_atomics, explain_atomics, FLW_ID_LOCAL_ATOMICS },
  { NULL },
};

static FlwFigure *
draw_grid (const FlwOverlay *overlay, const char *id)
{
  const FlwResult *grid = flw_chart_find_curve (overlay->runs[0], id);
  const FlwAxis x = { _ ("Coalescing: adjacent work-items"), .values = FLW_VALUES_WHOLE };
  const FlwAxis y = { _ ("Scatter α") };
  const FlwAxis value = { _ ("Bandwidth"), "GB/s", FLW_SCALE_LOG };
  FlwFigure *map = grid != NULL ? flw_heat_map_new (_ ("Coalescing against locality"), &x, &y, &value) : NULL;

  for (guint i = 0; map != NULL && i < grid->points->len; i++)
    {
      const FlwPoint *cell = &g_array_index (grid->points, FlwPoint, i);

      flw_heat_map_add (map, cell->x, cell->y, cell->value);
    }
  return map;
}

/* The worst pattern, uncoalesced and uniform, and the cells at the far end of its row and of its column. */
typedef struct
{
  FlwPoint scattered, coalesced, local;
} Corners;

static Corners
find_corners (const GArray *cells)
{
  FlwPoint scattered = g_array_index (cells, FlwPoint, 0);
  Corners corners;

  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, FlwPoint, i).x <= scattered.x
        && g_array_index (cells, FlwPoint, i).y >= scattered.y)
      scattered = g_array_index (cells, FlwPoint, i);

  corners = (Corners){ scattered, scattered, scattered };
  for (guint i = 0; i < cells->len; i++)
    {
      FlwPoint cell = g_array_index (cells, FlwPoint, i);

      if (cell.y == scattered.y && cell.x > corners.coalesced.x)
        corners.coalesced = cell;
      if (cell.x == scattered.x && cell.y < corners.local.y)
        corners.local = cell;
    }
  return corners;
}

static char *
name_winner (double coalescing, double locality)
{
  double lead = fmax (coalescing, 1) / fmax (locality, 1);

  if (fmax (coalescing, locality) < CLEAR_FACTOR)
    return g_strdup (_ ("Neither coalescing nor locality mattered much."));
  if (lead > CLEAR_FACTOR)
    return flw_sentence (_ ("Coalescing mattered more than locality, by a factor of %s."),
                         flw_format_factor (lead));
  if (lead < 1 / CLEAR_FACTOR)
    return flw_sentence (_ ("Locality mattered more than coalescing, by a factor of %s."),
                         flw_format_factor (1 / lead));
  return g_strdup (_ ("Coalescing and locality mattered about equally."));
}

static char *
explain_grid (const FlwRun *run, const char *id)
{
  g_autofree char *winner = NULL;
  g_autofree char *across = NULL;
  g_autofree char *down = NULL;
  FlwExtremes extremes;
  Corners at;

  if (!flw_chart_find_extremes (run, id, &extremes))
    return NULL;
  at = find_corners (flw_run_find (run, id)->points);
  if (!(at.coalesced.x > at.scattered.x && at.local.y < at.scattered.y))
    return NULL;

  winner = name_winner (at.coalesced.value / at.scattered.value, at.local.value / at.scattered.value);
  across = flw_sentence (_ ("Going from %s to %s adjacent work-items made reads %s times as fast."),
                         flw_format_fixed (at.scattered.x, 0), flw_format_fixed (at.coalesced.x, 0),
                         flw_format_factor (at.coalesced.value / at.scattered.value));
  down = flw_sentence (_ ("Crowding them into less memory, from α = %s to %s, made them %s times as fast."),
                       flw_format_digits (at.scattered.y, 2), flw_format_digits (at.local.y, 2),
                       flw_format_factor (at.local.value / at.scattered.value));
  return flw_join_sentences (winner, across, down);
}

static FlwFigure *
draw_banks (const FlwOverlay *overlay, const char *id)
{
  const FlwAxis x = { _ ("Stride in words"), NULL, FLW_SCALE_LOG2, FLW_VALUES_WHOLE };
  const FlwAxis y = { _ ("Bandwidth"), "GB/s" };
  g_autofree char *title = flw_result_title (id);

  return flw_chart_curves (overlay, id, title, &x, &y);
}

static char *
explain_banks (const FlwRun *run, const char *id)
{
  FlwExtremes banks;

  if (!flw_chart_find_extremes (run, id, &banks))
    return NULL;
  if (banks.first.value < banks.lowest.value * CLEAR_FACTOR)
    return g_strdup (_ ("The stride hardly matters: local memory shows no bank conflicts."));
  return flw_sentence (_ ("Local memory is %s times slower at a stride of %s than at a stride of %s."),
                       flw_format_factor (banks.first.value / banks.lowest.value),
                       flw_format_fixed (banks.lowest.x, 0), flw_format_fixed (banks.first.x, 0));
}

const FlwRunChart flw_access_charts[] = {
  { draw_grid, explain_grid, FLW_ID_GRID, .one_run_only = TRUE },
  { draw_banks, explain_banks, FLW_ID_BANKS },
  { NULL },
};
