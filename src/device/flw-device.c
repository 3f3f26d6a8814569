/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "base/flw-i18n.h"
#include "config.h"
#include "device/flw-opencl.h"

#define MIB (G_GUINT64_CONSTANT (1) << 20)

G_DEFINE_QUARK (flw_device_error, flw_device_error)

gboolean
flw_device_check (gboolean right, GError **error)
{
  if (!right)
    g_set_error_literal (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_WRONG,
                         _ ("The device’s output shows that it did not do all the work."));
  return right;
}

char *
flw_kernel_file (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/kernels/", name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
}

guint64
flw_floor_power_of_two (guint64 size)
{
  guint64 power = 1;

  while (power <= size / 2)
    power *= 2;
  return power;
}

/* From "OpenCL 1.2 …". */
static guint
parse_version (const char *text)
{
  const char *point = text != NULL ? strchr (text, '.') : NULL;

  if (point == NULL || point == text || !g_ascii_isdigit (point[-1]) || !g_ascii_isdigit (point[1]))
    return 11;
  return 10 * g_ascii_digit_value (point[-1]) + g_ascii_digit_value (point[1]);
}

/* What a driver leaves unknown gets a value that any device can meet. */
static FlwLimits
limits_of (const FlwDeviceInfo *info)
{
  guint64 memory = info->memory_bytes != 0 ? info->memory_bytes : 512 * MIB;
  guint64 max_buffer = info->max_buffer_bytes != 0 ? info->max_buffer_bytes : memory / 4;

  return (FlwLimits){
    .is_cpu = info->type == FLW_DEVICE_CPU,
    .shares_host_memory = info->type == FLW_DEVICE_CPU || info->has_unified_memory,
    .has_fp64 = info->has_fp64,
    .has_fp16 = info->has_fp16,
    .has_images = info->has_images,
    .version = MIN (parse_version (info->version), parse_version (info->platform_version)),
    .nvidia_sm = 10 * info->capability_major + info->capability_minor,
    .units = CLAMP (info->compute_units, 1, 65536),
    .vector_width = flw_floor_power_of_two (MIN (info->native_float_width, 16)),
    .max_group = MAX (info->max_group_size, 1),
    .max_image_side = MIN (info->max_image_width, info->max_image_height),
    .memory = memory,
    .max_buffer = MIN (max_buffer, G_MAXSIZE / 4),
    .cache = info->cache_bytes,
    .local_memory = info->local_bytes,
    .constant_memory = info->constant_bytes,
  };
}

static gpointer
element (GPtrArray *array, const char *index)
{
  g_autoptr (GPtrArray) owned = array;
  guint64 i = g_ascii_strtoull (index, NULL, 10);

  return i < owned->len ? owned->pdata[i] : NULL;
}

/* An address is "platform:device", and then ":driver" if other drivers are to be left out. */
static cl_device_id
find (const char *address, cl_platform_id *platform, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (address, ":", 3);
  cl_device_id id;

  *platform = g_strv_length (parts) >= 2 ? element (flw_cl_platforms (parts[2]), parts[0]) : NULL;
  id = *platform != NULL ? element (flw_cl_devices (*platform), parts[1]) : NULL;
  if (id == NULL)
    g_set_error_literal (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_DRIVER,
                         _ ("The driver failed or lost the device."));
  return id;
}

FlwDeviceInfo *
flw_device_describe (const char *address, GError **error)
{
  cl_platform_id platform;
  cl_device_id id = find (address, &platform, error);

  return id != NULL ? flw_cl_describe (platform, id) : NULL;
}

static gboolean
connect_to (FlwDevice *device, cl_platform_id platform, GError **error)
{
  const cl_context_properties properties[] = { CL_CONTEXT_PLATFORM, (cl_context_properties) platform, 0 };
  cl_int status;

  device->context = clCreateContext (properties, 1, &device->id, NULL, NULL, &status);
  if (!flw_cl_check (status, "clCreateContext", error))
    return FALSE;
  device->queue = clCreateCommandQueue (device->context, device->id, CL_QUEUE_PROFILING_ENABLE, &status);
  if (status != CL_SUCCESS)
    device->queue = clCreateCommandQueue (device->context, device->id, 0, &status);
  return flw_cl_check (status, "clCreateCommandQueue", error);
}

static gboolean
spin (guint32 rounds, FlwTiming *timing, gpointer kernel)
{
  flw_kernel_set_uint (kernel, 1, rounds);
  return flw_cl_time (kernel, FLW_GRID (1, 1), timing, NULL);
}

/* What goes wrong here is left for the tests to find. */
static void
start_timer (FlwDevice *device)
{
  g_autofree char *source = flw_kernel_file ("spin.cl");
  g_autoptr (FlwProgram) program = flw_program_build (device, source, NULL, NULL);

  device->spin = program != NULL ? flw_kernel_new (program, "spin", NULL) : NULL;
  device->spin_out = flw_buffer_new (device, sizeof (guint32), NULL);
  if (device->spin == NULL || device->spin_out == NULL)
    return;
  flw_kernel_set_buffer (device->spin, 0, device->spin_out);
  flw_timer_start (&device->timer, spin, device->spin);
}

FlwDevice *
flw_device_open (const char *address, GError **error)
{
  g_autoptr (FlwDevice) device = g_new0 (FlwDevice, 1);
  cl_platform_id platform;

  device->id = find (address, &platform, error);
  if (device->id == NULL)
    return NULL;
  device->info = flw_cl_describe (platform, device->id);
  device->limits = limits_of (device->info);
  if (!connect_to (device, platform, error))
    return NULL;
  start_timer (device);
  return g_steal_pointer (&device);
}

void
flw_device_free (FlwDevice *device)
{
  g_clear_pointer (&device->spin, flw_kernel_free);
  g_clear_pointer (&device->spin_out, flw_buffer_free);
  g_clear_pointer (&device->first_queued, clReleaseEvent);
  g_clear_pointer (&device->queue, clReleaseCommandQueue);
  g_clear_pointer (&device->context, clReleaseContext);
  g_clear_pointer (&device->info, flw_device_info_free);
  g_free (device->build_log);
  g_free (device);
}

const FlwDeviceInfo *
flw_device_get_info (const FlwDevice *device)
{
  return device->info;
}

const FlwLimits *
flw_device_get_limits (const FlwDevice *device)
{
  return &device->limits;
}

gboolean
flw_device_has_extension (const FlwDevice *device, const char *name)
{
  return flw_device_info_has_extension (device->info, name);
}

const char *
flw_device_get_build_log (const FlwDevice *device)
{
  return device->build_log;
}

gboolean
flw_device_uses_host_clock (const FlwDevice *device)
{
  return !device->timer.is_trusted;
}

void
flw_device_audit_timer (FlwDevice *device)
{
  flw_timer_audit (&device->timer);
}
