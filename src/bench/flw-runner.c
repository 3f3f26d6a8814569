/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench/flw-runner.h"

#include <math.h>

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "base/flw-json.h"
#include "bench/flw-bench-child.h"
#include "device/flw-child.h"
#include "results/flw-history.h"
#include "system/flw-conditions.h"
#include "verdict/flw-assess.h"

/* A child that launches speaks twice a second, so only a compile is ever silent for long. */
#define PATIENCE 60

/* A test's usual length, against which the sustained one is weighed for the progress. */
#define TEST_SECONDS 1.5

typedef struct
{
  FlwRunRequest request;
  FlwRun *run;
  guint next;          /* The test that is under way, or is to start. */
  const char *crashed; /* The id of the first test that the driver did not survive. */
  gint64 started;
  GError *save_error;
} Runner;

static const FlwTest *
current_test (const Runner *runner)
{
  return runner->next < runner->request.tests->len ? runner->request.tests->pdata[runner->next] : NULL;
}

static double
fraction_done (const Runner *runner)
{
  const FlwResult *sustain = flw_run_find (runner->run, FLW_ID_SUSTAIN);
  double done = runner->next * TEST_SECONDS;

  if (sustain != NULL && sustain->points->len > 0)
    done += g_array_index (sustain->points, FlwPoint, sustain->points->len - 1).x;
  return MIN (done / (runner->request.tests->len * TEST_SECONDS + runner->request.sustain_seconds), 1);
}

static void
save (Runner *runner, const char *running_test)
{
  flw_run_set_running_test (runner->run, running_test);
  runner->run->seconds = (double) (g_get_monotonic_time () - runner->started) / G_USEC_PER_SEC;
  flw_assess_run (runner->run);
  g_clear_error (&runner->save_error);
  if (runner->request.mode == FLW_RUN_MEASURE)
    flw_history_save (runner->run, &runner->save_error);
}

/* The test's name is on disk while it runs, in case it takes the whole machine down. */
static void
save_and_report (Runner *runner)
{
  if (current_test (runner) == NULL)
    return;
  save (runner, current_test (runner)->id);
  if (runner->request.progress != NULL)
    runner->request.progress (runner->run, current_test (runner), fraction_done (runner),
                              runner->request.user_data);
}

static void
take_results (Runner *runner, JsonArray *results)
{
  for (guint i = 0; i < json_array_get_length (results); i++)
    {
      FlwResult *result = flw_result_from_json (json_array_get_element (results, i), NULL);

      if (result != NULL)
        flw_run_add_result (runner->run, result);
    }
  if (!runner->run->device->has_unified_memory)
    flw_conditions_read_link (&runner->run->conditions, runner->run->device->pci_address);
}

static void
on_message (JsonObject *message, gpointer data)
{
  Runner *runner = data;
  JsonArray *results = flw_json_get_array (message, "results");
  gboolean has_ended = flw_json_get_boolean (message, "ended");

  if (runner->next == 0 && !isnan (flw_json_get_number (message, "busy_share")))
    runner->run->conditions.busy_share = flw_json_get_number (message, "busy_share");
  if (results == NULL)
    return;
  take_results (runner, results);
  runner->next += has_ended;
  save_and_report (runner);
}

static gboolean
run_child (Runner *runner, GCancellable *cancellable, GError **error)
{
  const FlwRunRequest *request = &runner->request;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *seconds = flw_format_plain (request->sustain_seconds);
  g_auto (GStrv) args = NULL;

  g_strv_builder_add_many (builder, FLW_BENCH_COMMAND,
                           flw_device_list_get_address (request->devices, request->device),
                           request->mode == FLW_RUN_CHECK ? "check" : "measure", seconds, NULL);
  for (guint i = runner->next; i < request->tests->len; i++)
    g_strv_builder_add (builder, ((const FlwTest *) request->tests->pdata[i])->id);
  args = g_strv_builder_end (builder);
  return flw_child_run ((const char *const *) args, PATIENCE, on_message, runner, cancellable, error);
}

/* What the test under way sent ahead is a whole figure and stands, except the start of a test that grows,
 * which keeps only its points. */
static FlwResult *
break_off (Runner *runner, FlwStatus status, const char *reason)
{
  const FlwTest *test = current_test (runner);
  const FlwResult *sent = flw_run_find (runner->run, test->id);
  FlwResult *result = sent != NULL ? flw_result_copy (sent) : flw_result_new (test->id, test->unit);

  if (sent == NULL || test->set == FLW_SET_EXTRA)
    flw_result_set_status (result, status, reason);
  flw_run_add_result (runner->run, result);
  return result;
}

/* Returns whether the other tests go on. After a hang they don't, since each could hang the machine anew. */
static gboolean
recover (Runner *runner, const GError *error)
{
  gboolean has_crashed = g_error_matches (error, FLW_CHILD_ERROR, FLW_CHILD_ERROR_CRASHED);

  if (error->domain == FLW_CHILD_ERROR && runner->crashed == NULL)
    runner->crashed = current_test (runner)->id;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    break_off (runner, FLW_STATUS_CANCELLED, NULL);
  else if (error->domain == FLW_CHILD_ERROR)
    break_off (runner, FLW_STATUS_FAILED,
               has_crashed ? N_ ("The driver crashed.") : N_ ("The driver stopped answering."));
  else
    break_off (runner, FLW_STATUS_FAILED, error->message);
  runner->next += has_crashed;
  return has_crashed;
}

static void
run_tests (Runner *runner, GCancellable *cancellable)
{
  gboolean goes_on = TRUE;

  while (goes_on && current_test (runner) != NULL)
    {
      g_autoptr (GError) error = NULL;
      guint first = runner->next;

      save_and_report (runner);
      if (run_child (runner, cancellable, &error))
        goes_on = runner->next > first;
      else if (current_test (runner) != NULL)
        goes_on = recover (runner, error);
    }
}

/* The sustained test comes last, so that it doesn't heat the device for the others. */
static void
add_sustain (FlwRunRequest *request)
{
  gpointer sustain = (gpointer) flw_test_for_result (FLW_ID_SUSTAIN);

  if (g_ptr_array_remove (request->tests, sustain) && !(request->sustain_seconds > 0))
    request->sustain_seconds = FLW_SUSTAIN_DEFAULT_SECONDS;
  if (request->sustain_seconds > 0)
    g_ptr_array_add (request->tests, sustain);
}

FlwRun *
flw_runner_run (const FlwRunRequest *request, GCancellable *cancellable, GError **save_error)
{
  g_autoptr (GPtrArray) tests = g_ptr_array_copy (request->tests, NULL, NULL);
  Runner runner = { *request, .started = g_get_monotonic_time () };

  runner.request.tests = tests;
  add_sustain (&runner.request);
  runner.run = flw_assess_begin_run (request->device, request->devices->devices);
  run_tests (&runner, cancellable);
  runner.run->complete = current_test (&runner) == NULL && runner.crashed == NULL;
  save (&runner, runner.crashed);
  flw_history_finish (runner.run);
  if (runner.save_error != NULL)
    g_propagate_error (save_error, runner.save_error);
  return runner.run;
}
