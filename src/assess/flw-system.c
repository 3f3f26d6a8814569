/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "assess/flw-system.h"

#include <math.h>
#include <string.h>

#include "assess/flw-sysfs.h"

#define CPUS "/sys/devices/system/cpu"
#define PCI_DEVICES "/sys/bus/pci/devices"

static guint64
read_count (const char *text, const char *key)
{
  g_autofree char *value = flw_sysfs_field (text, key);

  return value != NULL ? g_ascii_strtoull (value, NULL, 0) : 0;
}

static gboolean
has_flag (const char *flags, const char *flag)
{
  g_auto (GStrv) words = g_strsplit (flags != NULL ? flags : "", " ", -1);

  return g_strv_contains ((const char *const *) words, flag);
}

/* How many different values the lines with KEY have. */
static guint
count_kinds (const char *cpuinfo, const char *key)
{
  g_autoptr (GHashTable) kinds = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) lines = g_strsplit (cpuinfo, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (g_str_has_prefix (lines[i], key))
      g_hash_table_add (kinds, lines[i]);
  return g_hash_table_size (kinds);
}

static guint
count_cores (void)
{
  g_autoptr (GHashTable) cores = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) cpus = flw_sysfs_list (CPUS);

  for (guint i = 0; i < cpus->len; i++)
    {
      char *siblings = flw_sysfs_read (cpus->pdata[i], "topology/thread_siblings_list");

      if (siblings != NULL)
        g_hash_table_add (cores, siblings);
    }
  return g_hash_table_size (cores);
}

static void
replace_text (char **text, char *replacement)
{
  g_free (*text);
  *text = replacement;
}

static void
describe_x86 (FlwDeviceInfo *info, const char *cpuinfo, const char *flags)
{
  replace_text (&info->cpu_vendor, flw_sysfs_field (cpuinfo, "vendor_id"));
  info->cpu_family = read_count (cpuinfo, "cpu family");
  info->cpu_model = read_count (cpuinfo, "model");
  info->cpu_vector_bits = has_flag (flags, "avx512f") ? 512 : has_flag (flags, "avx") ? 256 : 128;
  info->cpu_has_fma = has_flag (flags, "fma");
  info->cpu_is_virtual = has_flag (flags, "hypervisor");
  info->cpu_is_hybrid = flw_sysfs_exists ("/sys/devices", "cpu_atom") || has_flag (flags, "hybrid_cpu");
}

static void
describe_arm (FlwDeviceInfo *info, const char *cpuinfo)
{
  g_autofree char *features = flw_sysfs_field (cpuinfo, "Features");

  replace_text (&info->cpu_vendor, flw_sysfs_field (cpuinfo, "CPU implementer"));
  info->cpu_model = read_count (cpuinfo, "CPU part");
  info->cpu_has_fma = has_flag (features, "asimd");
  info->cpu_vector_bits = info->cpu_has_fma ? 128 : 0;
  info->cpu_is_hybrid = count_kinds (cpuinfo, "CPU part") > 1;
}

static void
describe_cpu (FlwDeviceInfo *info)
{
  g_autofree char *cpuinfo = flw_sysfs_read ("/proc", "cpuinfo");
  g_autofree char *flags = flw_sysfs_field (cpuinfo, "flags");
  guint64 siblings = read_count (cpuinfo, "siblings");

  if (cpuinfo == NULL)
    return;
  replace_text (&info->cpu_name, flw_sysfs_field (cpuinfo, "model name"));
  info->cpu_threads = count_kinds (cpuinfo, "processor");
  info->cpu_cores = count_cores ();
  if (info->cpu_cores == 0 && siblings > 0)
    info->cpu_cores = info->cpu_threads * read_count (cpuinfo, "cpu cores") / siblings;
  if (flags != NULL)
    describe_x86 (info, cpuinfo, flags);
  else
    describe_arm (info, cpuinfo);
}

/* A driver's text must not lead out of the folder of PCI devices. */
static char *
pci_folder (const FlwDeviceInfo *info)
{
  const char *address = info->pci_address;

  if (address == NULL || !g_ascii_isxdigit (*address)
      || address[strspn (address, "0123456789abcdef:.")] != '\0')
    return NULL;
  return g_strconcat (PCI_DEVICES "/", address, NULL);
}

