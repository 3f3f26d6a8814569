/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* The properties of the models are nearly all of these few kinds, to be read and bound to. */

#define FLW_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define FLW_WRITABLE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

#define flw_property_flag(name) g_param_spec_boolean (name, NULL, NULL, FALSE, FLW_READABLE)
#define flw_property_text(name) g_param_spec_string (name, NULL, NULL, NULL, FLW_READABLE)
#define flw_property_pointer(name) g_param_spec_pointer (name, NULL, NULL, FLW_READABLE)
#define flw_property_object(name, type) g_param_spec_object (name, NULL, NULL, type, FLW_READABLE)

/* A signal of KLASS that returns nothing. The arguments are the number of its parameters, and their types. */
#define flw_signal_new(klass, name, ...)                                                              \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, \
                __VA_ARGS__)

/* Notifies PROPERTIES from FIRST to LAST, which change together. */
static inline void
flw_notify_range (gpointer object, GParamSpec **properties, guint first, guint last)
{
  for (guint i = first; i <= last; i++)
    g_object_notify_by_pspec (object, properties[i]);
}
