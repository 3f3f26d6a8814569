/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/opencl/flw-cl-source.h"

#include <string.h>

#include "device/flw-kernel-file.h"

static void
append_file (GString *source, const char *name)
{
  g_autofree char *text = flw_kernel_file (name);

  g_return_if_fail (text != NULL);
  g_string_append_printf (source, "#line 1 \"%s\"\n%s", name, text);
}

/* Takes back every name that was defined in SOURCE from the offset FROM on. */
static void
undefine_since (GString *source, gsize from)
{
  static const char directive[] = "#define ";
  g_autofree char *text = g_strdup (source->str + from);

  for (const char *name = text; (name = strstr (name, directive)) != NULL;)
    {
      name += strlen (directive);
      g_string_append_printf (source, "#undef %.*s\n", (int) strcspn (name, " (\r\n"), name);
    }
}

static void
append_shape (GString *source, const char *file, guint index, const char *shape)
{
  g_auto (GStrv) words = g_strsplit (shape, " ", -1);
  gsize from = source->len;

  g_string_append_printf (source, "#define KERNEL shape%u\n", index);
  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_string_append_printf (source, "#define %s\n", g_strdelimit (*word, "=", ' '));
  append_file (source, file);
  undefine_since (source, from);
}

char *
flw_cl_source (const char *file, guint nvidia_sm, const char *const *shapes)
{
  GString *source = g_string_new (NULL);

  g_string_append_printf (source, "#define NVIDIA %u\n", nvidia_sm);
  append_file (source, "opencl.cl");
  append_file (source, "common.cl");
  for (guint i = 0; shapes[i] != NULL; i++)
    append_shape (source, file, i, shapes[i]);
  return g_string_free (source, FALSE);
}
