/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "system/flw-pci.h"

#include <string.h>

#include "system/flw-sysfs.h"

/* A driver's text must not lead out of the folder of PCI devices. */
char *
flw_pci_folder (const char *address)
{
  if (address == NULL || !g_ascii_isxdigit (*address)
      || address[strspn (address, "0123456789abcdef:.")] != '\0')
    return NULL;
  return g_strconcat (FLW_PCI_DEVICES "/", address, NULL);
}

guint
flw_pci_read_id (const char *address, guint64 vendor_id)
{
  g_autofree char *folder = flw_pci_folder (address);
  double id = folder != NULL ? flw_sysfs_number (folder, "device") : 0;

  return id > 0 && flw_sysfs_number (folder, "vendor") == (double) vendor_id ? (guint) id : 0;
}

char *
flw_pci_find_address (guint vendor_id, guint bus, guint slot, guint function)
{
  g_autoptr (GPtrArray) folders = flw_sysfs_list (FLW_PCI_DEVICES);
  g_autofree char *ending = g_strdup_printf (":%02x:%02x.%x", bus, slot, function);
  const char *found = NULL;

  for (guint i = 0; i < folders->len; i++)
    if (g_str_has_suffix (folders->pdata[i], ending)
        && flw_sysfs_number (folders->pdata[i], "vendor") == vendor_id)
      {
        if (found != NULL)
          return NULL;
        found = folders->pdata[i];
      }
  return found != NULL ? g_path_get_basename (found) : g_strconcat ("0000", ending, NULL);
}
