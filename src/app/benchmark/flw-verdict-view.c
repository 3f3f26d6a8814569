/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/benchmark/flw-verdict-view.h"

#include "app/widgets/flw-note-row.h"
#include "base/flw-i18n.h"
#include "config.h"

struct _FlwVerdictView
{
  AdwBin parent_instance;
  GtkListBox *list;
  GtkImage *icon;
  GtkLabel *sentence;
};

G_DEFINE_FINAL_TYPE (FlwVerdictView, flw_verdict_view, ADW_TYPE_BIN)

static void
add_note (FlwVerdictView *self, FlwNoteKind kind, const char *title, const char *body)
{
  gtk_list_box_append (self->list, GTK_WIDGET (flw_note_row_new (kind, title, body)));
}

static void
fill_evidence (AdwExpanderRow *expander, GParamSpec *pspec, const FlwVerdict *verdict)
{
  for (guint i = 0; i < verdict->evidence->len; i++)
    {
      const FlwEvidence *evidence = verdict->evidence->pdata[i];
      FlwNoteKind kind = flw_note_kind_for_verdict (evidence->status);

      adw_expander_row_add_row (expander,
                                GTK_WIDGET (flw_note_row_new (kind, evidence->text, evidence->origin)));
    }
  g_signal_handlers_disconnect_by_data (expander, (gpointer) verdict);
}

static void
free_verdict (gpointer verdict, GClosure *closure)
{
  flw_verdict_free (verdict);
}

/* Its rows take long to lay out, so they are made when it is first opened. */
static void
add_evidence (FlwVerdictView *self, const FlwVerdict *verdict)
{
  GtkWidget *expander = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("Evidence"), NULL);

  g_signal_connect_data (expander, "notify::expanded", G_CALLBACK (fill_evidence), flw_verdict_copy (verdict),
                         free_verdict, 0);
  gtk_list_box_append (self->list, expander);
}

static void
add_details (FlwVerdictView *self, const FlwVerdict *verdict)
{
  for (guint i = 0; i < verdict->causes->len; i++)
    {
      const FlwCause *cause = verdict->causes->pdata[i];

      add_note (self, FLW_NOTE_WARNING, cause->text, cause->advice);
    }
  for (guint i = 0; i < verdict->notes->len; i++)
    add_note (self, FLW_NOTE_PLAIN, NULL, verdict->notes->pdata[i]);
  if (verdict->evidence->len > 0)
    add_evidence (self, verdict);
}

void
flw_verdict_view_set_verdict (FlwVerdictView *self, const FlwVerdict *verdict)
{
  FlwVerdictStatus status = verdict != NULL ? verdict->status : FLW_VERDICT_UNKNOWN;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 1)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  flw_note_set_icon (self->icon, flw_note_kind_for_verdict (status));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  flw_verdict_status_label (status), -1);
  gtk_label_set_text (self->sentence, verdict != NULL ? verdict->text : _ ("Measuring…"));
  if (verdict != NULL)
    add_details (self, verdict);
  else
    gtk_image_set_from_icon_name (self->icon, "flw-benchmark-symbolic");
}

static void
flw_verdict_view_class_init (FlwVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/flw-verdict-view.ui");
  gtk_widget_class_bind_template_child (widget_class, FlwVerdictView, list);
  gtk_widget_class_bind_template_child (widget_class, FlwVerdictView, icon);
  gtk_widget_class_bind_template_child (widget_class, FlwVerdictView, sentence);
}

static void
flw_verdict_view_init (FlwVerdictView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
