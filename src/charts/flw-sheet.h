/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-figure.h"

#define FLW_SHEET_WIDTH 595.0 /* In points, with the margins: A4. */

/* Figures, text and tables one under another. A sheet is itself a figure. Saved as PDF it breaks into A4
 * pages if it is taller than one; as CSV it holds each part's table under that part's title. */
FlwFigure *flw_sheet_new (const char *title);

/* Takes over the caller's reference to PART. NULL adds nothing. */
void flw_sheet_take (FlwFigure *figure, FlwFigure *part);

/* A heading stays on the page of what follows it. A NULL text adds nothing. */
void flw_sheet_add_heading (FlwFigure *figure, const char *text);
void flw_sheet_add_text (FlwFigure *figure, const char *text, FlwFont font);

/* Copies TABLE. Its header is left out if all its titles are empty. */
void flw_sheet_add_table (FlwFigure *figure, const FlwTable *table);

gboolean flw_figure_is_sheet (const FlwFigure *figure);

/* Draws a sheet into the same AREA of as many pages as it needs. It ends each but the last. */
void flw_sheet_draw_pages (FlwFigure *figure, FlwCanvas *canvas, FlwRect area);

/* Each part's table under its title, with an empty line between them. */
char *flw_sheet_to_csv (FlwFigure *figure);
