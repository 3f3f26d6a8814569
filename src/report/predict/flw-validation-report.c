/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/predict/flw-validation-report.h"

#include <math.h>

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "base/flw-json.h"
#include "charts/flw-bars.h"
#include "charts/flw-plot.h"
#include "model/flw-workload-library.h"
#include "report/predict/flw-prediction-charts.h"

#define TIME_TOLERANCE 0.25
#define L2_TOLERANCE 0.1

#define CHECK(checks, i) (&g_array_index (checks, FlwCheck, i))

static void
append_errors (GString *text, const char *label, FlwErrors errors)
{
  g_autofree char *median = flw_format_percent (errors.median);
  g_autofree char *ninetieth = flw_format_percent (errors.ninetieth);
  g_autofree char *worst = flw_format_percent (errors.worst);

  if (errors.count == 0)
    return;
  if (text->len > 0)
    g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("%s: median error %s, 90th percentile %s, worst %s"), label, median,
                          ninetieth, worst);
}

char *
flw_validation_describe (const GArray *checks)
{
  GString *text = g_string_new (NULL);

  append_errors (text, _ ("Time"), flw_validation_errors (checks, FLW_MEASURE_TIME));
  append_errors (text, _ ("Plain roofline"), flw_validation_errors (checks, FLW_MEASURE_ROOFLINE));
  append_errors (text, _ ("Growth of time"), flw_validation_growth_errors (checks, FLW_MEASURE_TIME));
  append_errors (text, _ ("L2 accesses"), flw_validation_errors (checks, FLW_MEASURE_L2));
  append_errors (text, _ ("Growth of L2 accesses"), flw_validation_growth_errors (checks, FLW_MEASURE_L2));
  return g_string_free (text, FALSE);
}

static gboolean
has_measure (const GArray *checks, FlwMeasure measure)
{
  return flw_validation_errors (checks, measure).count > 0;
}

static char *
format_error (double error)
{
  g_autofree char *size = flw_format_percent (fabs (error));

  return isnan (error) ? NULL : g_strconcat (error < 0 ? "−" : "+", size, NULL);
}

static char *
format_measure (double value, FlwMeasure measure)
{
  if (isnan (value))
    return NULL;
  return measure == FLW_MEASURE_L2 ? flw_format_fixed (value, 0) : flw_format_seconds (value);
}

static const char *
measure_label (FlwMeasure measure)
{
  return measure == FLW_MEASURE_L2 ? _ ("L2 accesses") : _ ("Time");
}

FlwTable *
flw_validation_to_table (const GArray *checks)
{
  static const FlwMeasure measures[] = { FLW_MEASURE_TIME, FLW_MEASURE_L2 };
  const gboolean shown[] = { has_measure (checks, measures[0]), has_measure (checks, measures[1]) };
  FlwTable *table = flw_table_new ();

  flw_table_add_column (table, _ ("Workload"), FALSE);
  flw_table_add_column (table, _ ("Size"), TRUE);
  for (gsize m = 0; m < G_N_ELEMENTS (measures); m++)
    if (shown[m])
      {
        flw_table_add_column (table, measure_label (measures[m]), TRUE);
        flw_table_add_column (table, _ ("Predicted"), TRUE);
        flw_table_add_column (table, _ ("Error"), TRUE);
      }
  for (const FlwCheck *check = CHECK (checks, 0); check < CHECK (checks, checks->len); check++)
    {
      flw_table_add (table, check->workload->name);
      flw_table_add_take (table, flw_format_fixed (check->size, 0));
      for (gsize m = 0; m < G_N_ELEMENTS (measures); m++)
        if (shown[m])
          {
            flw_table_add_take (table, format_measure (flw_check_measured (check, measures[m]), measures[m]));
            flw_table_add_take (table,
                                format_measure (flw_check_predicted (check, measures[m]), measures[m]));
            flw_table_add_take (table, format_error (flw_check_error (check, measures[m])));
          }
    }
  return table;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const FlwCheck *first = a, *second = b;

  return (first->size > second->size) - (first->size < second->size);
}

/* An array of arrays of FlwCheck: for each workload, those that have MEASURE, by size. They hold no
 * references. */
