/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "identify/flw-card-name.h"
#include "results/flw-identity.h"

/* What can be believed of a driver's report on a GPU. A number that can't be is 0. */
typedef struct
{
  const FlwDeviceInfo *info;
  FlwVendor vendor;
  FlwDriver driver;
  GArray *names;    /* FlwCardName */
  GPtrArray *chips; /* Each const FlwSpec that the chip may be; empty if nothing tells. */
  guint pci_id;
  double units; /* As the driver counts them. */
  double mhz;
  double memory_mib;
  gboolean says_series;
  gboolean says_slice;
  gboolean says_smallest;
} FlwClues;

void flw_clues_init (FlwClues *clues, const FlwDeviceInfo *info);
void flw_clues_clear (FlwClues *clues);

/* Whether SPEC, a card or a chip, is the vendor's; and whether it is built on one of the chips. */
gboolean flw_clues_fit_vendor (const FlwClues *clues, const FlwSpec *spec);
gboolean flw_clues_fit_chip (const FlwClues *clues, const FlwSpec *spec);

/* The driver's count in the units that SPEC counts, or NAN. */
double flw_clues_units (const FlwClues *clues, const FlwSpec *spec);

/* Whether the driver's count is that of CARD. If the name vouches for the card, so does a count in the other
 * unit that its drivers have used. */
gboolean flw_clues_fit_units (const FlwClues *clues, const FlwSpec *card, gboolean is_named);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlwClues, flw_clues_clear)
