/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/catalogue/flw-catalogue.h"
#include "charts/flw-test-figure.h"
#include "flw-test.h"
#include "formula/flw-derive.h"
#include "report/cards/flw-equation.h"
#include "report/cards/flw-primers.h"
#include "report/cards/flw-unit-diagram.h"

/* One card of each layout, and those with the widest units. */
static const char *const ids[] = {
  "geforce-9600-gt",
  "geforce-gtx-680",
  "h100",
  "radeon-hd-5970",
  "radeon-hd-6970",
  "radeon-rx-7900-xtx",
  "instinct-mi300x",
  "uhd-graphics-620",
  "arc-a770",
  "m1",
};

static void
test_figures_fit (void)
{
  const FlwSpec *specs[G_N_ELEMENTS (ids)];
  g_autoptr (FlwFigure) units = NULL;
  g_autoptr (FlwFigure) chips = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (FlwDerivation) derivation =
          flw_derivation_new (specs[i] = flw_catalogue_lookup_card (ids[i]), i % FLW_N_TOPICS);
      g_autoptr (FlwFigure) equation = flw_equation_new (derivation);
      g_autoptr (FlwFigure) unit = flw_unit_diagram_new (&specs[i], 1);

      flw_assert_figure_always_fits (equation);
      flw_assert_figure_always_fits (unit);
    }
  units = flw_unit_diagram_new (specs, 6);
  chips = flw_chip_diagram_new (specs, 6);
  flw_assert_figure_always_fits (units);
  flw_assert_figure_always_fits (chips);
}

static GBytes *
paint (FlwFigure *diagram, FlwPart lit)
{
  FlwTheme theme = flw_theme_make (FLW_THEME_LIGHT, NULL, 14);
  g_autoptr (FlwCanvas) canvas = NULL;
  cairo_surface_t *image;

  flw_unit_diagram_light (diagram, lit);
  canvas = flw_test_draw (diagram, &theme, 600, 1);
  image = cairo_get_target (canvas->cr);
  cairo_surface_flush (image);
  return g_bytes_new (cairo_image_surface_get_data (image), (gsize) cairo_image_surface_get_stride (image)
                                                                * cairo_image_surface_get_height (image));
}

/* The third operation of a GT200 is the special function units', so its tile lights them too. */
static void
test_tiles_light_parts (void)
{
  const FlwSpec *card = flw_catalogue_lookup_card ("geforce-gtx-280");
  g_autoptr (FlwDerivation) derivation = flw_derivation_new (card, FLW_PRECISION_FP32);
  g_autoptr (FlwFigure) diagram = flw_unit_diagram_new (&card, 1);
  g_autoptr (GBytes) plain = paint (diagram, 0);
  g_autoptr (GBytes) lanes = paint (diagram, flw_derivation_step (derivation, 1)->parts);
  g_autoptr (GBytes) flop = paint (diagram, flw_derivation_step (derivation, 2)->parts);

  g_assert_cmpint (flw_derivation_step (derivation, 2)->parts, ==, FLW_PART_FP32 | FLW_PART_SFU);
  g_assert_false (g_bytes_equal (plain, lanes));
  g_assert_false (g_bytes_equal (lanes, flop));
}

static void
test_primers (void)
{
  const FlwSpec *card = flw_catalogue_lookup_card ("geforce-9600-gt");

  for (const FlwPrimer *primer = flw_primers; primer->id != NULL; primer++)
    {
      const char *initial[] = { primer->inputs[0].initial, primer->inputs[1].initial,
                                primer->inputs[2].initial };
      g_autoptr (FlwFigure) figure = flw_primer_illustrate (primer, card, initial, NULL);
      g_autoptr (GError) error = NULL;

      flw_assert_figure_always_fits (figure);
      if (primer->inputs[0].label == NULL)
        continue;
      g_assert_null (flw_primer_illustrate (primer, card, (const char *[]){ "ten", "1", "1" }, &error));
      flw_assert_contains (error->message, "“ten” is not a number");
    }
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/figures/fit", test_figures_fit);
  g_test_add_func ("/figures/tiles-light-parts", test_tiles_light_parts);
  g_test_add_func ("/figures/primers", test_primers);
  return g_test_run ();
}
