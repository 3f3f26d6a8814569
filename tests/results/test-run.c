/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <locale.h>
#include <string.h>

#include "base/flw-error.h"
#include "base/flw-json.h"
#include "flw-test.h"
#include "results/flw-difference.h"
#include "results/flw-test-run.h"

static char *
sample_with (const char *old, const char *new)
{
  g_autofree char *sample = flw_test_run_sample ();
  GString *text = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return g_string_free (text, FALSE);
}

static void
test_sample (void)
{
  g_autofree char *text = flw_test_run_sample ();
  g_autoptr (FlwRun) run = flw_run_parse (text, NULL);
  const FlwResult *matrix = flw_run_find (run, "compute.matrix");

  g_assert_true (run->complete);
  g_assert_cmpstr (run->device->platform, ==, "NVIDIA CUDA");
  g_assert_cmpuint (run->device->memory_bytes, ==, 8358854656);
  g_assert_cmpfloat (run->conditions.link_gts, ==, 16);
  g_assert_cmpfloat (flw_run_value (run, "bandwidth.global.read"), ==, 421.5);
  g_assert_cmpfloat (flw_result_get_number (flw_run_find (run, "compute.fp32"), FLW_DETAIL_CLOCK_MHZ), ==,
                     1900);
  g_assert_cmpfloat (g_array_index (flw_run_find (run, "access.grid")->points, FlwPoint, 1).y, ==, 0.1);
  g_assert_true (isnan (g_array_index (flw_run_find (run, "latency.global")->points, FlwPoint, 1).y));
  g_assert_cmpint (matrix->status, ==, FLW_STATUS_FAILED);
  flw_assert_contains (flw_result_get_text (matrix, FLW_DETAIL_LOG), "\n\terror: \"mma\"");
  g_assert_true (flw_run_has_status (run, FLW_STATUS_FAILED));
}

static void
assert_round_trip (const FlwRun *run)
{
  g_autofree char *text = flw_run_to_json (run);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlwRun) read = flw_run_parse (text, &error);
  g_autoptr (FlwRun) copy = NULL;
  g_autofree char *again = NULL;

  g_assert_no_error (error);
  copy = flw_run_copy (read);
  again = flw_run_to_json (copy);
  g_assert_cmpstr (again, ==, text);
}

static void
test_every_locale (void)
{
  g_autofree char *text = flw_test_run_sample ();
  g_autoptr (FlwRun) run = flw_run_parse (text, NULL);
  g_autofree char *plain = flw_run_to_json (run);
  g_autofree char *german = NULL;

  flw_assert_contains (plain, "\"y\" : 0.1,");
  assert_round_trip (run);
  if (setlocale (LC_ALL, "de_DE.UTF-8") == NULL)
    return;
  german = flw_run_to_json (run);
  assert_round_trip (run);
  setlocale (LC_ALL, "");
  g_assert_cmpstr (german, ==, plain);
}

static void
test_privacy (void)
{
  g_autoptr (FlwRun) run = flw_test_run_new ();
  g_autofree char *log = g_strconcat (g_get_home_dir (), "/.cache/pocl/x.cl:1: error \xff", NULL);
  g_autofree char *text = NULL;

  flw_result_set_text (run->results->pdata[0], FLW_DETAIL_LOG, log);
  text = flw_run_to_json (run);
  flw_assert_contains (text, "~/.cache/pocl/x.cl");
  g_assert_null (strstr (text, g_get_home_dir ()));
  g_assert_null (strstr (text, run->device->uuid));
}

static void
test_only_ok_has_value (void)
{
  g_autofree char *text = sample_with ("\"failed\", \"value\": null", "\"inconclusive\", \"value\": 5");
  g_autoptr (FlwRun) run = flw_run_parse (text, NULL);
  FlwResult *result = flw_test_run_add (run, "compute.fp16", INFINITY);

  g_assert_cmpint (flw_run_find (run, "compute.matrix")->status, ==, FLW_STATUS_INCONCLUSIVE);
  g_assert_true (isnan (flw_run_find (run, "compute.matrix")->value));
  g_assert_cmpint (result->status, ==, FLW_STATUS_INCONCLUSIVE);
  flw_result_set_value (result, 5, 0.1);
  flw_result_set_status (result, FLW_STATUS_FAILED, "Wrong sum");
  g_assert_true (isnan (result->value) && isnan (result->spread));
}

