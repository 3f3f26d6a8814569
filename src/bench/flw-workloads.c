/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench/flw-workloads.h"

#include <math.h>
#include <string.h>

#include "base/flw-i18n.h"
#include "base/flw-samples.h"
#include "bench/flw-bench.h"
#include "bench/flw-recipe.h"
#include "device/flw-kernel-file.h"
#include "model/flw-workload-library.h"

#define ID_PREFIX "workload."
#define TIMED_LAUNCHES 5
#define MAX_JOB_BYTES (512.0 * 1024 * 1024)
/* A launch must stay under 100 ms, and the next size may fall off a cache and run this much slower. */
#define MAX_SECONDS 0.1
#define CLIFF 5

/* It is no multiple of a group, so that the kernels' guards are tried too. */
#define CHECK_SIZE 291

static gboolean
needs_fp64 (const FlwWorkload *workload)
{
  for (guint i = 0; i < workload->n_statements; i++)
    if (workload->statements[i].kind == FLW_STATEMENT_ARITHMETIC
        && workload->statements[i].pipe == FLW_PIPE_FP64)
      return TRUE;
  return FALSE;
}

static FlwKernel *
build (FlwBench *bench, const FlwWorkload *workload, GError **error)
{
  const guint *group = workload->launches[0].group;
  g_autofree char *name = g_strconcat (FLW_WORKLOAD_KERNELS, workload->name, ".cl", NULL);
  g_autoptr (FlwKernel) kernel = NULL;

  if (needs_fp64 (workload) && !bench->abilities->has_fp64)
    {
      flw_bench_unsupported (error, N_ ("The device has no FP64"));
      return NULL;
    }
  kernel = flw_kernel_build (bench->device, name, error);
  if (kernel != NULL && flw_kernel_get_max_group (kernel) < (gsize) group[0] * group[1])
    {
      flw_bench_unsupported (error, N_ ("The device’s groups are too small"));
      return NULL;
    }
  return g_steal_pointer (&kernel);
}

static gsize
array_bytes (const FlwWorkload *workload, guint array, double n)
{
  return (gsize) flw_expression_at (workload->arrays[array].length, n)
         * workload->arrays[array].element_bytes;
}

/* A kernel takes the description's global arrays in order, and then N. */
static GPtrArray *
bind_arguments (FlwDevice *device, FlwKernel *kernel, const FlwWorkload *workload, guint n, GError **error)
{
  g_autoptr (GPtrArray) buffers = g_ptr_array_new_with_free_func ((GDestroyNotify) flw_buffer_free);

  for (guint array = 0; array < workload->n_arrays && !workload->arrays[array].is_local; array++)
    {
      gsize bytes = array_bytes (workload, array, n);
      g_autofree guint32 *words = g_malloc (bytes);
      FlwBuffer *buffer;

      flw_recipe_fill (flw_recipe_find (workload->name), n, array, words, bytes / 4);
      buffer = flw_buffer_new_from (device, words, bytes, error);
      if (buffer == NULL)
        return NULL;
      g_ptr_array_add (buffers, buffer);
      flw_kernel_set_buffer (kernel, array, buffer);
    }
  flw_kernel_set_uint (kernel, buffers->len, n);
  return g_steal_pointer (&buffers);
}

static FlwGrid
make_grid (const FlwLaunch *launch, guint n)
{
  FlwGrid grid = { 0 };

  for (guint axis = 0; axis < 2 && launch->items[axis] != NULL; axis++)
    {
      grid.group[axis] = launch->group[axis];
      grid.items[axis] = (gsize) ceil (flw_expression_at (launch->items[axis], n) / launch->group[axis])
                         * launch->group[axis];
    }
  return grid;
}

static gboolean
check_output (const FlwRecipe *recipe, FlwBuffer *output, guint n, GError **error)
{
  gsize bytes = flw_buffer_get_size (output);
  g_autofree guint32 *words = g_malloc (bytes);

  return flw_buffer_read (output, 0, bytes, words, error)
         && flw_device_check (
             flw_recipe_check (recipe, n, TIMED_LAUNCHES + recipe->is_updated, words, bytes / 4), error);
}