static GPtrArray *
split_by_workload (const GArray *checks, FlwMeasure measure)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < checks->len; i++)
    {
      guint part = 0;

      if (isnan (flw_check_measured (CHECK (checks, i), measure)))
        continue;
      while (part < parts->len
             && CHECK ((GArray *) parts->pdata[part], 0)->workload != CHECK (checks, i)->workload)
        part++;
      if (part == parts->len)
        g_ptr_array_add (parts, g_array_new (FALSE, FALSE, sizeof (FlwCheck)));
      g_array_append_vals (parts->pdata[part], CHECK (checks, i), 1);
    }
  for (guint i = 0; i < parts->len; i++)
    g_array_sort (parts->pdata[i], compare_sizes);
  return parts;
}

static const char *
part_title (const GArray *part)
{
  return flw_workload_title (CHECK (part, 0)->workload);
}

static FlwAxis
measure_axis (const char *title, FlwMeasure measure)
{
  return (FlwAxis){ .title = title,
                    .scale = FLW_SCALE_LOG,
                    .values = measure == FLW_MEASURE_L2 ? FLW_VALUES_WHOLE : FLW_VALUES_SECONDS };
}

static void
add_check (FlwFigure *plot, guint series, const FlwCheck *check, FlwMeasure measure, double x, double y)
{
  g_autofree char *size = flw_format_fixed (check->size, 0);
  g_autofree char *name = g_strdup_printf ("%s · n = %s", flw_workload_title (check->workload), size);
  g_autofree char *error = format_error (flw_check_error (check, measure));
  g_autofree char *detail = g_strdup_printf (_ ("Error: %s"), error);

  flw_plot_add_point (plot, series, &(FlwPlotPoint){ .x = x, .y = y, .name = name, .detail = detail });
}

/* With more workloads than colours, the points are told apart on hover. */
static FlwFigure *
plot_agreement (const GPtrArray *parts, FlwMeasure measure)
{
  FlwAxis x = measure_axis (_ ("Measured"), measure), y = measure_axis (_ ("Predicted"), measure);
  FlwFigure *plot = flw_plot_new (_ ("Predicted against measured"), &x, &y);
  double tolerance = measure == FLW_MEASURE_L2 ? L2_TOLERANCE : TIME_TOLERANCE;
  g_autofree char *share = flw_format_percent (tolerance);
  g_autofree char *band = g_strdup_printf (_ ("Within %s"), share);
  gboolean named = parts->len <= FLW_N_COLORS;

  flw_figure_set_subtitle (plot, measure_label (measure));
  flw_plot_set_aspect (plot, 0.8);
  for (guint i = 0; i < parts->len; i++)
    {
      const GArray *part = parts->pdata[i];
      guint series =
          flw_plot_add_series (plot, named ? part_title (part) : NULL, FLW_STYLE_POINTS, named ? (int) i : 0);

      for (const FlwCheck *check = CHECK (part, 0); check < CHECK (part, part->len); check++)
        add_check (plot, series, check, measure, flw_check_measured (check, measure),
                   flw_check_predicted (check, measure));
    }
  flw_plot_add_diagonal (plot, band, tolerance);
  return plot;
}

static FlwFigure *
show_errors (const GPtrArray *parts, FlwMeasure measure)
{
  FlwFigure *bars =
      flw_bars_new (_ ("Median error"), &(FlwAxis){ .title = _ ("Error"), .values = FLW_VALUES_PERCENT });

  flw_figure_set_subtitle (bars, measure_label (measure));
  for (guint i = 0; i < parts->len; i++)
    {
      double median = flw_validation_errors (parts->pdata[i], measure).median;
      g_autofree char *text = flw_format_percent (median);

      flw_bars_add (bars, &(FlwBar){ .label = part_title (parts->pdata[i]),
                                     .value = median,
                                     .text = median == 0 ? text : NULL });
    }
  return bars;
}

