#pragma once

#include "edit/play/uq-camera.h"
#include "edit/uq-editor.h"
#include "model/figures/uq-doorway.h"
#include "model/play/uq-screen.h"

/* The fields of a game; see uq-game.h. */

/* What a press on the game master's map does. */
typedef enum
{
  UQ_PLAY_REVEAL,
  UQ_PLAY_BRUSH,
  UQ_PLAY_STEER,
  UQ_PLAY_PING
} UqPlayMode;

extern const char *const uq_play_mode_ids[UQ_PLAY_PING + 2];

/* What the game master has last pointed at, on the editor's level. */
typedef struct
{
  UqId area;
  UqId token; /* or 0 */
  gboolean has_door;
  UqDoorway door;
} UqFocus;

typedef enum
{
  UQ_DRAG_NONE,
  UQ_DRAG_TOKEN,
  UQ_DRAG_BRUSH,
  UQ_DRAG_VIEW,
  UQ_DRAG_CLICK /* it counts only if the pointer is released where it was pressed */
} UqDragKind;

typedef struct
{
  UqDragKind kind;
  UqVector start, last; /* in cells */
  UqVector grip;        /* from the pointer to the middle of the players' view */
  gboolean is_secondary;
  gboolean has_changed_play;
} UqDrag;

/* Read the fields freely; write through the functions. */
typedef struct
{
  UqEditor *editor;
  gboolean is_running;
  UqPlayMode mode;
  UqFocus focus;
  UqDrag drag;
  GArray *past, *future; /* of the steps that undo and redo go to */
  GHashTable *left_at;   /* from the id of each level that the party has left to its UqPoint */

  /* These follow the map; see uq-game-view.c. */
  UqMap *source;
  guint source_level;
  UqScreen *screen;
  UqMap *played;     /* the editor's level as the game master sees it in play */
  UqCells *revealed; /* of that level */

  UqVector screen_size; /* in pixels */
  double density;       /* of the screen, in pixels an inch; 0 if it is not known */
  gboolean is_true_scale;
  gboolean is_overview;
  gboolean is_blacked_out;
  gboolean shows_ruler;
  UqId handout; /* that the screen shows in place of the map, or 0 */
  UqCamera camera, overview;
  GHashTable *centers; /* from the id of each level that has been shown to where the view was */
  UqVector ping;
  guint n_pings;
} UqGame;

static inline const UqMap *
uq_game_map (const UqGame *self)
{
  return uq_history_map (self->editor->history);
}

static inline const UqLevel *
uq_game_played_level (const UqGame *self)
{
  return uq_map_level (self->played, self->source_level);
}

/* Whether the game master is looking at the level that the players' screen shows. */
static inline gboolean
uq_game_is_on_screen_level (const UqGame *self)
{
  return self->screen->level == uq_game_played_level (self)->id;
}

static inline void
uq_game_notify (UqGame *self)
{
  if (self->editor->changed != NULL)
    self->editor->changed (UQ_CHANGED_GAME, self->editor->data);
}
