/* Doors follow the role of their way. The main way is never secret, and each planned lock has a
 * key. */

#include "generate/lair/uq-lair.h"
#include "generate/passes/uq-keys.h"
#include "model/uq-door.h"

enum
{
  BOSS_LOCK_FACTOR = 4, /* the sanctum is locked this many times as often as any one door */
  VAULT_SECRET_FACTOR = 6,
  SINGLE_DOOR_WEIGHT = 60,
  SECOND_DOOR_PERCENT = 30,
  LEAST_LENGTH_FOR_SECOND_DOOR = 3,
  WIDEST_DOOR = 3,
  KEY_DEAD_END_BONUS = 3
};

typedef struct
{
  UqLevel *level;
  UqLairPlan *plan;
  UqRandom *random;
  int door_chance;
  int flag_chances[UQ_N_DOOR_TRAITS];
  guint8 *shut; /* for each way, whether a lock or a secret bars it */
} Hanger;

static int
chance_of (const Hanger *self, UqDoorFlags flag)
{
  return self->flag_chances[g_bit_nth_lsf (flag, -1)];
}

/* @port leads into the room. */
static void
put_door (const Hanger *self, UqPort port, UqDoorKind kind, UqDoorFlags flags)
{
  UqSide first = uq_side_normalize (port.side);
  UqSide last =
      uq_side_normalize ((UqSide){ uq_port_cell (port, port.width - 1), port.side.direction });
  UqDoor door = { .side = first.cell.x + first.cell.y < last.cell.x + last.cell.y ? first : last,
                  .width = port.width,
                  .edge = uq_door_new (uq_side_flip (port.side), kind) };

  door.edge.flags = flags;
  if (uq_random_chance (self->random, 50))
    door.edge.hinge = uq_direction_opposite (door.edge.hinge);
  uq_door_put (self->level, door);
}

static UqDoorKind
roll_kind (const Hanger *self, int width, UqDoorFlags flags)
{
  const UqTheme *theme = &uq_themes[self->plan->preset->theme];
  int weights[UQ_N_DOOR_KINDS] = {
    [UQ_DOOR_ARCHWAY] = flags == 0 ? theme->archways * width : 0,
    [UQ_DOOR_PORTCULLIS] = theme->portcullises * width,
    [UQ_DOOR_BARRED] = width == 1 ? theme->barred_doors : 0,
  };

  if ((flags & UQ_DOOR_SECRET) != 0)
    return UQ_DOOR_SINGLE;
  weights[width > 1 ? UQ_DOOR_DOUBLE : UQ_DOOR_SINGLE] = SINGLE_DOOR_WEIGHT;
  return uq_random_weighted (self->random, weights, UQ_N_DOOR_KINDS);
}

static gboolean
is_built_room (const Hanger *self, int space)
{
  return space != UQ_NO_SPACE && uq_lair_plan_space (self->plan, space)->design != NULL
         && !uq_lair_plan_space (self->plan, space)->is_natural;
}

static UqDoorFlags
roll_flags (const Hanger *self, const UqWay *way)
{
  gboolean is_vault =
      way->role == UQ_WAY_SIDE && uq_lair_plan_space (self->plan, way->to)->zone == UQ_ZONE_SANCTUM;
  UqDoorFlags flags = 0;

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    if (uq_random_chance (self->random, self->flag_chances[i]))
      flags |= 1 << i;
  if (is_vault
      && uq_random_chance (self->random, VAULT_SECRET_FACTOR * chance_of (self, UQ_DOOR_SECRET)))
    flags |= UQ_DOOR_SECRET;
  if (way->passage.start.width > 1)
    flags &= ~UQ_DOOR_SECRET;
  return flags;
}

/* Whether the tree's way into @space lies between the entrance and the sanctum. */
static gboolean
leads_to_sanctum (const Hanger *self, const UqWay *way)
{
  for (int space = self->plan->sanctum; space != UQ_NO_SPACE;
       space = uq_lair_plan_space (self->plan, space)->parent)
    if (way->role <= UQ_WAY_SIDE && (space == way->to || space == way->own))
      return TRUE;
  return FALSE;
}

static UqDoorFlags
choose_flags (const Hanger *self, const UqWay *way)
{
  UqDoorFlags flags = roll_flags (self, way);

  if (way->role == UQ_WAY_HIDDEN)
    return UQ_DOOR_SECRET;
  if (way->role == UQ_WAY_LOCKED)
    return UQ_DOOR_LOCKED | (flags & UQ_DOOR_TRAPPED);
  /* In a reroll, any way may turn out to be the one that leads on. */
  if (way->role == UQ_WAY_MAIN || way->role == UQ_WAY_IN || leads_to_sanctum (self, way)
      || (self->plan->site->is_reroll && way->role == UQ_WAY_SIDE
          && uq_lair_plan_space (self->plan, way->to)->exits > 1))
    flags &= ~(UQ_DOOR_LOCKED | UQ_DOOR_SECRET);
  return flags;
}

