#include "generate/adventure/uq-sights.h"

#include "base/uq-text-file.h"
#include "model/analysis/uq-features.h"
#include "model/records/uq-symbol-kinds.h"

#include <math.h>

/* These are in square feet. */
enum
{
  LARGEST_SMALL_ROOM = 350,
  SMALLEST_LARGE_ROOM = 1400
};

enum
{
  FLOODED_PERCENT = 70,
  ROAD_PERCENT = 25,
  LONG_ROOM_PERCENT = 190 /* its length, compared with its width */
};

/* Offsets from a room's middle run from -1 to 1. A thing further out than this is at a side. */
#define OUTER_PART 0.4
#define MIDDLE_PART 0.35 /* as the crow flies */
#define ALONG_WALL 0.6
/* Pieces that lie closer together than this are in one place. */
#define CLUSTER_REACH 0.45

/* All that go by one name, while they are being counted. */
typedef struct
{
  const UqPieceWords *words;
  int count;
  int n_outer;
  gboolean gives_light;
  UqVector sum;
  UqVector least, most;
  UqPoint cell; /* of any one of them */
} Tally;

typedef struct
{
  const UqRoomFloor *floor;
  GArray *tallies;
} Observer;

static GHashTable *
load_words (void)
{
  g_autofree char *text = uq_resource_read ("sights.json");
  json_t *document = uq_json_parse (text, NULL);
  g_autoptr (GError) error = NULL;
  UqJson root = uq_json_root (document, &error);
  GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

  /* The words are borrowed from the document, which is therefore kept. */
  g_hash_table_insert (table, (gpointer) "", document);
  for (gsize i = 0; i < uq_json_length (&root); i++)
    {
      UqJson place = uq_json_element (&root, i);
      UqJson symbols = uq_json_member (&place, "for");
      UqPieceWords *words = g_new (UqPieceWords, 1);

      words->one = uq_json_string (&place, "one", "");
      words->many = uq_json_string (&place, "many", NULL);
      words->verb = uq_json_string (&place, "verb", "stand");
      words->rank = uq_json_int (&place, "rank", 0, G_MAXINT8, 0);
      words->meets = uq_needs_read (&place, "meets", NULL);
      for (gsize j = 0; j < uq_json_length (&symbols); j++)
        g_hash_table_insert (
            table, (gpointer) json_string_value (uq_json_element (&symbols, j).value), words);
    }
  g_assert_no_error (error);
  return table;
}

/* Returns NULL for a symbol that is never mentioned. */
static const UqPieceWords *
find_words (const char *symbol)
{
  static GHashTable *table;
  const char *piece = uq_symbol_kind (symbol)->in_color;

  if (g_once_init_enter (&table))
    g_once_init_leave (&table, load_words ());
  return *symbol != '\0' ? g_hash_table_lookup (table, piece != NULL ? piece : symbol) : NULL;
}

static Tally *
find_tally (const Observer *self, const UqPieceWords *words)
{
  Tally added = { .words = words, .least = { 1, 1 }, .most = { -1, -1 } };

  UQ_FOR_EACH_IN (Tally, tally, self->tallies)
    if (tally->words == words)
      return tally;
  g_array_append_val (self->tallies, added);
  return &g_array_index (self->tallies, Tally, self->tallies->len - 1);
}

static void
note (const Observer *self, const char *name, UqVector point)
{
  const UqPieceWords *words = find_words (name);
  UqRect extent = self->floor->cells->extent;
  UqVector offset = { 2 * (point.x - extent.x) / extent.width - 1,
                      2 * (point.y - extent.y) / extent.height - 1 };
  Tally *tally;

  if (words == NULL)
    return;
  tally = find_tally (self, words);
  tally->count++;
  tally->cell = uq_vector_cell (point);
  tally->n_outer += MAX (fabs (offset.x), fabs (offset.y)) > OUTER_PART ? 1 : 0;
  tally->gives_light = tally->gives_light || uq_symbol_kind (name)->light > 0;
  tally->sum = uq_vector_add (tally->sum, offset);
  tally->least = (UqVector){ MIN (tally->least.x, offset.x), MIN (tally->least.y, offset.y) };
  tally->most = (UqVector){ MAX (tally->most.x, offset.x), MAX (tally->most.y, offset.y) };
}

