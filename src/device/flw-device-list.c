/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/flw-device-list.h"

#include "base/flw-error.h"
#include "base/flw-i18n.h"
#include "base/flw-json.h"
#include "device/flw-address.h"
#include "device/flw-backends.h"
#include "device/flw-child.h"

#define PATIENCE 10.0

/* If the drivers together have not answered by then, each is also asked alone, in the time that is left. */
#define HEAD_START 4.0

/* One child's attempt at listing, on a thread of its own. */
typedef struct
{
  const FlwBackend *backend;
  char *driver; /* NULL for all of them. */
  double patience;
  GCancellable *cancellable;
  GAsyncQueue *ended;
  GThread *thread;
  JsonArray *devices;
  GError *error;
} Probe;

void
flw_device_list_serve (const char *api, const char *driver)
{
  const FlwBackend *backend = flw_backend_find (api);
  JsonBuilder *message = flw_child_message ();
  GPtrArray *devices;

  flw_child_begin ();
  devices = backend != NULL ? backend->list (driver) : g_ptr_array_new ();
  flw_json_begin_array (message, "devices");
  for (guint i = 0; i < devices->len; i++)
    {
      flw_json_begin_object (message, NULL);
      flw_device_info_add_json_members (devices->pdata[i], TRUE, message);
      json_builder_end_object (message);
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
  const char *args[] = { FLW_LIST_COMMAND, probe->backend->api, probe->driver, NULL };

  flw_child_run (args, probe->patience, on_message, probe, probe->cancellable, &probe->error);
  g_async_queue_push (probe->ended, probe);
  return NULL;
}

static Probe *
probe_start (const FlwBackend *backend, const char *driver, double patience, GCancellable *cancellable)
{
  Probe *probe = g_new0 (Probe, 1);

  *probe = (Probe){ backend, g_strdup (driver), patience, cancellable, g_async_queue_new () };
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
      FlwDeviceInfo *info = flw_device_info_from_json (json_array_get_object_element (probe->devices, i));

      g_ptr_array_add (list->addresses, flw_address_write (probe->backend, probe->driver, info));
      info->index = list->devices->len;
      info->platform_index += first_platform;
      flw_device_info_add_system (info);
      g_ptr_array_add (list->devices, info);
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
fill (FlwDeviceList *list, const FlwBackend *backend, GCancellable *stop, GError **error)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new_with_free_func ((GDestroyNotify) probe_free);
  g_autoptr (GPtrArray) drivers = backend->list_drivers ();
  g_autoptr (Probe) all = probe_start (backend, NULL, PATIENCE, stop);
  gboolean is_late = g_async_queue_timeout_pop (all->ended, HEAD_START * G_USEC_PER_SEC) == NULL;

  if (drivers->len > 1 && (is_late || (!probe_wait (all) && all->error->domain == FLW_CHILD_ERROR)))
    for (guint i = 0; i < drivers->len; i++)
      g_ptr_array_add (alone, probe_start (backend, drivers->pdata[i], PATIENCE - HEAD_START, stop));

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
flw_device_list_new_empty (void)
{
  FlwDeviceList *list = g_atomic_rc_box_new0 (FlwDeviceList);

  list->devices = g_ptr_array_new_with_free_func ((GDestroyNotify) flw_device_info_free);
  list->addresses = g_ptr_array_new_with_free_func (g_free);
  list->warnings = g_ptr_array_new_with_free_func (g_free);
  return list;
}

static gboolean
add_backend (FlwDeviceList *list, const FlwBackend *backend, GCancellable *cancellable, GError **error)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  gulong link =
      cancellable ? g_cancellable_connect (cancellable, G_CALLBACK (forward_cancel), stop, NULL) : 0;
  gboolean filled = fill (list, backend, stop, error);

  g_cancellable_disconnect (cancellable, link);
  return filled;
}

FlwDeviceList *
flw_device_list_new (GCancellable *cancellable, GError **error)
{
  g_autoptr (FlwDeviceList) list = flw_device_list_new_empty ();

  for (const FlwBackend *const *backend = flw_backends; *backend != NULL; backend++)
    if (!add_backend (list, *backend, cancellable, error))
      return NULL;
  return g_steal_pointer (&list);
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

const char *
flw_device_list_get_address (const FlwDeviceList *list, const FlwDeviceInfo *device)
{
  g_return_val_if_fail (device->index < list->addresses->len, NULL);
  return list->addresses->pdata[device->index];
}
