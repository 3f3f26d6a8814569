/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/flw-heat-map.h"

#include "charts/flw-scale.h"

#define RAMP_STEPS 64
#define MAX_LEVEL 1e18 /* The label of a greater x or y would fill the figure. */

enum
{
  X,
  Y,
  VALUE,
};

typedef struct
{
  double values[3];
} Cell;

typedef struct
{
  FlwFigure figure;
  FlwAxis axes[3];
  GArray *cells;
  GArray *levels[2]; /* The distinct values of x and of y, rising. */
} HeatMap;

static double
level_at (const HeatMap *map, int axis, guint index)
{
  return g_array_index (map->levels[axis], double, index);
}

/* The index of the first level that is not below VALUE. */
static guint
find_level (const HeatMap *map, int axis, double value)
{
  guint index = 0;

  while (index < map->levels[axis]->len && level_at (map, axis, index) < value)
    index++;
  return index;
}

/* A value without the unit that the axis's title gives. */
static char *
format_bare (const HeatMap *map, int axis, double value)
{
  FlwAxis bare = map->axes[axis];

  bare.unit = NULL;
  return flw_axis_format (&bare, value);
}

static FlwRect
measure_bare (const HeatMap *map, FlwCanvas *canvas, int axis, double value)
{
  g_autofree char *text = format_bare (map, axis, value);

  return flw_canvas_measure (canvas, text, &(FlwTextStyle){ FLW_FONT_SMALL });
}

static double
widest_level (const HeatMap *map, FlwCanvas *canvas, int axis)
{
  double widest = 0;

  for (guint i = 0; i < map->levels[axis]->len; i++)
    widest = fmax (widest, measure_bare (map, canvas, axis, level_at (map, axis, i)).width);
  return widest;
}

/* Cells show their values only if all of them can. */
static gboolean
values_fit (const HeatMap *map, FlwCanvas *canvas, FlwRect cell)
{
  for (guint i = 0; i < map->cells->len; i++)
    {
      double value = g_array_index (map->cells, Cell, i).values[VALUE];
      FlwRect size = isfinite (value) ? measure_bare (map, canvas, VALUE, value) : (FlwRect){ 0 };

      if (size.width > cell.width - canvas->em * 0.35 || size.height > cell.height)
        return FALSE;
    }
  return TRUE;
}

static FlwScale
fit_colors (const HeatMap *map)
{
  FlwRange range = FLW_RANGE_EMPTY;
  FlwScale scale;

  for (guint i = 0; i < map->cells->len; i++)
    flw_axis_include (&map->axes[VALUE], &range, g_array_index (map->cells, Cell, i).values[VALUE]);
  scale = flw_scale_fit (&map->axes[VALUE], range, TRUE, 0);
  scale.end = 1;
  return scale;
}

static void
draw_cell (const HeatMap *map, FlwCanvas *canvas, const Cell *cell, FlwRect box, double share,
           gboolean with_value)
{
  FlwColor fill = isfinite (share) ? flw_color_ramp (share) : canvas->theme->panel,
           ink = flw_color_ink_on (fill);
  g_autofree char *value = format_bare (map, VALUE, cell->values[VALUE]);
  g_autoptr (GString) text = g_string_new (NULL);

  flw_canvas_fill (canvas, flw_rect_grow (box, -fmin (canvas->em * 0.05, box.width / 8)), canvas->em * 0.15,
                   fill);
  if (with_value && isfinite (share))
    flw_canvas_text (canvas, value, box.x + box.width / 2, box.y + box.height / 2,
                     &(FlwTextStyle){ FLW_FONT_SMALL, &ink, 0.5, 0.5 });
  flw_axis_append_reading (&map->axes[VALUE], text, cell->values[VALUE]);
  flw_axis_append_reading (&map->axes[X], text, cell->values[X]);
  flw_axis_append_reading (&map->axes[Y], text, cell->values[Y]);
  flw_canvas_add_mark (canvas, box, text->str, NULL);
}

/* The box of a cell, where FIRST is that of the lowest x and y. */
static FlwRect
cell_box (FlwRect first, guint column, guint row)
{
  return (FlwRect){ first.x + column * first.width, first.y - row * first.height, first.width, first.height };
}

static void
draw_cells (const HeatMap *map, FlwCanvas *canvas, FlwRect first)
{
  FlwScale colors = fit_colors (map);
  gboolean with_values = values_fit (map, canvas, first);

  for (guint i = 0; i < map->cells->len; i++)
    {
      const Cell *cell = &g_array_index (map->cells, Cell, i);
      FlwRect box =
          cell_box (first, find_level (map, X, cell->values[X]), find_level (map, Y, cell->values[Y]));

      draw_cell (map, canvas, cell, box, flw_scale_place (&colors, cell->values[VALUE]), with_values);
    }
}

static void
label_rows (const HeatMap *map, FlwCanvas *canvas, FlwRect first)
{
  FlwTextStyle style = { FLW_FONT_SMALL, &canvas->theme->dim, 1, 0.5 };
  guint stride = (guint) ceil (flw_canvas_measure (canvas, "0", &style).height * 1.1 / first.height);

  for (guint row = 0; row < map->levels[Y]->len; row += stride)
    {
      g_autofree char *text = format_bare (map, Y, level_at (map, Y, row));

      flw_canvas_text (canvas, text, first.x - canvas->em * 0.45,
                       cell_box (first, 0, row).y + first.height / 2, &style);
    }
}

