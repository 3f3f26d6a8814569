/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/state/flw-settings.h"

#include "base/flw-platform.h"
#include "config.h"

static GSettingsSchema *
find_schema (void)
{
  static const char *const beside_program[] = { "../data", "../share/glib-2.0/schemas" };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (beside_program); i++)
    {
      g_autofree char *folder = flw_platform_beside_program (beside_program[i]);
      g_autoptr (GSettingsSchemaSource) source =
          folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL) : NULL;
      GSettingsSchema *schema =
          source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

      if (schema != NULL)
        return schema;
    }
  return system != NULL ? g_settings_schema_source_lookup (system, APP_ID, TRUE) : NULL;
}

GSettings *
flw_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        g_error ("The settings schema %s is not installed; run glib-compile-schemas", APP_ID);
      settings = g_settings_new_full (schema, NULL, NULL);
    }
  return settings;
}