static void
note_symbols (const Observer *self)
{
  const UqCells *cells = self->floor->cells;
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&self->floor->flat->symbols, cells->extent);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (symbol->audience == UQ_AUDIENCE_EVERYONE
        && uq_cells_has (cells, uq_position_cell (symbol->position)))
      note (self, symbol->name, uq_position_vector (symbol->position));
}

/* Water and chasms are seen in the cells, so they have no words among the figures. */
static void
note_figures (const Observer *self)
{
  const UqCells *cells = self->floor->cells;
  g_autoptr (GPtrArray) figures = uq_store_find_within (&self->floor->flat->figures, cells->extent);

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    {
      g_autofree char *name = g_strconcat ("figure-", uq_figure_kind_ids[figure->kind], NULL);

      if (figure->audience == UQ_AUDIENCE_EVERYONE
          && uq_cells_has (cells, uq_position_cell (figure->position)))
        note (self, name, uq_position_vector (figure->position));
    }
}

/* Returns how many cells are under water. */
static int
note_terrain (const Observer *self)
{
  int wet_cells = 0;

  UQ_FOR_EACH_IN (UqPoint, cell, self->floor->cells->list)
    {
      UqTerrain terrain = uq_level_terrain (self->floor->flat, *cell);

      if (terrain == UQ_TERRAIN_WATER || terrain == UQ_TERRAIN_POND)
        {
          note (self, "terrain-water", uq_cell_middle (*cell));
          wet_cells++;
        }
      else if (terrain == UQ_TERRAIN_PIT)
        note (self, "terrain-pit", uq_cell_middle (*cell));
      else if (terrain == UQ_TERRAIN_TREE)
        note (self, "terrain-tree", uq_cell_middle (*cell));
    }
  return wet_cells;
}

static int
find_third (double offset)
{
  if (fabs (offset) <= OUTER_PART)
    return 1;
  return offset < 0 ? 0 : 2;
}

/* What has no plural, such as water, is one thing however many cells it covers. */
static UqSight
locate (const Tally *tally)
{
  static const char *const sides[3][3] = { { "north-west", "north", "north-east" },
                                           { "west", "", "east" },
                                           { "south-west", "south", "south-east" } };
  UqVector mean = uq_vector_scale (tally->sum, 1.0 / tally->count);
  UqVector spread = uq_vector_sub (tally->most, tally->least);
  int column = spread.x > 2 * CLUSTER_REACH ? 1 : find_third (mean.x);
  int row = spread.y > 2 * CLUSTER_REACH ? 1 : find_third (mean.y);
  gboolean is_spread = MAX (spread.x, spread.y) > 2 * CLUSTER_REACH;
  UqSight sight = { tally->words, tally->words->many != NULL ? tally->count : 1, UQ_SPOT_MIDDLE };

  /* Things by two facing walls, or all near one corner, are not where their mean is. */
  if (is_spread && MAX (fabs (mean.x), fabs (mean.y)) < ALONG_WALL)
    column = row = 1;
  else if (!is_spread && column == 1 && row == 1 && uq_vector_length (mean) > MIDDLE_PART)
    {
      column = find_third (mean.x * OUTER_PART / MIDDLE_PART * G_SQRT2);
      row = find_third (mean.y * OUTER_PART / MIDDLE_PART * G_SQRT2);
    }
  sight.side = sides[row][column];

  if (column != 1 && row != 1)
    sight.whereabouts = UQ_SPOT_CORNER;
  else if (column != 1 || row != 1)
    sight.whereabouts = UQ_SPOT_WALL;
  else if (is_spread && tally->n_outer == tally->count)
    sight.whereabouts = UQ_SPOT_WALLS;
  else if (is_spread)
    sight.whereabouts = UQ_SPOT_ABOUT;
  return sight;
}

/* A row of pews strikes one more than a single pew. */
static int
rank_tally (const Tally *tally)
{
  enum
  {
    RANK_PER_PIECE = 2,
    MOST_PIECES = 8
  };

  return tally->words->rank + RANK_PER_PIECE * MIN (tally->count, MOST_PIECES);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const Tally *first = a;
  const Tally *second = b;

  if (rank_tally (first) != rank_tally (second))
    return rank_tally (second) - rank_tally (first);
  return g_strcmp0 (first->words->one, second->words->one);
}

