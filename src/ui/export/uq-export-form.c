#include "ui/export/uq-export-form.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "formats/export/uq-exporter.h"
#include "ui/sidebar/uq-style-choices.h"
#include "ui/uq-settings.h"

typedef enum
{
  EXTENT_LEVEL,
  EXTENT_SELECTION,
  EXTENT_EXPLORED,
  EXTENT_ALL
} Extent;

#define OWN "own"
#define LAST_GROUP "export"

const UqOption uq_option_extent = {
  "extent",
  N_ ("Part"),
  N_ ("How much of the map"),
  UQ_OPTION_CHOICE,
  "level",
  .choices = (const char *const[]){ "level", "selection", "explored", "all", NULL },
  .choice_labels = (const char *const[]){ N_ ("This level"), N_ ("Selection"),
                                          N_ ("Explored rooms"), N_ ("All levels"), NULL }
};
static const UqOption grid_option = { "with-grid", N_ ("Grid"),
                                      N_ ("Virtual tabletops draw their own"), UQ_OPTION_SWITCH,
                                      "on" };
static const UqOption resolution_option = {
  "resolution",
  N_ ("Pixels a square"),
  N_ ("How large the picture is"),
  UQ_OPTION_CHOICE,
  OWN,
  .choices = (const char *const[]){ OWN, "70", "100", "140", "300", "other", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("The map’s own"), N_ ("70, for Roll20"), N_ ("100, for Foundry"),
                             N_ ("140, detailed"), N_ ("300, for print"), N_ ("Other"), NULL }
};
static const UqOption pixels_option = {
  "pixels",         N_ ("Pixels"),   N_ ("Along a square’s side"), UQ_OPTION_INTEGER, "50",
  UQ_MIN_CELL_SIZE, UQ_MAX_CELL_SIZE
};

/* The choices of these two are listed when the table is first wanted. */
UqOption uq_option_format = { "format", N_ ("Format"), N_ ("The kind of file"), UQ_OPTION_CHOICE,
                              "png" };
static UqOption style_option = { "style", N_ ("Style"), N_ ("How it is drawn"), UQ_OPTION_CHOICE,
                                 OWN };

static const UqOption *const table[] = {
  &uq_option_format, &uq_option_layout,      &uq_option_view,         &uq_option_extent,
  &style_option,     &grid_option,           &resolution_option,      &pixels_option,
  &uq_option_margin, &uq_option_transparent, &uq_option_paper,        &uq_option_square,
  &uq_option_split,  &uq_option_pieces,      &uq_option_secret_doors, NULL
};

/* The game master's sheet is in a pack, and a selection may be of rooms that are not on show. */
static const UqOption players_layout_option = {
  "layout",
  N_ ("Layout"),
  N_ ("A PDF’s pages: the map on one page, or true-scale sheets for miniatures"),
  UQ_OPTION_CHOICE,
  "sheet",
  .choices = (const char *const[]){ "sheet", "battle", NULL },
  .choice_labels = (const char *const[]){ N_ ("One-page dungeon"), N_ ("Battle map"), NULL }
};
static const UqOption players_extent_option = {
  "extent",
  N_ ("Part"),
  N_ ("How much of the map"),
  UQ_OPTION_CHOICE,
  "level",
  .choices = (const char *const[]){ "level", "explored", "all", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("This level"), N_ ("Explored rooms"), N_ ("All levels"), NULL }
};
static UqOption players_format_option;

static const UqOption *const players_table[] = { &players_format_option, &players_layout_option,
                                                 &players_extent_option, &style_option,
                                                 &grid_option,           &resolution_option,
                                                 &pixels_option,         &uq_option_margin,
                                                 &uq_option_transparent, &uq_option_paper,
                                                 &uq_option_square,      &uq_option_split,
                                                 &uq_option_pieces,      NULL };

/* A file of the whole map is its key, which has nothing for players. */
static gboolean
is_for_gm_alone (const UqFormat *format)
{
  return format->kind == UQ_FORMAT_WHOLE_MAP;
}

static void
offer_formats (UqOption *option, gboolean is_for_players)
{
  GPtrArray *ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  GPtrArray *labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    {
      if ((*format)->write == NULL || *format == &uq_format_native
          || (is_for_players && is_for_gm_alone (*format)))
        continue;
      g_ptr_array_add (ids, (gpointer) (*format)->id);
      g_ptr_array_add (labels, (gpointer) (*format)->label);
    }
  option->choices = (const char *const *) g_ptr_array_free (ids, FALSE);
  option->choice_labels = (const char *const *) g_ptr_array_free (labels, FALSE);
}

