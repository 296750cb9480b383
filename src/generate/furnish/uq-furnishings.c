#include "generate/furnish/uq-furnishings.h"
#include "base/geometry/uq-path.h"
#include "base/uq-json.h"
#include "base/uq-option.h"
#include "base/uq-text-file.h"
#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>

const UqNamed uq_groups[] = {
  { "bed-and-trunk", N_ ("Bed with its chest") },
  { "great-bed", N_ ("Great bed") },
  { "bunk-and-trunk", N_ ("Bunk with its trunk") },
  { "table-and-benches", N_ ("Table with benches") },
  { "table-and-stools", N_ ("Table with stools") },
  { "feast", N_ ("Laid table with chairs") },
  { "bar", N_ ("Bar with its shelves") },
  { "fireside", N_ ("Hearth with armchairs") },
  { "kitchen-fire", N_ ("Kitchen fire") },
  { "desk-and-chair", N_ ("Desk with its chair") },
  { "high-altar", N_ ("Altar on its platform") },
  { "small-altar", N_ ("Altar with candles") },
  { "enthroned", N_ ("Throne on its platform") },
  { "great-tomb", N_ ("Tomb with candles") },
  { "smithy", N_ ("Forge with anvil and trough") },
  { "stores", N_ ("Casks and boxes") },
  { "camp", N_ ("Campfire with bedrolls") },
  { "cell-bed", N_ ("Pallet and bucket") },
  { NULL },
};

const UqNamed uq_uses[] = {
  { "bedroom", N_ ("Bedroom"), N_ ("Living") },
  { "parlour", N_ ("Parlour") },
  { "hall", N_ ("Great Hall") },
  { "tavern", N_ ("Tavern") },
  { "kitchen", N_ ("Kitchen") },
  { "library", N_ ("Library") },
  { "storeroom", N_ ("Storeroom"), N_ ("Work") },
  { "workshop", N_ ("Workshop") },
  { "smithy", N_ ("Smithy") },
  { "laboratory", N_ ("Laboratory") },
  { "stable", N_ ("Stable") },
  { "dock", N_ ("Dock") },
  { "guardroom", N_ ("Guardroom"), N_ ("Guards") },
  { "barracks", N_ ("Barracks") },
  { "cells", N_ ("Prison") },
  { "treasury", N_ ("Treasury") },
  { "temple", N_ ("Temple"), N_ ("Worship and Burial") },
  { "tomb", N_ ("Tomb") },
  { "crypt", N_ ("Crypt") },
  { "cave", N_ ("Cave"), N_ ("Wild and Ruined") },
  { "mine", N_ ("Mine") },
  { "sewer", N_ ("Sewer") },
  { "camp", N_ ("Camp") },
  { "ruin", N_ ("Ruin") },
  { NULL },
};

static gpointer
load (gpointer data)
{
  g_autofree char *text = uq_resource_read ("furnishings.json");

  return uq_json_parse (text, NULL);
}

/* The file ships with the program and is tested, so its values are not checked here. */
static json_t *
get_section (const char *section)
{
  static GOnce once = G_ONCE_INIT;

  return json_object_get (g_once (&once, load, NULL), section);
}

static const json_t *
find (const char *section, const char *name)
{
  return json_object_get (get_section (section), name);
}

static gpointer
list_uses (gpointer data)
{
  GPtrArray *ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  const char *id;
  json_t *use;

  json_object_foreach (get_section ("uses"), id, use)
    g_ptr_array_add (ids, (gpointer) id);
  return g_ptr_array_free (ids, FALSE);
}

const char *const *
uq_use_ids (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, list_uses, NULL);
}

static double
number_of (const json_t *object, const char *key)
{
  return json_number_value (json_object_get (object, key));
}

static const char *
text_of (const json_t *object, const char *key)
{
  return json_string_value (json_object_get (object, key));
}

/* Works out the group's size, and moves its parts so that they lie round its middle. */
static void
measure (UqGroup *self)
{
  UqVector low = { G_MAXFLOAT, G_MAXFLOAT };
  UqVector high = { -G_MAXFLOAT, -G_MAXFLOAT };

  for (int i = 0; i < self->n_parts; i++)
    {
      const UqGroupPart *part = &self->parts[i];
      const UqSymbolKind *kind = uq_symbol_kind (part->piece);
      UqVector half = uq_vector_turned_reach (uq_vector_scale (kind->feet, 0.5), part->rotation);

      low = (UqVector){ MIN (low.x, part->place.x - half.x), MIN (low.y, part->place.y - half.y) };
      high =
          (UqVector){ MAX (high.x, part->place.x + half.x), MAX (high.y, part->place.y + half.y) };
      self->stands |= !kind->lies_flat;
      self->has_rug |= kind->lies_flat;
    }
  self->size = uq_vector_sub (high, low);
  for (int i = 0; i < self->n_parts; i++)
    self->parts[i].place = uq_vector_sub (self->parts[i].place, uq_vector_mix (low, high, 0.5));
}

