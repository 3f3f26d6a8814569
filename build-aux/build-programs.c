/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds OpenCL programs for the first device. They come on standard input, as options and then source, each
 * ended by a null byte. A line marks where the driver's output for each begins. */

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>

int
main (void)
{
  static char log[16384];
  char *options = NULL, *source = NULL;
  size_t options_size = 0, source_size = 0;
  cl_device_id device;
  cl_context context;

  if (clGetDeviceIDs (NULL, CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS)
    {
      fputs ("There is no device.\n", stderr);
      return 1;
    }
  context = clCreateContext (NULL, 1, &device, NULL, NULL, NULL);
  while (getdelim (&options, &options_size, '\0', stdin) > 0
         && getdelim (&source, &source_size, '\0', stdin) > 0)
    {
      cl_program program = clCreateProgramWithSource (context, 1, (const char **) &source, NULL, NULL);

      fputs ("Next program\n", stderr);
      if (clBuildProgram (program, 1, &device, options, NULL, NULL) != CL_SUCCESS)
        {
          clGetProgramBuildInfo (program, device, CL_PROGRAM_BUILD_LOG, sizeof log - 1, log, NULL);
          fputs (log, stderr);
          return 1;
        }
    }
  return 0;
}
