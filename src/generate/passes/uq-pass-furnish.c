#include "generate/furnish/uq-furnish.h"
#include "generate/passes/uq-passes.h"
#include "generate/stock/uq-purposes.h"
#include "generate/stock/uq-stocking.h"
#include "model/figures/uq-flat.h"

typedef struct
{
  UqSite *site;
  UqRandom *random;
  const UqTables *tables;
  const UqLevel *flat;
  const UqSurvey *survey;
  GHashTable *used_names;
} Furnishing;

static const char *
choose_name (const Furnishing *self, const char *const *names)
{
  guint count = g_strv_length ((GStrv) names);
  guint first = uq_random_choice (self->random, count);

  for (guint i = 0; i < count; i++)
    if (g_hash_table_add (self->used_names, g_strdup (names[(first + i) % count])))
      return names[(first + i) % count];
  return names[first];
}

static void
name_area (const Furnishing *self, UqId id, UqPurpose *purpose)
{
  UqArea area = *uq_level_area (self->site->level, id);

  area.name = choose_name (self, purpose->names);
  purpose->kind = uq_tables_find_room (self->tables, area.name, self->site->theme);
  uq_level_put_area (self->site->level, &area);
}

static void
furnish_area (const Furnishing *self, UqId id, const UqPurpose *purpose)
{
  UqAreaSurvey survey = uq_survey_area (self->survey, id);
  g_autoptr (GArray) wishes = uq_use_list_wishes (purpose->use);
  UqRoomToFurnish room = { .flat = self->flat,
                           .id = id,
                           .extent = survey.extent,
                           .feet_per_cell = self->site->feet_per_cell,
                           .axis = purpose->axis,
                           .has_fixed_hearths = purpose->has_fixed_hearths };

  if (purpose->wishes != NULL)
    g_array_prepend_vals (wishes, purpose->wishes->data, purpose->wishes->len);
  if (purpose->kind != NULL)
    uq_stocking_add_listed_wishes (self->site, self->random, purpose->kind, survey.cells, wishes,
                                   wishes->len);
  if (wishes->len > 0 && survey.cells > 0)
    uq_furnish_grant (self->site->level, &room, wishes, self->random);
}

static GHashTable *
list_names (const UqMap *map)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_AREA (area, uq_map_level (map, i))
      if (area->name != NULL)
        g_hash_table_add (names, g_strdup (area->name));
  return names;
}

static gboolean
furnish (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (UqLevel) flat = NULL;
  g_autoptr (UqSurvey) survey = NULL;
  g_autoptr (GHashTable) names = NULL;
  Furnishing self = { .site = site, .random = random };
  gboolean arranges = uq_site_arranges_furniture (site);

  if (!uq_option_switch (&uq_option_stock, site->values))
    return TRUE;
  self.tables = uq_tables_get (error);
  if (self.tables == NULL)
    return FALSE;
  self.flat = flat = uq_flat_new (site->level);
  self.survey = survey = uq_survey_new (flat);
  self.used_names = names = list_names (site->continued != NULL ? site->continued : site->map);

  UQ_FOR_EACH_AREA (area, flat)
    {
      UqPurpose *purpose = uq_purposes_find (site, area->id);

      if (purpose == NULL || uq_site_is_cancelled (site))
        continue;
      if (purpose->names != NULL)
        name_area (&self, area->id, purpose);
      if (arranges)
        furnish_area (&self, area->id, purpose);
    }
  return TRUE;
}

const UqPass uq_pass_furnish = { .name = "furnish", .run = furnish, .is_late = TRUE };