/* Launches KERNEL a few times at size N, checks its output, and gives the median time. */
static gboolean
measure (FlwBench *bench, FlwKernel *kernel, const FlwWorkload *workload, guint n, double *seconds,
         GError **error)
{
  const FlwRecipe *recipe = flw_recipe_find (workload->name);
  g_autoptr (GPtrArray) buffers = bind_arguments (bench->device, kernel, workload, n, error);
  g_autoptr (GArray) times = flw_samples_new ();
  FlwGrid grid = make_grid (&workload->launches[0], n);

  /* The first launch may compile. Its output is wiped, so that the check is of the timed ones. */
  if (buffers == NULL || !flw_kernel_launch (kernel, &grid, NULL, error)
      || (!recipe->is_updated && !flw_buffer_clear (buffers->pdata[recipe->output], error)))
    return FALSE;
  for (guint i = 0; i < TIMED_LAUNCHES; i++)
    {
      if (!flw_bench_launch (bench, kernel, &grid, seconds, error))
        return FALSE;
      flw_samples_add (times, *seconds);
    }
  *seconds = flw_samples_median (times);
  return check_output (recipe, buffers->pdata[recipe->output], n, error);
}

static gboolean
has_room (const FlwLimits *limits, const FlwWorkload *workload, double n)
{
  double bytes = flw_workload_bytes (workload, n);

  return n <= workload->most_size && bytes <= MAX_JOB_BYTES && bytes <= (double) limits->max_buffer
         && bytes <= (double) limits->memory / 2;
}

/* How many times the work grows from one size to another. */
static double
growth (const FlwWorkload *workload, double from, double to)
{
  double flop = workload->flop != NULL
                    ? flw_expression_at (workload->flop, to) / flw_expression_at (workload->flop, from)
                    : 1;

  return MAX (flop, flw_workload_bytes (workload, to) / flw_workload_bytes (workload, from));
}

/* It starts below the charts' range, so that even a slow device's first launch is short. */
static gboolean
climb (FlwBench *bench, FlwResult *result, GError **error)
{
  const FlwWorkload *workload = flw_workload_of_test (result->id);
  g_autoptr (FlwKernel) kernel = build (bench, workload, error);
  double step = growth (workload, workload->most_size / 2, workload->most_size) > 3 ? 2 : 4;
  double n = workload->least_size / step / step, seconds = 0;

  if (kernel == NULL)
    return FALSE;
  if (bench->only_check)
    return measure (bench, kernel, workload, CHECK_SIZE / (workload->launches[0].items[1] != NULL ? 8 : 1),
                    &seconds, error);
  while (has_room (bench->limits, workload, n)
         && seconds * growth (workload, n / step, n) * CLIFF < MAX_SECONDS)
    {
      if (!measure (bench, kernel, workload, (guint) n, &seconds, error))
        return FALSE;
      if (n >= workload->least_size)
        {
          flw_result_add_point (result, n, seconds);
          flw_result_set_value (result, seconds, NAN);
          flw_bench_publish (bench, result);
        }
      n *= step;
    }
  return TRUE;
}

static gpointer
make_tests (gpointer unused)
{
  FLW_NEUTRAL_SCOPE;
  const GPtrArray *workloads = flw_workload_built_in ();
  GPtrArray *tests = g_ptr_array_new ();

  for (guint i = 0; i < workloads->len; i++)
    {
      const FlwWorkload *workload = workloads->pdata[i];
      FlwTest test = {
        g_strconcat (ID_PREFIX, workload->name, NULL), FLW_FAMILY_WORKLOAD, FLW_SET_EXTRA, "s", .run = climb,
        .title = flw_workload_title (workload)
      };

      g_ptr_array_add (tests, g_memdup2 (&test, sizeof test));
    }
  return tests;
}

const GPtrArray *
flw_workload_tests (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_tests, NULL);
}

FlwWorkload *
flw_workload_of_test (const char *id)
{
  return g_str_has_prefix (id, ID_PREFIX) ? flw_workload_lookup (id + strlen (ID_PREFIX)) : NULL;
}

const FlwTest *
flw_workload_test_find (const char *id)
{
  FlwWorkload *workload = flw_workload_of_test (id);
  guint index;

  if (workload == NULL || !g_ptr_array_find ((GPtrArray *) flw_workload_built_in (), workload, &index))
    return NULL;
  return flw_workload_tests ()->pdata[index];
}
