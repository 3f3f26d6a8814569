/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "system/flw-sysfs.h"

#include <math.h>
#include <string.h>

#include "base/flw-text.h"

static const char *system_root = "";

void
flw_sysfs_set_root (const char *root)
{
  system_root = g_intern_string (root != NULL ? root : "");
}

char *
flw_sysfs_path (const char *folder, const char *name)
{
  return g_strconcat (system_root, folder, "/", name, NULL);
}

gboolean
flw_sysfs_exists (const char *folder, const char *name)
{
  g_autofree char *path = flw_sysfs_path (folder, name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

char *
flw_sysfs_read (const char *folder, const char *name)
{
  g_autofree char *path = flw_sysfs_path (folder, name);
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? g_strstrip (text) : NULL;
}

gboolean
flw_sysfs_is (const char *folder, const char *name, const char *text)
{
  g_autofree char *contents = flw_sysfs_read (folder, name);

  return g_strcmp0 (contents, text) == 0;
}

static double
read_up_to (const char *folder, const char *name, double most)
{
  g_autofree char *text = flw_sysfs_read (folder, name);
  double number = text != NULL && g_ascii_isdigit (*text) ? g_ascii_strtod (text, NULL) : NAN;

  return number <= most ? number : NAN;
}

double
flw_sysfs_number (const char *folder, const char *name)
{
  return read_up_to (folder, name, G_MAXUINT32);
}

double
flw_sysfs_positive (const char *folder, const char *name, double most)
{
  double number = read_up_to (folder, name, most);

  return number > 0 ? number : NAN;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
flw_sysfs_list (const char *folder)
{
  g_autofree char *path = flw_sysfs_path (folder, "");
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (paths, g_strconcat (folder, "/", name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

char *
flw_sysfs_field (const char *text, const char *key)
{
  g_autofree char *pattern = g_strdup_printf ("^%s[ \\t]*[=:][ \\t]*[\"']?(.*?)[\"']?$", key);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *value = NULL;

  if (text == NULL || !g_regex_match (regex, text, 0, &match))
    return NULL;
  value = g_match_info_fetch (match, 1);
  return flw_text_clean (value);
}

char *
flw_sysfs_os_field (const char *key)
{
  static const char *const folders[] = { "/run/host", "/etc", "/usr/lib" };
  g_autofree char *text = NULL;

  for (guint i = flw_system_is_flatpak () ? 0 : 1; text == NULL && i < G_N_ELEMENTS (folders); i++)
    text = flw_sysfs_read (folders[i], "os-release");
  return flw_sysfs_field (text, key);
}

gboolean
flw_system_is_flatpak (void)
{
  return flw_sysfs_exists ("", ".flatpak-info");
}
