/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/chart/flw-figure-menu.h"

/* Shows any figure, as tall as it needs for the width. It gives values on hover and keyboard focus, and has a
 * menu to copy and save the figure and to show its numbers. It follows the app's style and text size. It has
 * its own padding, so style class "card" is all that it needs around it. Call
 * g_type_ensure (FLW_TYPE_FIGURE_VIEW) before using it in a template.
 *
 * Properties: "show-title" (TRUE), which does not affect saved figures.
 * Signals: "activated" (const char *tag), when a mark that has a tag is clicked or gets Enter;
 *          "hovered" (const char *tag), when the pointer or the focus moves to a mark; NULL when on none. */
#define FLW_TYPE_FIGURE_VIEW (flw_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (FlwFigureView, flw_figure_view, FLW, FIGURE_VIEW, GtkWidget)

/* No figure is drawn wider than this. GTK asks for the height at a far greater width, and expects the least
 * height of all, as it does for no particular width. A figure's height may rise with its width, so both get
 * 0. */
#define FLW_MAX_FIGURE_WIDTH 16384
#define flw_is_figure_width(width) ((width) >= 0 && (width) <= FLW_MAX_FIGURE_WIDTH)

GtkWidget *flw_figure_view_new (void);

/* FIGURE may be NULL. The first form adds a reference, and the second takes over the caller's. Set a figure
 * again after changing it. */
void flw_figure_view_set_figure (FlwFigureView *self, FlwFigure *figure);
void flw_figure_view_take_figure (FlwFigureView *self, FlwFigure *figure);
FlwFigure *flw_figure_view_get_figure (FlwFigureView *self);

/* Zooms a zoomable plot by FACTOR, or with 0 shows all of it again. */
void flw_figure_view_zoom (FlwFigureView *self, double factor);
