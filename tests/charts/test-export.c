/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "base/flw-error.h"
#include "charts/flw-bars.h"
#include "charts/flw-export.h"
#include "charts/flw-sheet.h"
#include "charts/flw-test-figure.h"
#include "flw-test.h"

static FlwFigure *
make_bars (const char *title)
{
  FlwFigure *bars = flw_bars_new (title, &(FlwAxis){ "Time", .values = FLW_VALUES_SECONDS });

  flw_bars_add (bars, &(FlwBar){ "=SUM(A1)", .value = 0.00123456789 });
  flw_bars_add (bars, &(FlwBar){ "a, \"b\" \xff", .color = 1, .value = 1234.5 });
  return bars;
}

static char *
export_text (FlwFigure *figure, FlwExportFormat format)
{
  g_autoptr (GBytes) bytes = flw_export_to_bytes (figure, format, NULL);

  return g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static void
test_svg (void)
{
  g_autoptr (FlwFigure) bars = make_bars ("<script>&\x01");
  g_autofree char *svg = export_text (bars, FLW_EXPORT_SVG);
  g_autoptr (GMarkupParseContext) parser = g_markup_parse_context_new (&(GMarkupParser){ 0 }, 0, NULL, NULL);

  g_assert_true (g_markup_parse_context_parse (parser, svg, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (parser, NULL));
  flw_assert_contains (svg, "<title>&lt;script&gt;&amp;</title>");
  flw_assert_contains (svg, "width=\"340pt\"");
  g_assert_null (strstr (svg, "<image"));
}

static void
test_png (void)
{
  g_autoptr (FlwFigure) bars = make_bars ("Bars");
  const char *path = flw_test_file ("figure.PNG", NULL);
  cairo_surface_t *image;

  g_assert_true (flw_export_to_file (bars, path, NULL));
  image = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 1417);
  g_assert_cmphex (*(guint32 *) (gpointer) cairo_image_surface_get_data (image) & 0xffffff, ==, 0xffffff);
  cairo_surface_destroy (image);
}

static void
test_csv (void)
{
  g_autoptr (FlwFigure) bars = make_bars ("Bars");
  g_autofree char *csv = export_text (bars, FLW_EXPORT_CSV);

  g_assert_cmpstr (csv, ==, "Name,Value,Unit\n'=SUM(A1),0.00123456789,s\n\"a, \"\"b\"\" �\",1234.5,s\n");
}

static void
test_refusals (void)
{
  g_autoptr (FlwFigure) bars = make_bars ("Bars");
  g_autoptr (GError) ending = NULL;
  g_autoptr (GError) folder = NULL;
  g_autofree char *under_a_file = g_build_filename (flw_test_file ("file", ""), "figure.svg", NULL);

  g_assert_false (flw_export_to_file (bars, flw_test_file ("figure.jpg", NULL), &ending));
  g_assert_error (ending, FLW_ERROR, FLW_ERROR_INPUT);
  g_assert_false (flw_export_to_file (bars, under_a_file, &folder));
  flw_assert_contains (folder->message, "figure.svg");
}

static FlwFigure *
make_document (void)
{
  FlwFigure *sheet = flw_sheet_new ("Report");
  g_autoptr (FlwTable) table = flw_table_new ();

  flw_table_add_column (table, "Row", FALSE);
  flw_table_add_column (table, "Number", TRUE);
  for (int i = 0; i < 2 * 90; i++)
    flw_table_add_take (table, g_strdup_printf ("cell %d.", i));
  for (int i = 0; i < 5; i++)
    {
      flw_sheet_add_heading (sheet, "Heading");
      flw_sheet_add_text (sheet, "One line.\nAnother line.", FLW_FONT_BODY);
      flw_sheet_take (sheet, make_bars ("Part"));
    }
  flw_sheet_add_heading (sheet, "Long table");
  flw_sheet_add_table (sheet, table);
  return sheet;
}

/* The canvas keeps the labels of the last page, and the marks of all. */
static void
test_pages (void)
{
  g_autoptr (FlwFigure) sheet = make_document ();
  FlwTheme theme = flw_theme_for_print ();
  g_autoptr (FlwCanvas) canvas = flw_canvas_new (NULL, &theme);
  g_autofree char *pdf = export_text (sheet, FLW_EXPORT_PDF);
  g_autofree char *csv = export_text (sheet, FLW_EXPORT_CSV);
  FlwRect area = { 40, 40, 500, 700 };

  canvas->measuring = FALSE;
  flw_sheet_draw_pages (sheet, canvas, area);
  g_assert_cmpuint (canvas->marks->len, ==, 5 * 2 + 90);
  for (guint i = 0; i < canvas->marks->len; i++)
    g_assert_true (
        flw_rect_contains (flw_rect_grow (area, 1), g_array_index (canvas->marks, FlwMark, i).area));
  g_assert_nonnull (flw_test_find_label (canvas, "Number"));
  g_assert_nonnull (flw_test_find_label (canvas, "cell 179."));
  g_assert_null (flw_test_find_label (canvas, "cell 1."));
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));
  flw_assert_contains (csv, "\n\nLong table\nRow,Number\ncell 0.,cell 1.\n");
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/export/svg", test_svg);
  g_test_add_func ("/export/png", test_png);
  g_test_add_func ("/export/csv", test_csv);
  g_test_add_func ("/export/refusals", test_refusals);
  g_test_add_func ("/sheet/pages", test_pages);
  return g_test_run ();
}
