#include "ui/sidebar/uq-generate-page.h"

#include "edit/selection/uq-properties.h"
#include "generate/layouts/uq-wilds.h"
#include "ui/sidebar/uq-gallery.h"
#include "ui/uq-party-settings.h"
#include "ui/widgets/uq-option-control.h"
#include "ui/widgets/uq-option-list.h"

struct _UqGeneratePage
{
  AdwBin parent_instance;
  UqDocument *document;
  GtkDropDown *generator;
  GtkEditable *seed;
  UqOptionList *party;
  UqOptionList *options;
  UqOptionList *settings;
  GtkLabel *problem;
  GtkWidget *edited_note;
  GtkWidget *run_rules;
  GtkButton *reroll;
  GtkWidget *generate;
  GtkWidget *restock;
  GtkStack *buttons;
  gboolean is_updating; /* keeps the controls and the map from updating each other in a loop */
  gboolean seed_is_typed;
  guint busy_timeout;
};

G_DEFINE_FINAL_TYPE (UqGeneratePage, uq_generate_page, ADW_TYPE_BIN)

/* A job that ends sooner than this shows no Cancel button, which would only flicker. */
enum
{
  BUSY_DELAY_MS = 200
};

static const UqOption cell_size_option = {
  .key = "cell-size",
  .label = N_ ("Cell size (px)"),
  .help = N_ ("Pixels a square, at full size and in exported pictures"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "32",
  .min = UQ_MIN_CELL_SIZE,
  .max = UQ_MAX_CELL_SIZE,
};

static const UqOption *const settings_options[] = { &cell_size_option, &uq_option_scale, NULL };

static UqEditor *
editor_of (UqGeneratePage *self)
{
  return uq_document_get_editor (self->document);
}

/* The result borrows its seed and values from the page's controls. */
static UqGenerateRequest
read_request (UqGeneratePage *self)
{
  return (UqGenerateRequest){
    .generator = uq_generators[gtk_drop_down_get_selected (self->generator)],
    .seed = gtk_editable_get_text (self->seed),
    .values = uq_option_list_get_values (self->options),
    .feet_per_cell = uq_map_feet_per_cell (uq_editor_map (editor_of (self))),
    .party = uq_party_from_values (uq_option_list_get_values (self->party)),
  };
}

static void
show_problem (UqGeneratePage *self, const char *problem)
{
  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
}

static void
show_request (UqGeneratePage *self, UqGenerateRequest request)
{
  guint index = 0;

  while (uq_generators[index] != request.generator)
    index++;
  self->is_updating = TRUE;
  gtk_drop_down_set_selected (self->generator, index);
  /* The tooltip goes on the widget before the drop-down, or it would cover the open list. */
  gtk_widget_set_tooltip_text (gtk_widget_get_prev_sibling (GTK_WIDGET (self->generator)),
                               _ (request.generator->help));
  if (!g_str_equal (gtk_editable_get_text (self->seed), request.seed))
    gtk_editable_set_text (self->seed, request.seed);
  uq_option_list_show (self->options, request.generator->options, request.values);
  gtk_widget_set_visible (self->run_rules, request.generator == &uq_generator_wilds);
  self->is_updating = FALSE;
}

static void
show_new_seed (UqGeneratePage *self)
{
  g_autofree char *seed = uq_random_invent_seed ();
  UqGenerateRequest request = read_request (self);

  request.seed = seed;
  show_request (self, request);
}

static void
show_busy (gpointer data)
{
  UqGeneratePage *self = data;

  self->busy_timeout = 0;
  gtk_stack_set_visible_child_name (self->buttons, "busy");
}

static gboolean
is_stocked_for_party (UqGeneratePage *self)
{
  const UqAdventure *adventure = &uq_editor_map (editor_of (self))->adventure;

  return adventure->system == NULL || uq_party_matches (read_request (self).party, adventure);
}

static void
show_note (UqGeneratePage *self)
{
  gboolean fills_level = uq_document_fills_level (self->document);

  gtk_label_set_text (GTK_LABEL (self->edited_note),
                      fills_level
                          ? _ ("Generate fills this level and leaves the others.")
                          : _ ("Generate replaces this map with a new one. You can undo that."));
  gtk_widget_set_visible (self->edited_note,
                          fills_level || !uq_history_is_fresh (editor_of (self)->history));
  gtk_widget_set_visible (self->restock,
                          !is_stocked_for_party (self) && !uq_document_is_busy (self->document));
}

static void
on_job_ended (UqGeneratePage *self, const char *failure)
{
  g_clear_handle_id (&self->busy_timeout, g_source_remove);
  gtk_stack_set_visible_child_name (self->buttons, "idle");
  show_problem (self, failure);
  show_note (self);
}

static void
start_job (UqGeneratePage *self, UqJobKind kind, gboolean is_live)
{
  g_autofree char *seed = uq_random_invent_seed ();
  UqGenerateRequest request = read_request (self);

  /* Each reroll gets a new seed, while the page keeps showing the seed that the map began with. */
  if (kind != UQ_JOB_GENERATE)
    request.seed = seed;
  uq_document_start_job (self->document, kind, &request, is_live);
  if (self->busy_timeout == 0)
    self->busy_timeout = g_timeout_add_once (BUSY_DELAY_MS, show_busy, self);
}

/* Returns whether every option is valid. If one is not, tells the user which. */
static gboolean
check_fields (UqGeneratePage *self)
{
  const UqOption *option = uq_option_list_find_problem (self->options);
  g_autofree char *message = NULL;

  if (option == NULL)
    return TRUE;
  message = g_strdup_printf (_ ("Correct “%s” first"), _ (option->label));
  g_signal_emit_by_name (self->document, "job-ended", message);
  return FALSE;
}

/* Whether generating would only give the map that is on screen. */
static gboolean
shows_this_map (UqGeneratePage *self)
{
  UqGenerateRequest request = read_request (self);
  UqRecipe shown = {
    .generator = (char *) request.generator->id,
    .seed = (char *) request.seed,
    .options = (UqValues *) request.values,
  };

  return uq_history_is_fresh (editor_of (self)->history) && is_stocked_for_party (self)
         && uq_recipe_equal (&shown, &uq_editor_map (editor_of (self))->recipe);
}

void
uq_generate_page_start (UqGeneratePage *self, UqJobKind kind)
{
  if (!check_fields (self))
    return;
  /* The seed on the page is that of the map's other levels, unless the user has typed one. */
  if (kind == UQ_JOB_GENERATE && uq_document_fills_level (self->document) && !self->seed_is_typed)
    show_new_seed (self);
  else if (kind == UQ_JOB_GENERATE && shows_this_map (self))
    {
      if (self->seed_is_typed)
        {
          g_signal_emit_by_name (self->document, "job-ended",
                                 _ ("This is the map for your seed. For another, change the seed "
                                    "or press the die beside it"));
          return;
        }
      show_new_seed (self);
    }
  start_job (self, kind, FALSE);
}

void
uq_generate_page_open_gallery (UqGeneratePage *self)
{
  UqGenerateRequest request = read_request (self);

  if (check_fields (self))
    gtk_window_present (uq_gallery_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                        self->document, &request));
}

