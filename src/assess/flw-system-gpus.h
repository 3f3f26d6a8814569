/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "assess/flw-system.h"

/* What stands between a GPU and OpenCL: the drivers that are installed, and what they need of the system. */

gboolean flw_system_is_flatpak (void);

/* The folder where the system, or the Flatpak runtime, lists its OpenCL drivers. */
const char *flw_system_icd_folder (void);

/* The variable of the environment that sends the loader elsewhere, or NULL. */
const char *flw_system_icd_variable (void);

/* The paths of the .icd files that the loader reads, in order. */
GPtrArray *flw_system_icd_files (void);

typedef enum
{
  FLW_ICD_ABSENT,
  FLW_ICD_HIDDEN, /* Installed, but the environment sends the loader elsewhere. */
  FLW_ICD_LISTED,
} FlwIcdState;

/* The state of the driver whose library has PART in its name. The names of the .icd files vary too much. */
FlwIcdState flw_system_icd_state (const char *part);

gboolean flw_system_has_library (const char *name);

typedef enum
{
  FLW_NODE_USABLE, /* Or the kernel names none. */
  FLW_NODE_MISSING,
  FLW_NODE_FORBIDDEN,
} FlwNodeState;

/* The state of GPU's file in /dev/dri. */
FlwNodeState flw_system_render_node (const FlwSystemGpu *gpu);

/* Whether GPU is an Intel card of whose memory the processor sees only a part. */
gboolean flw_system_has_small_bar (const FlwSystemGpu *gpu);
