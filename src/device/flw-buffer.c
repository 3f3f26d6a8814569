/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/flw-i18n.h"
#include "device/flw-opencl.h"

/* A buffer is cleared in pieces, so that no command is long, even where it faults the pages in. */
#define HOST_PIECE (16 << 20)
#define DEVICE_PIECE (256 << 20)

/* A processor's caches go by hashes of the address. On AMD's, a buffer that starts just below a large power
 * of two collides with itself in L1, and that is where malloc() tends to put a large one. */
#define HOST_ALIGNMENT (2 << 20)

static gpointer
refuse_memory (GError **error)
{
  g_set_error_literal (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_MEMORY,
                       _ ("The device refused the memory that this needs."));
  return NULL;
}

static gboolean
has_room (const FlwDevice *device, guint64 size)
{
  return size <= device->limits.max_buffer && device->allocated + size <= device->limits.memory / 2;
}

static FlwBuffer *
wrap (FlwDevice *device, cl_mem memory, guint64 size)
{
  FlwBuffer buffer = { device, memory, size };

  device->allocated += size;
  return g_memdup2 (&buffer, sizeof buffer);
}

static void CL_CALLBACK
free_block (cl_mem memory, void *block)
{
  g_free (block);
}

static cl_mem
create_aligned (FlwDevice *device, cl_mem_flags flags, gsize size)
{
  g_autofree char *block = g_try_malloc (size + HOST_ALIGNMENT);
  cl_mem memory;

  if (block == NULL)
    return NULL;
  memory = clCreateBuffer (device->context, flags, size, block + -(guintptr) block % HOST_ALIGNMENT, NULL);
  if (memory != NULL)
    clSetMemObjectDestructorCallback (memory, free_block, g_steal_pointer (&block));
  return memory;
}

static cl_mem
create (FlwDevice *device, cl_mem_flags flags, guint64 size)
{
  if (device->limits.is_cpu && size >= HOST_ALIGNMENT && (flags & CL_MEM_ALLOC_HOST_PTR) == 0)
    return create_aligned (device, flags | CL_MEM_USE_HOST_PTR, size);
  return clCreateBuffer (device->context, flags, size, NULL, NULL);
}

/* Drivers allocate lazily, so a refusal may show only when the buffer is first written. */
static FlwBuffer *
allocate (FlwDevice *device, cl_mem_flags flags, gconstpointer data, guint64 size, GError **error)
{
  g_autoptr (FlwBuffer) buffer = NULL;
  cl_mem memory = has_room (device, size) ? create (device, flags, size) : NULL;

  if (memory == NULL)
    return refuse_memory (error);
  buffer = wrap (device, memory, size);
  if (data != NULL ? !flw_buffer_write (buffer, 0, size, data, NULL) : !flw_buffer_clear (buffer, NULL))
    return refuse_memory (error);
  return g_steal_pointer (&buffer);
}

FlwBuffer *
flw_buffer_new (FlwDevice *device, guint64 size, GError **error)
{
  return allocate (device, CL_MEM_READ_WRITE, NULL, size, error);
}

FlwBuffer *
flw_buffer_new_from (FlwDevice *device, gconstpointer data, gsize size, GError **error)
{
  return allocate (device, CL_MEM_READ_WRITE, data, size, error);
}

FlwBuffer *
flw_buffer_new_pinned (FlwDevice *device, guint64 size, GError **error)
{
  return allocate (device, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, NULL, size, error);
}

FlwBuffer *
flw_buffer_new_shrinking (FlwDevice *device, guint64 size, guint64 least, GError **error)
{
  for (; size >= MAX (least, 4); size = size / 8 * 4)
    {
      FlwBuffer *buffer = flw_buffer_new (device, size, NULL);

      if (buffer != NULL)
        return buffer;
    }
  return refuse_memory (error);
}

