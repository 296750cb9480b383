/* The level button, and the dialogs that its menu opens. */

#include "base/uq-limits.h"
#include "edit/uq-command.h"
#include "generate/uq-add-level.h"
#include "generate/uq-generator.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-option-dialog.h"
#include "ui/window/uq-menus.h"
#include "ui/window/uq-window-private.h"

static const UqOption name_option = {
  .key = "name",
  .label = N_ ("Name"),
  .help = N_ ("The name of this level"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption width_option = {
  .key = "width",
  .label = N_ ("Width"),
  .help = N_ ("In squares"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "1",
  .min = 1,
  .max = UQ_MAX_LEVEL_SIDE,
};

static const UqOption height_option = {
  .key = "height",
  .label = N_ ("Height"),
  .help = N_ ("In squares"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "1",
  .min = 1,
  .max = UQ_MAX_LEVEL_SIDE,
};

/* The choices of the anchor form a grid of three by three, listed row by row. */
enum
{
  ANCHOR_COLUMNS = 3
};

static const UqOption anchor_option = {
  .key = "anchor",
  .label = N_ ("Keep"),
  .help = N_ ("The part that stays where it is"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "middle",
  .choices = (const char *const[]){ "north-west", "north", "north-east", "west", "middle", "east",
                                    "south-west", "south", "south-east", NULL },
  .choice_labels = (const char *const[]){ N_ ("North-west"), N_ ("North"), N_ ("North-east"),
                                          N_ ("West"), N_ ("Middle"), N_ ("East"),
                                          N_ ("South-west"), N_ ("South"), N_ ("South-east"), NULL }
};

void
uq_window_build_level_menu (GtkMenuButton *button, gpointer self)
{
  const UqMap *map = uq_editor_map (uq_window_editor (self));
  g_autoptr (GMenu) menu = uq_load_menu ("level_menu");
  g_autoptr (GMenu) levels = g_menu_new ();

  for (guint i = 0; i < map->levels->len; i++)
    uq_menu_append_plain (levels, uq_map_level (map, i)->name, "win.level",
                          g_variant_new_int32 ((int) i + 1));
  g_menu_prepend_section (menu, NULL, G_MENU_MODEL (levels));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
rename_level (gpointer self, const UqValues *values)
{
  UqEdit *edit = uq_editor_begin (uq_window_editor (self), N_ ("Rename Level"));

  uq_set_text (&edit->level->name, uq_option_text (&name_option, values));
  uq_editor_finish (uq_window_editor (self), NULL);
}

void
uq_window_ask_level_name (UqWindow *self)
{
  static const UqOption *const table[] = { &name_option, NULL };
  g_autoptr (UqValues) values = uq_values_new ();

  uq_values_set (values, name_option.key, uq_editor_level (uq_window_editor (self))->name);
  uq_ask_options (GTK_WIDGET (self), _ ("Rename Level"), NULL, _ ("_Rename"), table, values,
                  rename_level);
}

static void
resize_level (gpointer self, const UqValues *values)
{
  UqRect old = uq_editor_level (uq_window_editor (self))->bounds;
  UqRect bounds = { old.x, old.y, uq_option_integer (&width_option, values),
                    uq_option_integer (&height_option, values) };
  int anchor = uq_option_choice (&anchor_option, values);
  int column = anchor % ANCHOR_COLUMNS;
  int row = anchor / ANCHOR_COLUMNS;
  /* Columns and rows 0, 1 and 2 move the bounds by none, half and all of the change in size. */
  UqPoint shift = { (old.width - bounds.width) * column / 2,
                    (old.height - bounds.height) * row / 2 };

  uq_editor_resize_level (uq_window_editor (self), uq_rect_shift (bounds, shift));
}

void
uq_window_ask_level_size (UqWindow *self)
{
  static const UqOption *const table[] = { &width_option, &height_option, &anchor_option, NULL };
  UqRect bounds = uq_editor_level (uq_window_editor (self))->bounds;
  g_autoptr (UqValues) values = uq_values_new ();

  uq_values_set_integer (values, width_option.key, bounds.width);
  uq_values_set_integer (values, height_option.key, bounds.height);
  uq_ask_options (GTK_WIDGET (self), _ ("Resize Level"),
                  _ ("What lies outside the new size is cut off. A level also grows by itself when "
                     "you draw past its edge."),
                  _ ("_Resize"), table, values, resize_level);
}

void
uq_window_follow_stairs (UqWindow *self)
{
  UqEditor *editor = uq_window_editor (self);
  UqPoint far_end;

  if (!uq_editor_follow_stairs (editor))
    return;
  far_end = uq_position_cell (uq_editor_selected_stairs (editor)->position);
  uq_document_reveal (self->document, uq_rect_of_cell (far_end));
}

/* Each choice is a generator's id, and after a slash its preset. */
static const UqOption place_option = {
  .key = "place",
  .label = N_ ("Built as"),
  .help = N_ ("What the place was built to be"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "lair/any",
  .choices =
      (const char *const[]){ "lair/any",       "lair/crypt",    "lair/temple",     "lair/fortress",
                             "lair/mine",      "lair/sewer",    "lair/hideout",    "lair/prison",
                             "lair/sanctum",   "lair/cavern",   "lair/ruin",       "delve/any",
                             "maze/",          "building/inn",  "building/house",  "building/manor",
                             "building/tower", "building/keep", "building/chapel", NULL },
  .choice_labels = (const char *const[]){ N_ ("Anything"), N_ ("Crypt"),  N_ ("Temple"),
                                          N_ ("Fortress"), N_ ("Mine"),   N_ ("Sewer"),
                                          N_ ("Hideout"),  N_ ("Prison"), N_ ("Wizard’s sanctum"),
                                          N_ ("Cavern"),   N_ ("Ruin"),   N_ ("Delve"),
                                          N_ ("Maze"),     N_ ("Inn"),    N_ ("House"),
                                          N_ ("Manor"),    N_ ("Tower"),  N_ ("Keep tower"),
                                          N_ ("Chapel"),   NULL },
};

static const UqOption rooms_option = {
  .key = "rooms",
  .label = N_ ("Rooms"),
  .help = N_ ("How many rooms; a building has those that it needs"),
  .type = UQ_OPTION_DICE,
  .default_text = "8",
  .min = 3,
  .max = UQ_MAX_ROOMS_ASKED,
};

static void
generate_level (UqWindow *self, const UqValues *answers, UqJobKind kind)
{
  g_auto (GStrv) place = g_strsplit (uq_option_text (&place_option, answers), "/", 2);
  g_autofree char *seed = uq_random_invent_seed ();
  g_autoptr (UqValues) values = uq_values_new ();

  uq_values_set (values, "preset", *place[1] != '\0' ? place[1] : NULL);
  uq_values_set (values, rooms_option.key, uq_option_text (&rooms_option, answers));
  uq_document_start_job (self->document, kind,
                         &(UqGenerateRequest){ uq_generator_find (place[0]), seed, values }, FALSE);
}

static void
generate_below (gpointer self, const UqValues *answers)
{
  generate_level (self, answers, UQ_JOB_ADD_BELOW);
}

static void
generate_above (gpointer self, const UqValues *answers)
{
  generate_level (self, answers, UQ_JOB_ADD_ABOVE);
}

static void
ask_for_level (UqWindow *self, const char *heading, UqAddition where, UqAcceptedFunc accepted)
{
  static const UqOption *const table[] = { &place_option, &rooms_option, NULL };
  const UqEditor *editor = uq_window_editor (self);
  const UqMap *map = uq_editor_map (editor);
  const UqSymbol *stairs = uq_editor_selected_stairs (editor);
  guint start = stairs != NULL && stairs->link.level == 0
                    ? editor->level
                    : uq_add_level_find_start (map, editor->level, where);
  g_autoptr (UqValues) values = uq_values_new ();
  g_autofree char *body = g_strdup_printf (_ ("Stairs will lead to it from “%s”. To say where they "
                                              "are, first draw some and select them."),
                                           uq_map_level (map, start)->name);

  uq_ask_options (GTK_WIDGET (self), heading, body, _ ("_Generate"), table, values, accepted);
}

void
uq_window_ask_for_level_below (UqWindow *self)
{
  ask_for_level (self, _ ("Generate a Level Below"), UQ_ADD_BELOW, generate_below);
}

void
uq_window_ask_for_level_above (UqWindow *self)
{
  ask_for_level (self, _ ("Generate a Level Above"), UQ_ADD_ABOVE, generate_above);
}
