/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/benchmark/flw-test-chooser.h"

#include "app/state/flw-settings.h"
#include "base/flw-i18n.h"
#include "bench/flw-test-choice.h"
#include "config.h"

struct _FlwTestChooser
{
  AdwBin parent_instance;
  AdwComboRow *set_row;
  GtkWidget *chosen_row;
  GtkBox *checks;
  GtkWidget *length_row;
  GtkSpinButton *length;
};

G_DEFINE_FINAL_TYPE (FlwTestChooser, flw_test_chooser, ADW_TYPE_BIN)

static guint changed_signal;

static GPtrArray *
select_tests (FlwTestChoice choice, const char *const *skip)
{
  g_auto (GStrv) chosen = g_settings_get_strv (flw_settings (), "bench-tests");

  return flw_test_choice_select (choice, (const char *const *) chosen, skip);
}

GPtrArray *
flw_test_chooser_dup_tests (FlwTestChooser *self, const char *const *skip)
{
  return select_tests (adw_combo_row_get_selected (self->set_row), skip);
}

double
flw_test_chooser_get_sustain_seconds (FlwTestChooser *self, GPtrArray *tests)
{
  gtk_spin_button_update (self->length);
  return g_ptr_array_find (tests, flw_test_for_result (FLW_ID_SUSTAIN), NULL)
             ? gtk_spin_button_get_value (self->length)
             : 0;
}

static void
update_rows (FlwTestChooser *self)
{
  guint set = adw_combo_row_get_selected (self->set_row);
  g_autoptr (GPtrArray) chosen = select_tests (FLW_CHOICE_CHOSEN, (const char *[]){ NULL });
  g_autofree char *title = g_strdup_printf (flw_ngettext ("%u test", "%u tests", chosen->len), chosen->len);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->chosen_row), title);
  gtk_widget_set_visible (self->chosen_row, set == FLW_CHOICE_CHOSEN);
  gtk_widget_set_visible (self->length_row, set == FLW_CHOICE_SUSTAINED);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_set_selected (FlwTestChooser *self)
{
  guint set = adw_combo_row_get_selected (self->set_row);

  if (set >= FLW_N_CHOICES)
    return;
  g_settings_set_string (flw_settings (), "bench-set", flw_test_choice_to_string (set));
  update_rows (self);
}

static void
on_test_toggled (FlwTestChooser *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->checks)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_CHECK_BUTTON (child) && gtk_check_button_get_active (GTK_CHECK_BUTTON (child)))
      g_strv_builder_add (builder, gtk_widget_get_name (child));
  ids = g_strv_builder_end (builder);
  g_settings_set_strv (flw_settings (), "bench-tests", (const char *const *) ids);
  update_rows (self);
}

static void
add_family (FlwTestChooser *self, FlwFamily family, const char *const *chosen)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", flw_family_title (family), "xalign", 0.0,
                                     "margin-top", 9, "margin-bottom", 3, "margin-start", 4, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (self->checks, heading);
  for (const FlwTest *test = flw_tests; test->id != NULL; test++)
    if (test->family == family)
      {
        GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (test->title), "name", test->id,
                                         "active", g_strv_contains (chosen, test->id), NULL);

        g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_test_toggled), self);
        gtk_box_append (self->checks, check);
      }
}

static void
flw_test_chooser_class_init (FlwTestChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal =
      g_signal_new ("changed", FLW_TYPE_TEST_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/flw-test-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, FlwTestChooser, set_row);
  gtk_widget_class_bind_template_child (widget_class, FlwTestChooser, chosen_row);
  gtk_widget_class_bind_template_child (widget_class, FlwTestChooser, checks);
  gtk_widget_class_bind_template_child (widget_class, FlwTestChooser, length_row);
  gtk_widget_class_bind_template_child (widget_class, FlwTestChooser, length);
}

static void
flw_test_chooser_init (FlwTestChooser *self)
{
  g_autofree char *set = g_settings_get_string (flw_settings (), "bench-set");
  g_auto (GStrv) chosen = g_settings_get_strv (flw_settings (), "bench-tests");

  gtk_widget_init_template (GTK_WIDGET (self));
  for (FlwFamily family = 0; family < FLW_N_FAMILIES; family++)
    if (family != FLW_FAMILY_SUSTAIN)
      add_family (self, family, (const char *const *) chosen);
  adw_combo_row_set_selected (self->set_row, flw_test_choice_from_string (set));
  update_rows (self);
  g_signal_connect_swapped (self->set_row, "notify::selected", G_CALLBACK (on_set_selected), self);
}
