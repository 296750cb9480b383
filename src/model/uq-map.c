#include "model/uq-map.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <string.h>

enum
{
  DEFAULT_FEET_PER_SQUARE = 10,
  DEFAULT_CELL_SIZE = 32 /* in pixels */
};

/* Snapshots of a map share each level until one of them edits it. */
typedef struct
{
  gatomicrefcount references;
  UqLevel *level;
} SharedLevel;

static SharedLevel *
shared_level_new (UqLevel *level)
{
  SharedLevel *shared = g_new (SharedLevel, 1);

  g_atomic_ref_count_init (&shared->references);
  shared->level = level;
  return shared;
}

static gpointer
shared_level_ref (gconstpointer data, gpointer user_data)
{
  SharedLevel *shared = (SharedLevel *) data;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

static void
shared_level_unref (gpointer data)
{
  SharedLevel *shared = data;

  if (!g_atomic_ref_count_dec (&shared->references))
    return;
  uq_level_free (shared->level);
  g_free (shared);
}

void
uq_set_text (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

static GHashTable *
images_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) uq_image_unref);
}

const UqImage *
uq_map_image (const UqMap *self, const char *name)
{
  return name != NULL ? g_hash_table_lookup (self->images, name) : NULL;
}

void
uq_map_add_image (UqMap *self, const char *name, const UqImage *image)
{
  g_hash_table_insert (self->images, g_strdup (name), uq_image_ref (image));
}

GPtrArray *
uq_map_list_images (const UqMap *self)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < self->levels->len; i++)
    UQ_FOR_EACH_PICTURE (picture, uq_map_level (self, i))
      if (uq_map_image (self, picture->image) != NULL
          && g_hash_table_add (listed, (gpointer) picture->image))
        g_ptr_array_add (names, (gpointer) picture->image);
  return names;
}

static void
copy_image (gpointer name, gpointer image, gpointer map)
{
  uq_map_add_image (map, name, image);
}

void
uq_map_copy_images (UqMap *self, const UqMap *other)
{
  g_hash_table_foreach (other->images, copy_image, self);
}

UqMap *
uq_map_new (void)
{
  UqMap *self = g_atomic_rc_box_new0 (UqMap);

  self->title = g_strdup ("");
  self->story = g_strdup ("");
  self->scale = DEFAULT_FEET_PER_SQUARE;
  self->unit = g_strdup ("ft");
  self->style = g_strdup (UQ_DEFAULT_STYLE);
  self->drawings = uq_values_new ();
  self->refused_drawings = uq_values_new ();
  self->images = images_new ();
  self->style_overrides = uq_values_new ();
  self->cell_size = DEFAULT_CELL_SIZE;
  self->recipe.options = uq_values_new ();
  uq_adventure_init (&self->adventure);
  uq_store_init (&self->handouts, &uq_handout_type);
  uq_store_init (&self->play, &uq_mark_type);
  self->levels = g_ptr_array_new_with_free_func (shared_level_unref);
  return self;
}

void
uq_map_copy_settings (UqMap *self, const UqMap *other)
{
  self->scale = other->scale;
  self->cell_size = other->cell_size;
  uq_set_text (&self->unit, other->unit);
  uq_set_text (&self->style, other->style);
  g_clear_pointer (&self->style_overrides, uq_values_free);
  self->style_overrides = uq_values_copy (other->style_overrides);
  g_clear_pointer (&self->drawings, uq_values_free);
  self->drawings = uq_values_copy (other->drawings);
  uq_map_copy_images (self, other);
}

void
uq_map_set_play (UqMap *self, const UqStore *play)
{
  uq_store_clear (&self->play);
  uq_store_init_copy (&self->play, play);
}

UqMap *
uq_map_copy (const UqMap *self)
{
  UqMap *copy = g_atomic_rc_box_new0 (UqMap);

  copy->title = g_strdup (self->title);
  copy->story = g_strdup (self->story);
  copy->images = images_new ();
  uq_map_copy_settings (copy, self);
  copy->refused_drawings = uq_values_copy (self->refused_drawings);
  copy->recipe.generator = g_strdup (self->recipe.generator);
  copy->recipe.seed = g_strdup (self->recipe.seed);
  copy->recipe.options = uq_values_copy (self->recipe.options);
  uq_adventure_init_copy (&copy->adventure, &self->adventure);
  uq_store_init_copy (&copy->handouts, &self->handouts);
  uq_store_init_copy (&copy->play, &self->play);
  copy->levels = g_ptr_array_copy (self->levels, shared_level_ref, NULL);
  return copy;
}