char *
flw_system_find_pci_address (guint vendor_id, guint bus, guint slot, guint function)
{
  g_autoptr (GPtrArray) folders = flw_sysfs_list (PCI_DEVICES);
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

/* SMBIOS chassis types: portable, laptop, notebook; sub-notebook; tablet, convertible, detachable. */
static gboolean
is_laptop (void)
{
  double type = flw_sysfs_number ("/sys/class/dmi/id", "chassis_type");

  return (type >= 8 && type <= 10) || type == 14 || (type >= 30 && type <= 32);
}

/* The processor's model tells which of many namesakes its graphics are. */
static void
describe_host (FlwDeviceInfo *info)
{
  g_autofree char *cpuinfo = flw_sysfs_read ("/proc", "cpuinfo");

  info->in_laptop = is_laptop ();
  replace_text (&info->cpu_name, flw_sysfs_field (cpuinfo, "model name"));
}

void
flw_system_describe (FlwDeviceInfo *info)
{
  g_autofree char *folder = pci_folder (info);
  double pci_id = folder != NULL ? flw_sysfs_number (folder, "device") : NAN;

  if (info->type == FLW_DEVICE_CPU)
    describe_cpu (info);
  else
    describe_host (info);
  if (pci_id > 0 && flw_sysfs_number (folder, "vendor") == (double) info->vendor_id)
    info->pci_id = (guint64) pci_id;
}

/* The battery of a mouse has the scope "Device". A full battery on mains may also say that it discharges. */
static gboolean
is_on_battery (void)
{
  g_autoptr (GPtrArray) supplies = flw_sysfs_list ("/sys/class/power_supply");
  gboolean discharging = FALSE;

  for (guint i = 0; i < supplies->len; i++)
    {
      const char *supply = supplies->pdata[i];

      if (flw_sysfs_is (supply, "scope", "Device"))
        continue;
      if (flw_sysfs_is (supply, "type", "Battery"))
        discharging |= flw_sysfs_is (supply, "status", "Discharging");
      else if (flw_sysfs_number (supply, "online") > 0)
        return FALSE;
    }
  return discharging;
}

void
flw_system_read_conditions (const FlwDeviceInfo *device, FlwConditions *conditions)
{
  g_autofree char *folder = pci_folder (device);
  gboolean is_held_low = folder != NULL && flw_sysfs_is (folder, "power_dpm_force_performance_level", "low");
  double busy = folder != NULL ? flw_sysfs_number (folder, "gpu_busy_percent") : NAN;

  replace_text (&conditions->os, flw_sysfs_os_field ("PRETTY_NAME"));
  if (conditions->os == NULL)
    conditions->os = g_get_os_info (G_OS_INFO_KEY_PRETTY_NAME);
  conditions->on_battery = is_on_battery ();
  replace_text (&conditions->power_profile, is_held_low
                                                ? g_strdup ("low-power")
                                                : flw_sysfs_read ("/sys/firmware/acpi", "platform_profile"));
  if (busy <= 100)
    conditions->busy_share = busy / 100;
}

/* Recent Radeon and Arc cards hold a switch, whose inner link says nothing of the slot. The outermost port of
 * the card's vendor is the card's real connector. */
static char *
connector_folder (const char *device)
{
  double vendor = flw_sysfs_number (device, "vendor");
  g_autofree char *port = g_strconcat (device, "/../..", NULL);
  g_autofree char *slot = g_strconcat (device, "/../../..", NULL);
  g_autofree char *inner = g_strconcat (device, "/..", NULL);
  gboolean has_switch = flw_sysfs_number (inner, "vendor") == vendor
                        && flw_sysfs_number (port, "vendor") == vendor && flw_sysfs_exists (slot, "vendor");

  return g_strdup (has_switch ? port : device);
}

void
flw_system_read_link (const FlwDeviceInfo *device, FlwConditions *conditions)
{
  g_autofree char *folder = pci_folder (device);
  g_autofree char *connector = NULL;

  if (folder == NULL || device->has_unified_memory)
    return;
  connector = connector_folder (folder);
  conditions->link_gts =
      fmax (conditions->link_gts, flw_sysfs_positive (connector, "current_link_speed", 256));
  conditions->link_width =
      fmax (conditions->link_width, flw_sysfs_positive (connector, "current_link_width", 32));
  conditions->max_link_gts = flw_sysfs_positive (connector, "max_link_speed", 256);
  conditions->max_link_width = flw_sysfs_positive (connector, "max_link_width", 32);
  conditions->slot_link_gts = flw_sysfs_positive (connector, "../max_link_speed", 256);
  conditions->slot_link_width = flw_sysfs_positive (connector, "../max_link_width", 32);
}
