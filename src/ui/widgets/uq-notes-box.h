#pragma once

#include <adwaita.h>

/* A box for several lines of text, which grows with them. */

#define UQ_TYPE_NOTES_BOX (uq_notes_box_get_type ())
G_DECLARE_FINAL_TYPE (UqNotesBox, uq_notes_box, UQ, NOTES_BOX, AdwBin)

/* The heights are in pixels. Beyond @most_height, the box scrolls. */
UqNotesBox *uq_notes_box_new (int least_height, int most_height);
GtkTextView *uq_notes_box_get_view (UqNotesBox *self);
