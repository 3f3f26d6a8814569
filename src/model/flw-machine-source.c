/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/flw-machine-source.h"

#include <string.h>

#include "base/flw-i18n.h"
#include "model/flw-calibration.h"
#include "model/gpgpusim/flw-gpgpusim.h"

char *
flw_machine_key_for_file (const char *prefix, const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *uri = g_filename_to_uri (whole, NULL, NULL);

  return g_strconcat (prefix, uri, NULL);
}

gboolean
flw_machine_init_from_subject (FlwMachine *machine, const FlwSubject *subject, GPtrArray *warnings,
                               GError **error)
{
  const FlwRun *run = subject->run;

  if (subject->card != NULL ? !flw_machine_init (machine, subject->card, error)
                            : !flw_machine_init_from_run (machine, run, error))
    return FALSE;
  if (run != NULL && subject->card != NULL)
    {
      if (run->identity->card != subject->card)
        g_ptr_array_add (
            warnings, g_strdup_printf (_ ("The run was made on another device: %s"), run->identity->title));
      flw_machine_calibrate (machine, run);
    }
  if (run != NULL && !machine->is_calibrated)
    g_ptr_array_add (
        warnings,
        g_strdup (_ (
            "The run has no memory figures that can be trusted. A full run on an idle machine measures them")));
  return TRUE;
}

gboolean
flw_machine_load (FlwMachine *machine, const char *key, GPtrArray *warnings, GError **error)
{
  g_auto (FlwSubject) subject = { NULL };
  g_autofree char *path = NULL;

  if (!g_str_has_prefix (key, FLW_GPGPUSIM_PREFIX))
    return flw_subject_load (&subject, key, error)
           && flw_machine_init_from_subject (machine, &subject, warnings, error);
  path = g_filename_from_uri (key + strlen (FLW_GPGPUSIM_PREFIX), NULL, error);
  return path != NULL && flw_gpgpusim_load (machine, path, warnings, error);
}

char *
flw_machine_to_gpgpusim (const FlwMachine *machine, const char *key, GPtrArray *warnings, GError **error)
{
  g_auto (FlwSubject) subject = { NULL };
  FlwMachine as_sold = *machine;

  if (g_str_has_prefix (key, FLW_RUN_PREFIX)
      && !(flw_subject_load (&subject, key, error) && flw_machine_init (&as_sold, &machine->spec, error)))
    return NULL;
  return flw_gpgpusim_export (&as_sold, subject.run, warnings, error);
}
