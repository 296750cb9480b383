#include "generate/layouts/uq-encounter.h"

#include "generate/layouts/uq-outdoors.h"
#include "generate/layouts/uq-ruined-hall.h"
#include "generate/stock/uq-purposes.h"

/* Lengths are in cells. */
#define ROAD_WIDTH 2.5
#define TRAIL_WIDTH 1.0
#define STREAM_WIDTH 2.6
#define FORD_WIDTH 1.6 /* of a stream that is small enough to wade */
#define STREAM_MEANDER 2.8
#define POOL_BANK 0.5
#define PLACE_RADIUS 4.6
#define EDGE_OVERSHOOT 1.5

enum
{
  LEAST_SIDE = 12,
  LEAST_SIDE_WITH_SEVERAL = 20,
  WOODS_PERCENT = 38,
  GLADE_WOODS_PERCENT = 60,
  COVER_SPACING = 4,
  BRIDGE_PERCENT = 50,
  LEAST_STONES = 5,
  MOST_STONES = 10,
  MOST_PLACES = 3
};

#define SWITCH(name, title, explanation)                                                           \
  {                                                                                                \
    .key = (name), .label = (title), .help = (explanation), .type = UQ_OPTION_SWITCH,              \
    .default_text = "off"                                                                          \
  }

const UqOption uq_option_road =
    SWITCH ("road", N_ ("Road"), N_ ("A road through woods; by itself, it has an ambush"));
const UqOption uq_option_stream =
    SWITCH ("stream", N_ ("Stream"), N_ ("A stream, with a ford or a bridge"));
const UqOption uq_option_camp = SWITCH ("camp", N_ ("Camp"), N_ ("Tents round a fire"));
const UqOption uq_option_ruins =
    SWITCH ("ruins", N_ ("Ruins"), N_ ("The broken walls of a hall and its tower"));
const UqOption uq_option_glade =
    SWITCH ("glade", N_ ("Glade"), N_ ("A clearing with standing stones and a pool"));

const UqOption uq_option_site = {
  .key = "site",
  .label = N_ ("Site"),
  .help = N_ ("An encounter site in place of open country; it turns on the switches of that name"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "none",
  .choices = (const char *const[]){ "none", "road", "ford", "camp", "ruins", "glade", NULL },
  .choice_labels = (const char *const[]){ N_ ("None"), N_ ("Road"), N_ ("Ford"), N_ ("Camp"),
                                          N_ ("Ruins"), N_ ("Glade"), NULL },
  .advanced = TRUE,
};

typedef struct
{
  UqSite *site;
  UqRandom *random;
  UqOutdoors outdoors;
  UqVector crossing; /* the road and the stream both pass through it */
  UqVector road_way;
  gboolean has_road, has_stream;
} Encounter;

static gboolean
is_on (const UqSite *site, const UqOption *option)
{
  return uq_option_switch (option, site->values);
}

void
uq_encounter_prepare (UqSite *site)
{
  const UqOption *const switches[] = { &uq_option_road, &uq_option_stream, &uq_option_camp,
                                       &uq_option_ruins, &uq_option_glade };
  int chosen = uq_option_choice (&uq_option_site, site->values) - 1;

  if (chosen >= 0)
    uq_values_set (site->values, switches[chosen]->key, "on");
  if (chosen >= 0 && switches[chosen] == &uq_option_stream)
    uq_values_set (site->values, uq_option_road.key, "on");
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    if (is_on (site, switches[i]))
      site->variety = uq_option_site.choices[i + 1];
  site->is_fine = site->variety != NULL;
}

static void
add_spot (const Encounter *self, const char *const *names, UqVector place)
{
  UqLevel *level = self->site->level;
  g_autoptr (GArray) point = uq_vertices_new ();
  UqId id;

  if (!uq_site_is_free (self->site, uq_vector_cell (place)))
    return;
  id = uq_level_put_area (
      level, &(UqArea){ .kind = UQ_AREA_SPOT, .number = uq_level_next_number (level) });
  /* Off the middle of its cell, the pin would cover a token in the next. */
  uq_vertices_add (point, uq_cell_middle (uq_vector_cell (place)));
  uq_site_put_figure (self->site,
                      (UqFigure){ .kind = UQ_FIGURE_PIN, .area = id, .audience = UQ_AUDIENCE_GM },
                      point);
  uq_purposes_add (self->site, id, (UqPurpose){ .names = names });
  /* No tree may stand between a spot and the open ground that it belongs to. */
  for (int i = 0; i <= 3; i++)
    uq_outdoors_clear_disc (
        &self->outdoors, uq_vector_add_scaled (place, uq_vector_towards (place, self->crossing), i),
        1.3);
  uq_level_set_cell (level, uq_vector_cell (place), UQ_TERRAIN_GRASS, 0);
}

#define ADD_SPOT(self, name, place)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    static const char *const names[] = { name, NULL };                                             \
    add_spot (self, names, place);                                                                 \
  }                                                                                                \
  G_STMT_END

