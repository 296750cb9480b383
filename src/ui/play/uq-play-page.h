#pragma once

#include "ui/document/uq-document.h"
#include <adwaita.h>

/* The sidebar's page while a map is played: the controls of the players' screen, and the key's
 * entry for the room in hand. */
#define UQ_TYPE_PLAY_PAGE (uq_play_page_get_type ())
G_DECLARE_FINAL_TYPE (UqPlayPage, uq_play_page, UQ, PLAY_PAGE, AdwBin)

GtkWidget *uq_play_page_new (UqDocument *document);