static void
hang_doors (const Hanger *self, guint index, gboolean locks_sanctum)
{
  const UqWay *way = &g_array_index (self->plan->ways, UqWay, index);
  const UqPassage *passage = &way->passage;
  gboolean has_far = is_built_room (self, way->to);
  gboolean has_near =
      is_built_room (self, way->from) && !(has_far && uq_passage_is_empty (passage));
  gboolean is_long =
      passage->before + passage->after + passage->shift >= LEAST_LENGTH_FOR_SECOND_DOOR;
  gboolean is_wet = self->plan->preset->has_channels && passage->start.width > 2;
  gboolean is_planned = way->role == UQ_WAY_HIDDEN || way->role == UQ_WAY_LOCKED;
  UqDoorFlags flags = choose_flags (self, way);
  int width = passage->start.width;

  if (way->role == UQ_WAY_OVERLOOK)
    {
      put_door (self, passage->start, UQ_DOOR_WINDOW, 0);
      return;
    }
  if (locks_sanctum && way->role != UQ_WAY_HIDDEN
      && (way->to == self->plan->sanctum
          || (way->from == self->plan->sanctum && way->role != UQ_WAY_SIDE)))
    {
      put_door (self,
                way->to == self->plan->sanctum ? uq_passage_end (passage)
                                               : uq_port_reverse (passage->start),
                width > 1 ? UQ_DOOR_DOUBLE : UQ_DOOR_SINGLE, UQ_DOOR_LOCKED);
      self->shut[index] = TRUE;
      return;
    }
  if ((!has_far && !has_near)
      || (!is_planned && self->door_chance < 100 && (passage->is_natural || width > WIDEST_DOOR)))
    return;
  if (!is_planned && !uq_random_chance (self->random, self->door_chance))
    return;

  put_door (self, has_far ? uq_passage_end (passage) : uq_port_reverse (passage->start),
            is_wet ? UQ_DOOR_PORTCULLIS : roll_kind (self, width, flags), flags);
  self->shut[index] = (flags & (UQ_DOOR_LOCKED | UQ_DOOR_SECRET)) != 0;
  if (!has_far || !has_near)
    return;
  /* A secret passage must not be open at its other end. */
  flags &= way->own != UQ_NO_SPACE && uq_lair_plan_space (self->plan, way->own)->exits == 0
               ? UQ_DOOR_SECRET
               : 0;
  if (flags != 0 || self->door_chance >= 100
      || (is_long && uq_random_chance (self->random, SECOND_DOOR_PERCENT)))
    put_door (self, uq_port_reverse (passage->start),
              is_wet ? UQ_DOOR_PORTCULLIS : roll_kind (self, width, flags), flags);
}

static gboolean
is_open (const UqWay *way, gconstpointer data)
{
  const Hanger *self = data;

  return !self->shut[way - &g_array_index (self->plan->ways, UqWay, 0)];
}

static void
put_key (const Hanger *self, int room, UqId opens)
{
  UqRect frame = uq_lair_plan_space (self->plan, room)->frame;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqSymbol key;

  for (int is_picky = TRUE; is_picky >= FALSE && cells->len == 0; is_picky--)
    UQ_FOR_EACH_CELL (cell, frame)
      {
        UqPlanCell found = uq_lair_plan_cell (self->plan, cell);

        if (found.owner - 1 == room && found.part == UQ_PART_FLOOR && !found.is_taken
            && !(is_picky && found.is_doorway))
          g_array_append_val (cells, cell);
      }
  key = uq_key_symbol_new (
      g_array_index (cells, UqPoint, uq_random_choice (self->random, cells->len)), opens);
  self->plan->cells[uq_rect_index (self->plan->bounds, uq_position_cell (key.position))].is_taken =
      TRUE;
  uq_level_put_symbol (self->level, &key);
}

/* The key lies far along the ways that are open, in a dead end if there is one. */
static void
hide_key (const Hanger *self, int opens, int *last_room)
{
  g_autofree int *depths = uq_lair_plan_measure_depths (self->plan, 0, is_open, self);
  int best = 0;
  int best_score = 0;

  for (int i = 1; i < (int) self->plan->spaces->len; i++)
    {
      const UqSpace *space = uq_lair_plan_space (self->plan, i);
      int score = depths[i] + (space->exits == 1 ? KEY_DEAD_END_BONUS : 0);

      if (space->design == NULL || depths[i] < 0 || space->zone == UQ_ZONE_SANCTUM || i == opens
          || i == *last_room || score <= best_score)
        continue;
      best = i;
      best_score = score;
    }
  *last_room = best;
  put_key (self, best, uq_lair_plan_space (self->plan, opens)->area);
}

void
uq_lair_add_doors (UqSite *site, UqLairPlan *plan, UqRandom *random)
{
  const UqOption *const flag_options[UQ_N_DOOR_TRAITS] = { UQ_DOOR_FLAG_OPTIONS };
  g_autofree guint8 *shut = g_new0 (guint8, plan->ways->len + 1);
  Hanger self = { .level = site->level,
                  .plan = plan,
                  .random = random,
                  .door_chance = uq_option_integer (&uq_option_doors, site->values),
                  .shut = shut };
  gboolean locks_sanctum;
  int last_room = UQ_NO_SPACE;

  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    self.flag_chances[i] = uq_option_integer (flag_options[i], site->values);
  locks_sanctum = uq_random_chance (random, BOSS_LOCK_FACTOR * chance_of (&self, UQ_DOOR_LOCKED))
                  && self.door_chance > 0 && plan->sanctum > 0
                  && is_built_room (&self, plan->sanctum) && !site->is_reroll;
  for (guint i = 0; i < plan->ways->len; i++)
    hang_doors (&self, i, locks_sanctum);

  if (locks_sanctum)
    hide_key (&self, plan->sanctum, &last_room);
  UQ_FOR_EACH_IN (UqWay, way, plan->ways)
    if (way->role == UQ_WAY_LOCKED
        && !(locks_sanctum && (way->to == plan->sanctum || way->from == plan->sanctum)))
      hide_key (&self, is_built_room (&self, way->to) ? way->to : way->from, &last_room);
}
