/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/flw-accuracy.h"

#include "base/flw-json.h"
#include "model/flw-model-data.h"
#include "model/flw-workload-library.h"

gboolean
flw_accuracy_find (const FlwMachine *machine, const FlwWorkload *workload, FlwAccuracy *accuracy)
{
  JsonObject *vendors = flw_json_as_object (flw_model_data ("accuracy.json"));
  JsonObject *errors =
      machine->spec.vendor != NULL ? flw_json_get_object (vendors, machine->spec.vendor) : NULL;
  JsonObject *own =
      flw_workload_lookup (workload->name) == workload ? flw_json_get_object (errors, workload->name) : NULL;
  JsonObject *found = own != NULL ? own : flw_json_get_object (errors, "all");

  if (found == NULL || machine->spec.layout == FLW_LAYOUT_CPU)
    return FALSE;
  *accuracy = (FlwAccuracy){ flw_json_get_number (found, "median"), flw_json_get_number (found, "ninetieth"),
                             own != NULL };
  return TRUE;
}
