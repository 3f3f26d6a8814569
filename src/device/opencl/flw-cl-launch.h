/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/opencl/flw-cl.h"

/* Arguments, launches and their times. */
gsize flw_cl_get_max_group (gpointer device, gpointer kernel);
void flw_cl_set_buffer (gpointer kernel, guint slot, gpointer buffer);
void flw_cl_set_word (gpointer kernel, guint slot, guint32 word);
gboolean flw_cl_launch (gpointer handle, gpointer kernel_handle, const FlwGrid *grid, gboolean is_last,
                        GError **error);
gboolean flw_cl_submit (gpointer device, GError **error);
gboolean flw_cl_wait (gpointer device, GError **error);
gboolean flw_cl_is_in_flight (gpointer device);
gboolean flw_cl_time (gpointer handle, double *seconds, GError **error);
