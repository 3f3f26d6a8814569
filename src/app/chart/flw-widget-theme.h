/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "charts/flw-figure.h"

/* The theme that a figure in WIDGET is drawn with. */
FlwTheme flw_widget_theme (GtkWidget *widget);
