/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "system/flw-pci.h"

/* A GPU as the kernel sees it, whether or not a driver offers it for computing. */
typedef struct
{
  char *name; /* "NVIDIA GeForce RTX 3070", or "NVIDIA GPU (10de:2484)". */
  FlwVendor vendor;
  guint vendor_id;
  guint pci_id;
  char *pci_address;   /* NULL for a GPU that is not on PCI. */
  char *kernel_driver; /* "nvidia", "nouveau", "amdgpu"..., or NULL. */
} FlwSystemGpu;

/* The machine's GPUs, as FlwSystemGpu. There are none where there is no sysfs. */
GPtrArray *flw_system_gpus (void);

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
