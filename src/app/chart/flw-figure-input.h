/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/chart/flw-figure-state.h"

/* Lets the pointer, the keyboard and gestures point, pan and zoom. */
void flw_figure_view_add_controllers (FlwFigureView *self);