UqOptionTable
uq_export_form_table (gboolean is_on_show)
{
  if (uq_option_format.choices == NULL)
    {
      players_format_option = uq_option_format;
      offer_formats (&uq_option_format, FALSE);
      offer_formats (&players_format_option, TRUE);
    }
  uq_option_offer_styles (&style_option, N_ ("The map’s own"));
  return is_on_show ? players_table : table;
}

const UqOption *
uq_export_form_option (const UqOption *row)
{
  return uq_option_find (table, row->key);
}

static const UqFormat *
format_of (const UqValues *values)
{
  return uq_format_find (uq_option_text (&uq_option_format, values));
}

static UqLayout
layout_of (const UqValues *values)
{
  return format_of (values)->kind == UQ_FORMAT_PAGES
             ? (UqLayout) uq_option_choice (&uq_option_layout, values)
             : UQ_LAYOUT_SHEET;
}

void
uq_export_form_follow (UqValues *values, const UqOption *changed)
{
  UqView view = uq_export_default_view (format_of (values), layout_of (values));
  int cell_size = uq_export_default_cell_size (format_of (values), 0);

  if (changed != &uq_option_format && changed != &uq_option_layout)
    return;
  if (view != UQ_VIEW_GM && uq_option_choice (&uq_option_view, values) == UQ_VIEW_GM)
    uq_values_set (values, uq_option_view.key, uq_view_ids[view]);
  if (cell_size != 0 && g_str_equal (uq_option_text (&resolution_option, values), OWN))
    uq_values_set_integer (values, resolution_option.key, cell_size);
}

void
uq_export_form_carry_over (UqValues *values, const UqValues *shown, gboolean is_view_chosen)
{
  uq_values_set (values, uq_option_extent.key, uq_values_get (shown, uq_option_extent.key));
  if (!is_for_gm_alone (format_of (values))
      && (is_view_chosen || uq_option_choice (&uq_option_view, values) == UQ_VIEW_GM))
    uq_values_set (values, uq_option_view.key, uq_values_get (shown, uq_option_view.key));
}

/* Each format has settings of its own, in the group of its name. */
static UqValues *
load_settings (const UqFormat *format)
{
  g_autoptr (UqValues) last = uq_settings_load (LAST_GROUP, uq_export_form_table (FALSE));
  UqValues *values;

  if (format != NULL)
    uq_option_set (&uq_option_format, last, format->id, NULL);
  values = uq_settings_load (format_of (last)->id, table);
  uq_values_set (values, uq_option_format.key, format_of (last)->id);
  return values;
}

/* Drops whatever the players' table does not offer. */
static void
keep_to_players_choices (UqValues *values)
{
  for (UqOptionTable option = players_table; *option != NULL; option++)
    {
      const char *text = uq_values_get (values, (*option)->key);

      if ((*option)->type == UQ_OPTION_CHOICE && text != NULL
          && uq_find_id ((*option)->choices, text) < 0)
        uq_values_set (values, (*option)->key, NULL);
    }
}

UqValues *
uq_export_form_recall (UqDocument *document, const UqFormat *format)
{
  UqValues *values = load_settings (format);
  gboolean is_first_time = uq_option_text (&uq_option_view, values) == NULL;
  UqView view = uq_document_get_display (document).view;

  if (uq_document_is_on_show (document))
    keep_to_players_choices (values);
  if (uq_option_text (&uq_option_paper, values) == NULL)
    uq_values_set (values, uq_option_paper.key, uq_paper_default_id ());
  if (view != UQ_VIEW_GM || is_first_time)
    uq_values_set (values, uq_option_view.key, uq_view_ids[view]);
  if (uq_option_choice (&uq_option_extent, values) == EXTENT_SELECTION
      && !uq_selection_has_floor (uq_document_get_editor (document)->selection))
    uq_values_set (values, uq_option_extent.key, NULL);
  if (is_for_gm_alone (format_of (values)))
    uq_values_set (values, uq_option_view.key, uq_view_ids[UQ_VIEW_GM]);
  if (is_first_time)
    uq_export_form_follow (values, &uq_option_format);
  return values;
}

static void
save_settings (const char *group, UqOptionTable options, const UqValues *values)
{
  g_autoptr (UqValues) all = uq_values_new ();

  for (; *options != NULL; options++)
    uq_values_set (all, (*options)->key, uq_option_text (*options, values));
  uq_settings_save (group, all);
}

void
uq_export_form_remember (const UqValues *values)
{
  save_settings (LAST_GROUP, (const UqOption *const[]){ &uq_option_format, NULL }, values);
  save_settings (format_of (values)->id, table, values);
}

void
uq_export_form_remember_paper (const UqValues *values)
{
  if (format_of (values) == &uq_format_pdf)
    save_settings (
        uq_format_pdf.id,
        (const UqOption *const[]){ &uq_option_paper, &uq_option_square, &uq_option_split, NULL },
        values);
}