UqMap *
uq_map_ref (const UqMap *self)
{
  return g_atomic_rc_box_acquire ((UqMap *) self);
}

static void
map_clear (gpointer data)
{
  UqMap *self = data;

  g_free (self->title);
  g_free (self->story);
  g_free (self->unit);
  g_free (self->style);
  uq_values_free (self->style_overrides);
  uq_values_free (self->drawings);
  uq_values_free (self->refused_drawings);
  g_hash_table_unref (self->images);
  g_free (self->recipe.generator);
  g_free (self->recipe.seed);
  uq_values_free (self->recipe.options);
  uq_adventure_clear (&self->adventure);
  uq_store_clear (&self->handouts);
  uq_store_clear (&self->play);
  g_ptr_array_unref (self->levels);
}

void
uq_map_unref (UqMap *self)
{
  g_atomic_rc_box_release_full (self, map_clear);
}

UqLevel *
uq_map_add_level (UqMap *self, UqRect bounds)
{
  g_autofree char *name = g_strdup_printf (_ ("Level %u"), self->levels->len + 1);
  UqLevel *level = uq_level_new (name, bounds);

  uq_map_insert_level (self, self->levels->len, level);
  return level;
}

int
uq_map_find_level (const UqMap *self, UqId id)
{
  for (guint i = 0; i < self->levels->len; i++)
    if (uq_map_level (self, i)->id == id)
      return (int) i;
  return -1;
}

/* A new level must not inherit what was revealed of one that has been deleted. */
static gboolean
is_level_id_taken (const UqMap *self, UqId id)
{
  UQ_FOR_EACH_HANDOUT (handout, self)
    if (handout->level == id)
      return TRUE;
  return uq_map_find_level (self, id) >= 0 || uq_play_has_level (&self->play, id);
}

void
uq_map_insert_level (UqMap *self, guint index, UqLevel *level)
{
  level->id = self->levels->len + 1;
  while (is_level_id_taken (self, level->id))
    level->id++;
  g_ptr_array_insert (self->levels, (int) index, shared_level_new (level));
}

void
uq_map_remove_level (UqMap *self, guint index)
{
  g_ptr_array_remove_index (self->levels, index);
}

void
uq_map_move_level (UqMap *self, guint from, guint to)
{
  g_ptr_array_insert (self->levels, (int) to, g_ptr_array_steal_index (self->levels, from));
}

const UqLevel *
uq_map_level (const UqMap *self, guint index)
{
  const SharedLevel *shared = g_ptr_array_index (self->levels, index);

  return shared->level;
}

UqLevel *
uq_map_edit_level (UqMap *self, guint index)
{
  SharedLevel *shared = g_ptr_array_index (self->levels, index);
  UqLevel *level;

  if (g_atomic_ref_count_compare (&shared->references, 1))
    return shared->level;
  level = uq_level_copy (shared->level);
  self->levels->pdata[index] = shared_level_new (level);
  shared_level_unref (shared);
  return level;
}

gboolean
uq_recipe_equal (const UqRecipe *a, const UqRecipe *b)
{
  return g_strcmp0 (a->generator, b->generator) == 0 && g_strcmp0 (a->seed, b->seed) == 0
         && uq_values_equal (a->options, b->options);
}

/* Compares what uq_map_copy_settings() copies. */
static gboolean
settings_equal (const UqMap *a, const UqMap *b)
{
  return a->scale == b->scale && a->cell_size == b->cell_size && g_str_equal (a->unit, b->unit)
         && g_str_equal (a->style, b->style)
         && uq_values_equal (a->style_overrides, b->style_overrides)
         && uq_values_equal (a->drawings, b->drawings);
}

