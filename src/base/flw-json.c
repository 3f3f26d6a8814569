/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/flw-json.h"

#include <math.h>
#include <string.h>

#include "base/flw-error.h"
#include "base/flw-file.h"
#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "base/flw-text.h"

/* json-glib also reads comments and single-quoted strings, in which brackets could hide from a count of the
 * depth. They are not JSON, so they are refused here, as is a second value, which it would read in place of
 * the first. */
static gboolean
check_nesting (const char *text, GError **error)
{
  gboolean in_string = FALSE;
  gboolean begun = FALSE;
  int depth = 0;
  int line = 1;

  for (const char *p = text; *p != '\0'; p++)
    {
      line += *p == '\n';
      if (depth == 0 && !g_ascii_isspace (*p) && (begun || strchr ("[{", *p) == NULL))
        return flw_refuse (error, _ ("Line %d: text stands outside the JSON object or array"), line);
      begun |= depth > 0;
      if (*p == '"')
        in_string = !in_string;
      else if (in_string)
        p += *p == '\\' && p[1] != '\0';
      else if (strchr ("'/#", *p) != NULL)
        return flw_refuse (error, _ ("Line %d: JSON does not allow “%c” here"), line, *p);
      else if (*p == ']' || *p == '}')
        depth = MAX (depth - 1, 0);
      else if ((*p == '[' || *p == '{') && ++depth > FLW_JSON_MAX_DEPTH)
        return flw_refuse (error, _ ("Line %d: nested deeper than the limit of %d levels"), line,
                           FLW_JSON_MAX_DEPTH);
    }
  if (in_string || depth > 0)
    return flw_refuse (error, _ ("Line %d: the JSON ends before it is complete"), line);
  return TRUE;
}

JsonNode *
flw_json_parse (const char *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;

  if (!check_nesting (text, error))
    return NULL;
  if (!json_parser_load_from_data (parser, text, -1, &cause))
    {
      g_autofree char *message = g_utf8_make_valid (cause->message, -1);

      flw_refuse (error, _ ("Not valid JSON: %s"),
                  message + (g_str_has_prefix (message, "<data>:") ? strlen ("<data>:") : 0));
      return NULL;
    }
  if (json_parser_get_root (parser) == NULL)
    {
      flw_refuse (error, _ ("The file is empty"));
      return NULL;
    }
  return json_parser_steal_root (parser);
}

JsonNode *
flw_json_load (const char *path, gsize max_bytes, GError **error)
{
  g_autofree char *text = flw_file_read_text (path, max_bytes, error);
  JsonNode *root = text != NULL ? flw_json_parse (text, error) : NULL;

  if (text != NULL && root == NULL)
    flw_file_prefix_error (error, path);
  return root;
}

static GType
value_type (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_value_type (node) : G_TYPE_INVALID;
}

const char *
flw_json_as_string (JsonNode *node)
{
  const char *text = value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : NULL;

  /* An escape such as \ud800 can smuggle in what is not UTF-8. */
  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

double
flw_json_as_number (JsonNode *node)
{
  GType type = value_type (node);
  double value = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;

  return isfinite (value) ? value : NAN;
}

JsonObject *
flw_json_as_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

JsonArray *
flw_json_as_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

static JsonNode *
member (JsonObject *object, const char *name)
{
  return object != NULL ? json_object_get_member (object, name) : NULL;
}

const char *
flw_json_get_string (JsonObject *object, const char *name)
{
  return flw_json_as_string (member (object, name));
}

char *
flw_json_dup_line (JsonObject *object, const char *name)
{
  const char *text = flw_json_get_string (object, name);
  g_autofree char *line = flw_text_clean (text != NULL ? text : "");

  return *line != '\0' ? g_steal_pointer (&line) : NULL;
}

double
flw_json_get_number (JsonObject *object, const char *name)
{
  return flw_json_as_number (member (object, name));
}

JsonObject *
flw_json_get_object (JsonObject *object, const char *name)
{
  return flw_json_as_object (member (object, name));
}

JsonArray *
flw_json_get_array (JsonObject *object, const char *name)
{
  return flw_json_as_array (member (object, name));
}

gboolean
flw_json_get_boolean (JsonObject *object, const char *name)
{
  JsonNode *node = member (object, name);

  return value_type (node) == G_TYPE_BOOLEAN && json_node_get_boolean (node);
}

static JsonBuilder *
named (JsonBuilder *builder, const char *name)
{
  return name != NULL ? json_builder_set_member_name (builder, name) : builder;
}

void
flw_json_add_string (JsonBuilder *builder, const char *name, const char *value)
{
  if (value == NULL)
    json_builder_add_null_value (named (builder, name));
  else
    json_builder_add_string_value (named (builder, name), value);
}

void
flw_json_add_number (JsonBuilder *builder, const char *name, double value)
{
  if (!isfinite (value))
    json_builder_add_null_value (named (builder, name));
  else if (value == floor (value) && fabs (value) < 0x1p53)
    json_builder_add_int_value (named (builder, name), (gint64) value);
  else
    json_builder_add_double_value (named (builder, name), value);
}

void
flw_json_add_boolean (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value (named (builder, name), value);
}

void
flw_json_begin_object (JsonBuilder *builder, const char *name)
{
  json_builder_begin_object (named (builder, name));
}

void
flw_json_begin_array (JsonBuilder *builder, const char *name)
{
  json_builder_begin_array (named (builder, name));
}

/* json-glib prints 17 digits, so that 1.544 would come out as 1.5440000000000001. */
static const char *
append_number (GString *out, const char *number)
{
  gsize length = strspn (number, "0123456789.eE+-");

  if (memchr (number, '.', length) != NULL)
    {
      g_autofree char *shorter = flw_format_plain (g_ascii_strtod (number, NULL));

      g_string_append (out, shorter);
    }
  else
    g_string_append_len (out, number, (gssize) length);
  return number + length;
}

char *
flw_json_to_text (JsonNode *root)
{
  g_autofree char *text = json_to_string (root, TRUE);
  GString *out = g_string_sized_new (strlen (text));
  gboolean in_string = FALSE;

  for (const char *p = text; *p != '\0';)
    {
      if (!in_string && g_ascii_isdigit (*p))
        {
          p = append_number (out, p);
          continue;
        }
      if (*p == '"')
        in_string = !in_string;
      else if (*p == '\\')
        g_string_append_c (out, *p++);
      g_string_append_c (out, *p++);
    }
  g_string_append_c (out, '\n');
  return g_string_free (out, FALSE);
}

char *
flw_json_finish (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);

  return flw_json_to_text (root);
}