static double
label_columns (const HeatMap *map, FlwCanvas *canvas, FlwRect first, FlwRect bounds)
{
  FlwScale scale = { &map->axes[X], 0, 1, first.x, first.x + first.width * map->levels[X]->len };
  guint stride = (guint) ceil ((widest_level (map, canvas, X) + canvas->em * 0.5) / first.width);
  g_autoptr (GArray) ticks = g_array_new (FALSE, FALSE, sizeof (FlwTick));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (guint column = 0; column < map->levels[X]->len; column += stride)
    {
      double level = level_at (map, X, column);
      FlwTick tick = { first.x + (column + 0.5) * first.width, format_bare (map, X, level),
                       measure_bare (map, canvas, X, level) };

      g_ptr_array_add (texts, tick.text);
      g_array_append_val (ticks, tick);
    }
  return flw_scale_draw_footer (&scale, ticks, canvas, bounds, first.y + first.height);
}

static double
draw_color_bar (const HeatMap *map, FlwCanvas *canvas, FlwRect bar, FlwRect bounds)
{
  FlwScale scale = fit_colors (map);
  g_autoptr (GArray) ticks = NULL;

  scale.start = bar.x;
  scale.end = bar.x + bar.width;
  ticks = flw_scale_make_ticks (&scale, canvas, FALSE);

  /* Each step runs on under the next, so that no seam shows between them. */
  for (int i = 0; i < RAMP_STEPS; i++)
    flw_canvas_fill (canvas,
                     (FlwRect){ bar.x + bar.width * i / RAMP_STEPS, bar.y,
                                bar.width * MIN (2, RAMP_STEPS - i) / RAMP_STEPS, bar.height },
                     0, flw_color_ramp ((i + 0.5) / RAMP_STEPS));
  for (guint i = 0; i < ticks->len; i++)
    {
      double x = g_array_index (ticks, FlwTick, i).position;

      flw_canvas_line (canvas, x, bar.y + bar.height, x, bar.y + bar.height + canvas->em * 0.28,
                       canvas->theme->rule);
    }
  return bar.height + flw_scale_draw_footer (&scale, ticks, canvas, bounds, bar.y + bar.height);
}

static double
draw (FlwFigure *figure, FlwCanvas *canvas, double x, double y, double width)
{
  const HeatMap *map = (const HeatMap *) figure;
  g_autofree char *title = flw_axis_describe (&map->axes[Y]);
  FlwRect bounds = { x, y, width }, first;
  double em = canvas->em, rows = map->levels[Y]->len, bottom = y, room, bar;

  if (map->cells->len == 0)
    return 0;

  bottom += flw_canvas_text (canvas, title, x, y,
                             &(FlwTextStyle){ FLW_FONT_SMALL, &canvas->theme->dim, .max_width = width })
                .height
            + em * 0.5;
  first.x = ceil (x + widest_level (map, canvas, Y) + em * 0.45);
  room = fmax (x + width - first.x, 1);
  first.width = room / map->levels[X]->len;
  first.height = fmin (round (em * 2), em * 26 / rows);
  first.y = round (bottom) + (rows - 1) * first.height;
  if (!canvas->measuring)
    draw_cells (map, canvas, first);
  label_rows (map, canvas, first);

  bottom = round (first.y + first.height + label_columns (map, canvas, first, bounds) + em * 0.9);
  bar = fmin (room, em * 22);
  return bottom - y
         + draw_color_bar (map, canvas,
                           (FlwRect){ first.x + (room - bar) / 2, bottom, bar, round (em * 0.6) }, bounds);
}

static FlwTable *
to_table (FlwFigure *figure)
{
  const HeatMap *map = (const HeatMap *) figure;
  FlwTable *table = flw_table_new ();

  for (int axis = X; axis <= VALUE; axis++)
    flw_axis_add_column (&map->axes[axis], table);
  for (guint i = 0; i < map->cells->len; i++)
    for (int axis = X; axis <= VALUE; axis++)
      flw_axis_add_cell (&map->axes[axis], table, g_array_index (map->cells, Cell, i).values[axis]);
  return table;
}

static void
clear (FlwFigure *figure)
{
  HeatMap *map = (HeatMap *) figure;

  g_array_unref (map->cells);
  g_array_unref (map->levels[X]);
  g_array_unref (map->levels[Y]);
}

static const FlwFigureClass heat_map_class = { draw, to_table, clear };

FlwFigure *
flw_heat_map_new (const char *title, const FlwAxis *x, const FlwAxis *y, const FlwAxis *value)
{
  HeatMap *map = flw_figure_new (&heat_map_class, sizeof (HeatMap), title);

  map->axes[X] = flw_axis_keep (x, &map->figure);
  map->axes[Y] = flw_axis_keep (y, &map->figure);
  map->axes[VALUE] = flw_axis_keep (value, &map->figure);
  map->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  map->levels[X] = g_array_new (FALSE, FALSE, sizeof (double));
  map->levels[Y] = g_array_new (FALSE, FALSE, sizeof (double));
  return &map->figure;
}

void
flw_heat_map_add (FlwFigure *figure, double x, double y, double value)
{
  HeatMap *map = (HeatMap *) figure;
  Cell cell = { { x, y, value } };

  g_return_if_fail (figure->klass == &heat_map_class);

  if (!(fabs (x) < MAX_LEVEL && fabs (y) < MAX_LEVEL))
    return;
  g_array_append_val (map->cells, cell);
  for (int axis = X; axis <= Y; axis++)
    {
      guint index = find_level (map, axis, cell.values[axis]);

      if (index == map->levels[axis]->len || level_at (map, axis, index) != cell.values[axis])
        g_array_insert_val (map->levels[axis], index, cell.values[axis]);
    }
}
