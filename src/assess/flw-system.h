/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-run.h"

/* What the operating system says of the machine, apart from OpenCL. Where there is no sysfs or /proc, all
 * of it is unknown. */

/* Reads /sys, /proc, /etc and /.flatpak-info under ROOT from now on, for tests. NULL is the real root. */
void flw_system_set_root (const char *root);

/* Adds what the system knows to what the driver said: a CPU device's processor, and a GPU's PCI id. Call it
 * on each device as it is listed. */
void flw_system_describe (FlwDeviceInfo *info);

/* Completes a PCI address that lacks its domain. It is NULL where this vendor has a device at that place in
 * several domains, and in domain 0 where the system shows none. */
char *flw_system_find_pci_address (guint vendor_id, guint bus, guint slot, guint function);

/* Reads the power state and how busy DEVICE is: call it before any kernel runs. */
void flw_system_read_conditions (const FlwDeviceInfo *device, FlwConditions *conditions);

/* Reads the PCIe link, and keeps the best seen. An idle link slows down, so call it after each test. */
void flw_system_read_link (const FlwDeviceInfo *device, FlwConditions *conditions);

typedef struct
{
  char *name; /* "NVIDIA GeForce RTX 3070", or "NVIDIA GPU (10de:2484)". */
  FlwVendor vendor;
  guint vendor_id;
  guint pci_id;
  char *pci_address;   /* NULL for a GPU that is not on PCI. */
  char *kernel_driver; /* "nvidia", "nouveau", "amdgpu"..., or NULL. */
} FlwSystemGpu;

/* The machine's GPUs, as FlwSystemGpu; and those that none of DEVICES, an array of FlwDeviceInfo, is. DEVICES
 * may be NULL. */
GPtrArray *flw_system_gpus (void);
GPtrArray *flw_system_missed_gpus (const GPtrArray *devices);

/* Translated, plain sentences on how to make OpenCL offer GPU on this system. With NULL, how to get a driver
 * for the processor. COMMAND, which may be NULL, is set to a line for the terminal, or to NULL. */
char *flw_system_advice (const FlwSystemGpu *gpu, char **command);