static UqVector
near (UqVector middle, double x, double y)
{
  return (UqVector){ middle.x + x, middle.y + y };
}

/* The point @ahead of the crossing along the road, and @aside to its right. */
static UqVector
by_road (const Encounter *self, double ahead, double aside)
{
  return uq_line_place_beside (
      (UqLinePlace){ uq_vector_add_scaled (self->crossing, self->road_way, ahead), self->road_way },
      aside);
}

static void
add_boulders (const Encounter *self, UqVector middle)
{
  UqPoint cell = uq_vector_cell (middle);

  for (int i = 0; i < 3; i++)
    {
      if (uq_site_is_free (self->site, cell) && !uq_cells_has (self->outdoors.cleared, cell))
        uq_level_set_cell (self->site->level, cell, UQ_TERRAIN_ROCK, 0);
      cell = uq_point_step (cell, uq_random_direction (self->random));
    }
}

/* Rocks, bushes and logs lie along the verges, to fight from. */
static void
add_roadside_cover (const Encounter *self)
{
  static const char *const covers[] = { "bush", "rocks", "log", "bush", "stump" };
  int reach = self->site->extent.width / 2;

  for (int ahead = -reach; ahead <= reach; ahead += COVER_SPACING)
    for (int side = -1; side <= 1; side += 2)
      {
        double along = ahead + uq_random_real (self->random, -1, 1);
        UqVector place = by_road (self, along, side * uq_random_real (self->random, 2.4, 4.2));

        if (uq_cells_has (self->outdoors.cleared, uq_vector_cell (place)))
          continue;
        if (uq_random_chance (self->random, 25))
          add_boulders (self, place);
        else
          uq_outdoors_put_turned (&self->outdoors,
                                  covers[uq_random_choice (self->random, G_N_ELEMENTS (covers))],
                                  place);
      }
}

static void
add_road (const Encounter *self, double width)
{
  double reach = self->site->extent.width / 2.0
                 + ABS (self->crossing.x - uq_rect_center (self->site->extent).x) + EDGE_OVERSHOOT;

  uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_ROAD,
                           by_road (self, -reach / self->road_way.x, 0),
                           by_road (self, reach / self->road_way.x, 0), width, 1.5);
}

/* Stocking puts the villain at the spot that has the role of boss. */
static void
hide_villain_at (const Encounter *self, UqVector place)
{
  UqLevel *level = self->site->level;

  UQ_FOR_EACH_FIGURE (pin, level)
    if (pin->kind == UQ_FIGURE_PIN && uq_level_find_role (level, UQ_ROLE_BOSS) == NULL
        && uq_point_equal (uq_position_cell (pin->position), uq_vector_cell (place)))
      {
        UqArea spot = *uq_level_area (level, pin->area);

        spot.role = UQ_ROLE_BOSS;
        uq_level_put_area (level, &spot);
      }
}

