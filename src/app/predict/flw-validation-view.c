/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/predict/flw-validation-view.h"

#include "app/chart/flw-figure-grid.h"
#include "app/flw-compat.h"
#include "app/widgets/flw-device-chooser.h"
#include "base/flw-i18n.h"
#include "base/flw-text.h"
#include "config.h"
#include "report/predict/flw-prediction-text.h"
#include "report/predict/flw-validation-report.h"

struct _FlwValidationView
{
  FlwView parent_instance;
  GtkWidget *open, *results;
  GtkLabel *file_note, *title, *summary, *problems;
  FlwFigureGrid *figures;

  FlwMachine machine;
  FlwWorkload *workload;
  gboolean warm;
};

G_DEFINE_FINAL_TYPE (FlwValidationView, flw_validation_view, FLW_TYPE_VIEW)

static void
show_problems (FlwValidationView *self, const FlwSurvey *survey, const GError *error)
{
  const FlwMachine *machine = &survey->machine;
  g_autofree char *problems = flw_join_array ("\n", survey->problems);
  g_autofree char *text = FLW_JOIN (
      "\n", error != NULL ? error->message : NULL,
      machine->spec.layout == FLW_LAYOUT_CPU ? _ (
          "The model is made for GPUs. On a processor it is not validated, and can be wrong by several times.")
                                             : NULL,
      survey->is_of_device && !machine->is_calibrated && survey->checks->len > 0
          ? _ ("A full benchmark run of this device would calibrate the model.")
          : NULL,
      problems);

  gtk_widget_set_visible (GTK_WIDGET (self->problems), *text != '\0');
  gtk_label_set_text (self->problems, text);
}

/* What was shown stays if there is nothing new. */
static void
on_validated (FlwValidationView *self, const FlwSurvey *survey, const GError *error)
{
  g_autofree char *title = NULL, *summary = NULL;
  g_autoptr (GPtrArray) figures = NULL;

  show_problems (self, survey, error);
  if (survey->checks->len == 0)
    return;
  gtk_label_set_text (self->title, title = flw_machine_title (&survey->machine));
  gtk_label_set_text (self->summary, summary = flw_validation_describe (survey->checks));
  flw_figure_grid_set_figures (self->figures, figures = flw_validation_figures (survey->checks));
  gtk_widget_set_visible (self->results, TRUE);
}

static void
on_run (FlwValidationView *self)
{
  FlwSession *session = flw_view_get_session (self);

  flw_job_validate_device (session->job, flw_device_store_get_list (session->devices),
                           flw_device_store_get_device (session->devices));
}

void
flw_validation_view_open (GtkWidget *widget, const char *path)
{
  FlwValidationView *self = FLW_VALIDATION_VIEW (widget);

  if (gtk_widget_get_sensitive (self->open))
    flw_job_validate_file (flw_view_get_session (self)->job, path, &self->machine, self->workload,
                           self->warm);
}

static void
on_open (GtkWidget *self)
{
  flw_compat_open_file (self, _ ("Open Measurements"), "csv tsv txt", flw_validation_view_open);
}

static void
on_cancel (FlwValidationView *self)
{
  flw_job_cancel (flw_view_get_session (self)->job);
}

void
flw_validation_view_set_subject (FlwValidationView *self, const FlwOutlook *job, const FlwMachine *machine)
{
  g_autofree char *title = machine != NULL ? flw_machine_title (machine) : NULL;
  g_autofree char *note = title != NULL ? g_strdup_printf (_ ("They are compared with %s."), title) : NULL;

  g_clear_pointer (&self->workload, flw_workload_unref);
  self->workload = flw_workload_ref (job->workload);
  self->warm = job->warm;
  if (machine != NULL)
    self->machine = *machine;
  gtk_widget_set_sensitive (self->open, machine != NULL);
  gtk_label_set_text (self->file_note, note != NULL ? note : _ ("Add a card first."));
}

static void
flw_validation_view_attach (FlwView *view, FlwSession *session)
{
  flw_view_follow (view, session->job, "validated", on_validated);
}

static void
flw_validation_view_finalize (GObject *object)
{
  g_clear_pointer (&FLW_VALIDATION_VIEW (object)->workload, flw_workload_unref);
  G_OBJECT_CLASS (flw_validation_view_parent_class)->finalize (object);
}

static void
flw_validation_view_class_init (FlwValidationViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = flw_validation_view_finalize;
  FLW_VIEW_CLASS (klass)->attach = flw_validation_view_attach;
  g_type_ensure (FLW_TYPE_DEVICE_CHOOSER);
  g_type_ensure (FLW_TYPE_FIGURE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/flw-validation-view.ui");
  gtk_widget_class_bind_template_child (widget_class, FlwValidationView, open);
  gtk_widget_class_bind_template_child (widget_class, FlwValidationView, results);
  gtk_widget_class_bind_template_child (widget_class, FlwValidationView, file_note);
  gtk_widget_class_bind_template_child (widget_class, FlwValidationView, title);
  gtk_widget_class_bind_template_child (widget_class, FlwValidationView, summary);
  gtk_widget_class_bind_template_child (widget_class, FlwValidationView, problems);
  gtk_widget_class_bind_template_child (widget_class, FlwValidationView, figures);
  gtk_widget_class_bind_template_callback (widget_class, on_run);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
flw_validation_view_init (FlwValidationView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
