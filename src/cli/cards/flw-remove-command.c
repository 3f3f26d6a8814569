/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/cards/flw-remove-command.h"

#include "base/flw-error.h"
#include "base/flw-i18n.h"
#include "base/flw-json.h"
#include "cards/flw-library.h"

/* Deleting must not rest on a guess, so only a card's id or its full name will do. */
static const FlwSpec *
find_own_card (GStrv args, GError **error)
{
  g_autofree char *typed = g_strjoinv (" ", args + 1);
  const FlwSpec *card = flw_library_lookup_own (typed);

  if (card != NULL)
    return card;
  card = flw_library_find (typed, NULL, error);
  if (card != NULL && card->is_own)
    flw_refuse (error, _ ("To delete a card, give its full name: “%s”"), card->name);
  else if (card != NULL)
    flw_refuse (error, _ ("%s is in the catalogue. Only your own cards can be deleted"),
                flw_spec_title (card));
  return NULL;
}

FlwExit
flw_remove_command (const FlwCommand *command, GStrv *args)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GError) error = NULL;
  gboolean json = FALSE;
  const FlwSpec *card;

  if (!flw_cli_parse (command, args, NULL, 1, G_MAXUINT, &json, &error))
    return flw_cli_fail (error);
  card = find_own_card (*args, &error);
  if (card == NULL || !flw_library_change (card->id, NULL, &error))
    return flw_cli_fail (error);

  if (json)
    {
      flw_json_add_string (json_builder_begin_object (builder), "removed", card->id);
      flw_cli_print_json (json_builder_end_object (builder));
      return FLW_EXIT_DONE;
    }
  flw_cli_print (_ ("Deleted “%s”"), card->name);
  flw_cli_print ("\n");
  return FLW_EXIT_DONE;
}
