/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/flw-view.h"

#include "app/state/flw-property.h"

typedef struct
{
  FlwSession *session;
} FlwViewPrivate;

enum
{
  PROP_SESSION = 1,
  PROP_CARDS,
  PROP_DEVICES,
  PROP_HISTORY,
  PROP_JOB,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FlwView, flw_view, ADW_TYPE_BIN)

FlwSession *
flw_view_get_session (gpointer view)
{
  FlwViewPrivate *priv = flw_view_get_instance_private (FLW_VIEW (view));

  return priv->session;
}

static void
flw_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlwSession *session = flw_view_get_session (object);

  if (session != NULL)
    g_value_set_object (value, (gpointer[]){ session, session->cards, session->devices, session->history,
                                             session->job }[id - PROP_SESSION]);
}

static void
flw_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlwViewPrivate *priv = flw_view_get_instance_private (FLW_VIEW (object));

  if (priv->session == NULL && g_set_object (&priv->session, g_value_get_object (value)))
    flw_notify_range (object, properties, PROP_SESSION, PROP_JOB);
}

/* The bindings of the template have all been served by the time that this returns from its parent. */
static void
flw_view_dispatch_properties_changed (GObject *object, guint count, GParamSpec **changed)
{
  FlwViewClass *klass = FLW_VIEW_GET_CLASS (object);

  G_OBJECT_CLASS (flw_view_parent_class)->dispatch_properties_changed (object, count, changed);
  for (guint i = 0; i < count; i++)
    if (changed[i] == properties[PROP_SESSION] && klass->attach != NULL)
      klass->attach (FLW_VIEW (object), flw_view_get_session (object));
}

static void
flw_view_finalize (GObject *object)
{
  FlwViewPrivate *priv = flw_view_get_instance_private (FLW_VIEW (object));

  g_clear_object (&priv->session);
  G_OBJECT_CLASS (flw_view_parent_class)->finalize (object);
}

static void
flw_view_class_init (FlwViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispatch_properties_changed = flw_view_dispatch_properties_changed;
  object_class->finalize = flw_view_finalize;
  object_class->get_property = flw_view_get_property;
  object_class->set_property = flw_view_set_property;
  properties[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, FLW_TYPE_SESSION, FLW_WRITABLE);
  properties[PROP_CARDS] = flw_property_object ("cards", FLW_TYPE_CARD_STORE);
  properties[PROP_DEVICES] = flw_property_object ("devices", FLW_TYPE_DEVICE_STORE);
  properties[PROP_HISTORY] = flw_property_object ("history", FLW_TYPE_HISTORY_STORE);
  properties[PROP_JOB] = flw_property_object ("job", FLW_TYPE_JOB);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
flw_view_init (FlwView *self)
{
}
