#pragma once

#include "ui/uq-document.h"

struct _UqDocument
{
  GObject parent_instance;
  UqEditor *editor;
  UqStage *stage; /* brought up to date when it is asked for */
  UqDisplay display;
  UqStage *shown_stage; /* the same; NULL in the game master's view */
  char *notice;
  UqSheets sheets;
  gboolean is_view_stale;
  UqOrigin origin;
  UqRevision origin_birth; /* of the dungeon that is in that file */
  GCancellable *job;
  GTask *save; /* the one that is running, unless another map has been loaded since */
  char *next_save_path;
  UqRevision next_save_birth;
};
