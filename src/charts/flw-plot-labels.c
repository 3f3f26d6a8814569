/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/flw-plot-labels.h"

#include "base/flw-i18n.h"

#define FEW 30 /* Zoomed in to so few, they are all named. */

static FlwTextStyle
label_style (const FlwStage *stage, FlwFont font, const FlwColor *color)
{
  return (FlwTextStyle){ font, color, .max_width = fmax (stage->area.width * 0.4, stage->canvas->em * 8) };
}

/* Writes TEXT over the plot, centred on MIDDLE, if it is no wider than ROOM and nothing is there yet. */
static gboolean
label_header (const FlwStage *stage, const char *text, FlwTextStyle style, double middle, double room)
{
  FlwRect box = flw_canvas_measure (stage->canvas, text, &style);
  double pad = stage->canvas->em * 0.3;

  box.x = fmax (fmin (middle - box.width / 2, stage->area.x + stage->area.width - box.width), stage->area.x);
  box.y = stage->area.y - (stage->header + box.height) / 2;
  if (box.width > fmin (room, stage->area.width) || box.height > stage->header
      || !flw_canvas_is_free (stage->canvas,
                              (FlwRect){ box.x - pad, box.y, box.width + 2 * pad, box.height }))
    return FALSE;
  flw_canvas_text (stage->canvas, text, box.x, box.y, &style);
  return TRUE;
}

static void
label_band (const FlwStage *stage, const FlwLayer *layer)
{
  FlwRect band = flw_stage_band_area (stage, layer);
  FlwTextStyle style = { FLW_FONT_SMALL_BOLD, &stage->canvas->theme->dim };
  double em = stage->canvas->em, pad = em * 0.3, middle = band.x + band.width / 2;
  const FlwSpot spots[] = { { middle, band.y + pad, 0.5, 0 },
                            { middle, band.y + band.height - pad, 0.5, 1 } };

  if (!(band.width > 0 && band.height > 0)
      || (layer->direction == FLW_X && label_header (stage, layer->label, style, middle, band.width + em)))
    return;
  style.max_width = fmax (band.width + pad * 2, em * 4.5);
  flw_placer_place (stage->placer, layer->label, style, spots, G_N_ELEMENTS (spots));
}

static void
label_rule (const FlwStage *stage, const FlwLayer *layer)
{
  double em = stage->canvas->em, pad = em * 0.3;
  g_autoptr (GString) text = g_string_new (layer->label);
  FlwSpot spots[16];
  FlwXy ends[2];

  if (!flw_stage_rule_ends (stage, layer, ends))
    return;

  /* Either side of the line, stepping in from each of its ends in turn. */
  for (int i = 0; i < (int) G_N_ELEMENTS (spots); i++)
    {
      int side = i % 2, end = i / 2 % 2, step = i / 4;
      double along = (end == 0 ? 1 : -1) * (pad + step * em * (layer->direction == FLW_X ? 1.4 : 5));

      if (layer->direction == FLW_X)
        spots[i] = (FlwSpot){ ends[0].x + (side == 0 ? pad : -pad), ends[end].y + along, side, end };
      else
        spots[i] =
            (FlwSpot){ ends[1 - end].x - along, ends[0].y + (side == 0 ? -pad : pad), 1 - end, 1 - side };
    }
  if (layer->direction == FLW_Y || stage->has_bands
      || !label_header (stage, layer->label, (FlwTextStyle){ FLW_FONT_SMALL }, ends[0].x, INFINITY))
    flw_placer_place (stage->placer, layer->label, label_style (stage, FLW_FONT_SMALL, NULL), spots,
                      G_N_ELEMENTS (spots));

  flw_axis_append_reading (&stage->plot->axes[layer->direction], text, layer->a);
  flw_canvas_add_mark (
      stage->canvas,
      flw_rect_grow ((FlwRect){ ends[0].x, ends[0].y, ends[1].x - ends[0].x, ends[1].y - ends[0].y }, pad),
      text->str, layer->tag);
}

static void
mark_ridge (const FlwStage *stage, const FlwLayer *layer)
{
  FlwXy ridge = flw_stage_place (stage, layer->a / layer->b, layer->a);
  g_autoptr (GString) text = g_string_new (layer->label);

  if (!flw_stage_shows (stage, ridge))
    return;
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", _ ("Ridge"));
  flw_axis_append_reading (&stage->plot->axes[FLW_Y], text, layer->a);
  flw_axis_append_reading (&stage->plot->axes[FLW_X], text, layer->a / layer->b);
  flw_canvas_add_mark (stage->canvas, (FlwRect){ ridge.x, ridge.y }, text->str, layer->tag);
}

static void
label_layer (const FlwStage *stage, const FlwLayer *layer)
{
  if (layer->kind == FLW_LAYER_BAND)
    label_band (stage, layer);
  else if (layer->kind == FLW_LAYER_RULE)
    label_rule (stage, layer);
  else if (layer->kind == FLW_LAYER_ROOF)
    mark_ridge (stage, layer);
}

/* In a crowd, a ring shows which point a label names. */
static void
ring_point (const FlwStage *stage, const FlwSeries *series, const FlwPlotPoint *point, FlwXy at)
{
  FlwCanvas *canvas = stage->canvas;
  FlwRect ring = flw_rect_grow ((FlwRect){ at.x, at.y }, canvas->em * 0.48);

  flw_canvas_fill (canvas, ring, ring.width, canvas->theme->ground);
  flw_canvas_outline (canvas, ring, ring.width, canvas->theme->text);
  flw_pen_stamp (canvas, &at, 1, canvas->em * 0.25, series->color, 1);
  flw_placer_protect (stage->placer, flw_rect_grow (ring, -canvas->em * 0.2));
}

static void
label_point (const FlwStage *stage, const FlwSeries *series, const FlwPlotPoint *point, FlwXy at)
{
  flw_placer_place_around (
      stage->placer, point->label,
      label_style (stage, stage->crowded || stage->plot->zoomable ? FLW_FONT_SMALL_BOLD : FLW_FONT_SMALL,
                   NULL),
      at);
}

static void
name_point (const FlwStage *stage, const FlwSeries *series, const FlwPlotPoint *point, FlwXy at)
{
  if (point->name != NULL)
    flw_placer_place_around (stage->placer, point->name,
                             label_style (stage, FLW_FONT_SMALL, &stage->canvas->theme->dim), at);
}

/* Visits the points in sight that have a label, or those that have none. */
static void
for_each_point (const FlwStage *stage, gboolean labelled,
                void (*visit) (const FlwStage *, const FlwSeries *, const FlwPlotPoint *, FlwXy))
{
  for (guint s = 0; s < stage->plot->series->len; s++)
    {
      const FlwSeries *series = &g_array_index (stage->plot->series, FlwSeries, s);

      for (guint i = 0; i < series->points->len; i++)
        {
          const FlwPlotPoint *point = &g_array_index (series->points, FlwKeptPoint, i).point;

          if ((point->label != NULL) == labelled
              && flw_stage_shows (stage, flw_stage_place_point (stage, point)))
            visit (stage, series, point, flw_stage_place_point (stage, point));
        }
    }
}

void
flw_stage_draw_labels (const FlwStage *stage, guint points)
{
  if (stage->crowded || stage->plot->zoomable)
    for_each_point (stage, TRUE, ring_point);
  for (guint i = 0; i < stage->plot->layers->len; i++)
    label_layer (stage, &g_array_index (stage->plot->layers, FlwLayer, i));
  for_each_point (stage, TRUE, label_point);
  if (stage->plot->zoomable && points <= FEW)
    for_each_point (stage, FALSE, name_point);
}
