#include "cli/uq-output-flags.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "base/uq-posix.h"
#include "cli/uq-input-file.h"
#include "cli/uq-places.h"
#include "formats/export/uq-exporter.h"
#include "formats/uq-format.h"
#include "model/key/uq-blocks.h"

#include <glib/gi18n.h>

static const UqOption format_option = {
  .key = "format",
  .help = N_ ("The outputs’ format, whatever their names end in; see “list formats”"),
  .type = UQ_OPTION_TEXT,
};
static const UqOption style_option = {
  .key = "style",
  .help = N_ ("How it is drawn; see “list styles”. By default, the map’s own"),
  .type = UQ_OPTION_TEXT,
};
static const UqOption cell_size_option = {
  .key = "cell-size",
  .help = N_ ("Pixels a square. By default the map’s own, or 100 for virtual tabletops"),
  .type = UQ_OPTION_INTEGER,
  .min = UQ_MIN_CELL_SIZE,
  .max = UQ_MAX_CELL_SIZE,
};
static const UqOption scale_option = {
  .key = "scale",
  .help = N_ ("What a square stands for, such as “5 ft”"),
  .type = UQ_OPTION_TEXT,
};
static const UqOption level_option = {
  .key = "level",
  .help = N_ ("Which level, counted from 1"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "1",
  .min = 1,
  .max = UQ_MAX_LEVELS,
};
static const UqOption only_option = {
  .key = "only",
  .help = N_ ("Just the rooms with these numbers, such as 1,4,7-9"),
  .type = UQ_OPTION_TEXT,
};
static const UqOption crop_option = {
  .key = "crop",
  .help = N_ ("X,Y,WxH: just these squares, counted from the level’s top left one"),
  .type = UQ_OPTION_TEXT,
};
static const UqOption *const output_options[] = { &format_option, &style_option, &cell_size_option,
                                                  &scale_option,  &level_option, &only_option,
                                                  &crop_option,   NULL };

UqOutputFlags
uq_output_flags_new (void)
{
  return (UqOutputFlags){ .output = uq_values_new (), .style = uq_values_new () };
}

void
uq_output_flags_clear (UqOutputFlags *self)
{
  g_clear_pointer (&self->output, uq_values_free);
  g_clear_pointer (&self->style, uq_values_free);
  uq_import_clear (&self->input);
}

UqFlagGroup
uq_output_flags_file_group (const UqOutputFlags *self)
{
  return (UqFlagGroup){
    .heading = _ ("Output options (-o FILE may repeat, and overwrites):"),
    .table = output_options,
    .values = self->output,
    .shows_defaults = TRUE,
  };
}

UqFlagGroup
uq_output_flags_export_group (const UqOutputFlags *self)
{
  return (UqFlagGroup){
    .heading = _ ("Views, pictures and pages:"),
    .table = uq_export_options,
    .values = self->output,
    .shows_defaults = TRUE,
  };
}

UqFlagGroup
uq_output_flags_style_group (const UqOutputFlags *self)
{
  return (UqFlagGroup){
    .heading = _ ("Changes to the style:"),
    .table = uq_style_options,
    .values = self->style,
    .shows_defaults = FALSE,
  };
}

static const UqFormat *
format_of (const UqOutputFlags *self, const char *path)
{
  const char *id = uq_option_text (&format_option, self->output);

  return id != NULL ? uq_format_find (id) : uq_format_for_path (path);
}

static gboolean
check_style (const char *id, GError **error)
{
  g_autofree char *file = g_strconcat (G_DIR_SEPARATOR_S, id, ".style", NULL);

  /* If the style's file could not be loaded, the reason is more use than "there is no style". */
  for (const char *const *problem = uq_styles_problems (); *problem != NULL; problem++)
    if (strstr (*problem, file) != NULL)
      return uq_fail (error, UQ_ERROR_DAMAGED, "%s", *problem);
  if (uq_style_find (id) == NULL)
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("--style: There is no style “%s”; see “underquill-cli list styles”"), id);
  return TRUE;
}

static gboolean
set_scale (const UqOutputFlags *self, UqMap *map, GError **error)
{
  const char *scale = uq_option_text (&scale_option, self->output);

  if (scale == NULL || uq_map_parse_scale (map, scale, error))
    return TRUE;
  g_prefix_error (error, "--%s: ", scale_option.key);
  return FALSE;
}

double
uq_output_flags_feet_per_cell (const UqOutputFlags *self)
{
  const char *scale = uq_option_text (&scale_option, self->output);
  g_autoptr (UqMap) scratch = uq_map_new ();

  return scale != NULL && uq_map_parse_scale (scratch, scale, NULL) ? uq_map_feet_per_cell (scratch)
                                                                    : 0;
}

