#include "formats/uq-export.h"

#include "formats/uq-format.h"
#include "model/uq-error.h"
#include "model/uq-limits.h"
#include "model/uq-split.h"
#include "model/uq-text-file.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  LONGEST_NAME_BYTES = 120
};

const UqOption uq_option_view = {
  "view",
  N_ ("View"),
  N_ ("Who it is for. By default gm, or tabletop for battle maps and virtual tabletops"),
  UQ_OPTION_CHOICE,
  NULL,
  .choices = uq_view_ids,
  .choice_labels =
      (const char *const[]){ N_ ("Game master"), N_ ("Player handout"), N_ ("Tabletop"), NULL }
};
const UqOption uq_option_all_levels = { "all-levels", NULL,
                                        N_ ("Every level: in one PDF, or else in a file each"),
                                        UQ_OPTION_SWITCH, "off" };
const UqOption uq_option_explored = { "explored", NULL,
                                      N_ ("Only the rooms that are marked as explored"),
                                      UQ_OPTION_SWITCH, "off" };
const UqOption uq_option_margin = {
  "margin",          N_ ("Margin"), N_ ("Whole squares round the floor in a picture"),
  UQ_OPTION_INTEGER, "1",           0,
  UQ_MAX_MARGIN
};
const UqOption uq_option_split = { "split-squares", N_ ("Split squares"),
                                   N_ ("Draws each square as four of half the size: 10 ft as 5 ft"),
                                   UQ_OPTION_SWITCH, "off" };
const UqOption uq_option_transparent = { "transparent", N_ ("Transparent rock"),
                                         N_ ("Leaves the background out"), UQ_OPTION_SWITCH,
                                         "off" };
const UqOption uq_option_layout = {
  "layout",
  N_ ("Layout"),
  N_ ("PDF: the map with its key, true-scale sheets, or all for game night"),
  UQ_OPTION_CHOICE,
  "sheet",
  .choices = (const char *const[]){ "sheet", "battle", "pack", NULL },
  .choice_labels = (const char *const[]){ N_ ("One-page dungeon"), N_ ("Battle map"),
                                          N_ ("Game night pack"), NULL }
};
const UqOption uq_option_pieces = { "pieces", N_ ("Cut-out rooms"),
                                    N_ ("Battle map: each room as a piece of its own"),
                                    UQ_OPTION_SWITCH, "off" };

const UqOption uq_option_secret_doors = {
  "secret-doors",
  N_ ("Secret doors"),
  N_ ("Universal VTT has none: they become wall, or doors that players can find"),
  UQ_OPTION_CHOICE,
  "wall",
  .choices = (const char *const[]){ "wall", "door", NULL },
  .choice_labels = (const char *const[]){ N_ ("As wall"), N_ ("As doors"), NULL }
};

const UqOption *const uq_export_options[] = {
  &uq_option_view,   &uq_option_all_levels,  &uq_option_explored,     &uq_option_margin,
  &uq_option_split,  &uq_option_transparent, &uq_option_layout,       &uq_option_paper,
  &uq_option_square, &uq_option_pieces,      &uq_option_secret_doors, NULL,
};

static gpointer
make_defaults (gpointer data)
{
  return uq_values_new ();
}

const UqValues *
uq_export_values (const UqExport *export)
{
  static GOnce defaults = G_ONCE_INIT;

  return export->options != NULL ? export->options : g_once (&defaults, make_defaults, NULL);
}

UqView
uq_export_audience (const UqExport *export, const UqFormat *format)
{
  const UqValues *values = uq_export_values (export);

  if (uq_option_text (&uq_option_view, values) != NULL)
    return (UqView) uq_option_choice (&uq_option_view, values);
  return format->kind == UQ_FORMAT_PAGES
                 && uq_option_choice (&uq_option_layout, values) == UQ_LAYOUT_BATTLE
             ? UQ_VIEW_TABLETOP
             : format->usual_view;
}

void
uq_export_notify (const UqExport *export, char *notice)
{
  if (notice != NULL && export->notices != NULL
      && !g_ptr_array_find_with_equal_func (export->notices, notice, g_str_equal, NULL))
    g_ptr_array_add (export->notices, notice);
  else
    g_free (notice);
}

