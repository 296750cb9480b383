#include "ui/export/uq-export-settings.h"

#include "model/key/uq-room-numbers.h"
#include "ui/uq-settings.h"

/* This group has the last format. Each format's choices are in the group of its name. */
#define LAST_GROUP "export"

static const UqOption *const paper_table[] = { &uq_option_paper, &uq_option_square,
                                               &uq_option_split, &uq_option_miniatures, NULL };

static const char *
name_group (const UqFormat *format, UqLayout layout)
{
  if (format != &uq_format_pdf || layout == UQ_LAYOUT_SHEET)
    return format->id;
  return layout == UQ_LAYOUT_BATTLE ? "pdf-battle" : "pdf-pack";
}

/* Battle maps start at 5 ft to the inch every time, since the next map may have another scale. */
static UqValues *
load_settings (const UqFormat *format, UqLayout layout)
{
  UqValues *values = uq_settings_load (name_group (format, layout), uq_export_form_table (FALSE));
  g_autoptr (UqValues) paper = uq_settings_load (uq_format_pdf.id, paper_table);

  uq_values_set (values, uq_option_format.key, format->id);
  if (format != &uq_format_pdf)
    return values;
  uq_values_merge (values, paper);
  uq_values_set (values, uq_option_layout.key, uq_option_layout.choices[layout]);
  uq_values_set (values, uq_option_miniatures.key, "on");
  if (layout == UQ_LAYOUT_PACK && uq_values_get (values, uq_option_with_tokens.key) == NULL)
    {
      uq_values_set (values, uq_option_with_tokens.key, "on");
      uq_values_set (values, uq_option_pieces.key, "on");
    }
  return values;
}

static void
offer_selected_rooms (UqValues *values, const UqEditor *editor)
{
  g_autoptr (GArray) areas = uq_selection_list_areas (editor->selection);
  g_autofree char *numbers = uq_room_numbers_spell (areas, uq_editor_level (editor));

  uq_values_set (values, uq_option_room_numbers.key, *numbers != '\0' ? numbers : NULL);
  /* The rooms that were chosen last time may have been another map's. */
  if (*numbers == '\0'
      && uq_option_choice (&uq_option_battle_maps, values) == UQ_BATTLE_ROOMS_LISTED)
    uq_values_set (values, uq_option_battle_maps.key, NULL);
}

static UqValues *
recall (UqDocument *document, const UqFormat *format, UqLayout layout)
{
  UqValues *values = load_settings (format, layout);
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
  offer_selected_rooms (values, uq_document_get_editor (document));
  return values;
}

UqValues *
uq_export_settings_recall (UqDocument *document, const UqFormat *format)
{
  UqOptionTable table = uq_export_form_table (FALSE);
  g_autoptr (UqValues) last = uq_settings_load (LAST_GROUP, table);
  g_autoptr (UqValues) pdf = uq_settings_load (uq_format_pdf.id, table);

  if (format != NULL)
    uq_option_set (&uq_option_format, last, format->id, NULL);
  if (uq_document_shows_player_view (document))
    uq_export_form_keep_to_players_choices (pdf);
  return recall (document, uq_export_form_format (last), uq_option_choice (&uq_option_layout, pdf));
}

UqValues *
uq_export_settings_recall_layout (UqDocument *document, UqLayout layout)
{
  return recall (document, &uq_format_pdf, layout);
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
  static const UqOption *const layout_table[] = { &uq_option_layout, NULL };
  const UqFormat *format = uq_export_form_format (values);

  save_settings (LAST_GROUP, format_table, values);
  save_settings (name_group (format, uq_option_choice (&uq_option_layout, values)),
                 uq_export_form_table (FALSE), values);
  if (format == &uq_format_pdf)
    save_settings (format->id, layout_table, values);
}

void
uq_export_settings_remember_paper (const UqValues *values)
{
  if (uq_export_form_format (values) == &uq_format_pdf)
    save_settings (uq_format_pdf.id, paper_table, values);
}
