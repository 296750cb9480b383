#pragma once

#include "model/uq-map.h"

/* Replaces the whole words @old_name with @new_name in every text of @map, on all its levels. */
void uq_map_rename (UqMap *map, const char *old_name, const char *new_name);

/* Whether other texts may speak of @content by its name, which then has to change in them too. */
gboolean uq_content_has_proper_name (const UqContent *content, const UqMap *map);