gboolean
uq_output_flags_check (const UqOutputFlags *self, const UqArguments *arguments, GError **error)
{
  const char *style = uq_option_text (&style_option, self->output);
  const char *id = uq_option_text (&format_option, self->output);
  g_autoptr (UqMap) scratch = uq_map_new ();

  if (arguments->outputs->len == 0)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("Say where to write with -o FILE"));
  for (guint i = 0; i < arguments->outputs->len; i++)
    {
      const char *path = arguments->outputs->pdata[i];
      const UqFormat *format = format_of (self, path);

      if (format != NULL && format->write != NULL)
        continue;
      if (id != NULL)
        return uq_fail (error, UQ_ERROR_USAGE,
                        _ ("--format: “%s” cannot be written; see “underquill-cli list formats”"),
                        id);
      return uq_fail (error, UQ_ERROR_USAGE,
                      _ ("%s: The name’s ending is not that of a format that can be written. "
                         "Change it or give --format; see “underquill-cli list formats”"),
                      path);
    }
  if (!set_scale (self, scratch, error))
    return FALSE;
  return style == NULL || check_style (style, error);
}

gboolean
uq_output_flags_level (const UqOutputFlags *self, const UqMap *map, guint *level, GError **error)
{
  *level = uq_option_integer (&level_option, self->output) - 1;
  if (*level >= map->levels->len)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                    ngettext ("There is no level %u: the map has %u level",
                              "There is no level %u: the map has %u levels", map->levels->len),
                    *level + 1, map->levels->len);
  return TRUE;
}

/* What the main thread shares with the thread that writes the files. */
typedef struct
{
  const UqOutputFlags *output_flags;
  const GPtrArray *paths;
  UqExport export;
  GError **error;
  gboolean succeeded;
  int is_done; /* atomic */
} WriteJob;

/* Writes the output for @path and adds its files to @outputs, without committing them. */
static gboolean
write_output (const WriteJob *job, const char *path, GPtrArray *outputs)
{
  const UqFormat *format = format_of (job->output_flags, path);
  g_autoptr (UqMap) map = uq_map_copy (job->export.map);
  UqExport export = job->export;

  if (uq_option_text (&cell_size_option, export.options) != NULL)
    map->cell_size = uq_option_integer (&cell_size_option, export.options);
  else
    map->cell_size = uq_export_default_cell_size (format, map->cell_size);
  export.map = map;
  return uq_export_stage_files (&export, format, path, outputs, job->error);
}

static gpointer
write_thread (gpointer data)
{
  WriteJob *job = data;
  g_autoptr (GPtrArray) outputs = uq_outputs_new ();
  gboolean is_written = TRUE;

  for (guint i = 0; is_written && i < job->paths->len; i++)
    is_written = write_output (job, job->paths->pdata[i], outputs);
  job->succeeded = is_written && uq_outputs_commit (outputs, job->error);
  g_atomic_int_set (&job->is_done, TRUE);
  g_main_context_wakeup (NULL);
  return NULL;
}

static gboolean
on_signal (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

/* The work is done in a thread, so that an interruption leaves no half-written file. */
static gboolean
write_interruptibly (WriteJob *job)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  UqStopSignals signals = uq_posix_watch_for_stop (on_signal, cancellable);
  GThread *thread;

  job->export.cancellable = cancellable;
  thread = g_thread_new ("export", write_thread, job);

  while (!g_atomic_int_get (&job->is_done))
    g_main_context_iteration (NULL, TRUE);
  g_thread_join (thread);
  uq_posix_end_watch (&signals);
  return job->succeeded;
}

/* Applies --only and --crop to @export. The caller owns @rooms, which @export borrows. */
static gboolean
choose_part (const UqOutputFlags *self, UqExport *export, GArray **rooms, GError **error)
{
  const char *only = uq_option_text (&only_option, self->output);
  const char *crop = uq_option_text (&crop_option, self->output);
  const UqLevel *level = uq_map_level (export->map, export->level);

  if ((only != NULL || crop != NULL) && uq_option_switch (&uq_option_all_levels, self->output))
    return uq_fail (
        error, UQ_ERROR_USAGE,
        _ ("--only and --crop choose from one level, so they do not go with --all-levels"));
  if (only != NULL)
    {
      *rooms = uq_parse_rooms (only_option.key, only, level, error);
      if (*rooms == NULL)
        return FALSE;
      export->rooms = *rooms;
    }
  if (crop != NULL)
    {
      if (!uq_parse_region (crop_option.key, crop, level, &export->region, error))
        return FALSE;
      if (!uq_level_bounds_are_valid (export->region)
          || !uq_rect_overlaps (export->region, level->bounds))
        return uq_fail (
            error, UQ_ERROR_IMPOSSIBLE,
            _ ("--crop: The region lies outside the map, or is larger than a level can be"));
    }
  return TRUE;
}