static void
add_ambush (const Encounter *self)
{
  double forth = uq_random_chance (self->random, 50) ? 1 : -1;
  double side = uq_random_chance (self->random, 50) ? 1 : -1;
  double wagon = -forth * uq_random_real (self->random, 0.5, 3.5);
  double thicket = uq_random_real (self->random, -3, 3);
  double milestone = -forth * uq_random_real (self->random, 7, 10);
  int degrees = (int) lround (uq_vector_degrees (self->road_way));
  int skew = uq_random_int (self->random, -40, 40);
  const char *load = uq_random_chance (self->random, 70) ? "box" : "grain-sacks";

  uq_outdoors_put (&self->outdoors, "wagon", by_road (self, wagon, 0.2),
                   degrees + (forth > 0 ? 90 : 270) + skew);
  for (int left = uq_random_int (self->random, 1, 4); left > 0; left--)
    uq_outdoors_put_turned (&self->outdoors, left % 2 == 0 ? "cask" : load,
                            by_road (self, wagon - forth * (1.2 + 0.6 * left),
                                     uq_random_real (self->random, -1.4, 1.4)));
  uq_outdoors_put (&self->outdoors, "log", by_road (self, 2.8 * forth, -0.5), degrees + 75);
  uq_outdoors_put (&self->outdoors, "log", by_road (self, 3.1 * forth, 0.6), degrees + 82);
  ADD_SPOT (self, "Broken Wagon", by_road (self, wagon, -1.9 * side));
  ADD_SPOT (self, "Fallen Tree", by_road (self, 4.2 * forth, 0));
  ADD_SPOT (self, UQ_AMBUSH_SPOT, by_road (self, thicket, 4.4 * side));
  hide_villain_at (self, by_road (self, thicket, 4.4 * side));
  for (int i = -1; i <= 1; i++)
    uq_outdoors_put_turned (&self->outdoors, "bush",
                            by_road (self, thicket + i * 0.9, (3.2 + 0.3 * ABS (i)) * side));
  uq_outdoors_put_turned (&self->outdoors, "milestone", by_road (self, milestone, 2.9 * side));
  ADD_SPOT (self, "Milestone", by_road (self, milestone - forth, 3.2 * side));
}

static void
add_patch (const Encounter *self, UqFigureKind kind, UqVector middle, double radius)
{
  uq_outdoors_add_patch (&self->outdoors, kind, middle, (UqVector){ radius, radius });
}

static void
add_stream (const Encounter *self)
{
  UqRect extent = self->site->extent;
  double reach =
      extent.height / 2.0 + ABS (self->crossing.y - uq_rect_center (extent).y) + EDGE_OVERSHOOT;
  UqVector lean = { uq_random_real (self->random, -0.25, 0.25), 1 };
  g_autoptr (GArray) span = uq_vertices_new ();

  gboolean has_bridge = uq_random_chance (self->random, BRIDGE_PERCENT);

  uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_WATER,
                           uq_vector_add_scaled (self->crossing, lean, -reach),
                           uq_vector_add_scaled (self->crossing, lean, reach),
                           has_bridge ? STREAM_WIDTH : FORD_WIDTH, STREAM_MEANDER);
  if (has_bridge)
    {
      uq_vertices_add (span, by_road (self, -STREAM_WIDTH, 0));
      uq_vertices_add (span, by_road (self, STREAM_WIDTH, 0));
      uq_level_put_figure (
          self->site->level,
          (UqFigure){ .kind = UQ_FIGURE_BRIDGE, .width = (self->has_road ? 2 : 1) * UQ_UNITS },
          span);
      ADD_SPOT (self, "Bridge", by_road (self, 0, 1.8));
    }
  else
    {
      for (int side = -1; side <= 1; side += 2)
        {
          add_patch (self, UQ_FIGURE_ROAD, by_road (self, side * FORD_WIDTH / 2, 0), ROAD_WIDTH);
          uq_outdoors_put_turned (&self->outdoors, "rocks", by_road (self, 0.3 * side, 1.3 * side));
          uq_outdoors_put_turned (&self->outdoors, "scree", by_road (self, 0, 0.45 * side));
        }
      ADD_SPOT (self, "Ford", by_road (self, -1.6, 1.6));
    }
  ADD_SPOT (self, "Near Bank", by_road (self, -4.2, -2.6));
  ADD_SPOT (self, "Far Bank", by_road (self, 4.2, 2.6));
}

