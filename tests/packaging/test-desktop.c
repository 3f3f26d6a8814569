/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"
#include "flw-test.h"

#define RUN_TYPE "application/x-flopwise-run+json"
#define SOURCE(path) path_under ("FLW_TEST_SOURCE", path)
#define BUILT(path) path_under ("FLW_TEST_BUILD", path)

static const char *
path_under (const char *variable, const char *relative)
{
  g_autofree char *path = g_build_filename (g_getenv (variable), relative, NULL);

  return g_intern_string (path);
}

static char *
read_text (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

/* All that the tool prints. NULL skips the test, as the tool is not installed. */
static char *
run_tool (const char *const *argv)
{
  g_autoptr (GSubprocess) tool =
      g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL);
  char *output = NULL;

  if (tool == NULL)
    g_test_skip_printf ("%s is not installed", argv[0]);
  else
    g_assert_true (g_subprocess_communicate_utf8 (tool, NULL, NULL, &output, NULL, NULL));
  return output;
}

static void
assert_tool_is_silent (const char *const *argv)
{
  g_autofree char *output = run_tool (argv);

  if (output != NULL)
    g_assert_cmpstr (output, ==, "");
}

static void
test_desktop_file (void)
{
  const char *path = BUILT ("data/desktop/" APP_ID ".desktop");
  g_autofree char *text = read_text (path);

  flw_assert_contains (text, "\nIcon=" APP_ID "\n");
  flw_assert_contains (text, "\nExec=flopwise %F\n");
  flw_assert_contains (text, "\nMimeType=" RUN_TYPE ";");
  assert_tool_is_silent ((const char *[]){ "desktop-file-validate", path, NULL });
}

/* The project has no website, so that one warning stands. */
static void
assert_valid_metainfo (const char *path)
{
  g_autofree char *output = run_tool ((const char *[]){ "appstreamcli", "validate", "--no-net", path, NULL });

  if (output == NULL)
    return;
  flw_assert_contains (output, "Validation");
  if (g_regex_match_simple ("^[EW]: (?!.*url-homepage-missing)", output, G_REGEX_MULTILINE, 0))
    g_error ("%s", output);
}

static void
test_metainfo (void)
{
  const char *path = BUILT ("data/desktop/" APP_ID ".metainfo.xml");
  g_autofree char *text = read_text (path);

  flw_assert_contains (text, "<id>" APP_ID "</id>");
  flw_assert_contains (text, "<release version=\"" APP_VERSION "\"");
  assert_valid_metainfo (path);
}

static void
test_metainfo_with_screenshots (void)
{
  g_autofree char *template = read_text (SOURCE ("data/desktop/" APP_ID ".metainfo.xml.in"));
  g_autoptr (GString) text = g_string_new (template);

  g_string_replace (text, "@IF_HOSTED@", "", 0);
  g_string_replace (text, "@END_IF@", "", 0);
  g_assert_cmpuint (g_string_replace (text, "@SCREENSHOT_URL@", "https://example.org", 0), ==, 4);
  assert_valid_metainfo (flw_test_file (APP_ID ".metainfo.xml", text->str));
}

static void
test_schema (void)
{
  assert_tool_is_silent (
      (const char *[]){ "glib-compile-schemas", "--strict", "--dry-run", SOURCE ("data"), NULL });
}

static void
test_icons (void)
{
  const char *icon = SOURCE ("data/icons/" APP_ID ".svg");
  const char *symbolic = SOURCE ("data/icons/" APP_ID "-symbolic.svg");
  g_autofree char *icon_text = read_text (icon);
  g_autofree char *symbolic_text = read_text (symbolic);

  /* Flatpak refuses to export an icon that is not square. */
  flw_assert_contains (icon_text, "width=\"128\" height=\"128\"");
  flw_assert_contains (symbolic_text, "width=\"16\" height=\"16\"");
  assert_tool_is_silent ((const char *[]){ "xmllint", "--noout", "--nonet", icon, symbolic, NULL });
}

static void
test_run_file_type (void)
{
  g_autofree char *definition = read_text (SOURCE ("data/desktop/" APP_ID ".mime.xml"));
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "share", "mime", NULL);
  g_autofree char *output = NULL;
  g_autofree char *of_run = NULL;
  g_autofree char *of_other = NULL;

  flw_test_file ("share/mime/packages/" APP_ID ".xml", definition);
  output = run_tool ((const char *[]){ "update-mime-database", folder, NULL });
  if (output == NULL)
    return;

  g_content_type_set_mime_dirs ((const char *[]){ folder, "/usr/share/mime", NULL });
  of_run = g_content_type_guess ("before.flopwise.json", NULL, 0, NULL);
  of_other = g_content_type_guess ("package.json", NULL, 0, NULL);
  g_assert_cmpstr (of_run, ==, RUN_TYPE);
  g_assert_cmpstr (of_other, !=, RUN_TYPE);
}

static void
test_flatpak_permissions (void)
{
  static const char *const allowed[] = {
    "--share=ipc", "--socket=wayland", "--socket=fallback-x11", "--device=dri", NULL,
  };
  g_autofree char *text = read_text (SOURCE ("flatpak/" APP_ID ".json"));
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonObject *manifest = json_node_get_object (root);
  JsonArray *permissions = json_object_get_array_member (manifest, "finish-args");

  g_assert_cmpstr (json_object_get_string_member (manifest, "id"), ==, APP_ID);
  for (guint i = 0; i < json_array_get_length (permissions); i++)
    {
      const char *permission = json_array_get_string_element (permissions, i);

      if (!g_strv_contains (allowed, permission))
        g_error ("The manifest asks for %s", permission);
    }
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/desktop/desktop-file", test_desktop_file);
  g_test_add_func ("/desktop/metainfo", test_metainfo);
  g_test_add_func ("/desktop/metainfo-with-screenshots", test_metainfo_with_screenshots);
  g_test_add_func ("/desktop/schema", test_schema);
  g_test_add_func ("/desktop/icons", test_icons);
  g_test_add_func ("/desktop/run-file-type", test_run_file_type);
  g_test_add_func ("/desktop/flatpak-permissions", test_flatpak_permissions);
  return g_test_run ();
}
