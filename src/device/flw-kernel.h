/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/flw-device-types.h"
#include "device/flw-timer.h"

/* Builds the kernel NAME, as flw-kernel-file.h has it, in each of SHAPES, and gives an array of FlwKernel. A
 * shape is one variant, written as the names that it defines: "WIDTH=4 CHAINS=8". Drivers build several
 * together far sooner than singly, but then all fail if one does. */
GPtrArray *flw_kernels_build (FlwDevice *device, const char *name, const char *const *shapes, GError **error);

/* The same for a kernel that has no shapes. */
FlwKernel *flw_kernel_build (FlwDevice *device, const char *name, GError **error);
void flw_kernel_free (FlwKernel *kernel);

/* The largest work-group that this kernel can have, which may be less than the device's. */
gsize flw_kernel_get_max_group (const FlwKernel *kernel);

/* An argument that the driver refuses is reported by the next launch. */
void flw_kernel_set_buffer (FlwKernel *kernel, guint slot, const FlwBuffer *buffer);
void flw_kernel_set_uint (FlwKernel *kernel, guint slot, guint32 value);
void flw_kernel_set_float (FlwKernel *kernel, guint slot, float value);

/* Launches KERNEL and waits for it. SECONDS, which may be NULL, is its time on the device: from the event
 * timer, checked against the host clock. The first launch of a shape may compile, so don't count it. */
gboolean flw_kernel_launch (FlwKernel *kernel, const FlwGrid *grid, double *seconds, GError **error);

/* The same, with both readings and no judgement of them. TIMING may be NULL. */
gboolean flw_kernel_time (FlwKernel *kernel, const FlwGrid *grid, FlwTiming *timing, GError **error);

/* Queues KERNEL without waiting. The next flw_kernel_launch() then times from the start of the first kernel
 * that was queued, which suits a job of many launches. */
gboolean flw_kernel_queue (FlwKernel *kernel, const FlwGrid *grid, GError **error);

/* A launch that is not timed, so that the host is free while it is in flight. Each start needs its wait. */
gboolean flw_kernel_start (FlwKernel *kernel, const FlwGrid *grid, GError **error);
gboolean flw_kernel_is_in_flight (const FlwKernel *kernel);
gboolean flw_kernel_wait (FlwKernel *kernel, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwKernel, flw_kernel_free)
