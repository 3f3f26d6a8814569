/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/flw-workload.h"

#include <math.h>

#include "base/flw-file.h"
#include "base/flw-i18n.h"

static void
clear (gpointer data)
{
  FlwWorkload *workload = data;

  for (guint i = 0; i < workload->n_arrays; i++)
    {
      g_free (workload->arrays[i].name);
      flw_expression_free (workload->arrays[i].length);
    }
  for (guint i = 0; i < workload->n_launches; i++)
    {
      flw_expression_free (workload->launches[i].items[0]);
      flw_expression_free (workload->launches[i].items[1]);
    }
  for (guint i = 0; i < workload->n_statements; i++)
    {
      flw_expression_free (workload->statements[i].value);
      flw_expression_free (workload->statements[i].condition);
    }
  flw_expression_free (workload->flop);
  g_free (workload->name);
  g_free (workload->about);
  g_free (workload->path);
}

FlwWorkload *
flw_workload_ref (FlwWorkload *workload)
{
  return g_atomic_rc_box_acquire (workload);
}

void
flw_workload_unref (FlwWorkload *workload)
{
  g_atomic_rc_box_release_full (workload, clear);
}

double
flw_workload_bytes (const FlwWorkload *workload, double size)
{
  double bytes = 0;

  for (const FlwArray *array = workload->arrays; array < workload->arrays + workload->n_arrays; array++)
    if (!array->is_local)
      bytes += flw_expression_at (array->length, size) * array->element_bytes;
  return bytes;
}

double
flw_workload_size_for_bytes (const FlwWorkload *workload, double bytes)
{
  double low = 1, high = FLW_MAX_SIZE;

  if (!(flw_workload_bytes (workload, low) < bytes && flw_workload_bytes (workload, high) >= bytes))
    return NAN;
  while (high - low > 1)
    {
      double middle = floor ((low + high) / 2);

      *(flw_workload_bytes (workload, middle) < bytes ? &low : &high) = middle;
    }
  return high;
}

gboolean
flw_workload_locate_error (const FlwWorkload *workload, guint line, GError **error)
{
  g_prefix_error (error, _ ("Line %u: "), line);
  flw_file_prefix_error (error, workload->path != NULL ? workload->path : workload->name);
  return FALSE;
}
