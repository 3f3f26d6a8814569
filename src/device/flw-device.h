/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "results/flw-device-info.h"

/* An open OpenCL device, with its programs, buffers and timed launches. Opening one loads its driver, so this
 * is for child processes only: see flw-child.h. */

#define FLW_DEVICE_ERROR (flw_device_error_quark ())

typedef enum
{
  FLW_DEVICE_ERROR_DRIVER,      /* A call failed, or the device was lost. */
  FLW_DEVICE_ERROR_MEMORY,      /* A buffer was refused. */
  FLW_DEVICE_ERROR_BUILD,       /* See flw_device_get_build_log(). */
  FLW_DEVICE_ERROR_WRONG,       /* A kernel's output shows that its work was not done. */
  FLW_DEVICE_ERROR_UNSUPPORTED, /* The device lacks a feature. */
} FlwDeviceError;

GQuark flw_device_error_quark (void);

/* Sets FLW_DEVICE_ERROR_WRONG unless RIGHT, and returns RIGHT. */
gboolean flw_device_check (gboolean right, GError **error);

typedef struct FlwDevice FlwDevice;
typedef struct FlwProgram FlwProgram;
typedef struct FlwKernel FlwKernel;
typedef struct FlwBuffer FlwBuffer;

/* What a kernel's author needs to know of a device. Sizes are in bytes. */
typedef struct
{
  gboolean is_cpu;
  gboolean shares_host_memory;
  gboolean has_fp64;
  gboolean has_fp16; /* cl_khr_fp16. NVIDIA has FP16 without it. */
  gboolean has_images;
  guint version;      /* Of OpenCL: 12 for 1.2. */
  guint nvidia_sm;    /* 90 for compute capability 9.0 under NVIDIA's driver, otherwise 0. */
  guint units;        /* At least 1. */
  guint vector_width; /* Floats in a native vector. */
  gsize max_group;
  gsize max_image_side;
  guint64 memory;
  guint64 max_buffer;
  guint64 cache; /* As reported, which on a GPU is seldom the last level. */
  guint64 local_memory;
  guint64 constant_memory;
} FlwLimits;

/* ADDRESS is that of an entry of flw-device-list.h. */
FlwDevice *flw_device_open (const char *address, GError **error);
void flw_device_free (FlwDevice *device);

/* What the driver says of a device, without opening it. */
FlwDeviceInfo *flw_device_describe (const char *address, GError **error);

const FlwDeviceInfo *flw_device_get_info (const FlwDevice *device);
const FlwLimits *flw_device_get_limits (const FlwDevice *device);
gboolean flw_device_has_extension (const FlwDevice *device, const char *name);

/* The log of the last build that failed, or NULL. */
const char *flw_device_get_build_log (const FlwDevice *device);

/* Whether the driver's event timer has not proved right, so that the host clock times the launches. */
gboolean flw_device_uses_host_clock (const FlwDevice *device);

/* Checks the event timer now. Once the device has changed to the host clock, here or in a launch, the times
 * since the audit before are not to be believed. */
void flw_device_audit_timer (FlwDevice *device);

/* The largest power of two up to SIZE, and at least 1. */
guint64 flw_floor_power_of_two (guint64 size);

/* The text of a file of resources/kernels, or NULL if there is none. It loads no driver. */
char *flw_kernel_file (const char *name);

/* Programs. A kernel keeps its program alive. OPTIONS may be NULL. */

FlwProgram *flw_program_build (FlwDevice *device, const char *source, const char *options, GError **error);
FlwProgram *flw_program_load_ptx (FlwDevice *device, const char *ptx, GError **error);
void flw_program_free (FlwProgram *program);

/* Buffers. Together they never exceed half the device's memory. A new one is filled with zeros, so that its
 * pages exist before the first timed launch. Sizes are multiples of 4. */

FlwBuffer *flw_buffer_new (FlwDevice *device, guint64 size, GError **error);
FlwBuffer *flw_buffer_new_from (FlwDevice *device, gconstpointer data, gsize size, GError **error);

/* Halves SIZE until the device accepts it, but not below LEAST. */
FlwBuffer *flw_buffer_new_shrinking (FlwDevice *device, guint64 size, guint64 least, GError **error);

/* A read-only 2D image of WIDTH x HEIGHT pixels, each CHANNELS (1 or 4) unsigned 32-bit words. */
FlwBuffer *flw_buffer_new_image (FlwDevice *device, const guint32 *words, guint channels, gsize width,
                                 gsize height, GError **error);
void flw_buffer_free (FlwBuffer *buffer);

guint64 flw_buffer_get_size (const FlwBuffer *buffer);
gboolean flw_buffer_clear (FlwBuffer *buffer, GError **error);
gboolean flw_buffer_write (FlwBuffer *buffer, guint64 offset, gsize size, gconstpointer data, GError **error);
gboolean flw_buffer_read (FlwBuffer *buffer, guint64 offset, gsize size, gpointer data, GError **error);

/* A buffer in the host's page-locked memory, for the fastest transfers. */
FlwBuffer *flw_buffer_new_pinned (FlwDevice *device, guint64 size, GError **error);

/* Maps a buffer into the host's address space, to read it or to replace it. Freeing a buffer unmaps it. */
gpointer flw_buffer_map (FlwBuffer *buffer, gboolean to_write, GError **error);
gboolean flw_buffer_unmap (FlwBuffer *buffer, GError **error);

/* Kernels. An argument that the driver refuses is reported by the next launch. */

FlwKernel *flw_kernel_new (FlwProgram *program, const char *name, GError **error);
void flw_kernel_free (FlwKernel *kernel);

/* The largest work-group that this kernel can have, which may be less than the device's. */
gsize flw_kernel_get_max_group (const FlwKernel *kernel);

void flw_kernel_set_buffer (FlwKernel *kernel, guint index, const FlwBuffer *buffer);
void flw_kernel_set_uint (FlwKernel *kernel, guint index, guint32 value);
void flw_kernel_set_float (FlwKernel *kernel, guint index, float value);
void flw_kernel_set_bytes (FlwKernel *kernel, guint index, gconstpointer value, gsize size);

/* Work-items in all and in a group, in up to three dimensions; those unused are 0. */
typedef struct
{
  gsize items[3];
  gsize group[3];
} FlwGrid;

#define FLW_GRID(items, group) (&(FlwGrid){ { (items) }, { (group) } })

/* Launches KERNEL and waits for it. SECONDS, which may be NULL, is its time on the device: from the event
 * timer, checked against the host clock. The first launch of a shape may compile, so don't count it. */
gboolean flw_kernel_launch (FlwKernel *kernel, const FlwGrid *grid, double *seconds, GError **error);

/* Queues KERNEL without waiting. The next flw_kernel_launch() then times from the start of the first kernel
 * that was queued, which suits a job of many launches. */
gboolean flw_kernel_queue (FlwKernel *kernel, const FlwGrid *grid, GError **error);

/* A launch that is not timed, so that the host is free while it is in flight. Each start needs its wait. */
gboolean flw_kernel_start (FlwKernel *kernel, const FlwGrid *grid, GError **error);
gboolean flw_kernel_is_in_flight (const FlwKernel *kernel);
gboolean flw_kernel_wait (FlwKernel *kernel, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwDevice, flw_device_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwProgram, flw_program_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwKernel, flw_kernel_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwBuffer, flw_buffer_free)
