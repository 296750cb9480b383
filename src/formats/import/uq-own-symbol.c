#include "formats/import/uq-own-symbol.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "formats/import/uq-svg-clean.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/raster/uq-swatch.h"

#include <glib/gi18n.h>
#include <string.h>

/* Whether storing @svg under @name would replace a built-in symbol or another drawing of the map.
 * Importing the same drawing again under the same name replaces nothing. */
static gboolean
is_taken (const UqMap *map, const char *name, const char *svg)
{
  g_autofree char *path = g_strdup_printf ("symbols/%s.svg", name);
  g_autofree char *built_in = uq_resource_read (path);
  const char *existing = uq_values_get (map->drawings, name);

  if (built_in != NULL || g_str_equal (uq_symbol_kind (name)->id, name))
    return TRUE;
  if (existing != NULL && !g_str_equal (existing, svg))
    return TRUE;
  return uq_values_get (map->refused_drawings, name) != NULL;
}

static char *
describe_difference (const UqValues *dropped)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (uq_values_count (dropped) == 0)
    return g_strdup (_ (
        "It looks different from its file, which uses styles or units that symbols cannot have."));
  for (guint i = 0; i < uq_values_count (dropped); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", uq_values_key (dropped, i));
  return g_strdup_printf (
      _ ("It looks different from its file, since these parts of SVG were left out: %s."),
      names->str);
}

/* Draws the file before and after cleaning, and compares the two pictures, which finds any visible
 * change whatever its cause. Fails if nothing is left to see. Sets @cleaning to use ink if the
 * drawing is too pale, and @notice to what the user should know, or NULL. */
static gboolean
check_appearance (GBytes *original, UqSvgCleaning *cleaning, char **notice, GError **error)
{
  g_autoptr (UqValues) dropped = uq_values_new ();
  g_autofree char *svg =
      uq_svg_clean (original, (UqSvgCleaning){ .name = cleaning->name, .dropped = dropped }, error);
  g_autoptr (UqSwatch) after = svg != NULL ? uq_swatch_new (svg, strlen (svg)) : NULL;
  g_autoptr (UqSwatch) before = NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) notices = NULL;

  if (svg == NULL)
    return FALSE;
  if (after == NULL || uq_swatch_is_blank (after))
    return uq_fail (
        error, UQ_ERROR_DAMAGED,
        _ ("Nothing of it can be seen. Pictures and filters inside an SVG are not used"));

  before = uq_swatch_new (g_bytes_get_data (original, NULL), g_bytes_get_size (original));
  if (before != NULL && !uq_swatch_looks_like (before, after))
    {
      g_autofree char *difference = describe_difference (dropped);

      g_strv_builder_add (builder, difference);
    }
  cleaning->makes_all_ink = uq_swatch_is_pale (after);
  if (cleaning->makes_all_ink)
    g_strv_builder_add (builder,
                        _ ("It is too pale to be seen on the floor, so it is drawn in ink."));
  notices = g_strv_builder_end (builder);
  *notice = *notices != NULL ? g_strjoinv ("\n", notices) : NULL;
  return TRUE;
}

/* Stores the drawing under its file's name, with a number after it if that name is taken. It is
 * cleaned again for each name that is tried, because its ids depend on the name. */
static char *
add_drawing (UqMap *map, GBytes *bytes, UqSvgCleaning cleaning, GError **error)
{
  const char *stem = cleaning.name;

  for (int number = 1;; number++)
    {
      g_autofree char *name =
          number > 1 ? g_strdup_printf ("%s %d", stem, number) : g_strdup (stem);
      g_autofree char *svg = NULL;

      cleaning.name = name;
      svg = uq_svg_clean (bytes, cleaning, error);
      if (svg == NULL)
        return NULL;
      if (!is_taken (map, name, svg))
        {
          uq_values_set (map->drawings, name, svg);
          return g_steal_pointer (&name);
        }
    }
}

char *
uq_own_symbol_import (UqMap *map, const char *path, char **notice, GError **error)
{
  g_autoptr (GBytes) bytes = uq_file_read (path, error);
  g_autofree char *stem = g_filename_display_basename (path);
  UqSvgCleaning cleaning = { .name = stem };
  char *suffix = strrchr (stem, '.');
  char *name = NULL;

  if (suffix != NULL && suffix != stem)
    *suffix = '\0';
  if (bytes != NULL && check_appearance (bytes, &cleaning, notice, error))
    name = add_drawing (map, bytes, cleaning, error);
  if (name == NULL)
    uq_error_name_file (error, path);
  return name;
}
