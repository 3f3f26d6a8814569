/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <string.h>

#include "base/flw-error.h"
#include "base/flw-file.h"
#include "base/flw-i18n.h"
#include "base/flw-json.h"
#include "base/flw-text.h"
#include "results/flw-history-private.h"

#define MAX_RESULTS 1000

static void
add_conditions (const FlwConditions *conditions, JsonBuilder *builder)
{
  flw_json_begin_object (builder, "conditions");
  flw_json_add_string (builder, "os", conditions->os);
  flw_json_add_boolean (builder, "on_battery", conditions->on_battery);
  flw_json_add_string (builder, "power_profile", conditions->power_profile);
  flw_json_add_number (builder, "busy_share", conditions->busy_share);
  flw_json_add_number (builder, "link_gts", conditions->link_gts);
  flw_json_add_number (builder, "link_width", conditions->link_width);
  flw_json_add_number (builder, "max_link_gts", conditions->max_link_gts);
  flw_json_add_number (builder, "max_link_width", conditions->max_link_width);
  flw_json_add_number (builder, "slot_link_gts", conditions->slot_link_gts);
  flw_json_add_number (builder, "slot_link_width", conditions->slot_link_width);
  flw_json_add_string (builder, "missed_gpu", conditions->missed_gpu);
  json_builder_end_object (builder);
}

static gboolean
is_point_member (const char *line)
{
  static const char *const starts[] = { "          \"x\"", "          \"y\"", "          \"value\"" };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    if (strncmp (line, starts[i], strlen (starts[i])) == 0)
      return TRUE;
  return FALSE;
}

char *
flw_run_finish_json (JsonBuilder *builder)
{
  char *text = flw_json_finish (builder);
  char *out = text;
  gboolean in_point = FALSE;

  /* No string holds a raw line break, so this only ever removes white space. */
  for (const char *p = text; *p != '\0';)
    {
      gboolean was_in_point = in_point;

      if (*p == '\n')
        in_point = is_point_member (p + 1);
      if (*p == '\n' && (in_point || was_in_point))
        {
          p += strspn (p, "\n ");
          *out++ = ' ';
        }
      else
        *out++ = *p++;
    }
  *out = '\0';
  return text;
}

char *
flw_run_to_json (const FlwRun *run)
{
  FLW_NEUTRAL_SCOPE;
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (FlwVerdict) no_verdict = flw_verdict_new ();

  flw_json_begin_object (builder, NULL);
  flw_json_add_number (builder, "format", FLW_RUN_FORMAT);
  flw_json_add_string (builder, "app_version", run->app_version);
  flw_json_add_string (builder, "name", run->name);
  flw_json_add_string (builder, "started", run->started);
  flw_json_add_number (builder, "seconds", run->seconds);
  flw_json_add_boolean (builder, "complete", run->complete);
  flw_json_add_string (builder, "running_test", run->running_test);
  flw_json_add_string (builder, "chosen_card", run->chosen_card);
  flw_device_to_json (run->device, run->identity, builder, "device");
  add_conditions (&run->conditions, builder);
  flw_verdict_to_json (run->stored_verdict != NULL ? run->stored_verdict : no_verdict, builder, "verdict");
  flw_json_begin_array (builder, "results");
  for (guint i = 0; i < run->results->len; i++)
    flw_result_to_json (run->results->pdata[i], builder);
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  return flw_run_finish_json (builder);
}

gboolean
flw_run_write (const FlwRun *run, const char *path, GError **error)
{
  g_autofree char *text = flw_run_to_json (run);

  return flw_file_write (path, text, -1, error);
}

static void
read_line (JsonObject *object, const char *name, char **line)
{
  const char *text = flw_json_get_string (object, name);

  g_free (*line);
  *line = text != NULL ? flw_text_clean (text) : NULL;
  if (*line != NULL && **line == '\0')
    g_clear_pointer (line, g_free);
}

static double
read_up_to (JsonObject *object, const char *name, double most)
{
  double value = flw_json_get_number (object, name);

  return value >= 0 && value <= most ? value : NAN;
}

