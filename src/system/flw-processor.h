/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* This machine's processor. What is unknown is NULL or 0. */
typedef struct
{
  char *name;
  char *vendor; /* "GenuineIntel", "AuthenticAMD", or an Arm implementer such as "0x41". */
  guint64 family;
  guint64 model; /* On Arm, the part number. */
  guint64 cores;
  guint64 threads;
  guint64 vector_bits; /* The widest that it runs. */
  gboolean has_fma;
  gboolean is_hybrid;  /* Its cores are of several kinds. */
  gboolean is_virtual; /* Under a hypervisor, which may pass threads off as cores. */
} FlwProcessor;

/* The caller frees the strings. */
void flw_processor_read (FlwProcessor *cpu);
char *flw_processor_read_name (void);

gboolean flw_system_is_laptop (void);