/* In a flat level, the cells of a road are sand. */
static gboolean
is_on_road (const UqRoomFloor *floor)
{
  g_autoptr (GPtrArray) figures =
      uq_store_find_reaching (&floor->flat->figures, floor->cells->extent);
  gboolean has_road = FALSE;
  guint sandy_cells = 0;

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    if (figure->kind == UQ_FIGURE_ROAD && uq_figure_is_band (figure))
      has_road = TRUE;
  UQ_FOR_EACH_IN (UqPoint, cell, floor->cells->list)
    if (uq_level_terrain (floor->flat, *cell) == UQ_TERRAIN_SAND)
      sandy_cells++;
  return has_road && 100 * sandy_cells >= ROAD_PERCENT * floor->cells->list->len;
}

static gboolean
is_outdoors (const UqRoomFloor *floor, const UqArea *room)
{
  return room->kind == UQ_AREA_SPOT || uq_cell_is_outdoor (floor->middle, floor->flat);
}

static const char *
name_form (const UqRoomFloor *floor, const UqArea *room)
{
  UqRect extent = floor->cells->extent;
  const char *shape;

  if (is_outdoors (floor, room))
    return is_on_road (floor) ? "road" : "spot";
  shape = uq_features_name_shape (floor->flat, room, extent);
  if (!g_str_equal (shape, "rectangle") && !g_str_equal (shape, "other"))
    return shape;
  return 100 * MAX (extent.width, extent.height)
                 >= LONG_ROOM_PERCENT * MIN (extent.width, extent.height)
             ? "long"
             : "plain";
}

static void
describe_room (UqSights *self, const UqRoomFloor *floor, const UqArea *room, double feet_per_cell)
{
  double square_feet = floor->cells->list->len * feet_per_cell * feet_per_cell;

  self->form = name_form (floor, room);
  self->floor = uq_material_ids[uq_area_material (room)];
  self->size = "medium";
  if (is_outdoors (floor, room))
    {
      self->meets |= uq_need (UQ_NEED_OUTDOORS);
      return;
    }
  self->meets |= uq_need (g_str_equal (self->form, "cave") ? UQ_NEED_CAVE : UQ_NEED_MASONRY);
  if (square_feet <= LARGEST_SMALL_ROOM)
    {
      self->size = "small";
      self->meets |= uq_need (UQ_NEED_SMALL);
    }
  else if (square_feet >= SMALLEST_LARGE_ROOM)
    {
      self->size = "large";
      self->meets |= uq_need (UQ_NEED_LARGE);
    }
}

UqSights
uq_sights_observe (const UqRoomFloor *floor, const UqArea *room, double feet_per_cell)
{
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof (Tally));
  Observer observer = { floor, tallies };
  UqSights self = { 0 };
  gboolean is_flooded =
      100 * note_terrain (&observer) > FLOODED_PERCENT * (int) floor->cells->list->len;
  int n_sights = 0;

  describe_room (&self, floor, room, feet_per_cell);
  if (is_flooded)
    self.floor = "flooded";
  note_symbols (&observer);
  note_figures (&observer);
  g_array_sort (tallies, compare_ranks);
  UQ_FOR_EACH_IN (Tally, tally, tallies)
    {
      gboolean is_told = is_flooded && tally->words == find_words ("terrain-water");

      for (UqNeed need = 0; need < (UqNeed) UQ_MOST_NEEDS; need++)
        if ((tally->words->meets & ~self.meets & uq_need (need)) != 0)
          self.places[need] = tally->cell;
      self.meets |= tally->words->meets;
      if (tally->gives_light && self.light.words == NULL)
        self.light = locate (tally);
      else if (!is_told && n_sights < UQ_MOST_SIGHTS)
        self.sights[n_sights++] = locate (tally);
    }
  return self;
}

gboolean
uq_sight_equal (const UqSight *a, const UqSight *b)
{
  return a->words == b->words && a->count == b->count && a->whereabouts == b->whereabouts
         && g_strcmp0 (a->side, b->side) == 0;
}
