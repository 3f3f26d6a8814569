/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/flw-plot.h"

#include "base/flw-i18n.h"
#include "charts/flw-plot-data.h"
#include "charts/flw-plot-draw.h"

#define MAX_ZOOM 64

static const FlwFigureClass plot_class;

static FlwPlot *
as_plot (FlwFigure *figure)
{
  g_assert (figure->klass == &plot_class);
  return (FlwPlot *) figure;
}

static FlwSeries *
series_at (const FlwPlot *plot, guint index)
{
  return &g_array_index (plot->series, FlwSeries, index);
}

static const FlwPlotPoint *
point_at (const FlwSeries *series, guint index)
{
  return &g_array_index (series->points, FlwKeptPoint, index).point;
}

static const char *
point_name (const FlwPlotPoint *point)
{
  return point->name != NULL ? point->name : point->label;
}

typedef struct
{
  gboolean name, spread;
} Columns;

static Columns
find_columns (const FlwPlot *plot)
{
  Columns columns = { 0 };

  for (guint s = 0; s < plot->series->len; s++)
    for (guint i = 0; i < series_at (plot, s)->points->len; i++)
      {
        columns.name |= point_name (point_at (series_at (plot, s), i)) != NULL;
        columns.spread |= point_at (series_at (plot, s), i)->spread > 0;
      }
  return columns;
}

static void
add_table_row (const FlwPlot *plot, FlwTable *table, Columns columns, const char *series,
               const FlwPlotPoint *point)
{
  const double values[] = { point->x, point->y, point->spread > 0 ? point->spread : NAN };
  const FlwAxis *axes[] = { &plot->axes[FLW_X], &plot->axes[FLW_Y],
                            &(FlwAxis){ .values = FLW_VALUES_PERCENT } };

  flw_table_add (table, series);
  if (columns.name)
    flw_table_add (table, point_name (point));
  for (int i = 0; i < (columns.spread ? 3 : 2); i++)
    if (isfinite (values[i]))
      flw_axis_add_cell (axes[i], table, values[i]);
    else
      flw_table_add (table, NULL);
}

static void
add_layer_row (const FlwPlot *plot, FlwTable *table, Columns columns, const FlwLayer *layer)
{
  FlwPlotPoint ridge = { layer->a / layer->b, layer->a, .name = _ ("Ridge") };
  FlwPlotPoint rule = { layer->direction == FLW_X ? layer->a : NAN,
                        layer->direction == FLW_Y ? layer->a : NAN };

  if (layer->kind == FLW_LAYER_ROOF || layer->kind == FLW_LAYER_RULE)
    add_table_row (plot, table, columns, layer->label, layer->kind == FLW_LAYER_ROOF ? &ridge : &rule);
}

static FlwTable *
to_table (FlwFigure *figure)
{
  FlwPlot *plot = as_plot (figure);
  Columns columns = find_columns (plot);
  FlwTable *table = flw_table_new ();

  flw_table_add_column (table, _ ("Series"), FALSE);
  if (columns.name)
    flw_table_add_column (table, _ ("Name"), FALSE);
  flw_axis_add_column (&plot->axes[FLW_X], table);
  flw_axis_add_column (&plot->axes[FLW_Y], table);
  if (columns.spread)
    flw_table_add_column (table, _ ("Spread"), TRUE);

  for (guint s = 0; s < plot->series->len; s++)
    for (guint i = 0; i < series_at (plot, s)->points->len; i++)
      add_table_row (plot, table, columns, series_at (plot, s)->name, point_at (series_at (plot, s), i));
  for (guint i = 0; i < plot->layers->len; i++)
    add_layer_row (plot, table, columns, &g_array_index (plot->layers, FlwLayer, i));
  return table;
}

static void
clear (FlwFigure *figure)
{
  FlwPlot *plot = as_plot (figure);

  for (guint i = 0; i < plot->series->len; i++)
    g_array_unref (series_at (plot, i)->points);
  g_array_unref (plot->series);
  g_array_unref (plot->layers);
}

static const FlwFigureClass plot_class = { flw_plot_draw, to_table, clear };

