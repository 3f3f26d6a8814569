/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the files of this folder share. Nothing outside it includes this header. */

#ifdef __APPLE__
#define CL_SILENCE_DEPRECATION
#include <OpenCL/opencl.h>
#else
#include <CL/cl.h>
#endif

#include "device/flw-device.h"
#include "device/flw-timer.h"
#include "results/flw-device-info.h"

struct FlwDevice
{
  cl_device_id id;
  cl_context context;
  cl_command_queue queue;
  FlwDeviceInfo *info;
  FlwLimits limits;
  FlwTimer timer;
  FlwKernel *spin; /* The timer's probe, and its output. */
  FlwBuffer *spin_out;
  guint64 allocated;
  char *build_log;

  /* The first kernel that was queued and not yet waited for, and when. */
  cl_event first_queued;
  gint64 queued_at;
};

struct FlwBuffer
{
  FlwDevice *device;
  cl_mem memory;
  guint64 size;
  gpointer mapped;
};

/* Turns the STATUS of the OpenCL function CALL into an error, and returns whether it succeeded. */
gboolean flw_cl_check (cl_int status, const char *call, GError **error);

#define FLW_CL(function, error, ...) flw_cl_check (function (__VA_ARGS__), #function, error)

/* Launches KERNEL and waits for it, with no judgement of the readings. */
gboolean flw_cl_time (FlwKernel *kernel, const FlwGrid *grid, FlwTiming *timing, GError **error);

/* The loader's platforms, as cl_platform_id. With DRIVER, an .icd file, it loads no other driver. */
GPtrArray *flw_cl_platforms (const char *driver);

/* A platform's devices, as cl_device_id. One that fails has none. */
GPtrArray *flw_cl_devices (cl_platform_id platform);

FlwDeviceInfo *flw_cl_describe (cl_platform_id platform, cl_device_id device);