static void
add_camp (const Encounter *self, UqVector middle, UqVector approach)
{
  /* The ring of tents is open towards the trail. */
  int first = (int) lround (uq_vector_degrees (uq_vector_towards (middle, approach))) + 360 + 140;
  int count = uq_random_int (self->random, 3, 6);
  gboolean is_grand = uq_random_chance (self->random, 55);

  add_patch (self, UQ_FIGURE_ROAD, middle, PLACE_RADIUS * 1.1);
  uq_outdoors_put (&self->outdoors, "camp", middle, first);
  ADD_SPOT (self, "Campfire",
            uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0, -1.5 }, first)));
  for (int i = 0; i < count; i++)
    {
      static const char *const things[] = { "pavilion",   "ridge-tent", "stores",
                                            "ridge-tent", "ridge-tent", "handcart" };
      int degrees = first + 52 * i + uq_random_int (self->random, -6, 6);
      double reach = uq_random_real (self->random, 3.1, 3.8) + (i == 0 ? 0.3 : 0);

      uq_outdoors_put (&self->outdoors, things[i == 0 && !is_grand ? 1 : i],
                       uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0, -reach }, degrees)),
                       degrees % 360);
    }
  uq_outdoors_put_turned (
      &self->outdoors, "firewood",
      uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0, -2.6 }, first - 45)));
  ADD_SPOT (self, "Leader's Tent",
            uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0, -4.6 }, first - 27)));
  ADD_SPOT (self, "Supply Pile",
            uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0, -4.8 }, first + 104)));
  add_boulders (self,
                uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0, -6.4 }, first + 215)));
  ADD_SPOT (self, "Lookout Rocks",
            uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0, -5 }, first + 215)));
}

/* Returns where its trail ends. */
static UqVector
add_ruins (const Encounter *self, UqVector middle, UqVector approach, gboolean is_large)
{
  UqRuinedHall hall = uq_ruined_hall_add (&self->outdoors, middle, approach, is_large);

  ADD_SPOT (self, "Ruined Hall", hall.inside);
  ADD_SPOT (self, "Broken Tower", hall.tower);
  ADD_SPOT (self, "Old Well", hall.by_well);
  return hall.breach;
}

static void
add_glade (const Encounter *self, UqVector middle, UqVector approach, double radius)
{
  /* The pool lies on the far side from the trail. */
  int turn = (int) lround (uq_vector_degrees (uq_vector_towards (middle, approach)))
             + uq_random_int (self->random, -80, 80);
  int count = uq_random_int (self->random, LEAST_STONES, MOST_STONES);
  double pool_radius = radius * uq_random_real (self->random, 0.24, 0.42);
  UqVector stones = uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0.3 * radius, 0 }, turn));
  UqVector pool = uq_vector_add (middle, uq_vector_rotate ((UqVector){ -0.62 * radius, 0 }, turn));
  UqVector nest = uq_vector_add (middle, uq_vector_rotate ((UqVector){ 0, 0.8 * radius }, turn));

  for (int i = 0; i < count; i++)
    {
      UqVector way = uq_vector_rotate ((UqVector){ 1, 0 }, turn + 360.0 * i / count);

      uq_outdoors_clear_disc (&self->outdoors, uq_vector_add_scaled (middle, way, 0.55 * radius),
                              radius * uq_random_real (self->random, 0.45, 0.7));
      uq_outdoors_put_turned (&self->outdoors, i == 3 ? "rocks" : "stone-pier",
                              uq_vector_add_scaled (stones, way, 0.4 * radius));
    }
  add_patch (self, UQ_FIGURE_ROAD, pool, pool_radius + POOL_BANK);
  add_patch (self, UQ_FIGURE_WATER, pool, pool_radius);
  add_patch (self, UQ_FIGURE_ROAD, stones, 0.62 * radius);
  uq_outdoors_clear_disc (&self->outdoors, pool, radius / 2);
  uq_outdoors_put (&self->outdoors, "sacrificial-slab", stones, turn);
  uq_outdoors_put_turned (&self->outdoors, "nest", nest);
  ADD_SPOT (self, "Standing Stones",
            uq_vector_add (stones, uq_vector_rotate ((UqVector){ 0, 1.1 }, turn)));
  ADD_SPOT (self, "Still Pool", pool);
  ADD_SPOT (self, "Beast's Nest",
            uq_vector_add (nest, uq_vector_rotate ((UqVector){ 1.3, 0 }, turn)));
}

/* One place alone is in the middle. Otherwise they take the quarters, and get a trail to the
 * middle. */
