/* Each wish lists the places where its group could go. The floor plan says which are free. */

#include "generate/furnish/uq-furnish.h"

#include "generate/furnish/uq-furniture-places.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/walls/uq-ground.h"

/* These are in feet. */
#define FRONT_CLEARANCE 2.0
#define WIDEST_WITHOUT_FRONT 3.6 /* such small things may stand in clusters */

typedef struct
{
  UqLevel *level;
  UqFloorPlan plan;
  UqFurniturePlaces places;
  UqRandom *random;
  gboolean has_fixed_hearths;
  GPtrArray *pieces; /* the kinds (UqSymbolKind) that have been put */
} Furnisher;

static UqFooting
choose_footing (const Furnisher *self, UqWhere where, const UqGroup *group)
{
  gboolean is_at_wall = where == UQ_WHERE_WALL || where == UQ_WHERE_ALONG || where == UQ_WHERE_HEAD
                        || where == UQ_WHERE_SIDE;
  UqFooting footing = { .stands = group->stands,
                        .has_rug = group->has_rug,
                        .floats = where == UQ_WHERE_WATER };

  if (is_at_wall && group->stands && MAX (group->size.x, group->size.y) > WIDEST_WITHOUT_FRONT)
    footing.front = FRONT_CLEARANCE / self->plan.feet_per_cell;
  return footing;
}

/* One can walk right round what stands in the middle. */
static UqVector
measure_group (const Furnisher *self, UqWhere where, const UqGroup *group)
{
  double margin = where == UQ_WHERE_MIDDLE && group->stands ? FRONT_CLEARANCE : 0;

  return uq_vector_scale ((UqVector){ group->size.x + margin, group->size.y + margin },
                          1 / self->plan.feet_per_cell);
}

/* Puts @group at the first free ones of its places, as often as is @wanted. Returns how often. */
static int
put_group (Furnisher *self, UqWhere where, const UqGroup *group, int wanted, gboolean in_pairs)
{
  g_autoptr (GArray) places =
      uq_furniture_places_list (&self->places, where, measure_group (self, where, group));
  UqFooting footing = choose_footing (self, where, group);
  guint count = in_pairs ? 2 : 1;
  int done = 0;

  for (guint i = 0; i < places->len && done < wanted; i++)
    {
      UqFootprint pair[2] = { g_array_index (places, UqFootprint, i) };
      guint32 roll;

      if (in_pairs)
        pair[1] = uq_furniture_places_mirror (&self->places, pair[0]);
      if (!uq_floor_plan_take (&self->plan, pair, count, footing))
        continue;
      roll = uq_random_bits (self->random);
      for (guint j = 0; j < count; j++)
        uq_group_put (group, self->level, pair[j].middle, pair[j].rotation,
                      self->plan.feet_per_cell, roll);
      done += (int) count;
    }
  for (int i = 0; i < group->n_parts && done > 0; i++)
    g_ptr_array_add (self->pieces, (gpointer) uq_symbol_kind (group->parts[i].piece));
  return done;
}

static int
put_named (Furnisher *self, const UqWish *wish, const char *name, int wanted)
{
  UqGroup group = uq_group_find (name);
  gboolean in_pairs = wish->is_mirrored || wish->where == UQ_WHERE_ROWS;
  int done;

  for (int i = 0; i < group.n_parts && self->has_fixed_hearths; i++)
    if (g_str_equal (group.parts[i].piece, "hearth"))
      return 0;
  done = put_group (self, wish->where, &group, wanted, in_pairs);

  /* A room that is not symmetric gets them one by one. */
  if (done == 0 && in_pairs)
    done = put_group (self, wish->where, &group, wanted, FALSE);
  return done;
}

static gboolean
is_all_alike (UqWhere where)
{
  return where == UQ_WHERE_ALONG || where == UQ_WHERE_ROWS || where == UQ_WHERE_NICHE;
}

/* Things in a row are all alike, and the first choice that fits is taken. Others are mixed. */
static void
grant (Furnisher *self, const UqWish *wish)
{
  g_auto (GStrv) names = g_strsplit (wish->groups, " ", -1);
  guint n_names = g_strv_length (names);
  gboolean mixes = wish->most > 1 && n_names > 1 && !is_all_alike (wish->where);
  int wanted = wish->most;

  if (wish->is_unless_present
      && g_ptr_array_find (self->pieces, uq_symbol_kind (wish->groups), NULL))
    return;
  if (uq_random_chance (self->random, wish->skip_percent))
    return;
  if (wish->square_feet_each > 0)
    wanted = CLAMP ((int) (self->plan.square_feet / wish->square_feet_each), 1, wish->most);
  while (wanted > 0)
    {
      guint first = mixes ? (guint) uq_random_choice (self->random, n_names) : 0;
      int done = 0;

      for (guint i = 0; i < n_names && done == 0; i++)
        done = put_named (self, wish, names[(first + i) % n_names], mixes ? 1 : wanted);
      /* What finds no place at the head goes to the middle of another wall. */
      for (guint i = 0; i < n_names && done == 0 && wish->where == UQ_WHERE_HEAD; i++)
        done = put_named (self, &(UqWish){ .where = UQ_WHERE_SIDE }, names[i], 1);
      wanted = mixes && done > 0 ? wanted - done : 0;
    }
}

void
uq_furnish_grant (UqLevel *level, const UqRoomToFurnish *room, const GArray *wishes,
                  UqRandom *random)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  Furnisher self = { .level = level,
                     .plan = uq_floor_plan_new (room),
                     .random = random,
                     .has_fixed_hearths = room->has_fixed_hearths,
                     .pieces = pieces };

  self.places = uq_furniture_places_new (&self.plan, room->axis, random);
  UQ_FOR_EACH_IN (UqWish, wish, wishes)
    grant (&self, wish);
  uq_furniture_places_clear (&self.places);
  uq_floor_plan_clear (&self.plan);
}

void
uq_furnish_lay_floor (UqLevel *level, UqId room, UqMaterial material)
{
  UqArea area = *uq_level_area (level, room);

  if (area.outline == UQ_OUTLINE_CAVE)
    return;
  area.material = material;
  uq_level_put_area (level, &area);
}

static void
clear_room (UqLevel *level, UqId room)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  UqRect cells = uq_rect_grow (uq_survey_measure_area (flat, room), 1);
  g_autoptr (UqGround) ground = uq_ground_new (flat, uq_rect_grow (cells, UQ_WALLS_REACH));
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&flat->symbols, cells);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    {
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
      /* A chest has a mark in text maps, and is part of the stocking. */
      gboolean is_furniture = uq_symbol_kind_is_furniture (kind) && kind->mark == 0;

      if (is_furniture && symbol->audience == UQ_AUDIENCE_EVERYONE
          && uq_ground_at (ground, uq_position_vector (symbol->position)).area == room)
        uq_store_remove (&level->symbols, symbol->id);
    }
}

void
uq_furnish (UqLevel *level, UqId room, const char *use, double feet_per_cell, UqRandom *random)
{
  g_autoptr (GArray) wishes = uq_use_list_wishes (use);
  g_autoptr (UqLevel) flat = NULL;

  if (wishes->len == 0)
    return;
  clear_room (level, room);
  uq_furnish_lay_floor (level, room, uq_use_material (use));
  flat = uq_flat_new (level);
  uq_furnish_grant (level,
                    &(UqRoomToFurnish){ .flat = flat,
                                        .id = room,
                                        .extent = uq_survey_measure_area (flat, room),
                                        .feet_per_cell = feet_per_cell },
                    wishes, random);
}
