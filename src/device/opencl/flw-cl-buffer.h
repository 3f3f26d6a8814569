/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/opencl/flw-cl.h"

/* Buffers and images. A handle is a cl_mem. */
gpointer flw_cl_new_buffer (gpointer handle, guint64 size, gboolean is_pinned);
gpointer flw_cl_new_image (gpointer handle, const guint32 *words, guint channels, gsize width, gsize height,
                           GError **error);
void flw_cl_free_buffer (gpointer buffer);
gboolean flw_cl_clear (gpointer handle, gpointer buffer, guint64 size, GError **error);
gboolean flw_cl_write (gpointer handle, gpointer buffer, guint64 offset, gsize size, gconstpointer data,
                       GError **error);
gboolean flw_cl_read (gpointer handle, gpointer buffer, guint64 offset, gsize size, gpointer data,
                      GError **error);
gpointer flw_cl_map (gpointer handle, gpointer buffer, guint64 size, gboolean to_write, GError **error);
gboolean flw_cl_unmap (gpointer handle, gpointer buffer, gpointer mapped, GError **error);