static void
add_places (const Encounter *self, int count)
{
  const UqSite *site = self->site;
  const gboolean wanted[MOST_PLACES] = { is_on (site, &uq_option_camp),
                                         is_on (site, &uq_option_ruins),
                                         is_on (site, &uq_option_glade) };
  UqRect extent = site->extent;
  UqVector center = uq_rect_middle (extent);
  gboolean is_alone = count == 1 && !self->has_road && !self->has_stream;
  int quarter = uq_random_int (self->random, 0, 3);

  for (int i = 0; i < MOST_PLACES; i++)
    {
      static const UqVector quarters[] = { { -1, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 } };
      UqVector way = quarters[quarter % 4];
      UqVector middle =
          is_alone ? center
                   : near (center, way.x * extent.width * 0.28, way.y * extent.height * 0.29);

      UqVector start, end;

      if (!wanted[i])
        continue;
      quarter++;
      start = is_alone ? near (center, way.x * (extent.width / 2.0 + 1),
                               way.y * uq_random_int (self->random, 1, extent.height / 3))
                       : by_road (self, way.x * extent.width * 0.2, 0);
      if (is_alone)
        middle.x -= way.x * uq_random_int (self->random, 0, extent.width / 8);
      end = middle;
      uq_outdoors_clear_disc (&self->outdoors, middle, PLACE_RADIUS);
      uq_outdoors_clear_disc (&self->outdoors, near (middle, 0, -way.y * PLACE_RADIUS * 0.7),
                              PLACE_RADIUS * 0.6);
      if (i == 0)
        add_camp (self, middle, start);
      else if (i == 1)
        end = add_ruins (self, middle, start,
                         is_alone && MIN (extent.width, extent.height) >= LEAST_SIDE_WITH_SEVERAL);
      else
        add_glade (self, middle, start,
                   is_alone ? MIN (extent.width, extent.height) * 0.34 : PLACE_RADIUS);
      uq_outdoors_add_winding (&self->outdoors, UQ_FIGURE_ROAD, start, end, TRAIL_WIDTH,
                               is_alone ? 1.2 : 0.4);
    }
}

static void
add_all (Encounter *self, int n_places)
{
  UqRect extent = self->site->extent;
  double slope = n_places > 0 ? 0 : uq_random_real (self->random, -0.4, 0.4);

  self->road_way = uq_vector_towards ((UqVector){ 0, 0 }, (UqVector){ 1, slope });
  self->crossing = (UqVector){ extent.x + extent.width / 2.0
                                   + (n_places > 0 ? 0 : uq_random_real (self->random, -2, 2)),
                               extent.y + extent.height / 2.0 };
  if (self->has_road || self->has_stream || n_places > 1)
    add_road (self, self->has_road ? ROAD_WIDTH : TRAIL_WIDTH);
  if (self->has_stream)
    add_stream (self);
  else if (self->has_road && n_places == 0)
    add_ambush (self);
  add_places (self, n_places);
  if (self->has_road || self->has_stream)
    add_roadside_cover (self);
}

gboolean
uq_encounter_lay_out (UqSite *site, GError **error)
{
  /* One seed should not give a road and a ford the same bends. */
  UqRandom own = uq_random_new (site->seed, site->variety);
  Encounter self = { .site = site,
                     .random = &own,
                     .has_road = is_on (site, &uq_option_road),
                     .has_stream = is_on (site, &uq_option_stream) };
  int n_places = is_on (site, &uq_option_camp) + is_on (site, &uq_option_ruins)
                 + is_on (site, &uq_option_glade);
  int least = n_places > 1 || (n_places == 1 && (self.has_road || self.has_stream))
                  ? LEAST_SIDE_WITH_SEVERAL
                  : LEAST_SIDE;
  gboolean fits = MIN (site->extent.width, site->extent.height) >= least;
  /* A reroll of a region keeps the ways that run through it. */
  gboolean is_whole = uq_rect_equal (site->extent, site->level->bounds);

  if (!fits && !site->is_reroll)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                    _ ("This site needs a map of at least %d × %d. Make the map size larger, or "
                       "ask for less on it"),
                    least, least);
  self.outdoors = uq_outdoors_new (site, &own);
  UQ_FOR_EACH_CELL (cell, site->extent)
    if (uq_site_is_free (site, cell))
      uq_level_set_cell (site->level, cell, UQ_TERRAIN_GRASS, 0);
  if (!is_whole)
    self.has_road = self.has_stream = FALSE;
  if (fits)
    add_all (&self, n_places);
  uq_outdoors_grow_woods (&self.outdoors,
                          is_on (site, &uq_option_glade) ? GLADE_WOODS_PERCENT : WOODS_PERCENT);
  uq_outdoors_clear (&self.outdoors);
  return TRUE;
}
