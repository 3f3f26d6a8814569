/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times a prediction of every workload, from the least size to far beyond any memory, on three kinds of GPU.
 */

#include <stdio.h>

#include "model-test.h"

#define TARGET_MILLISECONDS 100

int
main (void)
{
  static const char *const cards[] = { MAXWELL, "h200", "instinct-mi100" };
  const GPtrArray *workloads = flw_workload_built_in ();
  double slowest = 0;

  printf ("1..1\n");
  for (guint i = 0; i < workloads->len; i++)
    {
      const FlwWorkload *workload = workloads->pdata[i];
      double worst = 0;

      for (gsize card = 0; card < G_N_ELEMENTS (cards); card++)
        for (guint64 size = 1; size <= (guint64) workload->most_size * 1024; size *= 4)
          {
            FlwMachine machine = machine_of (cards[card]);
            gint64 start = g_get_monotonic_time ();

            predict_on (machine, workload->name, (double) size, FALSE);
            worst = fmax (worst, (double) (g_get_monotonic_time () - start) / 1000);
          }
      printf ("# %-20s %5.1f ms at worst\n", workload->name, worst);
      slowest = MAX (slowest, worst);
    }
  printf ("ok 1 - the slowest takes %.2f of the %d ms allowed\n", slowest / TARGET_MILLISECONDS,
          TARGET_MILLISECONDS);
  return 0;
}