gboolean
uq_export_look (const UqExport *export, UqView view, gboolean splits, UqSubject *subject,
                GError **error)
{
  g_auto (UqViewing) viewing = uq_view_level (
      export->map, export->level,
      (UqViewRequest){ view, export->rooms,
                       uq_option_switch (&uq_option_explored, uq_export_values (export)) });
  UqRect region = uq_rect_shift (export->region, viewing.shift);
  int factor = splits ? 2 : 1;

  uq_export_notify (export, g_steal_pointer (&viewing.notice));
  if (uq_option_switch (&uq_option_explored, uq_export_values (export))
      && uq_store_next (&uq_map_level (viewing.map, viewing.level)->areas, &(UqId){ 0 }) == NULL)
    uq_export_notify (export,
                      g_strdup_printf (_ ("No room of “%s” is marked as explored, so it is blank."),
                                       uq_map_level (export->map, export->level)->name));
  *subject = (UqSubject){ uq_map_copy (viewing.map),
                          viewing.level,
                          view,
                          { region.x * factor, region.y * factor, region.width * factor,
                            region.height * factor } };
  return !splits || uq_split_squares (subject->map, error);
}

void
uq_subject_clear (UqSubject *self)
{
  g_clear_pointer (&self->map, uq_map_unref);
}

UqStage *
uq_subject_stage (const UqSubject *self, const UqExport *export, GError **error)
{
  const UqValues *values = uq_export_values (export);
  g_autoptr (UqStage) stage =
      uq_stage_new_framed (self->map, self->level,
                           (UqFraming){ uq_option_integer (&uq_option_margin, values), self->region,
                                        uq_option_switch (&uq_option_transparent, values) });
  int width = stage->frame.width * self->map->cell_size;
  int height = stage->frame.height * self->map->cell_size;

  if (MAX (width, height) <= UQ_MAX_PICTURE_SIDE)
    return g_steal_pointer (&stage);
  g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT,
               _ ("The picture would be %d × %d pixels, and the limit is %d a side. Choose a "
                  "smaller cell size"),
               width, height, UQ_MAX_PICTURE_SIDE);
  return NULL;
}

/* A view for players has one level, so a file that holds them all gets them one by one. */
static gboolean
add_other_levels (const UqExport *export, UqSubject *subject, gboolean splits, GError **error)
{
  for (guint i = 0; i < export->map->levels->len; i++)
    {
      UqExport part = *export;
      g_auto (UqSubject) other = { 0 };

      part.level = i;
      if (i == export->level)
        continue;
      if (!uq_export_look (&part, subject->view, splits, &other, error))
        return FALSE;
      uq_map_insert_level (subject->map, i, uq_level_copy (uq_map_level (other.map, 0)));
      for (guint j = 0; j < uq_values_count (other.map->drawings); j++)
        uq_values_set (subject->map->drawings, uq_values_key (other.map->drawings, j),
                       uq_values_get (other.map->drawings, uq_values_key (other.map->drawings, j)));
    }
  return TRUE;
}

static gboolean
write_subject (const UqExport *export, const UqFormat *format, UqOutput *output, GError **error)
{
  gboolean splits = uq_option_switch (&uq_option_split, uq_export_values (export));
  gboolean is_whole = export->rooms == NULL && uq_rect_is_empty (export->region);
  g_auto (UqSubject) subject = { 0 };

  if (format->kind == UQ_FORMAT_PAGES)
    return format->write (export, NULL, output, error);
  if (!uq_export_look (export, uq_export_audience (export, format), splits, &subject, error))
    return FALSE;
  if (format->kind == UQ_FORMAT_WHOLE_MAP && subject.view != UQ_VIEW_GM && is_whole
      && !add_other_levels (export, &subject, splits, error))
    return FALSE;
  if (format->kind != UQ_FORMAT_PICTURE && uq_level_bounds_are_valid (subject.region))
    {
      uq_level_crop (uq_map_edit_level (subject.map, subject.level), subject.region);
      uq_level_prune_areas (uq_map_edit_level (subject.map, subject.level));
    }
  if (format->warn != NULL)
    uq_export_notify (export, format->warn (export, &subject));
  return format->write (export, &subject, output, error);
}

