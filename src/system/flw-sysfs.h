/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Small files of the system. FOLDER is absolute. What is missing or unreadable is NULL, 0 or empty. */

/* Reads /sys, /proc, /etc and /.flatpak-info under ROOT from now on, for tests. NULL is the real root. */
void flw_sysfs_set_root (const char *root);

char *flw_sysfs_path (const char *folder, const char *name);
gboolean flw_sysfs_exists (const char *folder, const char *name);

/* A file's text, trimmed. */
char *flw_sysfs_read (const char *folder, const char *name);
gboolean flw_sysfs_is (const char *folder, const char *name, const char *text);

/* The number that a file starts with, in decimal or with 0x; or NAN. */
double flw_sysfs_number (const char *folder, const char *name);

/* The same, if it is above 0 and at most MOST. */
double flw_sysfs_positive (const char *folder, const char *name, double most);

/* The folders within FOLDER, in order, each as FOLDER/NAME. */
GPtrArray *flw_sysfs_list (const char *folder);

/* In TEXT, which may be NULL, the value of the first line such as "KEY=value" or "KEY : value", unquoted. */
char *flw_sysfs_field (const char *text, const char *key);

/* A value from os-release: the host's, inside a Flatpak. */
char *flw_sysfs_os_field (const char *key);

gboolean flw_system_is_flatpak (void);
