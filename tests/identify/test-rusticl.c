/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Flopwise printed of the real rusticl under Mesa's shims: see build-aux/check-identities. The right
 * answers are model-labelled. */

#include "base/flw-json.h"
#include "flw-test.h"
#include "identify/flw-identify.h"

static void
test_recorded (void)
{
  g_autoptr (JsonNode) root = flw_json_load (flw_test_data ("identify/rusticl-reports.json"), 1 << 20, NULL);
  JsonArray *entries = flw_json_as_array (root);

  g_assert_cmpuint (json_array_get_length (entries), >=, 20);
  for (guint i = 0; i < json_array_get_length (entries); i++)
    {
      JsonObject *entry = json_array_get_object_element (entries, i);
      g_autoptr (FlwDeviceInfo) info = flw_device_info_from_json (flw_json_get_object (entry, "report"));
      g_autoptr (FlwIdentity) identity = flw_identify (info, NULL);
      double lanes = flw_json_get_number (entry, "lanes");

      g_test_message ("%s", flw_json_get_string (entry, "pose"));
      g_assert_cmpstr (identity->card != NULL ? identity->card->name : NULL, ==,
                       flw_json_get_string (entry, "card"));
      g_assert_cmpint (identity->has_spec, ==, !isnan (lanes));
      g_assert_cmpint (identity->is_estimate, ==, identity->has_spec && identity->card == NULL);
      if (identity->has_spec)
        g_assert_cmpfloat (flw_spec_shaders (&identity->spec), ==, lanes);
    }
}

static FlwIdentity *
identify (const char *name, guint vendor_id, guint units, guint mhz, guint gib, const char *processor)
{
  const FlwDeviceInfo info = {
    .platform = "rusticl",
    .name = (char *) name,
    .vendor_id = vendor_id,
    .compute_units = units,
    .reported_mhz = mhz,
    .memory_bytes = (guint64) gib << 30,
    .cpu.name = (char *) processor,
  };

  return flw_identify (&info, NULL);
}

/* The shim gives every chip one unit, so these have the counts of real cards. */
static void
test_nouveau (void)
{
  g_autoptr (FlwIdentity) pascal = identify ("NV134", FLW_VENDOR_ID_NVIDIA, 15, 512, 8, NULL);
  g_autoptr (FlwIdentity) unknown = identify ("NV134", FLW_VENDOR_ID_NVIDIA, 7, 512, 8, NULL);
  g_autoptr (FlwIdentity) volta = identify ("NV140", FLW_VENDOR_ID_NVIDIA, 40, 512, 12, NULL);

  g_assert_cmpstr (volta->card->name, ==, "Titan V");
  g_assert_cmpstr (pascal->card->name, ==, "GeForce GTX 1070");
  g_assert_true (unknown->is_estimate);
  g_assert_true (isnan (flw_spec_get (&unknown->spec, FLW_FIELD_BASE_MHZ)));
}

static void
test_apu_needs_its_processor (void)
{
  const char *name = "AMD (radeonsi, raven2, ACO)";
  g_autoptr (FlwIdentity) listed = identify (name, FLW_VENDOR_ID_AMD, 3, 1200, 2, "AMD Ryzen 3 3250U");
  g_autoptr (FlwIdentity) other = identify (name, FLW_VENDOR_ID_AMD, 3, 600, 2, "AMD 3015e");

  g_assert_cmpint (listed->match, ==, FLW_MATCH_EXACT);
  g_assert_cmpint (other->match, ==, FLW_MATCH_LIKELY);
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/rusticl/recorded", test_recorded);
  g_test_add_func ("/rusticl/nouveau", test_nouveau);
  g_test_add_func ("/rusticl/apu-needs-its-processor", test_apu_needs_its_processor);
  return g_test_run ();
}