/* While the map has no edits to lose, it follows the generator, seed and options as they change. */
static void
on_request_changed (UqGeneratePage *self)
{
  if (!self->is_updating && uq_history_is_fresh (editor_of (self)->history))
    start_job (self, UQ_JOB_GENERATE, TRUE);
}

/* Without a game's numbers, the party makes little difference. */
static void
show_party_rows (UqGeneratePage *self)
{
  const char *system = uq_option_text (&uq_option_system, uq_option_list_get_values (self->party));
  gboolean has_rules = !g_str_equal (system, UQ_NO_SYSTEM);

  uq_option_list_set_row_visible (self->party, &uq_option_party, has_rules);
  uq_option_list_set_row_visible (self->party, &uq_option_party_level, has_rules);
}

static void
on_party_changed (UqGeneratePage *self)
{
  uq_party_settings_save (uq_option_list_get_values (self->party));
  show_party_rows (self);
  on_request_changed (self);
  show_note (self);
}

static void
on_restock (UqGeneratePage *self)
{
  uq_document_restock (self->document, UQ_RESTOCK_UNPINNED,
                       uq_option_list_get_values (self->party));
}

static void
on_seed_changed (UqGeneratePage *self)
{
  self->seed_is_typed = !self->is_updating;
  on_request_changed (self);
}

/* Each generator starts from its own defaults: a size that suits one seldom suits another. */
static void
on_generator_chosen (UqGeneratePage *self)
{
  g_autoptr (UqValues) defaults = uq_values_new ();
  UqGenerateRequest request;

  if (self->is_updating || self->document == NULL)
    return;
  request = read_request (self);
  request.values = defaults;
  show_request (self, request);
  on_request_changed (self);
}

static void
on_new_seed (UqGeneratePage *self)
{
  show_new_seed (self);
  if (uq_history_is_fresh (editor_of (self)->history))
    start_job (self, UQ_JOB_GENERATE, FALSE);
}

static void
on_cancel (UqGeneratePage *self)
{
  uq_document_cancel_job (self->document);
}

static void
on_setting_changed (UqGeneratePage *self, const UqOption *option)
{
  const UqValues *values = uq_option_list_get_values (self->settings);
  g_autoptr (UqMap) map = uq_document_copy_map (self->document);

  if (option == &cell_size_option)
    map->cell_size = uq_option_integer (option, values);
  else
    uq_map_parse_scale (map, uq_option_text (option, values), NULL);
  self->is_updating = TRUE;
  uq_editor_commit (
      editor_of (self), map,
      (UqStep){ .kind = UQ_STEP_SETTING, .label = _ (option->label), .run = option->key });
  self->is_updating = FALSE;
}

