/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The main window. It owns the session, and has the actions that flw-actions.h lists. */
#define FLW_TYPE_WINDOW (flw_window_get_type ())
G_DECLARE_FINAL_TYPE (FlwWindow, flw_window, FLW, WINDOW, AdwApplicationWindow)

FlwWindow *flw_window_new (GtkApplication *application);

/* Shows a page by its name, and returns it. Pages are made when first shown. */
GtkWidget *flw_window_show_page (FlwWindow *self, const char *name);

/* Opens a saved run, or imports the cards of a CSV file. */
void flw_window_open_file (FlwWindow *self, GFile *file);
