/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A point of flw-plot.h, and the names of its axes. */
typedef struct
{
  double x, y;        /* A NAN leaves a gap in a line. */
  double spread;      /* As a share of y, each way; 0 or NAN for none. */
  const char *label;  /* Written beside it. */
  const char *name;   /* The heading on hover and its name in the table; by default its label or series. */
  const char *detail; /* A further line on hover. */
  const char *tag;    /* What activating it reports. */
  double nudge;       /* Added to x only where it is drawn, to part points that share an x. */
} FlwPlotPoint;

typedef enum
{
  FLW_X,
  FLW_Y,
} FlwDirection;
