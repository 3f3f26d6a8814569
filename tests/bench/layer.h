/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Whether launches have been handed to the device and not yet waited for. */
gboolean flw_layer_is_in_flight (void);