static void
test_unknown_keys (void)
{
  g_autofree char *text = sample_with ("\"seconds\"", "\"later\": {\"a\": [1, null]}, \"seconds\"");
  g_autoptr (FlwRun) run = flw_run_parse (text, NULL);

  g_assert_cmpfloat (run->seconds, ==, 41.5);
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "\"format\": 1", "\"format\": 2", "format 2, from a newer Flopwise" },
    { "\"format\": 1", "\"format\": \"1\"", "“format”" },
    { "2026-12-25T14", "2026-13-25T14", "“started”" },
    { "\"device\"", "\"devise\"", "“device”" },
    { "\"results\"", "\"results\": 1, \"old\"", "“results”" },
    { "\"id\": \"clock\"", "\"id\": 7", "no valid “id”" },
    { "\"ok\"", "\"OK\"", "“compute.fp32” has no valid “status”" },
    { "\"value\": 344", "\"value\": -344", "“compute.fp64” has no valid “value”" },
    { "\"value\": 344", "\"value\": 1e300", "“compute.fp64” has no valid “value”" },
    { "\"causes\": []", "\"causes\": [", "JSON" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = sample_with (cases[i][0], cases[i][1]);
      g_autofree char *name = g_strdup_printf ("%u/bad.json", i);
      g_autoptr (GError) error = NULL;

      g_assert_null (flw_run_load (flw_test_file (name, text), &error));
      g_assert_error (error, FLW_ERROR, FLW_ERROR_INPUT);
      flw_assert_contains (error->message, "bad.json");
      flw_assert_contains (error->message, cases[i][2]);
    }
}

/* Whatever is read can be written and read again, and whatever is not has a message. */
static void
test_mutations (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autofree char *sample = flw_test_run_sample ();
  guint accepted = 0;

  for (guint i = 0; i < 600; i++)
    {
      g_autoptr (GString) text = flw_test_mutate (rand, sample);
      g_autoptr (GError) error = NULL;
      g_autoptr (FlwRun) run = flw_run_parse (text->str, &error);

      accepted += run != NULL;
      if (run != NULL)
        assert_round_trip (run);
      else
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
  g_assert_cmpuint (accepted, >, 10);
}

static void
test_differences (void)
{
  static const struct
  {
    const char *id;
    double before, after, spread;
    FlwChange change;
  } cases[] = {
    { "compute.fp32", 100, 105, 0.01, FLW_CHANGE_BETTER },
    { "compute.fp64", 100, 105, 0.03, FLW_CHANGE_NONE },
    { "compute.fp16", 100, 100.5, 0, FLW_CHANGE_NONE },
    { "bandwidth.local", 100, 90, 0.01, FLW_CHANGE_WORSE },
    { "latency.local", 100, 90, 0.01, FLW_CHANGE_BETTER },
    { "cache.line", 64, 128, NAN, FLW_CHANGE_OTHER },
    { "cache.l2", 100, 119, NAN, FLW_CHANGE_NONE },
    { "clock", 100, NAN, 0, FLW_CHANGE_UNKNOWN },
  };
  g_autoptr (FlwDeviceInfo) info = flw_device_info_new ();
  g_autoptr (FlwRun) before = flw_run_new (info);
  g_autoptr (FlwRun) after = flw_run_new (info);
  g_autoptr (GArray) differences = NULL;

  flw_test_run_add (after, "roofline", 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      flw_test_run_add (before, cases[i].id, cases[i].before)->spread = cases[i].spread;
      flw_test_run_add (after, cases[i].id, cases[i].after)->spread = cases[i].spread;
    }
  differences = flw_run_differences (before, after);
  g_assert_cmpuint (differences->len, ==, G_N_ELEMENTS (cases) + 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (g_array_index (differences, FlwDifference, i).change, ==, cases[i].change);
  g_assert_null (g_array_index (differences, FlwDifference, G_N_ELEMENTS (cases)).before);
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/run/sample", test_sample);
  g_test_add_func ("/run/every-locale", test_every_locale);
  g_test_add_func ("/run/privacy", test_privacy);
  g_test_add_func ("/run/only-ok-has-value", test_only_ok_has_value);
  g_test_add_func ("/run/unknown-keys", test_unknown_keys);
  g_test_add_func ("/run/refusals", test_refusals);
  g_test_add_func ("/run/mutations", test_mutations);
  g_test_add_func ("/run/differences", test_differences);
  return g_test_run ();
}