gboolean
uq_export_form_uses (const UqValues *values, const UqOption *option)
{
  const UqFormat *format = format_of (values);
  gboolean has_pages = format->kind == UQ_FORMAT_PAGES;

  if (option == &uq_option_format)
    return TRUE;
  if (option == &uq_option_view)
    return layout_of (values) != UQ_LAYOUT_PACK;
  if (option == &uq_option_extent)
    return layout_of (values) != UQ_LAYOUT_PACK && format->kind != UQ_FORMAT_WHOLE_MAP;
  if (option == &style_option || option == &grid_option)
    return has_pages || format->kind == UQ_FORMAT_PICTURE;
  if (option == &resolution_option || option == &pixels_option)
    return format->kind == UQ_FORMAT_PICTURE
           && (option == &resolution_option
               || g_str_equal (uq_option_text (&resolution_option, values), "other"));
  if (has_pages && layout_of (values) == UQ_LAYOUT_SHEET && option != &uq_option_layout
      && option != &uq_option_paper)
    return FALSE;
  return format->options != NULL && uq_option_find (format->options, option->key) != NULL;
}

static void
restyle (UqMap *map, const UqValues *values)
{
  const UqStyle *style = uq_style_find (uq_option_text (&style_option, values));
  const char *resolution = uq_option_text (&resolution_option, values);

  if (style != NULL)
    uq_style_choose (map, style);
  if (!uq_option_switch (&grid_option, values))
    uq_values_set (map->style_overrides, "grid", "none");
  else if (uq_style_resolve (map).grid == UQ_GRID_NONE)
    uq_values_set (map->style_overrides, "grid", "dashed");
  if (!g_str_equal (resolution, OWN))
    map->cell_size = uq_option_integer (
        g_ascii_isdigit (*resolution) ? &resolution_option : &pixels_option, values);
}

static gboolean
has_explored_rooms (const UqLevel *level)
{
  UQ_FOR_EACH_AREA (area, level)
    if (area->explored)
      return TRUE;
  return FALSE;
}

static gboolean
choose_extent (UqExportJob *self, const UqEditor *editor, Extent extent, GError **error)
{
  uq_values_set (self->options, uq_option_all_levels.key, extent == EXTENT_ALL ? "on" : NULL);
  uq_values_set (self->options, uq_option_explored.key, extent == EXTENT_EXPLORED ? "on" : NULL);
  if (extent == EXTENT_EXPLORED)
    return has_explored_rooms (uq_editor_level (editor))
           || uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                       _ ("No room is marked as explored. Select rooms, and turn on Explored on "
                          "the Edit page."));
  if (extent != EXTENT_SELECTION)
    return TRUE;
  self->export.region =
      uq_rect_intersect (uq_selection_region (editor->selection),
                         uq_rect_grow (uq_editor_level (editor)->bounds, UQ_MAX_MARGIN));
  self->export.rooms = self->rooms->len > 0 ? self->rooms : NULL;
  return self->rooms->len > 0 || !uq_rect_is_empty (self->export.region)
         || uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                     _ ("Select some rooms or a region on the map first."));
}

UqExportJob *
uq_export_job_new (UqDocument *document, const UqValues *values, GError **error)
{
  const UqEditor *editor = uq_document_get_editor (document);
  const char *path = uq_document_get_path (document);
  g_autoptr (UqExportJob) self = g_new (UqExportJob, 1);

  *self = (UqExportJob){ .format = format_of (values),
                         .map = uq_document_copy_map (document),
                         .options = uq_values_new (),
                         .rooms = uq_selection_list_areas (editor->selection),
                         .file_name = path != NULL ? g_filename_display_basename (path) : NULL };
  self->export = (UqExport){ self->map,
                             editor->level,
                             self->options,
                             .cancellable = g_cancellable_new (),
                             .progress = &self->progress,
                             .file_name = self->file_name,
                             .notices = g_ptr_array_new_with_free_func (g_free) };
  for (UqOptionTable option = table; *option != NULL; option++)
    if (uq_export_form_uses (values, *option))
      uq_values_set (self->options, (*option)->key, uq_values_get (values, (*option)->key));
  /* The players' table has no row for the view. */
  if (uq_document_is_on_show (document))
    uq_values_set (self->options, uq_option_view.key, uq_view_ids[UQ_VIEW_PLAYER]);
  restyle (self->map, self->options);
  return choose_extent (self, editor, uq_option_choice (&uq_option_extent, self->options), error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
uq_export_job_free (UqExportJob *self)
{
  uq_map_unref (self->map);
  uq_values_free (self->options);
  g_array_unref (self->rooms);
  g_free (self->file_name);
  g_object_unref (self->export.cancellable);
  g_ptr_array_unref (self->export.notices);
  g_free (self);
}
