/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/benchmark/flw-benchmark-page.h"

#include "app/benchmark/flw-notices.h"
#include "app/benchmark/flw-run-view.h"
#include "app/benchmark/flw-test-chooser.h"
#include "app/flw-actions.h"
#include "app/flw-compat.h"
#include "app/widgets/flw-device-chooser.h"
#include "app/widgets/flw-history-view.h"
#include "base/flw-i18n.h"
#include "config.h"

struct _FlwBenchmarkPage
{
  FlwView parent_instance;
  FlwTestChooser *tests;
  GtkStack *controls;
  GtkWidget *run_button;
  GtkWidget *progress_box;
  GtkWidget *cancel_button;
  GtkScrolledWindow *scroller;
  FlwNotices *notices;
};

G_DEFINE_FINAL_TYPE (FlwBenchmarkPage, flw_benchmark_page, FLW_TYPE_VIEW)

static char *
status_title (FlwBenchmarkPage *self, gboolean is_listing, gpointer device)
{
  if (device != NULL)
    return g_strdup (flw_device_store_get_identity (flw_view_get_session (self)->devices)->title);
  return g_strdup (is_listing ? _ ("Looking for devices…") : _ ("Nothing to Test"));
}

static char *
status_description (FlwBenchmarkPage *self, gboolean is_listing, gboolean has_device)
{
  if (has_device)
    return g_strdup (
        _ ("Run the tests to see how fast it really is. Close games and other heavy programs first."));
  return g_strdup (is_listing
                       ? NULL
                       : _ ("Tests need an OpenCL driver. Saved runs and the other pages work without one."));
}

static GtkAlign
content_alignment (FlwBenchmarkPage *self, gboolean has_run)
{
  return has_run ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER;
}

static gboolean
both (FlwBenchmarkPage *self, gboolean first, gboolean second)
{
  return first && second;
}

static GPtrArray *
dup_tests (FlwBenchmarkPage *self)
{
  g_auto (GStrv) skipped = flw_notices_dup_skipped (self->notices);

  return flw_test_chooser_dup_tests (self->tests, (const char *const *) skipped);
}

static void
update_actions (FlwBenchmarkPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  FlwSession *session = flw_view_get_session (self);
  g_autoptr (GPtrArray) tests = NULL;
  gboolean is_idle, had_focus;

  if (session == NULL)
    return;
  tests = dup_tests (self);
  is_idle = flw_job_is_idle (session->job);
  had_focus = gtk_widget_is_focus (self->cancel_button);
  gtk_widget_action_set_enabled (widget, "benchmark.run",
                                 is_idle && flw_device_store_get_device (session->devices) != NULL
                                     && tests->len > 0);
  gtk_widget_action_set_enabled (widget, "benchmark.cancel", !is_idle);
  gtk_widget_action_set_enabled (widget, "benchmark.delete", flw_history_store_is_saved (session->history));
  gtk_stack_set_visible_child (self->controls, is_idle ? self->run_button : self->progress_box);
  if (had_focus && is_idle)
    gtk_widget_grab_focus (self->run_button);
}

static void
run_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlwBenchmarkPage *self = FLW_BENCHMARK_PAGE (widget);
  FlwSession *session = flw_view_get_session (self);
  g_autoptr (GPtrArray) tests = dup_tests (self);

  flw_job_benchmark (session->job,
                     &(FlwRunRequest){ flw_device_store_get_list (session->devices),
                                       flw_device_store_get_device (session->devices), tests,
                                       flw_test_chooser_get_sustain_seconds (self->tests, tests) });
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_grab_focus (self->cancel_button);
}

static void
cancel_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  flw_job_cancel (flw_view_get_session (widget)->job);
}

static void
delete_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  flw_history_store_delete (flw_view_get_session (widget)->history);
}

static void
undo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  flw_history_store_undo (flw_view_get_session (widget)->history);
}

static void
open_file_action (GtkWidget *widget, const char *action, GVariant *path)
{
  FlwSession *session = flw_view_get_session (widget);

  if (flw_job_is_idle (session->job))
    flw_history_store_open (session->history, g_variant_get_bytestring (path));
  else
    flw_toast (widget, _ ("Wait for the tests to finish, or cancel them"));
}

static void
on_deleted (FlwBenchmarkPage *self)
{
  flw_offer_undo (self, _ ("Run deleted"), "benchmark");
}

static void
on_unsaved (GtkWidget *self, const char *message)
{
  flw_compat_alert (self, _ ("Cannot Save"), message);
}

static void
flw_benchmark_page_attach (FlwView *self, FlwSession *session)
{
  flw_view_follow (self, session->devices, "notify::device", update_actions);
  flw_view_follow (self, session->history, "notify::is-saved", update_actions);
  flw_view_follow (self, session->history, "deleted", on_deleted);
  flw_view_follow (self, session->history, "failed", flw_compat_alert);
  flw_view_follow (self, session->job, "notify::is-idle", update_actions);
  flw_view_follow (self, session->job, "unsaved", on_unsaved);
  update_actions (FLW_BENCHMARK_PAGE (self));
}

static void
flw_benchmark_page_class_init (FlwBenchmarkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FLW_VIEW_CLASS (klass)->attach = flw_benchmark_page_attach;
  g_type_ensure (FLW_TYPE_DEVICE_CHOOSER);
  g_type_ensure (FLW_TYPE_HISTORY_VIEW);
  g_type_ensure (FLW_TYPE_NOTICES);
  g_type_ensure (FLW_TYPE_RUN_VIEW);
  g_type_ensure (FLW_TYPE_TEST_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/flw-benchmark-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlwBenchmarkPage, tests);
  gtk_widget_class_bind_template_child (widget_class, FlwBenchmarkPage, controls);
  gtk_widget_class_bind_template_child (widget_class, FlwBenchmarkPage, run_button);
  gtk_widget_class_bind_template_child (widget_class, FlwBenchmarkPage, progress_box);
  gtk_widget_class_bind_template_child (widget_class, FlwBenchmarkPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, FlwBenchmarkPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, FlwBenchmarkPage, notices);
  gtk_widget_class_bind_template_callback (widget_class, both);
  gtk_widget_class_bind_template_callback (widget_class, content_alignment);
  gtk_widget_class_bind_template_callback (widget_class, status_description);
  gtk_widget_class_bind_template_callback (widget_class, status_title);
  gtk_widget_class_bind_template_callback (widget_class, update_actions);

  gtk_widget_class_install_action (widget_class, "benchmark.run", NULL, run_action);
  gtk_widget_class_install_action (widget_class, "benchmark.cancel", NULL, cancel_action);
  gtk_widget_class_install_action (widget_class, "benchmark.delete", NULL, delete_action);
  gtk_widget_class_install_action (widget_class, "page.open-file", "ay", open_file_action);
  gtk_widget_class_install_action (widget_class, "page.undo", NULL, undo_action);
}

static void
flw_benchmark_page_init (FlwBenchmarkPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
