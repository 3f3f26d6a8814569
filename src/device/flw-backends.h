/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/flw-backend.h"

/* In the order in which their devices are numbered. It ends with NULL. */
extern const FlwBackend *const flw_backends[];

/* NULL for an API that this program does not have. */
const FlwBackend *flw_backend_find (const char *api);
