/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/flw-bar-rows.h"

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "base/flw-text.h"

gboolean
flw_bar_has_peak (const FlwBar *bar)
{
  return bar->peak > 0 && isfinite (bar->peak);
}

char *
flw_bar_row_format (const FlwBarRow *row, double value)
{
  if (value == 0)
    return g_strdup (_ ("none"));
  return row->bar.unit != NULL ? flw_format_quantity (value, row->bar.unit)
                               : flw_axis_format (&row->axis, value);
}

char *
flw_bars_describe (const FlwBars *bars, const FlwBarRow *row, gboolean of_peak)
{
  g_autofree char *value = flw_bar_row_format (row, of_peak ? row->bar.peak : row->bar.value);
  g_autofree char *name =
      flw_join_facts (row->name, g_strcmp0 (row->bar.series, row->name) != 0 ? row->bar.series : NULL);
  g_autofree char *figure = of_peak ? FLW_JOIN (": ", _ ("Peak"), value)
                                    : FLW_JOIN (" = ", row->reading, row->bar.from > 0 ? value : NULL);

  if (of_peak)
    return FLW_JOIN ("\n", name, figure, row->bar.peak_detail);
  return FLW_JOIN ("\n", name, figure, row->remark, row->bar.detail);
}
