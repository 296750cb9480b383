/* The furniture that a kind of room lists, and that of its use. */

#include "generate/stock/uq-stocking.h"

#include "generate/furnish/uq-furnish.h"
#include "generate/stock/uq-purposes.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

#include <math.h>

/* A large room gets what its kind lists several times over. */
#define SQUARE_FEET_PER_REPEAT 900.0

#define CHEST_FEET 4.5

enum
{
  CELLS_PER_PIECE = 4, /* a room gets at most one piece in a cell of its own for this many cells */
  FURNITURE_SIZE = UQ_UNITS * 9 / 10,
  MOST_REPEATS = 3,
  MAIN_WISHES = 4,
  MOST_ROOMS_ARRANGED = 100 /* more would take too long, and make the file too large */
};

/* Returns the true piece that @symbol is or stands for, or NULL if it is only an icon. */
static const char *
find_piece (const UqSite *site, const char *symbol)
{
  const UqSymbolKind *kind = uq_symbol_kind (symbol);

  if (uq_values_get (site->map->drawings, symbol) != NULL || kind->mark != 0)
    return NULL;
  return uq_symbol_kind_has_true_size (kind) ? kind->id : kind->in_color;
}

/* A piece has its true size if that fits into a cell. */
static UqSymbol
make_for_cell (const UqStocking *self, const char *symbol)
{
  const char *piece = find_piece (self->site, symbol);
  UqVector feet = uq_symbol_kind (piece != NULL ? piece : symbol)->feet;
  int size = (int) lround (UQ_UNITS * MAX (feet.x, feet.y) / self->site->feet_per_cell);

  if (piece == NULL)
    return (UqSymbol){ .name = symbol,
                       .size = FURNITURE_SIZE,
                       .audience = uq_symbol_kind (symbol)->audience };
  return (UqSymbol){ .name = piece, .size = MIN (size, FURNITURE_SIZE) };
}

gboolean
uq_site_arranges_furniture (const UqSite *site)
{
  int rooms = 0;

  UQ_FOR_EACH_AREA (area, site->level)
    rooms += area->kind == UQ_AREA_ROOM && uq_site_is_new (site, area->id) ? 1 : 0;
  return rooms <= MOST_ROOMS_ARRANGED;
}

/* Lists the main piece of each of the first wishes of @use. */
static GArray *
list_main_pieces (const char *use)
{
  g_autoptr (GArray) wishes = uq_use_list_wishes (use);
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (UqFurniture));

  UQ_FOR_EACH_IN (UqWish, wish, wishes)
    {
      g_autofree char *name = g_strndup (wish->groups, strcspn (wish->groups, " "));
      UqGroup group = uq_group_find (name);
      UqFurniture piece = { .count.bonus = MIN (wish->most, 2),
                            .place =
                                wish->where == UQ_WHERE_MIDDLE ? UQ_PLACE_CENTER : UQ_PLACE_WALL };

      for (int i = group.n_parts - 1; i >= 0; i--)
        if (!uq_symbol_kind (group.parts[i].piece)->lies_flat)
          piece.symbol = group.parts[i].piece;
      if (piece.symbol != NULL && wish->where != UQ_WHERE_NICHE && wish->where != UQ_WHERE_WATER
          && pieces->len < MAIN_WISHES)
        g_array_append_val (pieces, piece);
    }
  return pieces;
}

void
uq_stocking_put_in_cells (UqStocking *self, UqRandom *random, const GArray *cells,
                          UqPoint central_cell, const UqEntry *kind)
{
  const UqPurpose *purpose =
      uq_purposes_find (self->site, uq_level_area_id (self->site->level, central_cell));
  int pieces_left = MAX ((int) cells->len / CELLS_PER_PIECE, 1);
  g_autoptr (GArray) items = NULL;

  if (purpose != NULL && !self->arranges)
    items = list_main_pieces (purpose->use);
  else if (kind != NULL)
    items = g_array_ref (kind->furniture);
  else
    return;

  UQ_FOR_EACH_IN (UqFurniture, item, items)
    {
      int count = uq_random_roll (random, item->count);
      UqSymbol piece;

      if (self->arranges && find_piece (self->site, item->symbol) != NULL)
        continue;
      piece = make_for_cell (self, item->symbol);
      for (int i = 0; i < count && pieces_left > 0; i++)
        {
          uq_floor_space_furnish (&self->space, cells, central_cell, piece, item->place);
          pieces_left--;
        }
    }
}

