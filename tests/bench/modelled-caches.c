/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An OpenCL layer that lets chase.cl run, and charges it the time that a modelled device would take.
 * FLW_CACHES lists the caches and then the memory, as in "16 30 emptied,4096 90 kept,0 250": the size in KiB,
 * the latency in ns, and what becomes of the contents between launches.
 *
 * Preloaded too, it stands in for the host's clock, so that both timers agree and no figure depends on the
 * machine that runs the test. */

#include <CL/cl_layer.h>
#include <gmodule.h>
#include <string.h>
#include <time.h>

#define MAX_LEVELS 8
#define LINE 128
#define LAUNCH_NS 8000

/* Enough that no other kernel is made to grow. */
#define OTHER_KERNEL_NS 10e6

/* Those of link.cl and chase.cl. */
#define LINK_ARGUMENTS 4
#define CHASE_ARGUMENTS 6
#define STEPS 64
#define PASSES_ARGUMENT 3
#define TABLE_ARGUMENT 4
#define START_ARGUMENT 5

/* A line stays until LINES more have come in. Any other kernel empties the cache, and from then on it treats
 * a cycle as one that evicts the least recently used would. */
typedef struct
{
  guint32 lines;
  double ns;
  gboolean is_emptied;
  guint32 fills;
} Level;

static const cl_icd_dispatch *next;
static cl_icd_dispatch own;
static Level levels[MAX_LEVELS];
static guint n_caches;
static guint32 *leaves_at; /* For each line and cache, the count of fills at which it is gone. */

static gboolean is_chasing;
static cl_uint passes, start;
static cl_mem table;
static cl_ulong started_ns, now_ns;

G_MODULE_EXPORT gint64
g_get_monotonic_time (void)
{
  struct timespec real;

  if (now_ns > 0)
    return (gint64) (now_ns / 1000);
  clock_gettime (CLOCK_MONOTONIC, &real);
  return real.tv_sec * G_USEC_PER_SEC + real.tv_nsec / 1000;
}

static double
load (guint32 word)
{
  guint32 *leaves = leaves_at + word * sizeof word / LINE * n_caches;
  guint i = 0;

  for (; i < n_caches && levels[i].fills >= leaves[i]; i++)
    leaves[i] = ++levels[i].fills + levels[i].lines;
  return levels[i].ns;
}

static double
time_chase (cl_command_queue queue)
{
  guint32 *words, at = start;
  double ns = LAUNCH_NS;
  size_t size = 0;

  next->clGetMemObjectInfo (table, CL_MEM_SIZE, sizeof size, &size, NULL);
  words = next->clEnqueueMapBuffer (queue, table, CL_TRUE, CL_MAP_READ, 0, size, 0, NULL, NULL, NULL);
  if (leaves_at == NULL)
    {
      leaves_at = g_new0 (guint32, size / LINE * n_caches);
      g_printerr ("The table is at %p\n", (gpointer) words);
    }
  for (guint step = 0; step < passes * STEPS; step++, at = words[at])
    ns += load (at);
  next->clEnqueueUnmapMemObject (queue, table, words, 0, NULL, NULL);
  return ns;
}

static cl_program CL_API_CALL
create_program (cl_context context, cl_uint count, const char **sources, const size_t *lengths,
                cl_int *status)
{
  is_chasing = is_chasing || strstr (sources[0], "at = NEXT (at)") != NULL;
  return next->clCreateProgramWithSource (context, count, sources, lengths, status);
}

static cl_uint
count_arguments (cl_kernel kernel)
{
  cl_uint count = 0;

  next->clGetKernelInfo (kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
  return count;
}

static gboolean
is_chase (cl_kernel kernel)
{
  return is_chasing && count_arguments (kernel) == CHASE_ARGUMENTS;
}

static cl_int CL_API_CALL
set_argument (cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
  if (is_chase (kernel) && index == PASSES_ARGUMENT)
    passes = *(const cl_uint *) value;
  else if (is_chase (kernel) && index == TABLE_ARGUMENT)
    table = *(const cl_mem *) value;
  else if (is_chase (kernel) && index == START_ARGUMENT)
    start = *(const cl_uint *) value;
  return next->clSetKernelArg (kernel, index, size, value);
}

static cl_int CL_API_CALL
launch (cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
        const size_t *items, const size_t *group, cl_uint waits, const cl_event *wait, cl_event *event)
{
  double ns;

  for (guint i = 0; i < n_caches; i++)
    levels[i].fills += levels[i].is_emptied || !is_chase (kernel) ? levels[i].lines : 0;
  ns = is_chase (kernel)                                          ? time_chase (queue)
       : is_chasing && count_arguments (kernel) == LINK_ARGUMENTS ? LAUNCH_NS
                                                                  : OTHER_KERNEL_NS;
  started_ns = now_ns > 0 ? now_ns : (cl_ulong) g_get_monotonic_time () * 1000;
  now_ns = started_ns + (cl_ulong) ns;
  return next->clEnqueueNDRangeKernel (queue, kernel, dimensions, offset, items, group, waits, wait, event);
}

static cl_int CL_API_CALL
get_time (cl_event event, cl_profiling_info query, size_t room, void *value, size_t *size)
{
  *(cl_ulong *) value = query == CL_PROFILING_COMMAND_END ? now_ns : started_ns;
  return CL_SUCCESS;
}

static void
read_levels (void)
{
  g_auto (GStrv) entries = g_strsplit (g_getenv ("FLW_CACHES"), ",", MAX_LEVELS);

  n_caches = g_strv_length (entries) - 1;
  for (guint i = 0; i <= n_caches; i++)
    {
      char *at = entries[i];

      levels[i].lines = g_ascii_strtoull (at, &at, 10) * 1024 / LINE;
      levels[i].ns = g_ascii_strtod (at, &at);
      levels[i].is_emptied = g_str_equal (at, " emptied");
    }
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
G_MODULE_EXPORT cl_int CL_API_CALL
clGetLayerInfo (cl_layer_info query, size_t room, void *value, size_t *size)
{
  if (query != CL_LAYER_API_VERSION || room < sizeof (cl_layer_api_version))
    return CL_INVALID_VALUE;
  *(cl_layer_api_version *) value = CL_LAYER_API_VERSION_100;
  return CL_SUCCESS;
}

G_MODULE_EXPORT cl_int CL_API_CALL
clInitLayer (cl_uint count, const cl_icd_dispatch *target, cl_uint *own_count,
             const cl_icd_dispatch **dispatch)
{
  read_levels ();
  next = target;
  own.clCreateProgramWithSource = create_program;
  own.clSetKernelArg = set_argument;
  own.clEnqueueNDRangeKernel = launch;
  own.clGetEventProfilingInfo = get_time;
  *dispatch = &own;
  *own_count = MIN (count, sizeof own / sizeof (void *));
  return CL_SUCCESS;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