static FlwFigure *
plot_growth (const GArray *part, FlwMeasure measure)
{
  FlwAxis x = flw_size_axis (), y = measure_axis (measure_label (measure), measure);
  FlwFigure *plot = flw_plot_new (part_title (part), &x, &y);
  guint predicted = flw_plot_add_series (plot, _ ("Predicted"), FLW_STYLE_LINE, FLW_COLOR_ORANGE);
  guint measured = flw_plot_add_series (plot, _ ("Measured"), FLW_STYLE_POINTS, FLW_COLOR_BLUE);
  g_autoptr (GArray) growth = flw_validation_growth (part, measure);

  for (const FlwCheck *check = CHECK (part, 0); check < CHECK (part, part->len); check++)
    {
      add_check (plot, predicted, check, measure, check->size, flw_check_predicted (check, measure));
      add_check (plot, measured, check, measure, check->size, flw_check_measured (check, measure));
    }
  if (growth->len > 0)
    {
      g_autofree char *real = flw_format_digits (g_array_index (growth, FlwGrowth, 0).measured, 3);
      g_autofree char *modelled = flw_format_digits (g_array_index (growth, FlwGrowth, 0).predicted, 3);
      g_autofree char *subtitle =
          g_strdup_printf (_ ("Growth: %s times measured, %s times predicted"), real, modelled);

      flw_figure_set_subtitle (plot, subtitle);
    }
  return plot;
}

GPtrArray *
flw_validation_figures (const GArray *checks)
{
  static const FlwMeasure measures[] = { FLW_MEASURE_TIME, FLW_MEASURE_L2 };
  GPtrArray *figures = g_ptr_array_new_with_free_func ((GDestroyNotify) flw_figure_unref);
  int overviews = 0;

  for (gsize m = 0; m < G_N_ELEMENTS (measures); m++)
    {
      g_autoptr (GPtrArray) parts = split_by_workload (checks, measures[m]);

      if (parts->len == 0)
        continue;
      g_ptr_array_insert (figures, overviews++, plot_agreement (parts, measures[m]));
      g_ptr_array_insert (figures, overviews++, show_errors (parts, measures[m]));
      for (guint i = 0; i < parts->len; i++)
        if (((GArray *) parts->pdata[i])->len > 1)
          g_ptr_array_add (figures, plot_growth (parts->pdata[i], measures[m]));
    }
  return figures;
}

static void
add_row (const FlwCheck *check, JsonBuilder *builder)
{
  flw_json_begin_object (builder, NULL);
  flw_json_add_string (builder, "workload", check->workload->name);
  flw_json_add_number (builder, "size", check->size);
  flw_json_add_number (builder, "measured_seconds", check->seconds);
  flw_json_add_number (builder, "predicted_seconds", check->prediction.seconds);
  flw_json_add_number (builder, "error", flw_check_error (check, FLW_MEASURE_TIME));
  flw_json_add_number (builder, "roofline_seconds", check->prediction.roofline_seconds);
  flw_json_add_number (builder, "measured_l2_accesses", check->l2_accesses);
  flw_json_add_number (builder, "predicted_l2_accesses", flw_prediction_l2_accesses (&check->prediction));
  flw_json_add_string (builder, "bottleneck", flw_term_to_string (check->prediction.bottleneck));
  flw_json_add_boolean (builder, "fits_in_memory", check->prediction.fits);
  json_builder_end_object (builder);
}

void
flw_validation_add_json_members (const GArray *checks, JsonBuilder *builder)
{
  FlwErrors time = flw_validation_errors (checks, FLW_MEASURE_TIME);

  flw_json_begin_array (builder, "rows");
  for (guint i = 0; i < checks->len; i++)
    add_row (CHECK (checks, i), builder);
  json_builder_end_array (builder);
  flw_json_add_number (builder, "median_error", time.median);
  flw_json_add_number (builder, "ninetieth_error", time.ninetieth);
  flw_json_add_number (builder, "worst_error", time.worst);
  flw_json_add_number (builder, "median_roofline_error",
                       flw_validation_errors (checks, FLW_MEASURE_ROOFLINE).median);
  flw_json_add_number (builder, "median_growth_error",
                       flw_validation_growth_errors (checks, FLW_MEASURE_TIME).median);
  flw_json_add_number (builder, "median_l2_error", flw_validation_errors (checks, FLW_MEASURE_L2).median);
}
