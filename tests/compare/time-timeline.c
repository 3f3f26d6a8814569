/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints how long the timeline's frames take, from the input to the end of painting, in a real window. */

#include <stdlib.h>

#include "app/chart/flw-figure-state.h"
#include "app/chart/flw-figure-view.h"
#include "base/flw-samples.h"
#include "cards/catalogue/flw-catalogue.h"
#include "charts/flw-test-input.h"
#include "flw-test-window.h"
#include "flw-test.h"
#include "report/compare/flw-timeline.h"

#define FRAMES 100
#define BUDGET_MS 16.0

typedef void (*Step) (FlwFigureView *view, int frame);

static gint64 frame_start, frame_time;

static void
on_before_paint (void)
{
  frame_start = g_get_monotonic_time ();
}

static void
on_after_paint (void)
{
  frame_time += g_get_monotonic_time () - frame_start;
}

static void
redraw (FlwFigureView *view, int frame)
{
  flw_figure_view_zoom (view, frame % 2 == 0 ? 1.01 : 0);
}

/* Along the trend, where the points are thickest. */
static void
hover (FlwFigureView *view, int frame)
{
  double share = (double) frame / FRAMES;

  flw_test_move_pointer (view, gtk_widget_get_width (GTK_WIDGET (view)) * (0.15 + 0.75 * share),
                         gtk_widget_get_height (GTK_WIDGET (view)) * (0.63 - 0.27 * share));
  g_assert_nonnull (flw_figure_view_get_mark (view));
}

static void
time_frames (FlwFigureView *view, const char *name, guint points, Step step)
{
  g_autoptr (GArray) times = flw_samples_new ();

  for (int frame = 0; frame < FRAMES; frame++)
    {
      gint64 start = g_get_monotonic_time ();

      step (view, frame);
      frame_time = g_get_monotonic_time () - start;
      flw_test_wait_for_frame (view);
      flw_samples_add (times, frame_time / 1000.0);
    }

  g_printerr ("%-6s %6u cards: median %5.1f ms, 95th percentile %5.1f ms, %.2f of a frame\n", name, points,
              flw_samples_median (times), flw_samples_quantile (times, 0.95),
              flw_samples_quantile (times, 0.95) / BUDGET_MS);
}

static void
time_catalogue (FlwFigureView *view, guint copies)
{
  const GPtrArray *catalogue = flw_catalogue_cards ();
  g_autofree FlwSpec *specs = g_new (FlwSpec, catalogue->len * copies);
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();

  for (guint i = 0; i < catalogue->len * copies; i++)
    {
      g_autofree char *id = g_strdup_printf ("card-%u", i);

      specs[i] = *(const FlwSpec *) catalogue->pdata[i % catalogue->len];
      specs[i].id = g_intern_string (id);
      g_ptr_array_add (cards, &specs[i]);
    }
  flw_figure_view_take_figure (view,
                               flw_timeline_new (cards, &(FlwTimelineOptions){ 0 }, &(FlwComparison){ 0 }));
  flw_test_wait_for_frame (view);
  time_frames (view, "redraw", cards->len, redraw);
  time_frames (view, "hover", cards->len, hover);
}

static void
time_timeline (void)
{
  FlwWindow *window = flw_test_window_open ();
  GtkWidget *page = flw_window_show_page (window, "compare");
  GdkFrameClock *clock = gtk_widget_get_frame_clock (page);
  FlwFigureView *view;

  gtk_stack_set_visible_child_name (flw_test_child (page, "views"), "timeline");
  view = flw_test_find_type (flw_test_child (page, "timeline_holder"), FLW_TYPE_FIGURE_VIEW);
  g_signal_connect (clock, "before-paint", on_before_paint, NULL);
  g_signal_connect (clock, "after-paint", on_after_paint, NULL);
  time_catalogue (view, 1);
  time_catalogue (view, 10);
  flw_test_window_close (window);
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/timeline/frames", time_timeline);
  return g_test_run ();
}