static gboolean
stage_file (const UqExport *export, const UqFormat *format, const char *path, GPtrArray *staged,
            GError **error)
{
  UqOutput *output = uq_output_open (path, error);

  if (output == NULL)
    return FALSE;
  g_ptr_array_add (staged, output);
  if (write_subject (export, format, output, error)
      && !g_cancellable_set_error_if_cancelled (export->cancellable, error))
    return uq_output_finish (output, error);
  uq_error_name_file (error, path);
  return FALSE;
}

char *
uq_export_level_path (const UqExport *export, const UqFormat *format, const char *path, guint level)
{
  g_autofree char *tail = NULL;

  if (!uq_option_switch (&uq_option_all_levels, uq_export_values (export))
      || export->map->levels->len == 1 || format->kind == UQ_FORMAT_PAGES
      || format->kind == UQ_FORMAT_WHOLE_MAP)
    return level == export->level ? g_strdup (path) : NULL;
  /* Translators: put into the file name of each level of a map. */
  tail = g_strdup_printf (_ ("-level-%u"), level + 1);
  return uq_path_with_tail (path, tail, NULL);
}

char *
uq_export_find_other_file (const UqExport *export, const UqFormat *format, const char *path)
{
  for (guint level = 0; level < export->map->levels->len; level++)
    {
      g_autofree char *own = uq_export_level_path (export, format, path, level);
      g_autofree char *companion = own != NULL && format->companion != NULL
                                       ? uq_path_with_tail (own, "", format->companion)
                                       : NULL;

      if (own != NULL && !g_str_equal (own, path) && g_file_test (own, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&own);
      if (companion != NULL && g_file_test (companion, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&companion);
    }
  return NULL;
}

gboolean
uq_export_stage (const UqExport *export, const UqFormat *format, const char *path,
                 GPtrArray *staged, GError **error)
{
  UqExport part = *export;

  for (part.level = 0; part.level < export->map->levels->len; part.level++)
    {
      g_autofree char *level_path = uq_export_level_path (export, format, path, part.level);

      if (level_path != NULL && !stage_file (&part, format, level_path, staged, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
uq_export (const UqExport *export, const UqFormat *format, const char *path, GError **error)
{
  g_autoptr (GPtrArray) staged = uq_outputs_new ();

  return uq_export_stage (export, format, path, staged, error) && uq_outputs_commit (staged, error);
}

static void
append_words (GString *name, const char *text)
{
  gboolean gap = name->len > 0;

  for (gsize limit = name->len + LONGEST_NAME_BYTES / (name->len > 0 ? 3 : 1);
       *text != '\0' && name->len < limit; text = g_utf8_next_char (text))
    {
      gunichar letter = g_utf8_get_char (text);
      gboolean is_kept = g_unichar_isalnum (letter) || g_unichar_ismark (letter);

      if (is_kept && gap)
        g_string_append_c (name, '-');
      if (is_kept)
        g_string_append_unichar (name, g_unichar_tolower (letter));
      if (letter != '\'' && letter != 0x2019)
        gap = !is_kept && name->len > 0;
    }
}

char *
uq_suggest_file_name (const UqMap *map, const UqFormat *format, const UqExport *export,
                      const UqRect *frame)
{
  GString *name = g_string_new (NULL);
  const UqValues *values = export != NULL ? uq_export_values (export) : NULL;
  UqLayout layout = values != NULL && format->kind == UQ_FORMAT_PAGES
                        ? uq_option_choice (&uq_option_layout, values)
                        : UQ_LAYOUT_SHEET;
  gboolean has_all = values == NULL || layout == UQ_LAYOUT_PACK
                     || format->kind == UQ_FORMAT_WHOLE_MAP
                     || uq_option_switch (&uq_option_all_levels, values);

  append_words (name, map->title);
  /* Translators: the file name for a map without a title. */
  if (name->len == 0)
    g_string_append (name, _ ("map"));
  if (!has_all && map->levels->len > 1)
    append_words (name, uq_map_level (map, export->level)->name);
  if (layout != UQ_LAYOUT_SHEET)
    append_words (name, uq_option_layout.choices[layout]);
  if (export != NULL && layout != UQ_LAYOUT_PACK)
    append_words (name, uq_view_ids[uq_export_audience (export, format)]);
  /* Virtual tabletops read the grid from it. */
  if (frame != NULL && (!has_all || map->levels->len == 1))
    g_string_append_printf (name, "-%dx%d", frame->width, frame->height);
  return g_string_free (g_string_append (name, format->suffix), FALSE);
}
