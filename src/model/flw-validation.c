/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/flw-validation.h"

#include <math.h>
#include <string.h>

#include "base/flw-csv.h"
#include "base/flw-error.h"
#include "base/flw-file.h"
#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "base/flw-samples.h"
#include "model/flw-workload-library.h"

#define MAX_FILE_BYTES (4 * 1024 * 1024)
#define SIZE_COLUMN "size|n"
#define WORKLOAD_COLUMN "workload|kernel"

/* The columns that may hold a time, with the seconds in each one's unit. */
static const struct
{
  const char *names;
  double seconds;
} time_columns[] = {
  { "seconds|measured_seconds|time_s", 1 },
  { "ms|milliseconds|time_ms", 1e-3 },
  { "us|microseconds|time_us", 1e-6 },
  { "ns|nanoseconds|time_ns", 1e-9 },
};

static void
clear_check (gpointer check)
{
  flw_workload_unref (((FlwCheck *) check)->workload);
}

GArray *
flw_validation_new (void)
{
  GArray *checks = g_array_new (FALSE, FALSE, sizeof (FlwCheck));

  g_array_set_clear_func (checks, clear_check);
  return checks;
}

gboolean
flw_validation_add (GArray *checks, const FlwMachine *machine, const FlwCheck *check, GError **error)
{
  FlwCheck copy = *check;

  if (!flw_predict (machine, check->workload, check->size, check->warm, &copy.prediction, error))
    return FALSE;
  flw_workload_ref (copy.workload);
  g_array_append_val (checks, copy);
  return TRUE;
}

/* Profilers write n/a for what they did not measure. */
static gboolean
read_number (const FlwCsv *csv, guint row, const char *column, double *value, GError **error)
{
  const char *cell = flw_csv_get (csv, row, column);

  *value = NAN;
  return cell == NULL || g_ascii_strcasecmp (cell, "n/a") == 0
         || flw_csv_get_number (csv, row, column, value, error);
}

/* A count is whole, so in 1,024 or 1.024 the mark can only group thousands. */
static gboolean
read_count (const FlwCsv *csv, guint row, const char *column, double *value, GError **error)
{
  const char *cell = flw_csv_get (csv, row, column);

  if (cell == NULL || !g_regex_match_simple ("^[1-9][0-9]{0,2}[.,][0-9]{3}$", cell, 0, 0))
    return read_number (csv, row, column, value, error);
  *value = (double) (g_ascii_strtoll (cell, NULL, 10) * 1000
                     + g_ascii_strtoll (cell + strlen (cell) - 3, NULL, 10));
  return TRUE;
}

static gboolean
read_positive (const FlwCsv *csv, guint row, const char *column, gboolean is_count, double *value,
               GError **error)
{
  if (!(is_count ? read_count : read_number) (csv, row, column, value, error))
    return FALSE;
  if (isnan (*value) || (*value > 1e-30 && *value < 1e30))
    return TRUE;
  flw_refuse (error, _ ("Expected a number above 0"));
  return flw_csv_locate_error (csv, row, column, error);
}

static gboolean
read_size (const FlwCsv *csv, guint row, double *size, GError **error)
{
  g_autofree char *most = NULL;

  if (!read_count (csv, row, SIZE_COLUMN, size, error))
    return FALSE;
  if (*size >= 1 && *size <= FLW_MAX_SIZE && *size == floor (*size))
    return TRUE;
  most = flw_format_fixed (FLW_MAX_SIZE, 0);
  flw_refuse (error, _ ("Expected a whole number from 1 to %s"), most);
  return flw_csv_locate_error (csv, row, SIZE_COLUMN, error);
}

static gboolean
read_measurements (const FlwCsv *csv, guint row, FlwCheck *check, GError **error)
{
  double reads, writes;

  check->seconds = NAN;
  for (gsize i = 0; i < G_N_ELEMENTS (time_columns) && isnan (check->seconds); i++)
    {
      if (!read_positive (csv, row, time_columns[i].names, FALSE, &check->seconds, error))
        return FALSE;
      check->seconds *= time_columns[i].seconds;
    }
  if (!read_positive (csv, row, "l2_accesses|measured_l2_accesses", TRUE, &check->l2_accesses, error)
      || !read_count (csv, row, "l2_reads", &reads, error)
      || !read_count (csv, row, "l2_writes", &writes, error))
    return FALSE;
  if (isnan (check->l2_accesses) && reads + writes > 0)
    check->l2_accesses = reads + writes;
  if (!isnan (check->seconds) || !isnan (check->l2_accesses))
    return TRUE;
  flw_refuse (
      error,
      _ ("The row has no measurement. It needs a column “seconds”, “ms”, “us”, “ns” or “l2_accesses”"));
  return flw_csv_locate_error (csv, row, SIZE_COLUMN, error);
}

static gboolean
read_workload (const FlwCsv *csv, guint row, FlwCheck *check, GError **error)
{
  const char *name = flw_csv_get (csv, row, WORKLOAD_COLUMN);

  if (name != NULL && (check->workload == NULL || g_ascii_strcasecmp (name, check->workload->name) != 0))
    check->workload = flw_workload_lookup (name);
  if (check->workload != NULL)
    return TRUE;
  if (name != NULL)
    flw_refuse (error, _ ("The name “%s” is not known here"), name);
  else
    flw_refuse (error, _ ("The row names no workload"));
  return flw_csv_locate_error (csv, row, name != NULL ? WORKLOAD_COLUMN : SIZE_COLUMN, error);
}

