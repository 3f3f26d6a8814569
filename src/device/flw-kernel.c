/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <string.h>

#include "base/flw-i18n.h"
#include "device/flw-opencl.h"

#define MAX_LOG 16384

struct FlwProgram
{
  FlwDevice *device;
  cl_program handle;
};

struct FlwKernel
{
  FlwDevice *device;
  cl_kernel handle;
  cl_int argument_status;
};

static void
keep_log (FlwProgram *program, cl_int status)
{
  FlwDevice *device = program->device;
  g_autofree char *log = NULL;
  size_t size = 0;

  clGetProgramBuildInfo (program->handle, device->id, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
  log = g_try_malloc0 (size + 1);
  if (log != NULL)
    clGetProgramBuildInfo (program->handle, device->id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
  g_free (device->build_log);
  if (log != NULL && *g_strstrip (log) != '\0')
    device->build_log = g_utf8_make_valid (log, MIN (strlen (log), MAX_LOG));
  else
    device->build_log = g_strdup_printf ("clBuildProgram: %d", status);
}

static FlwProgram *
build (FlwDevice *device, cl_program handle, const char *options, GError **error)
{
  g_autoptr (FlwProgram) program = g_memdup2 (&(FlwProgram){ device, handle }, sizeof (FlwProgram));
  cl_int status = clBuildProgram (handle, 1, &device->id, options, NULL, NULL);

  if (status == CL_SUCCESS)
    return g_steal_pointer (&program);
  keep_log (program, status);
  g_set_error_literal (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_BUILD,
                       _ ("The driver could not build the kernel."));
  return NULL;
}

FlwProgram *
flw_program_build (FlwDevice *device, const char *source, const char *options, GError **error)
{
  g_autofree char *quiet = g_strjoin (" ", "-w", options, NULL);
  cl_int status;
  cl_program handle = clCreateProgramWithSource (device->context, 1, &source, NULL, &status);

  return flw_cl_check (status, "clCreateProgramWithSource", error) ? build (device, handle, quiet, error)
                                                                   : NULL;
}

FlwProgram *
flw_program_load_ptx (FlwDevice *device, const char *ptx, GError **error)
{
  const unsigned char *binary = (const unsigned char *) ptx;
  size_t size = strlen (ptx) + 1;
  cl_int status;
  cl_program handle =
      clCreateProgramWithBinary (device->context, 1, &device->id, &size, &binary, NULL, &status);

  return flw_cl_check (status, "clCreateProgramWithBinary", error) ? build (device, handle, "", error) : NULL;
}

void
flw_program_free (FlwProgram *program)
{
  clReleaseProgram (program->handle);
  g_free (program);
}

FlwKernel *
flw_kernel_new (FlwProgram *program, const char *name, GError **error)
{
  cl_int status;
  FlwKernel kernel = { program->device, clCreateKernel (program->handle, name, &status) };

  return flw_cl_check (status, "clCreateKernel", error) ? g_memdup2 (&kernel, sizeof kernel) : NULL;
}

void
flw_kernel_free (FlwKernel *kernel)
{
  clReleaseKernel (kernel->handle);
  g_free (kernel);
}

gsize
flw_kernel_get_max_group (const FlwKernel *kernel)
{
  size_t size = 0;

  clGetKernelWorkGroupInfo (kernel->handle, kernel->device->id, CL_KERNEL_WORK_GROUP_SIZE, sizeof size, &size,
                            NULL);
  return CLAMP (size, 1, kernel->device->limits.max_group);
}

void
flw_kernel_set_bytes (FlwKernel *kernel, guint index, gconstpointer value, gsize size)
{
  cl_int status = clSetKernelArg (kernel->handle, index, size, value);

  if (status != CL_SUCCESS)
    kernel->argument_status = status;
}

void
flw_kernel_set_buffer (FlwKernel *kernel, guint index, const FlwBuffer *buffer)
{
  flw_kernel_set_bytes (kernel, index, &buffer->memory, sizeof buffer->memory);
}

void
flw_kernel_set_uint (FlwKernel *kernel, guint index, guint32 value)
{
  flw_kernel_set_bytes (kernel, index, &value, sizeof value);
}

void
flw_kernel_set_float (FlwKernel *kernel, guint index, float value)
{
  flw_kernel_set_bytes (kernel, index, &value, sizeof value);
}

static gboolean
enqueue (FlwKernel *kernel, const FlwGrid *grid, cl_event *event, GError **error)
{
  guint dimensions = grid->items[2] != 0 ? 3 : grid->items[1] != 0 ? 2 : 1;

  return flw_cl_check (kernel->argument_status, "clSetKernelArg", error)
         && FLW_CL (clEnqueueNDRangeKernel, error, kernel->device->queue, kernel->handle, dimensions, NULL,
                    grid->items, grid->group[0] != 0 ? grid->group : NULL, 0, NULL, event);
}

gboolean
flw_kernel_queue (FlwKernel *kernel, const FlwGrid *grid, GError **error)
{
  FlwDevice *device = kernel->device;

  if (device->first_queued != NULL)
    return enqueue (kernel, grid, NULL, error);
  device->queued_at = g_get_monotonic_time ();
  return enqueue (kernel, grid, &device->first_queued, error);
}

static double
seconds_between (cl_event first, cl_event last)
{
  cl_ulong start = 0, end = 0;

  if (clGetEventProfilingInfo (first, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL) != CL_SUCCESS
      || clGetEventProfilingInfo (last, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL) != CL_SUCCESS
      || end < start)
    return NAN;
  return (double) (end - start) / 1e9;
}

static cl_int
state_of (cl_event event)
{
  cl_int state = CL_COMPLETE;

  clGetEventInfo (event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
  return state;
}

/* A lost device may finish its queue without complaint, and tell only through the event. */
static gboolean
check_event (cl_event event, GError **error)
{
  cl_int state = state_of (event);

  return flw_cl_check (MIN (state, CL_SUCCESS), "clEnqueueNDRangeKernel", error);
}

gboolean
flw_cl_time (FlwKernel *kernel, const FlwGrid *grid, FlwTiming *timing, GError **error)
{
  FlwDevice *device = kernel->device;
  cl_event first = g_steal_pointer (&device->first_queued), last = NULL;
  gint64 started = first != NULL ? device->queued_at : g_get_monotonic_time ();
  gboolean done = enqueue (kernel, grid, &last, error) && FLW_CL (clFinish, error, device->queue);
  double host = (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC;

  done = done && check_event (last, error);
  if (done && timing != NULL)
    *timing = (FlwTiming){ seconds_between (first != NULL ? first : last, last), host };
  g_clear_pointer (&first, clReleaseEvent);
  g_clear_pointer (&last, clReleaseEvent);
  return done;
}

gboolean
flw_kernel_launch (FlwKernel *kernel, const FlwGrid *grid, double *seconds, GError **error)
{
  FlwTiming timing;

  if (!flw_cl_time (kernel, grid, seconds != NULL ? &timing : NULL, error))
    return FALSE;
  if (seconds != NULL)
    *seconds = flw_timer_choose (&kernel->device->timer, timing);
  return TRUE;
}

gboolean
flw_kernel_start (FlwKernel *kernel, const FlwGrid *grid, GError **error)
{
  return flw_kernel_queue (kernel, grid, error) && FLW_CL (clFlush, error, kernel->device->queue);
}

gboolean
flw_kernel_is_in_flight (const FlwKernel *kernel)
{
  return state_of (kernel->device->first_queued) > CL_COMPLETE;
}

gboolean
flw_kernel_wait (FlwKernel *kernel, GError **error)
{
  FlwDevice *device = kernel->device;
  gboolean done = FLW_CL (clFinish, error, device->queue) && check_event (device->first_queued, error);

  g_clear_pointer (&device->first_queued, clReleaseEvent);
  return done;
}
