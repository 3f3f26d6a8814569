/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "identify/flw-choice.h"

#include <glib/gstdio.h>

#include "base/flw-file.h"
#include "base/flw-json.h"
#include "cards/flw-library.h"
#include "device/flw-sameness.h"
#include "identify/flw-identify.h"

#define MAX_CHOICE_BYTES 65536

/* Each choice is a file of its own, so that two instances can't lose each other's. */
static char *
choice_path (const FlwDeviceInfo *info)
{
  g_autofree char *key = flw_device_hardware_key (info);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);
  g_autofree char *file = g_strdup_printf ("choices" G_DIR_SEPARATOR_S "%.16s.json", hash);

  return flw_file_data_path (file);
}

gboolean
flw_choice_remember (const FlwDeviceInfo *info, const FlwSpec *card, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *path = choice_path (info);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = NULL;

  if (card == NULL && (!g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0))
    return TRUE;
  flw_json_begin_object (builder, NULL);
  flw_json_add_number (builder, "format", 1);
  flw_json_add_string (builder, "device", info->name);
  flw_json_add_string (builder, "card", card != NULL ? card->id : NULL);
  json_builder_end_object (builder);
  text = flw_json_finish (builder);
  return flw_file_make_folder (folder, error) && flw_file_write (path, text, -1, error);
}

const FlwSpec *
flw_choice_recall (const FlwDeviceInfo *info)
{
  g_autofree char *path = choice_path (info);
  g_autoptr (JsonNode) root = flw_json_load (path, MAX_CHOICE_BYTES, NULL);
  const char *id = flw_json_get_string (flw_json_as_object (root), "card");

  return id != NULL ? flw_library_lookup (id) : NULL;
}

FlwIdentity *
flw_identify_local (const FlwDeviceInfo *info)
{
  return flw_identify (info, flw_choice_recall (info));
}