void
uq_stocking_add_listed_wishes (const UqSite *site, UqRandom *random, const UqEntry *kind, int cells,
                               GArray *wishes, guint index)
{
  static const UqWhere wheres[] = { [UQ_PLACE_ANYWHERE] = UQ_WHERE_SCATTER,
                                    [UQ_PLACE_WALL] = UQ_WHERE_WALL,
                                    [UQ_PLACE_CENTER] = UQ_WHERE_MIDDLE,
                                    [UQ_PLACE_CORNER] = UQ_WHERE_CORNER };
  double square_feet = cells * site->feet_per_cell * site->feet_per_cell;
  int repeats = CLAMP ((int) (square_feet / SQUARE_FEET_PER_REPEAT), 1, MOST_REPEATS);

  UQ_FOR_EACH_IN (UqFurniture, item, kind->furniture)
    {
      int count = uq_random_roll (random, item->count);
      UqWish wish = {
        .groups = find_piece (site, item->symbol),
        .where = wheres[item->place],
        .most = count > 1 && item->place != UQ_PLACE_CENTER ? count * repeats : count,
        .is_unless_present = TRUE,
      };

      if (wish.groups == NULL || count <= 0)
        continue;
      g_array_insert_val (wishes, index++, wish);
      /* The notes speak of it, so a room without such a place gets it somewhere else. */
      wish.where = wish.where == UQ_WHERE_WALL ? UQ_WHERE_SCATTER : UQ_WHERE_WALL;
      g_array_insert_val (wishes, index++, wish);
    }
}

static void
arrange_room (UqStocking *self, UqRandom *random, const UqLevel *flat, const UqNode *node,
              const UqEntry *kind)
{
  gboolean is_cave = uq_level_area (flat, node->area)->outline == UQ_OUTLINE_CAVE;
  const char *dressing = is_cave ? "cave" : "dressing";
  g_autoptr (GArray) wishes = uq_use_list_wishes (kind->use != NULL ? kind->use : dressing);

  UqRoomToFurnish room = { .flat = flat,
                           .id = node->area,
                           .extent = uq_survey_area (self->survey, node->area).extent,
                           .feet_per_cell = self->site->feet_per_cell };

  uq_stocking_add_listed_wishes (self->site, random, kind, node->cells, wishes,
                                 kind->use != NULL ? wishes->len : 0);
  if (kind->use != NULL)
    uq_furnish_lay_floor (self->site->level, node->area, uq_use_material (kind->use));
  uq_furnish_grant (self->site->level, &room, wishes, random);
}

/* A chest stays a token, but should not dwarf the beds. */
static void
shrink_chests (UqStocking *self)
{
  UQ_FOR_EACH_SYMBOL (symbol, self->site->level)
    {
      const UqSymbolKind *kind = uq_symbol_kind (symbol->name);
      UqSymbol smaller = *symbol;

      if (kind->mark == 0 || kind->in_color == NULL
          || !uq_site_is_free (self->site, uq_position_cell (symbol->position)))
        continue;
      smaller.size =
          MIN (symbol->size, (int) lround (UQ_UNITS * CHEST_FEET / self->site->feet_per_cell));
      uq_level_put_symbol (self->site->level, &smaller);
    }
}

void
uq_stocking_arrange (UqStocking *self, UqRandom *random, const UqEntry *const *kinds)
{
  g_autoptr (UqLevel) flat = NULL;

  shrink_chests (self);
  flat = uq_flat_new (self->site->level);
  for (int i = 0; i < self->graph->n_nodes && !uq_site_is_cancelled (self->site); i++)
    if (kinds[i] != NULL && uq_purposes_find (self->site, self->graph->nodes[i].area) == NULL)
      arrange_room (self, random, flat, &self->graph->nodes[i], kinds[i]);
}