static void
show_settings (UqGeneratePage *self, const UqMap *map)
{
  g_autoptr (UqValues) values = uq_values_new ();
  g_autofree char *scale = uq_map_format_scale (map);

  uq_values_set_integer (values, cell_size_option.key, map->cell_size);
  uq_values_set (values, uq_option_scale.key, scale);
  uq_option_list_show (self->settings, settings_options, values);
}

/* A map that is opened brings its own rules. They are remembered only if the user changes them. */
static void
show_rules_of (UqGeneratePage *self, const UqMap *map)
{
  g_autoptr (UqValues) values = uq_values_copy (uq_option_list_get_values (self->party));
  UqParty own = uq_party_for (&map->adventure, uq_party_settings_get ());

  own.foes = read_request (self).party.foes;
  if (!uq_party_matches (own, &map->adventure))
    uq_values_set (values, uq_option_foes.key, NULL);
  uq_party_to_values (own, values);
  uq_option_list_show (self->party, uq_party_settings_options (), values);
  show_party_rows (self);
}

/* Whoever has pinned rooms wants to keep them, so Reroll then stands out in Generate's place. */
static void
show_reroll (UqGeneratePage *self)
{
  gboolean is_region = uq_selection_only (editor_of (self)->selection).kind == UQ_THING_REGION;
  gboolean can_reroll = uq_document_can_reroll (self->document);

  gtk_button_set_label (self->reroll,
                        is_region ? _ ("Reroll the Region") : _ ("Reroll Unpinned Rooms"));
  gtk_widget_set_visible (GTK_WIDGET (self->reroll), can_reroll);
  if (can_reroll)
    gtk_widget_remove_css_class (self->generate, "suggested-action");
  else
    gtk_widget_add_css_class (self->generate, "suggested-action");
}

static void
on_document_changed (UqGeneratePage *self, UqChanges changes)
{
  const UqEditor *editor = editor_of (self);
  const UqMap *map = uq_editor_map (editor);
  const UqGenerator *generator = uq_generator_find (map->recipe.generator);

  if ((changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_SELECTION | UQ_CHANGED_LEVEL)) == 0)
    return;
  if ((changes & UQ_CHANGED_WHOLE) != 0)
    {
      if (generator != NULL)
        show_request (self,
                      (UqGenerateRequest){ generator, map->recipe.seed, map->recipe.options });
      if (!uq_history_is_fresh (editor->history))
        show_rules_of (self, map);
      show_problem (self, NULL);
    }
  if ((changes & UQ_CHANGED_HISTORY) != 0 && !self->is_updating)
    show_settings (self, map);
  show_note (self);
  show_reroll (self);
}

GtkWidget *
uq_generate_page_new (UqDocument *document)
{
  UqGeneratePage *self = g_object_new (UQ_TYPE_GENERATE_PAGE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "job-ended", G_CALLBACK (on_job_ended), self,
                           G_CONNECT_SWAPPED);
  show_new_seed (self);
  on_document_changed (self, UQ_CHANGED_HISTORY | UQ_CHANGED_WHOLE);
  return GTK_WIDGET (self);
}

static void
uq_generate_page_dispose (GObject *object)
{
  UqGeneratePage *self = UQ_GENERATE_PAGE (object);

  g_clear_handle_id (&self->busy_timeout, g_source_remove);
  /* Signals that the controls emit as they are destroyed must not start a job. */
  self->is_updating = TRUE;
  G_OBJECT_CLASS (uq_generate_page_parent_class)->dispose (object);
  g_clear_object (&self->document);
}

static void
uq_generate_page_class_init (UqGeneratePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_generate_page_dispose;
  g_type_ensure (UQ_TYPE_OPTION_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-generate-page.ui");
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, generator);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, seed);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, options);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, party);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, restock);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, settings);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, problem);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, edited_note);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, run_rules);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, reroll);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, generate);
  gtk_widget_class_bind_template_child (widget_class, UqGeneratePage, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_generator_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_request_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_new_seed);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_party_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_restock);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_changed);
}

static void
uq_generate_page_init (UqGeneratePage *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  g_autoptr (UqValues) party = uq_party_settings_load ();

  gtk_widget_init_template (GTK_WIDGET (self));
  uq_option_list_show (self->party, uq_party_settings_options (), party);
  show_party_rows (self);
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    gtk_string_list_append (labels, _ ((*generator)->label));
  uq_drop_down_keep_accessible_label (self->generator);
  gtk_drop_down_set_model (self->generator, G_LIST_MODEL (labels));
}
