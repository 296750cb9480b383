#include "ui/export/uq-export-settings.h"

#include "ui/uq-settings.h"

/* This group has the last format. Each format's choices are in the group of its name. */
#define LAST_GROUP "export"

static UqValues *
load_settings (const UqFormat *format)
{
  UqOptionTable table = uq_export_form_table (FALSE);
  g_autoptr (UqValues) last = uq_settings_load (LAST_GROUP, table);
  const char *format_id;
  UqValues *values;

  if (format != NULL)
    uq_option_set (&uq_option_format, last, format->id, NULL);
  format_id = uq_export_form_format (last)->id;
  values = uq_settings_load (format_id, table);
  uq_values_set (values, uq_option_format.key, format_id);
  return values;
}

UqValues *
uq_export_settings_recall (UqDocument *document, const UqFormat *format)
{
  UqValues *values = load_settings (format);
  gboolean is_first_time = uq_option_text (&uq_option_view, values) == NULL;
  gboolean has_selection = uq_selection_has_floor (uq_document_get_editor (document)->selection);
  UqView view = uq_document_get_display (document).view;

  if (uq_document_shows_player_view (document))
    uq_export_form_keep_to_players_choices (values);
  if (uq_option_text (&uq_option_paper, values) == NULL)
    uq_values_set (values, uq_option_paper.key, uq_paper_default_id ());
  if (view != UQ_VIEW_GM || is_first_time)
    uq_values_set (values, uq_option_view.key, uq_view_ids[view]);
  if (uq_option_choice (&uq_option_extent, values) == UQ_EXTENT_SELECTION && !has_selection)
    uq_values_set (values, uq_option_extent.key, NULL);
  if (uq_export_form_is_for_gm_alone (values))
    uq_values_set (values, uq_option_view.key, uq_view_ids[UQ_VIEW_GM]);
  if (is_first_time)
    uq_export_form_follow (values, &uq_option_format);
  return values;
}

/* Defaults are saved too, so that they replace earlier choices. */
static void
save_settings (const char *group, UqOptionTable options, const UqValues *values)
{
  g_autoptr (UqValues) all = uq_values_new ();

  for (; *options != NULL; options++)
    uq_values_set (all, (*options)->key, uq_option_text (*options, values));
  uq_settings_save (group, all);
}

void
uq_export_settings_remember (const UqValues *values)
{
  static const UqOption *const format_table[] = { &uq_option_format, NULL };

  save_settings (LAST_GROUP, format_table, values);
  save_settings (uq_export_form_format (values)->id, uq_export_form_table (FALSE), values);
}

void
uq_export_settings_remember_paper (const UqValues *values)
{
  static const UqOption *const paper_table[] = { &uq_option_paper, &uq_option_square,
                                                 &uq_option_split, NULL };

  if (uq_export_form_format (values) == &uq_format_pdf)
    save_settings (uq_format_pdf.id, paper_table, values);
}
