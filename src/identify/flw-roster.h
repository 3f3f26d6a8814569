/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/flw-device-list.h"
#include "results/flw-identity.h"

/* A list of devices as a person is shown it. It never changes, and making one reads files. */
typedef struct
{
  FlwDeviceList *list;
  GPtrArray *groups;     /* From flw_group_devices(). */
  GPtrArray *identities; /* The FlwIdentity of each device, at its index, with the card that was chosen. */
  GPtrArray *guesses;    /* The same without any choice. */
  const FlwDeviceInfo *fastest; /* NULL if there is no device. */
} FlwRoster;

/* It adds a reference to LIST. */
FlwRoster *flw_roster_new (FlwDeviceList *list);
void flw_roster_free (FlwRoster *roster);

/* What to call a group. Twin cards are told apart by their numbers in the command line's list. */
char *flw_roster_dup_title (const FlwRoster *roster, guint group);

/* The device that is the same as WANTED, or NULL. */
const FlwDeviceInfo *flw_roster_find (const FlwRoster *roster, const FlwDeviceInfo *wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwRoster, flw_roster_free)