FlwBuffer *
flw_buffer_new_image (FlwDevice *device, const guint32 *words, guint channels, gsize width, gsize height,
                      GError **error)
{
  const cl_mem_flags flags = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
  const cl_image_format format = { channels == 4 ? CL_RGBA : CL_R, CL_UNSIGNED_INT32 };
  const cl_image_desc shape = { CL_MEM_OBJECT_IMAGE2D, width, height };
  guint64 size = (guint64) width * height * channels * sizeof *words;
  cl_mem memory;
  cl_int status;

  if (!has_room (device, size))
    return refuse_memory (error);
  if (device->limits.version >= 12)
    memory = clCreateImage (device->context, flags, &format, &shape, (gpointer) words, &status);
  else
    memory = clCreateImage2D (device->context, flags, &format, width, height, 0, (gpointer) words, &status);
  if (status != CL_IMAGE_FORMAT_NOT_SUPPORTED)
    return flw_cl_check (status, "clCreateImage", error) ? wrap (device, memory, size) : NULL;
  g_set_error_literal (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_UNSUPPORTED,
                       _ ("The driver offers no images on this device."));
  return NULL;
}

void
flw_buffer_free (FlwBuffer *buffer)
{
  if (buffer->mapped != NULL)
    flw_buffer_unmap (buffer, NULL);
  clReleaseMemObject (buffer->memory);
  buffer->device->allocated -= buffer->size;
  g_free (buffer);
}

guint64
flw_buffer_get_size (const FlwBuffer *buffer)
{
  return buffer->size;
}

static gboolean
clear_piece (FlwBuffer *buffer, guint64 offset, gsize size, GError **error)
{
  static const cl_uint zero = 0;
  g_autofree guint8 *zeros = NULL;

  if (buffer->device->limits.version >= 12 && size >= HOST_PIECE)
    return FLW_CL (clEnqueueFillBuffer, error, buffer->device->queue, buffer->memory, &zero, sizeof zero,
                   offset, size, 0, NULL, NULL)
           && FLW_CL (clFinish, error, buffer->device->queue);
  zeros = g_malloc0 (size);
  return flw_buffer_write (buffer, offset, size, zeros, error);
}

gboolean
flw_buffer_clear (FlwBuffer *buffer, GError **error)
{
  const FlwLimits *limits = &buffer->device->limits;
  gsize piece = limits->shares_host_memory || limits->version < 12 ? HOST_PIECE : DEVICE_PIECE;

  for (guint64 offset = 0; offset < buffer->size; offset += piece)
    if (!clear_piece (buffer, offset, MIN (piece, buffer->size - offset), error))
      return FALSE;
  return TRUE;
}

/* A blocking write may return once the data is staged, so this waits for it to arrive. */
gboolean
flw_buffer_write (FlwBuffer *buffer, guint64 offset, gsize size, gconstpointer data, GError **error)
{
  cl_command_queue queue = buffer->device->queue;

  return FLW_CL (clEnqueueWriteBuffer, error, queue, buffer->memory, CL_TRUE, offset, size, data, 0, NULL,
                 NULL)
         && FLW_CL (clFinish, error, queue);
}

gboolean
flw_buffer_read (FlwBuffer *buffer, guint64 offset, gsize size, gpointer data, GError **error)
{
  return FLW_CL (clEnqueueReadBuffer, error, buffer->device->queue, buffer->memory, CL_TRUE, offset, size,
                 data, 0, NULL, NULL);
}

gpointer
flw_buffer_map (FlwBuffer *buffer, gboolean to_write, GError **error)
{
  cl_map_flags writing = buffer->device->limits.version >= 12 ? CL_MAP_WRITE_INVALIDATE_REGION : CL_MAP_WRITE;
  cl_int status;

  g_return_val_if_fail (buffer->mapped == NULL, NULL);
  buffer->mapped =
      clEnqueueMapBuffer (buffer->device->queue, buffer->memory, CL_TRUE, to_write ? writing : CL_MAP_READ, 0,
                          buffer->size, 0, NULL, NULL, &status);
  return flw_cl_check (status, "clEnqueueMapBuffer", error) ? buffer->mapped : NULL;
}

gboolean
flw_buffer_unmap (FlwBuffer *buffer, GError **error)
{
  cl_command_queue queue = buffer->device->queue;
  gpointer mapped = g_steal_pointer (&buffer->mapped);

  return FLW_CL (clEnqueueUnmapMemObject, error, queue, buffer->memory, mapped, 0, NULL, NULL)
         && FLW_CL (clFinish, error, queue);
}
