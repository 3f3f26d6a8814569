/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes to the user's cards: undoing them, and making several at once. */

#include <gio/gio.h>

#include "base/flw-file.h"
#include "base/flw-json.h"
#include "cards/flw-card-change.h"
#include "cards/flw-library.h"
#include "flw-test.h"

#define WRITERS 6

static FlwCardChange *
apply (const char *removed_id, const char *json)
{
  g_autoptr (JsonNode) record = json != NULL ? flw_json_parse (json, NULL) : NULL;
  g_autoptr (FlwCardChange) change = flw_card_change_new (removed_id, flw_json_as_object (record));

  return flw_card_change_apply (change, NULL);
}

static double
peak_of (const char *name)
{
  const FlwSpec *card = flw_library_lookup_own (name);

  return card != NULL ? flw_spec_peak (card, FLW_PRECISION_FP32, FLW_COUNT_HEADLINE) : 0;
}

static void
undo (const FlwCardChange *change)
{
  g_autoptr (FlwCardChange) redo = flw_card_change_apply (change, NULL);

  g_assert_nonnull (redo);
}

static void
test_undo (void)
{
  g_autoptr (FlwCardChange) added = apply (
      NULL, "{\"name\": \"Lab A\", \"architecture\": \"Pascal\", \"shaders\": 1280, \"clock_mhz\": 1500}");
  g_autoptr (FlwCardChange) edited =
      apply (added->removed_id,
             "{\"name\": \"Lab B\", \"architecture\": \"Pascal\", \"shaders\": 1280, \"clock_mhz\": 1600}");
  g_autoptr (FlwCardChange) removed = apply (edited->removed_id, NULL);

  g_assert_cmpfloat (peak_of ("Lab A") + peak_of ("Lab B"), ==, 0);
  undo (removed);
  g_assert_cmpfloat (peak_of ("Lab B"), ==, 4096);
  undo (edited);
  g_assert_cmpfloat (peak_of ("Lab A"), ==, 3840);
  g_assert_cmpfloat (peak_of ("Lab B"), ==, 0);
  undo (added);
  g_assert_cmpfloat (peak_of ("Lab A"), ==, 0);
}

static GSubprocess *
start_import (guint number)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autofree char *name = g_strdup_printf ("%u.csv", number);
  g_autofree char *text =
      g_strdup_printf ("name,architecture,shaders,clock_mhz\nWriter %u,Pascal,1280,1506\n", number);
  g_auto (GStrv) environment = flw_test_environ ();

  g_subprocess_launcher_set_environ (launcher, environment);
  return g_subprocess_launcher_spawn (launcher, NULL, g_getenv ("FLW_TEST_CLI"), "import",
                                      flw_test_file (name, text), NULL);
}

/* Older versions locked with a folder, and left it when they were killed. */
static void
test_writers (void)
{
  g_autofree char *stale = flw_file_data_path ("cards.json.lock");
  g_autoptr (GPtrArray) writers = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (JsonNode) found = NULL;

  g_assert_true (flw_file_make_folder (stale, NULL));
  for (guint i = 0; i < WRITERS; i++)
    g_ptr_array_add (writers, start_import (i));
  for (guint i = 0; i < WRITERS; i++)
    g_assert_true (g_subprocess_wait_check (writers->pdata[i], NULL, NULL));
  found = flw_test_cli_json ("cards", "Writer");
  g_assert_cmpuint (json_array_get_length (flw_json_as_array (found)), ==, WRITERS);
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/changes/undo", test_undo);
  g_test_add_func ("/changes/writers", test_writers);
  return g_test_run ();
}
