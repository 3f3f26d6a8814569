/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Writes a file in another thread, and then tells the user through WIDGET how that went. */

/* Makes the file at PATH from DATA. */
typedef gboolean (*FlwSaveFunc) (gpointer data, const char *path, GError **error);

/* DATA belongs to the other thread until FREE_DATA is called, in this one. */
void flw_save_file (gpointer widget, const char *path, FlwSaveFunc save, gpointer data,
                    GDestroyNotify free_data);

/* The same for TEXT, which it takes. */
void flw_save_text (gpointer widget, const char *path, char *text);
