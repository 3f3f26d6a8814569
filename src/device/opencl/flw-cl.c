/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/opencl/flw-cl.h"

#include "base/flw-i18n.h"

static const char *
status_name (cl_int status)
{
#define NAME(code) \
  case code:       \
    return #code
  switch (status)
    {
      NAME (CL_DEVICE_NOT_AVAILABLE);
      NAME (CL_COMPILER_NOT_AVAILABLE);
      NAME (CL_MEM_OBJECT_ALLOCATION_FAILURE);
      NAME (CL_OUT_OF_RESOURCES);
      NAME (CL_OUT_OF_HOST_MEMORY);
      NAME (CL_IMAGE_FORMAT_NOT_SUPPORTED);
      NAME (CL_BUILD_PROGRAM_FAILURE);
      NAME (CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
      NAME (CL_INVALID_VALUE);
      NAME (CL_INVALID_COMMAND_QUEUE);
      NAME (CL_INVALID_BINARY);
      NAME (CL_INVALID_KERNEL_NAME);
      NAME (CL_INVALID_KERNEL_ARGS);
      NAME (CL_INVALID_WORK_GROUP_SIZE);
      NAME (CL_INVALID_BUFFER_SIZE);
    default:
      return "error";
    }
#undef NAME
}

gboolean
flw_cl_check (cl_int status, const char *call, GError **error)
{
  g_autofree char *what = NULL;

  if (status == CL_SUCCESS)
    return TRUE;
  what = g_strdup_printf ("%s: %s (%d)", call, status_name (status), status);
  g_set_error (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_DRIVER, _ ("The driver failed in %s"), what);
  return FALSE;
}