/* Whether the output holds all that the input did, so that it may take its place. */
static gboolean
keeps_everything (const UqOutputFlags *self, const UqExport *export, const UqFormat *format)
{
  gboolean is_whole = export->rooms == NULL && uq_rect_is_empty (export->region)
                      && !uq_option_switch (&uq_option_explored, self->output);
  gboolean was_read_whole = self->input.notices->len == 0 && export->map->levels->len == 1;

  return format == self->input.format && is_whole
         && uq_export_audience (export, format) == UQ_VIEW_GM
         && (format == &uq_format_native || was_read_whole);
}

/* Fails if an output, or a file that goes with one, would replace the input and lose part of it. */
static gboolean
check_input_is_kept (const UqOutputFlags *self, const UqArguments *arguments,
                     const UqExport *export, GError **error)
{
  if (self->input.format == NULL)
    return TRUE;
  for (guint i = 0; i < arguments->outputs->len; i++)
    {
      const char *path = arguments->outputs->pdata[i];
      const UqFormat *format = format_of (self, path);
      g_auto (GStrv) others = uq_export_list_other_files (export, format, path);

      if (!keeps_everything (self, export, format)
          && !uq_require_not_input (arguments, path, error))
        return FALSE;
      for (char **other = others; *other != NULL; other++)
        if (!uq_require_not_input (arguments, *other, error))
          return FALSE;
    }
  return TRUE;
}

/* Without --level, a handout shows the first level that players know of, since level 1 may be a
 * secret. */
static void
start_where_players_do (const UqOutputFlags *self, UqExport *export)
{
  g_autoptr (UqKnownLevels) known = NULL;
  gboolean names_level = uq_values_get (self->output, level_option.key) != NULL;
  gboolean is_handout = uq_option_text (&uq_option_view, self->output) != NULL
                        && uq_option_choice (&uq_option_view, self->output) == UQ_VIEW_PLAYER;

  if (export->map->levels->len == 1 || names_level || !is_handout)
    return;
  known = uq_known_levels_new (export->map);
  export->level = uq_known_levels_first (known);
}

static gboolean
refuse_unknown_handout (const UqMap *map, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  UQ_FOR_EACH_HANDOUT (handout, map)
    uq_list_append (names, handout->name);
  if (names->len == 0)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                    _ ("--handout: There is no handout “%s”; the map keeps none"), name);
  return uq_fail (error, UQ_ERROR_IMPOSSIBLE,
                  _ ("--handout: There is no handout “%s”; the map keeps: %s"), name, names->str);
}

static gboolean
choose_handout (const UqOutputFlags *self, UqExport *export, UqMap *map, GError **error)
{
  const char *name = uq_option_text (&uq_option_handout, self->output);
  const char *view = uq_option_text (&uq_option_view, self->output);
  const UqHandout *handout = name != NULL ? uq_handouts_find (&map->handouts, name) : NULL;

  if (name == NULL)
    return TRUE;
  if (export->rooms != NULL || uq_option_switch (&uq_option_all_levels, self->output)
      || uq_option_switch (&uq_option_explored, self->output)
      || (view != NULL && uq_option_choice (&uq_option_view, self->output) != UQ_VIEW_PLAYER))
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("A handout has its own view and rooms, so --handout does not go with "
                       "--view, --only, --explored or --all-levels"));
  if (handout == NULL)
    return refuse_unknown_handout (map, name, error);
  return uq_export_choose_handout (export, map, handout, error);
}

gboolean
uq_output_flags_write (const UqOutputFlags *self, const UqArguments *arguments,
                       const UqMap *original, GError **error)
{
  g_autoptr (UqMap) map = uq_map_copy (original);
  g_autoptr (GArray) rooms = NULL;
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  WriteJob job = {
    .output_flags = self,
    .paths = arguments->outputs,
    .export = { .map = map, .options = self->output, .notices = notices },
    .error = error,
  };
  const char *style = uq_option_text (&style_option, self->output);

  if (!uq_output_flags_level (self, map, &job.export.level, error) || !set_scale (self, map, error))
    return FALSE;
  start_where_players_do (self, &job.export);
  if (!choose_part (self, &job.export, &rooms, error)
      || !choose_handout (self, &job.export, map, error)
      || !check_input_is_kept (self, arguments, &job.export, error))
    return FALSE;
  if (style != NULL)
    uq_style_choose (map, uq_style_find (style));
  uq_options_adopt (uq_style_options, map->style_overrides, self->style);

  if (!write_interruptibly (&job))
    return FALSE;
  for (guint i = 0; i < notices->len; i++)
    uq_complain (notices->pdata[i]);
  return TRUE;
}
