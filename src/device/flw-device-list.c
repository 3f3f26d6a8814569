/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/flw-device-list.h"

#include "assess/flw-identify.h"
#include "assess/flw-system-gpus.h"
#include "base/flw-error.h"
#include "base/flw-i18n.h"
#include "base/flw-json.h"
#include "device/flw-child.h"
#include "device/flw-opencl.h"

#define PATIENCE 10.0

/* If the drivers together have not answered by then, each is also asked alone, in the time that is left. */
#define HEAD_START 4.0

/* One child's attempt at listing, on a thread of its own. */
typedef struct
{
  char *driver; /* NULL for all of them. */
  double patience;
  GCancellable *cancellable;
  GAsyncQueue *ended;
  GThread *thread;
  JsonArray *devices;
  GError *error;
} Probe;

static void
add_device (JsonBuilder *message, cl_platform_id platform, cl_device_id device, guint p, guint d)
{
  g_autoptr (FlwDeviceInfo) info = flw_cl_describe (platform, device);

  flw_json_begin_object (message, NULL);
  flw_json_add_number (message, "platform", p);
  flw_json_add_number (message, "device", d);
  flw_json_begin_object (message, "info");
  flw_device_info_add_json_members (info, TRUE, message);
  json_builder_end_object (message);
  json_builder_end_object (message);
}

void
flw_device_list_serve (const char *driver)
{
  JsonBuilder *message = flw_child_message ();
  GPtrArray *platforms;

  flw_child_begin ();
  platforms = flw_cl_platforms (driver);
  flw_json_begin_array (message, "devices");
  for (guint p = 0; p < platforms->len; p++)
    {
      g_autoptr (GPtrArray) devices = flw_cl_devices (platforms->pdata[p]);

      for (guint d = 0; d < devices->len; d++)
        add_device (message, platforms->pdata[p], devices->pdata[d], p, d);
    }
  json_builder_end_array (message);
  flw_child_send (message);
  flw_child_end (NULL);
}

static void
on_message (JsonObject *message, gpointer data)
{
  Probe *probe = data;
  JsonArray *devices = flw_json_get_array (message, "devices");

  if (devices != NULL && probe->devices == NULL)
    probe->devices = json_array_ref (devices);
}

static gpointer
probe_run (gpointer data)
{
  Probe *probe = data;
  const char *args[] = { FLW_LIST_COMMAND, probe->driver, NULL };

  flw_child_run (args, probe->patience, on_message, probe, probe->cancellable, &probe->error);
  g_async_queue_push (probe->ended, probe);
  return NULL;
}

static Probe *
probe_start (const char *driver, double patience, GCancellable *cancellable)
{
  Probe *probe = g_new0 (Probe, 1);

  *probe = (Probe){ g_strdup (driver), patience, cancellable, g_async_queue_new () };
  probe->thread = g_thread_new ("list", probe_run, probe);
  return probe;
}

/* Waits for PROBE to end, and returns whether it succeeded. */
static gboolean
probe_wait (Probe *probe)
{
  g_clear_pointer (&probe->thread, g_thread_join);
  return probe->error == NULL;
}

static void
probe_free (Probe *probe)
{
  probe_wait (probe);
  g_clear_pointer (&probe->devices, json_array_unref);
  g_clear_error (&probe->error);
  g_async_queue_unref (probe->ended);
  g_free (probe->driver);
  g_free (probe);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Probe, probe_free)

static void
add_devices (FlwDeviceList *list, const Probe *probe)
{
  guint first_platform = 0;

  if (list->devices->len > 0)
    first_platform = ((FlwDeviceInfo *) list->devices->pdata[list->devices->len - 1])->platform_index + 1;
  for (guint i = 0; probe->devices != NULL && i < json_array_get_length (probe->devices); i++)
    {
      JsonObject *entry = json_array_get_object_element (probe->devices, i);
      FlwDeviceInfo *info = flw_device_info_from_json (flw_json_get_object (entry, "info"));
      guint platform = flw_json_get_number (entry, "platform"),
            device = flw_json_get_number (entry, "device");

      info->index = list->devices->len;
      info->platform_index = first_platform + platform;
      info->device_index = device;
      flw_system_describe (info);
      g_ptr_array_add (list->devices, info);
      g_ptr_array_add (list->addresses, probe->driver != NULL
                                            ? g_strdup_printf ("%u:%u:%s", platform, device, probe->driver)
                                            : g_strdup_printf ("%u:%u", platform, device));
    }
}

static void
add_or_warn (FlwDeviceList *list, Probe *probe)
{
  g_autofree char *name = g_filename_display_name (probe->driver);

  if (probe_wait (probe))
    add_devices (list, probe);
  else
    g_ptr_array_add (list->warnings,
                     g_strdup_printf (g_error_matches (probe->error, FLW_CHILD_ERROR, FLW_CHILD_ERROR_HUNG)
                                          ? _ ("The OpenCL driver %s hangs, so it was left out.")
                                          : _ ("The OpenCL driver %s crashes, so it was left out."),
                                      name));
}