FlwFigure *
flw_plot_new (const char *title, const FlwAxis *x, const FlwAxis *y)
{
  FlwPlot *plot = flw_figure_new (&plot_class, sizeof (FlwPlot), title);

  plot->axes[FLW_X] = flw_axis_keep (x, &plot->figure);
  plot->axes[FLW_Y] = flw_axis_keep (y, &plot->figure);
  plot->series = g_array_new (FALSE, FALSE, sizeof (FlwSeries));
  plot->layers = g_array_new (FALSE, FALSE, sizeof (FlwLayer));
  plot->aspect = 0.5;
  flw_plot_reset_zoom (&plot->figure);
  return &plot->figure;
}

guint
flw_plot_add_series (FlwFigure *figure, const char *name, FlwStyle style, int color)
{
  FlwSeries series = { flw_figure_keep (figure, name), style, color,
                       g_array_new (FALSE, FALSE, sizeof (FlwKeptPoint)) };

  flw_figure_add_legend (figure, name, style, color);
  g_array_append_val (as_plot (figure)->series, series);
  return as_plot (figure)->series->len - 1;
}

static char *
describe_point (const FlwPlot *plot, const FlwSeries *series, const FlwPlotPoint *point)
{
  g_autofree char *spread = flw_spread_format (point->spread);
  GString *text = g_string_new (point_name (point) != NULL ? point_name (point) : series->name);

  if (point_name (point) != NULL && series->name != NULL)
    g_string_append_printf (text, "\n%s", series->name);
  flw_axis_append_reading (&plot->axes[FLW_Y], text, point->y);
  if (spread != NULL)
    g_string_append_printf (text, " %s", spread);
  flw_axis_append_reading (&plot->axes[FLW_X], text, point->x);
  if (point->detail != NULL)
    g_string_append_printf (text, "\n%s", point->detail);
  return g_string_free (text, FALSE);
}

void
flw_plot_add_point (FlwFigure *figure, guint series, const FlwPlotPoint *point)
{
  FlwPlot *plot = as_plot (figure);
  FlwKeptPoint kept = { .point = { point->x, point->y, point->spread, .nudge = point->nudge } };
  g_autofree char *text = NULL;

  g_return_if_fail (series < plot->series->len);

  text = describe_point (plot, series_at (plot, series), point);
  kept.text = flw_figure_keep (figure, text);
  kept.point.label = flw_figure_keep (figure, point->label);
  kept.point.name = flw_figure_keep (figure, point->name);
  kept.point.tag = flw_figure_keep (figure, point->tag);
  g_array_append_val (series_at (plot, series)->points, kept);
}

static void
add_layer (FlwFigure *figure, FlwLayer layer)
{
  layer.label = flw_figure_keep (figure, layer.label);
  layer.tag = flw_figure_keep (figure, layer.tag);
  if (layer.kind != FLW_LAYER_BAND && layer.kind != FLW_LAYER_RULE)
    flw_figure_add_legend (figure, layer.label, layer.style, layer.color);
  g_array_append_val (as_plot (figure)->layers, layer);
}

void
flw_plot_add_rule (FlwFigure *figure, FlwDirection axis, double value, const char *label, int color,
                   const char *tag)
{
  if (isfinite (value))
    add_layer (figure, (FlwLayer){ FLW_LAYER_RULE, axis, value, 0, label, tag, FLW_STYLE_DASHED, color });
}

void
flw_plot_add_band (FlwFigure *figure, FlwDirection axis, double from, double to, const char *label)
{
  if (from < to)
    add_layer (figure, (FlwLayer){ FLW_LAYER_BAND, axis, from, to, label });
}

void
flw_plot_add_roof (FlwFigure *figure, const char *name, double peak, double slope, FlwStyle style, int color,
                   const char *tag)
{
  if (peak > 0 && slope > 0 && isfinite (peak * slope))
    add_layer (figure, (FlwLayer){ FLW_LAYER_ROOF, FLW_X, peak, slope, name, tag,
                                   style == FLW_STYLE_DASHED ? style : FLW_STYLE_LINE, color });
}

