/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/benchmark/flw-run-tables.h"

#include <math.h>

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "bench/flw-tests.h"
#include "formula/flw-derive.h"
#include "report/benchmark/flw-run-text.h"
#include "verdict/flw-peaks.h"

FlwTable *
flw_report_results (const FlwRun *run)
{
  FlwTable *table = flw_table_new ();

  flw_table_add_column (table, _ ("Test"), FALSE);
  flw_table_add_column (table, _ ("Result"), TRUE);
  flw_table_add_column (table, _ ("Spread"), TRUE);
  flw_table_add_column (table, _ ("Share of peak"), TRUE);
  flw_table_add_column (table, _ ("Note"), FALSE);
  for (guint i = 0; i < run->results->len; i++)
    {
      const FlwResult *result = run->results->pdata[i];
      double share = result->value / result->peak;

      flw_table_add_take (table, flw_result_title (result->id));
      flw_table_add_take (table, flw_result_reading (result));
      flw_table_add_take (table, result->spread > 0 ? flw_format_percent (result->spread) : NULL);
      flw_table_add_take (table, isfinite (share) ? flw_format_percent (share) : NULL);
      flw_table_add (table, flw_result_remark (result));
    }
  return table;
}

FlwTable *
flw_report_differences (const FlwOverlay *overlay)
{
  g_autoptr (GArray) differences = flw_run_differences (overlay->runs[0], overlay->runs[1]);
  FlwTable *table = flw_table_new ();

  flw_table_add_column (table, _ ("Test"), FALSE);
  flw_table_add_column (table, overlay->labels[0], TRUE);
  flw_table_add_column (table, overlay->labels[1], TRUE);
  flw_table_add_column (table, _ ("Change"), TRUE);
  flw_table_add_column (table, _ ("Note"), FALSE);
  for (guint i = 0; i < differences->len; i++)
    {
      const FlwDifference *difference = &g_array_index (differences, FlwDifference, i);

      flw_table_add_take (table, flw_result_title (difference->id));
      flw_table_add_take (table, flw_result_reading (difference->before));
      flw_table_add_take (table, flw_result_reading (difference->after));
      flw_table_add_take (table, isfinite (difference->ratio) ? flw_format_change (difference->ratio) : NULL);
      flw_table_add (table, flw_change_label (difference->change));
    }
  return table;
}

static void
add_derivation (GPtrArray *derivations, const FlwRun *run, const char *id)
{
  FlwPeakBasis basis;
  FlwTopic topic;

  if (!flw_peak_basis_of (run, id, &basis))
    return;
  topic = flw_peak_basis_topic (&basis);
  for (guint i = 0; i < derivations->len; i++)
    if (((const FlwDerivation *) derivations->pdata[i])->topic == topic)
      return;
  g_ptr_array_add (derivations, flw_derivation_new (&basis.spec, topic));
}

GPtrArray *
flw_report_derivations (const FlwRun *run)
{
  GPtrArray *derivations = g_ptr_array_new_with_free_func ((GDestroyNotify) flw_derivation_free);

  add_derivation (derivations, run, FLW_ID_FP32);
  for (guint i = 0; i < run->results->len; i++)
    {
      const FlwResult *result = run->results->pdata[i];

      if (result->status == FLW_STATUS_OK && result->peak > 0)
        add_derivation (derivations, run, result->id);
    }
  if (derivations->len == 0 && run->identity->has_spec)
    g_ptr_array_add (derivations, flw_derivation_new (&run->identity->spec, FLW_PRECISION_FP32));
  return derivations;
}