static gboolean
explain (const GError *problem, GError **error)
{
  if (problem->domain != FLW_CHILD_ERROR)
    g_propagate_error (error, g_error_copy (problem));
  else
    g_set_error_literal (
        error, FLW_ERROR, FLW_ERROR_FAILED,
        problem->code == FLW_CHILD_ERROR_HUNG
            ? _ ("An OpenCL driver hung while listing its devices, so benchmarking is off")
            : _ ("An OpenCL driver crashed while listing its devices, so benchmarking is off"));
  return FALSE;
}

static void
forward_cancel (GCancellable *cancellable, gpointer other)
{
  g_cancellable_cancel (other);
}

static gboolean
fill (FlwDeviceList *list, GCancellable *stop, GError **error)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new_with_free_func ((GDestroyNotify) probe_free);
  g_autoptr (GPtrArray) drivers = flw_system_icd_files ();
  g_autoptr (Probe) all = probe_start (NULL, PATIENCE, stop);
  gboolean is_late = g_async_queue_timeout_pop (all->ended, HEAD_START * G_USEC_PER_SEC) == NULL;

  if (drivers->len > 1 && (is_late || (!probe_wait (all) && all->error->domain == FLW_CHILD_ERROR)))
    for (guint i = 0; i < drivers->len; i++)
      g_ptr_array_add (alone, probe_start (drivers->pdata[i], PATIENCE - HEAD_START, stop));

  if (probe_wait (all))
    {
      g_cancellable_cancel (stop);
      add_devices (list, all);
      return TRUE;
    }
  for (guint i = 0; i < alone->len; i++)
    add_or_warn (list, alone->pdata[i]);
  if (g_cancellable_is_cancelled (stop))
    return explain (&(GError){ G_IO_ERROR, G_IO_ERROR_CANCELLED, (char *) _ ("Cancelled") }, error);
  return list->devices->len > 0 || explain (all->error, error);
}

FlwDeviceList *
flw_device_list_new (GCancellable *cancellable, GError **error)
{
  g_autoptr (FlwDeviceList) list = g_atomic_rc_box_new0 (FlwDeviceList);
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  gulong link =
      cancellable ? g_cancellable_connect (cancellable, G_CALLBACK (forward_cancel), stop, NULL) : 0;
  gboolean filled;

  list->devices = g_ptr_array_new_with_free_func ((GDestroyNotify) flw_device_info_free);
  list->addresses = g_ptr_array_new_with_free_func (g_free);
  list->warnings = g_ptr_array_new_with_free_func (g_free);
  filled = fill (list, stop, error);
  g_cancellable_disconnect (cancellable, link);
  return filled ? g_steal_pointer (&list) : NULL;
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  FlwDeviceList *list = flw_device_list_new (cancellable, &error);

  if (list != NULL)
    g_task_return_pointer (task, list, (GDestroyNotify) flw_device_list_unref);
  else
    g_task_return_error (task, error);
}

void
flw_device_list_new_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_run_in_thread (task, list_in_thread);
}

FlwDeviceList *
flw_device_list_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

FlwDeviceList *
flw_device_list_ref (FlwDeviceList *list)
{
  return g_atomic_rc_box_acquire (list);
}

static void
clear_list (gpointer data)
{
  FlwDeviceList *list = data;

  g_ptr_array_unref (list->devices);
  g_ptr_array_unref (list->addresses);
  g_ptr_array_unref (list->warnings);
}

void
flw_device_list_unref (FlwDeviceList *list)
{
  g_atomic_rc_box_release_full (list, clear_list);
}

const FlwDeviceInfo *
flw_device_list_choose (const FlwDeviceList *list, const char *typed, GError **error)
{
  guint64 index;

  if (typed == NULL && list->devices->len > 0)
    return flw_fastest_device (list->devices);
  if (typed == NULL)
    g_set_error_literal (error, FLW_ERROR, FLW_ERROR_FAILED,
                         _ ("No OpenCL device was found. See “flopwise-cli devices”"));
  else if (g_ascii_string_to_unsigned (typed, 10, 0, G_MAXUINT, &index, NULL) && index < list->devices->len)
    return list->devices->pdata[index];
  else
    flw_refuse (error, _ ("There is no device “%s”. See “flopwise-cli devices”"), typed);
  return NULL;
}

const char *
flw_device_list_get_address (const FlwDeviceList *list, const FlwDeviceInfo *device)
{
  g_return_val_if_fail (device->index < list->addresses->len, NULL);
  return list->addresses->pdata[device->index];
}
