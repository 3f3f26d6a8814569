/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/cards/flw-explain-command.h"

#include "base/flw-error.h"
#include "base/flw-i18n.h"
#include "formula/flw-document.h"

static gboolean
read_topic (const char *name, gboolean bandwidth, FlwTopic *topic, GError **error)
{
  FlwPrecision precision = FLW_PRECISION_FP32;

  if (name != NULL && !flw_precision_from_string (name, &precision))
    return flw_refuse (error, _ ("Unknown precision “%s”. Choose from: %s"), name,
                       "fp32, fp64, fp16, int32, sfu, matrix");
  *topic = bandwidth ? FLW_TOPIC_BANDWIDTH : precision;
  return flw_cli_check_exclusive ("--precision", name != NULL, "--bandwidth", bandwidth, error);
}

static gboolean
read_format (const char *name, FlwDocumentFormat *format, GError **error)
{
  *format = FLW_DOCUMENT_TEXT;
  return name == NULL || flw_document_format_from_string (name, format)
         || flw_refuse (error, _ ("Unknown format “%s”. Choose from: %s"), name,
                        "text, markdown, latex, bibtex");
}

static gboolean
read_card (GStrv args, const char *clock, FlwSpec *spec, GError **error)
{
  g_autofree char *typed = g_strjoinv (" ", args + 1);
  const FlwSpec *card = flw_cli_find_card (typed, error);
  double mhz;

  if (card == NULL || (clock != NULL && !flw_cli_parse_number ("--clock", clock, 50, 10000, &mhz, error)))
    return FALSE;
  *spec = *card;
  if (clock != NULL)
    flw_spec_set_clock (spec, mhz, flw_source_plain (FLW_SOURCE_USER));
  return TRUE;
}

FlwExit
flw_explain_command (const FlwCommand *command, GStrv *args)
{
  g_autofree char *precision = NULL;
  g_autofree char *clock = NULL;
  g_autofree char *format_name = NULL;
  gboolean bandwidth = FALSE;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "precision", 0, 0, G_OPTION_ARG_STRING, &precision, N_ ("The peak to derive"),
      "fp32|fp64|fp16|int32|sfu|matrix" },
    { "bandwidth", 0, 0, G_OPTION_ARG_NONE, &bandwidth, N_ ("Derive the memory bandwidth"), NULL },
    { "clock", 0, 0, G_OPTION_ARG_STRING, &clock, N_ ("Use this clock in place of the card’s"), "MHZ" },
    { "format", 0, 0, G_OPTION_ARG_STRING, &format_name, N_ ("Print a document"),
      "text|markdown|latex|bibtex" },
    { NULL },
  };
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GError) error = NULL;
  FlwTopic topic = FLW_PRECISION_FP32;
  FlwDocumentFormat format;
  FlwSpec spec;

  if (!flw_cli_parse (command, args, entries, 1, G_MAXUINT, &json, &error)
      || !flw_cli_check_exclusive ("--format", format_name != NULL, "--json", json, &error)
      || !flw_cli_check_exclusive ("--clock", clock != NULL, "--bandwidth", bandwidth, &error)
      || !read_topic (precision, bandwidth, &topic, &error) || !read_format (format_name, &format, &error)
      || !read_card (*args, clock, &spec, &error))
    return flw_cli_fail (error);

  if (json)
    {
      flw_document_write_json (&spec, topic, builder);
      flw_cli_print_json (builder);
    }
  else
    flw_cli_print_take (flw_document_write (&spec, topic, format));
  return FLW_EXIT_DONE;
}
