/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/chart/flw-widget-theme.h"

#include <math.h>

static gboolean
is_on_card (GtkWidget *widget)
{
  while (widget != NULL && !gtk_widget_has_css_class (widget, "card")
         && !gtk_widget_has_css_class (widget, "boxed-list"))
    widget = gtk_widget_get_parent (widget);
  return widget != NULL;
}

FlwTheme
flw_widget_theme (GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double dpi =
      pango_cairo_context_get_resolution (context) > 0 ? pango_cairo_context_get_resolution (context) : 96;
  double size = pango_units_to_double (pango_font_description_get_size (font));
  gboolean dark = adw_style_manager_get_dark (manager);
  FlwTheme theme = flw_theme_make (
      (dark ? FLW_THEME_DARK : 0) | (adw_style_manager_get_high_contrast (manager) ? FLW_THEME_CONTRAST : 0),
      pango_font_description_get_family (font),
      fmax (pango_font_description_get_size_is_absolute (font) ? size : size * dpi / 72, 6));
  double grey = dark ? 0x24 / 255.0 : 0xfa / 255.0;

  if (!is_on_card (widget))
    theme.ground = (FlwColor){ grey, grey, grey, 1 };
  return theme;
}
