/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/flw-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/flw-error.h"
#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "base/flw-text.h"

/* Stops just past the limit, so that an endless pipe is refused as quickly as a large file. */
static gboolean
read_limited (const char *path, gsize max_bytes, GString *contents, GError **error)
{
  FILE *file = g_fopen (path, "rb");
  char block[16384];
  gsize count;
  int cause;

  if (file == NULL)
    return flw_refuse (error, "%s", g_strerror (errno));
  while (contents->len <= max_bytes && (count = fread (block, 1, sizeof block, file)) > 0)
    g_string_append_len (contents, block, (gssize) count);
  cause = ferror (file) ? errno : 0;
  fclose (file);

  if (cause != 0)
    return flw_refuse (error, "%s", g_strerror (cause));
  if (contents->len > max_bytes)
    {
      g_autofree char *limit = flw_format_bytes ((double) max_bytes);

      return flw_refuse (error, _ ("The file is larger than the limit of %s"), limit);
    }
  return TRUE;
}

void
flw_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

char *
flw_file_read_text (const char *path, gsize max_bytes, GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  char *text = NULL;

  if (read_limited (path, max_bytes, contents, error))
    text = flw_text_decode (contents->str, contents->len, error);
  if (text == NULL)
    flw_file_prefix_error (error, path);
  return text;
}

/* A device or pipe, such as /dev/stdout, must be written through and not replaced. */
static gboolean
is_stream (const char *path)
{
  return g_str_has_prefix (path, "/dev/std")
         || (g_file_test (path, G_FILE_TEST_EXISTS)
             && !g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR));
}

static gboolean
write_stream (const char *path, const char *contents, gsize length)
{
  FILE *file = g_fopen (path, "ab");
  gboolean written = file != NULL && fwrite (contents, 1, length, file) == length;

  return file != NULL && fclose (file) == 0 && written;
}

gboolean
flw_file_cannot_write (GError **error, const char *path, const char *cause)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, FLW_ERROR, FLW_ERROR_FAILED, _ ("Cannot write %s: %s"), name, cause);
  return FALSE;
}

gboolean
flw_file_write (const char *path, const char *contents, gssize length, GError **error)
{
  GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
  g_autoptr (GError) cause = NULL;

  if (is_stream (path))
    return write_stream (path, contents, length < 0 ? strlen (contents) : (gsize) length)
           || flw_file_cannot_write (error, path, g_strerror (errno));
  return g_file_set_contents_full (path, contents, length, flags, 0666, &cause)
         || flw_file_cannot_write (error, path, cause->message);
}

char *
flw_file_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "flopwise", name, NULL);
}

gboolean
flw_file_make_folder (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0700) == 0 || flw_file_cannot_write (error, path, g_strerror (errno));
}

gboolean
flw_file_has_ending (const char *path, const char *ending)
{
  gsize length = strlen (path);

  return length >= strlen (ending) && g_ascii_strcasecmp (path + length - strlen (ending), ending) == 0;
}
