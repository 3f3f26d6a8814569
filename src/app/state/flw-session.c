/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/state/flw-session.h"

G_DEFINE_FINAL_TYPE (FlwSession, flw_session, G_TYPE_OBJECT)

/* People name their card when a verdict looks wrong, so the run on show is judged again. */
static void
on_card_chosen (FlwHistoryStore *history, FlwDeviceStore *devices)
{
  const FlwIdentity *identity = flw_device_store_get_identity (devices);

  flw_history_store_judge_again (history, flw_device_store_get_device (devices),
                                 identity->is_chosen ? identity->card : NULL);
}

static void
flw_session_finalize (GObject *object)
{
  FlwSession *self = FLW_SESSION (object);

  g_object_unref (self->job);
  g_object_unref (self->history);
  g_object_unref (self->devices);
  g_object_unref (self->cards);
  G_OBJECT_CLASS (flw_session_parent_class)->finalize (object);
}

static void
flw_session_class_init (FlwSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = flw_session_finalize;
}

static void
flw_session_init (FlwSession *self)
{
  self->cards = g_object_new (FLW_TYPE_CARD_STORE, NULL);
  self->devices = g_object_new (FLW_TYPE_DEVICE_STORE, NULL);
  self->history = g_object_new (FLW_TYPE_HISTORY_STORE, NULL);
  self->job = g_object_new (FLW_TYPE_JOB, NULL);
  g_signal_connect_object (self->devices, "card-chosen", G_CALLBACK (on_card_chosen), self->history,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->job, "measured", G_CALLBACK (flw_history_store_show_measured), self->history,
                           G_CONNECT_SWAPPED);
}