void
flw_plot_add_diagonal (FlwFigure *figure, const char *name, double tolerance)
{
  add_layer (figure, (FlwLayer){ FLW_LAYER_DIAGONAL, FLW_X, fmax (tolerance, 0), 0, name, NULL,
                                 FLW_STYLE_DASHED, FLW_COLOR_GREY });
}

/* Least squares, with running means so that years do not swamp the sums. */
static FlwLayer
fit_line (const FlwPlot *plot)
{
  double count = 0, mean_x = 0, mean_y = 0, sum_xx = 0, sum_xy = 0, slope;

  for (guint s = 0; s < plot->series->len; s++)
    for (guint i = 0; i < series_at (plot, s)->points->len; i++)
      {
        double x = flw_axis_project (&plot->axes[FLW_X], point_at (series_at (plot, s), i)->x);
        double y = flw_axis_project (&plot->axes[FLW_Y], point_at (series_at (plot, s), i)->y);
        double dx = x - mean_x;

        if (!isfinite (x + y))
          continue;
        count++;
        mean_x += dx / count;
        mean_y += (y - mean_y) / count;
        sum_xx += dx * (x - mean_x);
        sum_xy += dx * (y - mean_y);
      }
  slope = sum_xx > 0 ? sum_xy / sum_xx : NAN;
  return (FlwLayer){ FLW_LAYER_FIT,         FLW_X, mean_y - slope * mean_x, slope, .style = FLW_STYLE_DASHED,
                     .color = FLW_COLOR_INK };
}

void
flw_plot_add_fit (FlwFigure *figure, const char *name)
{
  FlwLayer layer = fit_line (as_plot (figure));

  layer.label = name;
  if (isfinite (layer.b))
    add_layer (figure, layer);
}

double
flw_plot_fit_slope (FlwFigure *figure)
{
  return fit_line (as_plot (figure)).b;
}

void
flw_plot_set_aspect (FlwFigure *figure, double aspect)
{
  as_plot (figure)->aspect = aspect;
}

void
flw_plot_set_zoomable (FlwFigure *figure, gboolean zoomable)
{
  as_plot (figure)->zoomable = zoomable;
}

gboolean
flw_plot_is_zoomable (FlwFigure *figure)
{
  return figure != NULL && figure->klass == &plot_class && as_plot (figure)->zoomable;
}

gboolean
flw_plot_is_zoomed (FlwFigure *figure)
{
  return flw_plot_is_zoomable (figure) && as_plot (figure)->zoom > 1;
}

/* Moves the view by shares of the whole range, as far as the data goes. */
static void
move_view (FlwPlot *plot, double dx, double dy)
{
  double half = 0.5 / plot->zoom;

  plot->centre[FLW_X] = fmin (fmax (plot->centre[FLW_X] + dx, half), 1 - half);
  plot->centre[FLW_Y] = fmin (fmax (plot->centre[FLW_Y] + dy, half), 1 - half);
}

void
flw_plot_zoom (FlwFigure *figure, double factor, double x, double y)
{
  FlwPlot *plot = (FlwPlot *) figure;
  double across, up, shrink;

  if (!flw_plot_is_zoomable (figure) || figure->readers > 0 || !(factor > 0))
    return;

  across = (x - plot->area.x) / plot->area.width - 0.5;
  up = 0.5 - (y - plot->area.y) / plot->area.height;
  if (!isfinite (across + up))
    across = up = 0;
  shrink = 1 / plot->zoom;
  plot->zoom = plot->zoom * factor < 1.001 ? 1 : fmin (plot->zoom * factor, MAX_ZOOM);
  shrink -= 1 / plot->zoom;
  move_view (plot, across * shrink, up * shrink);
}

void
flw_plot_pan (FlwFigure *figure, double dx, double dy)
{
  FlwPlot *plot = (FlwPlot *) figure;

  if (flw_plot_is_zoomed (figure) && figure->readers == 0 && plot->area.width > 0)
    move_view (plot, -dx / plot->area.width / plot->zoom, dy / plot->area.height / plot->zoom);
}

void
flw_plot_reset_zoom (FlwFigure *figure)
{
  if (figure == NULL || figure->klass != &plot_class || figure->readers > 0)
    return;
  as_plot (figure)->zoom = 1;
  move_view (as_plot (figure), 0, 0);
}
