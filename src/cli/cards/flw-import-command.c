/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/cards/flw-import-command.h"

#include "base/flw-json.h"
#include "cards/flw-import.h"

FlwExit
flw_import_command (const FlwCommand *command, GStrv *args)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;
  gboolean json = FALSE;
  FlwImportCounts counts;

  if (!flw_cli_parse (command, args, NULL, 1, 1, &json, &error)
      || !flw_import_cards ((*args)[1], &counts, &error))
    return flw_cli_fail (error);

  if (!json)
    {
      summary = flw_import_describe (&counts);
      flw_cli_print ("%s\n", summary);
      return FLW_EXIT_DONE;
    }
  json_builder_begin_object (builder);
  flw_json_add_number (builder, "added", counts.added);
  flw_json_add_number (builder, "updated", counts.updated);
  flw_json_add_number (builder, "unchanged", counts.unchanged);
  flw_cli_print_json (json_builder_end_object (builder));
  return FLW_EXIT_DONE;
}
