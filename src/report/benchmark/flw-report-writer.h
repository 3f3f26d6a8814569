/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-figure.h"

/* A document that is written once, and comes out as a sheet (PDF, SVG, PNG) or as Markdown. All text is
 * plain.
 */
typedef struct FlwReportWriter FlwReportWriter;

FlwReportWriter *flw_report_writer_new (gboolean as_markdown, const char *title);
void flw_report_writer_free (FlwReportWriter *writer);

void flw_report_writer_add_heading (FlwReportWriter *writer, const char *text);

/* NULL adds nothing. FONT is the body's or bold. */
void flw_report_writer_add_text (FlwReportWriter *writer, const char *text, FlwFont font);

/* Takes TABLE. One with no rows adds nothing. */
void flw_report_writer_take_table (FlwReportWriter *writer, FlwTable *table);

/* Markdown gets the picture, and the numbers too for viewers that drop pictures. It moves the title and the
 * subtitle out of FIGURE, into the text. */
void flw_report_writer_add_figure (FlwReportWriter *writer, FlwFigure *figure);

/* A sheet gets FIGURE, and Markdown TEXT in its place. */
void flw_report_writer_add_figure_or_text (FlwReportWriter *writer, FlwFigure *figure, const char *text);

gboolean flw_report_writer_save (FlwReportWriter *writer, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwReportWriter, flw_report_writer_free)