static gboolean
levels_equal (const UqMap *a, const UqMap *b)
{
  if (a->levels->len != b->levels->len)
    return FALSE;
  for (guint i = 0; i < a->levels->len; i++)
    {
      const UqLevel *first = uq_map_level (a, i);
      const UqLevel *second = uq_map_level (b, i);

      if (first != second && !uq_level_equal (first, second))
        return FALSE;
    }
  return TRUE;
}

static gboolean
table_things_equal (const UqMap *a, const UqMap *b)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (&a->handouts, &b->handouts, changed);
  return changed->len == 0 && uq_play_equal (&a->play, &b->play);
}

gboolean
uq_map_equal (const UqMap *a, const UqMap *b)
{
  return g_str_equal (a->title, b->title) && g_str_equal (a->story, b->story)
         && settings_equal (a, b) && uq_values_equal (a->refused_drawings, b->refused_drawings)
         && uq_recipe_equal (&a->recipe, &b->recipe)
         && uq_adventure_equal (&a->adventure, &b->adventure) && table_things_equal (a, b)
         && levels_equal (a, b);
}

/* A unit must not be empty, nor look like more of the number, as in "1/2 m" or "1.2.3". */
static gboolean
is_valid_unit (const char *unit)
{
  return *unit != '\0' && *unit != '.' && *unit != '/' && !g_ascii_isdigit (*unit);
}

/* "1,500 m" could mean 1.5 or 1500, unless the locale writes decimals with a comma. */
static gboolean
has_ambiguous_comma (const char *text)
{
  if (*localeconv ()->decimal_point == ',')
    return FALSE;
  return g_regex_match_simple ("^\\s*[1-9]\\d{0,2},\\d{3}(?!\\d)", text, G_REGEX_DEFAULT,
                               G_REGEX_MATCH_DEFAULT);
}

gboolean
uq_map_parse_scale (UqMap *self, const char *text, GError **error)
{
  g_autofree char *copy = g_strdelimit (g_strdup (text), ",", '.');
  char *unit = NULL;
  double scale = g_ascii_strtod (copy, &unit);
  gboolean is_in_range = scale >= UQ_LEAST_SCALE && scale <= UQ_MAX_AMOUNT;

  g_strstrip (unit);
  if (!is_in_range || !is_valid_unit (unit))
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("Give a length and its unit, such as 10 ft or 1.5 m"));
  if (has_ambiguous_comma (text))
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("The comma could part thousands or decimals. Leave it out, or use a point"));
  self->scale = scale;
  uq_set_text (&self->unit, unit);
  return TRUE;
}

char *
uq_map_format_length (const UqMap *self, double cells)
{
  /* Translators: a length and its unit, such as "50 ft". */
  return g_strdup_printf (_ ("%.10g %s"), cells * self->scale, self->unit);
}

char *
uq_map_format_scale (const UqMap *self)
{
  return uq_map_format_length (self, 1);
}

char *
uq_map_format_size (const UqMap *self, UqRect cells)
{
  /* Translators: a width, a length and their unit, such as "50 × 30 ft". */
  return g_strdup_printf (_ ("%.10g × %.10g %s"), cells.width * self->scale,
                          cells.height * self->scale, self->unit);
}

const char *
uq_map_display_title (const UqMap *self)
{
  return *self->title != '\0' ? self->title : _ ("Untitled Map");
}

double
uq_map_feet_per_cell (const UqMap *self)
{
  static const struct
  {
    const char *prefix;
    double feet;
  } units[] = { { "mi", 0 }, { "k", 0 },       { "m", 3.28 },
                { "y", 3 },  { "cm", 0.0328 }, { "in", 1.0 / 12 } };

  static const double least = 1, usual = 5, most = 30;
  double feet = self->scale;

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_ascii_strncasecmp (self->unit, units[i].prefix, strlen (units[i].prefix)) == 0)
      {
        feet *= units[i].feet;
        break;
      }
  return feet >= least && feet <= most ? feet : usual;
}

double
uq_inches_for_miniatures (double feet)
{
  static const double feet_per_inch = 5;
  static const double near_enough = 0.03;
  double inches = feet / feet_per_inch;

  return fabs (inches - round (inches)) < near_enough * inches ? round (inches) : inches;
}