static void
read_conditions (JsonObject *object, FlwConditions *conditions)
{
  read_line (object, "os", &conditions->os);
  conditions->on_battery = flw_json_get_boolean (object, "on_battery");
  read_line (object, "power_profile", &conditions->power_profile);
  conditions->busy_share = read_up_to (object, "busy_share", 1);
  conditions->link_gts = read_up_to (object, "link_gts", 1024);
  conditions->link_width = read_up_to (object, "link_width", 32);
  conditions->max_link_gts = read_up_to (object, "max_link_gts", 1024);
  conditions->max_link_width = read_up_to (object, "max_link_width", 32);
  conditions->slot_link_gts = read_up_to (object, "slot_link_gts", 1024);
  conditions->slot_link_width = read_up_to (object, "slot_link_width", 32);
  read_line (object, "missed_gpu", &conditions->missed_gpu);
}

static gboolean
is_date (const char *text)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) date = text != NULL ? g_date_time_new_from_iso8601 (text, utc) : NULL;

  return date != NULL;
}

static gboolean
lacks (GError **error, const char *key)
{
  return flw_refuse (error, _ ("Not a Flopwise run: “%s” is missing or not valid"), key);
}

static gboolean
check_outline (JsonObject *object, GError **error)
{
  double format = flw_json_get_number (object, "format");
  JsonArray *results = flw_json_get_array (object, "results");

  if (format > FLW_RUN_FORMAT)
    return flw_refuse (error,
                       _ ("This run is in format %.0f, from a newer Flopwise; this version reads format %d"),
                       MIN (ceil (format), G_MAXINT), FLW_RUN_FORMAT);
  if (format != FLW_RUN_FORMAT)
    return lacks (error, "format");
  if (!is_date (flw_json_get_string (object, "started")))
    return lacks (error, "started");
  if (flw_json_get_object (object, "device") == NULL)
    return lacks (error, "device");
  if (results == NULL)
    return lacks (error, "results");
  if (json_array_get_length (results) > MAX_RESULTS)
    return flw_refuse (error, _ ("A run may hold at most %d results"), MAX_RESULTS);
  return TRUE;
}

static gboolean
read_results (FlwRun *run, JsonArray *results, GError **error)
{
  for (guint i = 0; i < json_array_get_length (results); i++)
    {
      FlwResult *result = flw_result_from_json (json_array_get_element (results, i), error);

      if (result == NULL)
        return FALSE;
      flw_run_add_result (run, result);
    }
  return TRUE;
}

static FlwRun *
read_run (JsonObject *object, GError **error)
{
  g_autoptr (FlwDeviceInfo) device = flw_device_info_from_json (flw_json_get_object (object, "device"));
  g_autoptr (FlwRun) run = flw_run_new (device);

  read_line (object, "app_version", &run->app_version);
  read_line (object, "name", &run->name);
  read_line (object, "started", &run->started);
  read_line (object, "running_test", &run->running_test);
  read_line (object, "chosen_card", &run->chosen_card);
  run->seconds = read_up_to (object, "seconds", G_MAXINT);
  run->complete = flw_json_get_boolean (object, "complete");
  read_conditions (flw_json_get_object (object, "conditions"), &run->conditions);
  return read_results (run, flw_json_get_array (object, "results"), error) ? g_steal_pointer (&run) : NULL;
}

FlwRun *
flw_run_parse (const char *text, GError **error)
{
  g_autoptr (JsonNode) root = flw_json_parse (text, error);

  if (root == NULL || !check_outline (flw_json_as_object (root), error))
    return NULL;
  return read_run (flw_json_as_object (root), error);
}

FlwRun *
flw_run_load (const char *path, GError **error)
{
  g_autofree char *text = flw_file_read_text (path, FLW_RUN_MAX_BYTES, error);
  FlwRun *run = text != NULL ? flw_run_parse (text, error) : NULL;

  if (run != NULL)
    run->path = g_strdup (path);
  else if (text != NULL)
    flw_file_prefix_error (error, path);
  return run;
}