UqGroup
uq_group_find (const char *name)
{
  const json_t *parts = find ("groups", name);
  const UqSymbolKind *kind = uq_symbol_kind (name);
  UqGroup group = { .n_parts = (int) MIN (json_array_size (parts), UQ_MOST_GROUP_PARTS) };

  for (int i = 0; i < group.n_parts; i++)
    {
      const json_t *part = json_array_get (parts, i);

      group.parts[i] = (UqGroupPart){ text_of (part, "piece"),
                                      { number_of (part, "x"), number_of (part, "y") },
                                      (int) number_of (part, "rotation") };
    }
  if (parts == NULL && uq_symbol_kind_has_true_size (kind))
    group = (UqGroup){ .parts = { { .piece = kind->id } }, .n_parts = 1 };
  measure (&group);
  return group;
}

void
uq_group_put (const UqGroup *self, UqLevel *level, UqVector middle, int rotation,
              double feet_per_cell, guint32 roll)
{
  for (int i = 0; i < self->n_parts; i++)
    {
      const UqGroupPart *part = &self->parts[i];
      UqVector place = uq_vector_add_scaled (middle, uq_vector_rotate (part->place, rotation),
                                             1 / feet_per_cell);
      UqSymbol symbol = { .name = part->piece,
                          .position = uq_vector_position (place),
                          .rotation = (rotation + part->rotation + 360) % 360 };

      uq_symbol_make_true (&symbol, feet_per_cell, roll);
      if (uq_level_include (level, uq_rect_of_cell (uq_position_cell (symbol.position))))
        uq_level_put_symbol (level, &symbol);
    }
}

static void
check_names (const UqJson *entry, const char *groups)
{
  g_auto (GStrv) names = g_strsplit (groups, " ", -1);

  if (*names == NULL)
    uq_json_fail (entry, _ ("“%s” is missing"), "group");
  for (char **name = names; *name != NULL; name++)
    if (find ("groups", *name) == NULL && !uq_symbol_kind_has_true_size (uq_symbol_kind (*name)))
      uq_json_fail (entry, _ ("“%s” is neither a piece of furniture nor a group"), *name);
}

void
uq_wishes_read (const UqJson *list, GArray *wishes)
{
  enum
  {
    MOST_OF_A_WISH = 100,
    MOST_SQUARE_FEET = 100000
  };

  static const char *const places[UQ_N_WHERES + 1] = { "wall",  "along",  "head",    "middle",
                                                       "rows",  "corner", "scatter", "spread",
                                                       "niche", "water",  "side",    NULL };

  for (gsize i = 0; i < uq_json_length (list); i++)
    {
      UqJson entry = uq_json_element (list, i);
      UqWish wish = { .groups = uq_json_string (&entry, "group", "") };

      check_names (&entry, wish.groups);
      wish.where = uq_json_choice (&entry, "where", places, UQ_WHERE_WALL);
      wish.most = uq_json_int (&entry, "most", 1, MOST_OF_A_WISH, 1);
      wish.square_feet_each = uq_json_real (&entry, "square_feet_each", 0, MOST_SQUARE_FEET, 0);
      wish.skip_percent = 100 - uq_json_int (&entry, "percent", 0, 100, 100);
      wish.is_mirrored = uq_json_boolean (&entry, "mirrored");
      g_array_append_val (wishes, wish);
    }
}

GArray *
uq_use_list_wishes (const char *use)
{
  GArray *wishes = g_array_new (FALSE, FALSE, sizeof (UqWish));
  g_autoptr (GError) error = NULL;
  UqJson list = uq_json_root (json_object_get (find ("uses", use), "place"), &error);

  uq_wishes_read (&list, wishes);
  g_assert_no_error (error);
  return wishes;
}

UqMaterial
uq_use_material (const char *use)
{
  return uq_find_id (uq_material_ids, text_of (find ("uses", use), "floor"));
}
