/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The app's settings, shared and never freed. The schema is found in a build folder too. */
GSettings *flw_settings (void);