/* Every row is read before any is predicted, so that a fault is reported at once. */
static GArray *
parse (const char *text, const FlwMachine *machine, FlwCheck blank, GCancellable *cancellable, GError **error)
{
  g_autoptr (FlwCsv) csv =
      flw_csv_parse (text, (const char *const[]){ SIZE_COLUMN, NULL }, FLW_MAX_CHECKS, error);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (FlwCheck));
  g_autoptr (GArray) checks = flw_validation_new ();

  if (csv == NULL)
    return NULL;
  for (guint row = 0; row < flw_csv_get_n_rows (csv); row++)
    {
      FlwCheck check = blank;

      if (!read_workload (csv, row, &check, error) || !read_size (csv, row, &check.size, error)
          || !read_measurements (csv, row, &check, error))
        return NULL;
      g_array_append_val (rows, check);
    }
  for (guint row = 0; row < rows->len; row++)
    if (g_cancellable_set_error_if_cancelled (cancellable, error)
        || !flw_validation_add (checks, machine, &g_array_index (rows, FlwCheck, row), error))
      {
        flw_csv_locate_error (csv, row, SIZE_COLUMN, error);
        return NULL;
      }
  if (checks->len > 0)
    return g_steal_pointer (&checks);
  flw_refuse (error, _ ("There are no measurements under the header"));
  return NULL;
}

GArray *
flw_validation_load (const char *path, const FlwMachine *machine, FlwWorkload *workload, gboolean warm,
                     GCancellable *cancellable, GError **error)
{
  g_autofree char *text = flw_file_read_text (path, MAX_FILE_BYTES, error);
  GArray *checks;

  if (text == NULL)
    return NULL;
  checks = parse (text, machine, (FlwCheck){ .workload = workload, .warm = warm }, cancellable, error);
  if (checks == NULL)
    flw_file_prefix_error (error, path);
  return checks;
}

double
flw_check_measured (const FlwCheck *check, FlwMeasure measure)
{
  return measure == FLW_MEASURE_L2 ? check->l2_accesses : check->seconds;
}

double
flw_check_predicted (const FlwCheck *check, FlwMeasure measure)
{
  if (measure == FLW_MEASURE_L2)
    return flw_prediction_l2_accesses (&check->prediction);
  return measure == FLW_MEASURE_TIME ? check->prediction.seconds : check->prediction.roofline_seconds;
}

double
flw_check_error (const FlwCheck *check, FlwMeasure measure)
{
  return flw_check_predicted (check, measure) / flw_check_measured (check, measure) - 1;
}

FlwErrors
flw_errors_summarise (const GArray *errors)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < errors->len; i++)
    {
      double size = fabs (g_array_index (errors, double, i));

      if (isfinite (size))
        g_array_append_val (sizes, size);
    }
  return (FlwErrors){ sizes->len, flw_samples_median (sizes), flw_samples_quantile (sizes, 0.9),
                      flw_samples_quantile (sizes, 1) };
}

FlwErrors
flw_validation_errors (const GArray *checks, FlwMeasure measure)
{
  g_autoptr (GArray) errors = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < checks->len; i++)
    {
      double error = flw_check_error (&g_array_index (checks, FlwCheck, i), measure);

      g_array_append_val (errors, error);
    }
  return flw_errors_summarise (errors);
}

static void
widen_growth (GArray *growths, const FlwCheck *check)
{
  FlwGrowth first = { check, check };

  for (guint i = 0; i < growths->len; i++)
    {
      FlwGrowth *growth = &g_array_index (growths, FlwGrowth, i);

      if (growth->smallest->workload != check->workload)
        continue;
      if (check->size < growth->smallest->size)
        growth->smallest = check;
      if (check->size > growth->largest->size)
        growth->largest = check;
      return;
    }
  g_array_append_val (growths, first);
}

GArray *
flw_validation_growth (const GArray *checks, FlwMeasure measure)
{
  GArray *growths = g_array_new (FALSE, FALSE, sizeof (FlwGrowth));

  for (guint i = 0; i < checks->len; i++)
    if (!isnan (flw_check_measured (&g_array_index (checks, FlwCheck, i), measure)))
      widen_growth (growths, &g_array_index (checks, FlwCheck, i));
  for (guint i = growths->len; i-- > 0;)
    {
      FlwGrowth *growth = &g_array_index (growths, FlwGrowth, i);

      growth->measured =
          flw_check_measured (growth->largest, measure) / flw_check_measured (growth->smallest, measure);
      growth->predicted =
          flw_check_predicted (growth->largest, measure) / flw_check_predicted (growth->smallest, measure);
      if (growth->smallest == growth->largest)
        g_array_remove_index (growths, i);
    }
  return growths;
}

FlwErrors
flw_validation_growth_errors (const GArray *checks, FlwMeasure measure)
{
  g_autoptr (GArray) growths = flw_validation_growth (checks, measure);
  g_autoptr (GArray) errors = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < growths->len; i++)
    {
      const FlwGrowth *growth = &g_array_index (growths, FlwGrowth, i);
      double error = growth->predicted / growth->measured - 1;

      g_array_append_val (errors, error);
    }
  return flw_errors_summarise (errors);
}
