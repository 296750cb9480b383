#include "formats/uq-own-symbol.h"

#include "model/uq-error.h"
#include "model/uq-limits.h"
#include "model/uq-symbol-kinds.h"
#include "model/uq-text-file.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

#define SVG_NAMESPACE "http://www.w3.org/2000/svg"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

/* Scripts, pictures and foreign objects could load things; filters and masks would become bitmaps.
 */
static const char *const kept_elements[] = { "svg",
                                             "g",
                                             "defs",
                                             "symbol",
                                             "use",
                                             "path",
                                             "rect",
                                             "circle",
                                             "ellipse",
                                             "line",
                                             "polyline",
                                             "polygon",
                                             "text",
                                             "tspan",
                                             "clipPath",
                                             "linearGradient",
                                             "radialGradient",
                                             "stop",
                                             "marker",
                                             "pattern",
                                             "a",
                                             "switch",
                                             NULL };
static const char *const dropped_properties[] = { "class", "filter", "mask", "cursor", NULL };

typedef struct
{
  GString *svg;
  char *prefix;
  GHashTable *classes; /* a class's name to its declarations */
  int shapes;
} Cleaner;

static gboolean
is_svg (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE
         && (node->ns == NULL || g_strcmp0 ((const char *) node->ns->href, SVG_NAMESPACE) == 0)
         && (name != NULL ? g_str_equal (node->name, name)
                          : g_strv_contains (kept_elements, (const char *) node->name));
}

/* Entities are not expanded: only plain text counts. */
static char *
plain_content (const xmlNode *first)
{
  GString *text = g_string_new (NULL);

  for (; first != NULL; first = first->next)
    if (first->type == XML_TEXT_NODE || first->type == XML_CDATA_SECTION_NODE)
      g_string_append (text, (const char *) first->content);
  return g_string_free (text, FALSE);
}

/* Drawing programs often put colours in rules such as ".st0{fill:red}". A style sheet would reach
 * the whole of an export, so those rules are moved onto their elements. */
static void
collect_classes (Cleaner *cleaner, const xmlNode *node)
{
  g_autofree char *sheet = is_svg (node, "style") ? plain_content (node->children) : g_strdup ("");
  g_auto (GStrv) uncommented =
      g_regex_split_simple ("/\\*.*?(?:\\*/|$)", sheet, G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT);
  g_autofree char *rules = g_strjoinv (" ", uncommented);
  g_auto (GStrv) parts = g_strsplit_set (rules, "{}", -1);

  for (char **part = parts; part[0] != NULL && part[1] != NULL; part += 2)
    {
      g_auto (GStrv) selectors = g_strsplit (part[0], ",", -1);

      for (char **selector = selectors; *selector != NULL; selector++)
        if (*g_strstrip (*selector) == '.')
          {
            const char *earlier = g_hash_table_lookup (cleaner->classes, *selector + 1);

            if (earlier == NULL || strlen (earlier) < 1000)
              g_hash_table_insert (
                  cleaner->classes, g_strdup (*selector + 1),
                  g_strdup_printf ("%s;%.1000s", earlier != NULL ? earlier : "", part[1]));
          }
    }
  for (const xmlNode *child = node->children; node->type == XML_ELEMENT_NODE && child != NULL;
       child = child->next)
    collect_classes (cleaner, child);
}

static char *
local_id (const Cleaner *cleaner, const char *id)
{
  return g_strconcat (g_str_has_prefix (id, cleaner->prefix) ? "" : cleaner->prefix, id, NULL);
}

/* NULL for a value that reaches, or might reach, outside the drawing. */
static char *
clean_value (const Cleaner *cleaner, const char *name, const char *value)
{
  g_autofree char *lower = g_ascii_strdown (value, -1);
  g_autofree char *id = NULL;
  g_auto (GStrv) parts = NULL;

  if (g_str_equal (name, "id"))
    return local_id (cleaner, value);
  if (g_str_equal (name, "href"))
    return *value == '#' ? g_strconcat ("#", id = local_id (cleaner, value + 1), NULL) : NULL;
  if (g_ascii_strncasecmp (name, "on", 2) == 0 || g_strv_contains (dropped_properties, name)
      || strchr (value, '\\') != NULL)
    return NULL;
  if (g_strv_contains ((const char *const[]){ "black", "#000000", "currentcolor", NULL }, lower))
    return g_strdup ("#000");
  if (g_strv_contains ((const char *const[]){ "white", "#fff", "#ffffff", NULL }, lower))
    return g_strdup ("#fff");
  if (g_strv_contains ((const char *const[]){ "#bbb", "#bbbbbb", NULL }, lower))
    return g_strdup ("#bbb");
  if (strstr (lower, "url") == NULL)
    return g_strdup (value);
  parts = g_regex_split_simple ("^url\\(\\s*['\"]?#([^'\"()\\s]+)['\"]?\\s*\\).*", value,
                                G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT);
  return g_strv_length (parts) > 1
             ? g_strconcat ("url(#", id = local_id (cleaner, parts[1]), ")", NULL)
             : NULL;
}

static void
set_declarations (UqValues *attributes, const char *declarations)
{
  g_auto (GStrv) list = g_strsplit (declarations != NULL ? declarations : "", ";", -1);

  for (char **declaration = list; *declaration != NULL; declaration++)
    {
      g_auto (GStrv) pair = g_strsplit (*declaration, ":", 2);

      if (g_strv_length (pair) == 2 && g_utf8_validate (pair[1], -1, NULL)
          && g_regex_match_simple ("^(?!xml|style$)[a-z][a-z-]*$", g_strstrip (pair[0]),
                                   G_REGEX_DOLLAR_ENDONLY, G_REGEX_MATCH_DEFAULT))
        uq_values_set (attributes, pair[0], g_strstrip (pair[1]));
    }
}

/* With classes and styles turned into attributes, where the map's style can recolour them. */
static UqValues *
gather_attributes (const Cleaner *cleaner, const xmlNode *node)
{
  UqValues *attributes = uq_values_new ();
  g_autofree char *style = NULL;
  g_auto (GStrv) classes = NULL;

  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    {
      g_autofree char *value = plain_content (attribute->children);

      if (g_str_equal (attribute->name, "style"))
        uq_set_text (&style, value);
      else if ((attribute->ns == NULL && strchr ((const char *) attribute->name, ':') == NULL)
               || g_str_equal (attribute->name, "href"))
        uq_values_set (attributes, (const char *) attribute->name,
                       g_strdelimit (value, "\t\r\n", ' '));
    }
  classes = g_strsplit (
      uq_values_get (attributes, "class") != NULL ? uq_values_get (attributes, "class") : "", " ",
      8);
  for (char **class = classes; *class != NULL; class ++)
    set_declarations (attributes, g_hash_table_lookup (cleaner->classes, *class));
  set_declarations (attributes, style);
  return attributes;
}

/* The root gets its size from where it is used, so it needs a view box and no width or height. */
static gboolean
fit_root (UqValues *attributes, GError **error)
{
  const char *width = uq_values_get (attributes, "width");
  const char *height = uq_values_get (attributes, "height");

  if (uq_values_get (attributes, "viewBox") == NULL)
    {
      g_autofree char *box = NULL;

      if (width == NULL || height == NULL)
        return uq_fail (error, UQ_ERROR_DAMAGED,
                        _ ("The drawing has neither a viewBox nor a width and height"));
      box = g_strdup_printf ("0 0 %.*s %.*s", (int) strspn (width, "0123456789."), width,
                             (int) strspn (height, "0123456789."), height);
      uq_values_set (attributes, "viewBox", box);
    }
  for (const char *const *name = (const char *const[]){ "width", "height", "x", "y", "id", NULL };
       *name != NULL; name++)
    uq_values_set (attributes, *name, NULL);
  if (uq_values_get (attributes, "fill") == NULL)
    uq_values_set (attributes, "fill", "#000");
  return TRUE;
}

static void
append_escaped (GString *svg, const char *before, const char *text, const char *after)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (svg, "%s%s%s", before, escaped, after);
}

static gboolean
write_element (Cleaner *cleaner, const xmlNode *node, GError **error)
{
  g_autoptr (UqValues) attributes = gather_attributes (cleaner, node);
  gboolean is_root = cleaner->svg->len == 0;
  gboolean has_words = is_svg (node, "text") || is_svg (node, "tspan");
  const char *name =
      is_svg (node, "a") || is_svg (node, "switch") ? "g" : (const char *) node->name;

  if (is_root && !fit_root (attributes, error))
    return FALSE;
  g_string_append_printf (cleaner->svg, "<%s%s", name,
                          is_root ? " xmlns=\"" SVG_NAMESPACE "\"" : "");
  for (guint i = 0; i < uq_values_count (attributes); i++)
    {
      const char *key = uq_values_key (attributes, i);
      g_autofree char *value = clean_value (cleaner, key, uq_values_get (attributes, key));

      if (value != NULL)
        append_escaped (g_string_append (g_string_append_c (cleaner->svg, ' '), key), "=\"",
                        g_strdelimit (value, "\t\r\n", ' '), "\"");
    }
  g_string_append_c (cleaner->svg, '>');
  cleaner->shapes += !is_root && !g_str_equal (name, "g") && !g_str_equal (name, "defs");
  for (const xmlNode *child = node->children;
       child != NULL && cleaner->svg->len <= UQ_MAX_DRAWING_BYTES; child = child->next)
    {
      if (is_svg (child, NULL))
        write_element (cleaner, child, NULL);
      else if (has_words && child->type == XML_TEXT_NODE)
        append_escaped (cleaner->svg, "", (const char *) child->content, "");
    }
  g_string_append_printf (cleaner->svg, "</%s>", name);
  return TRUE;
}

static char *
clean_bytes (const char *name, const char *bytes, gsize size, GError **error)
{
  g_autoptr (xmlParserCtxt) parser = xmlNewParserCtxt ();
  g_autoptr (xmlDoc) document =
      size <= UQ_MAX_DRAWING_BYTES
          ? xmlCtxtReadMemory (parser, size > 0 ? bytes : " ", (int) MAX (size, 1), NULL, NULL,
                               XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)
          : NULL;
  const xmlNode *root = document != NULL ? xmlDocGetRootElement (document) : NULL;
  const xmlError *problem = xmlCtxtGetLastError (parser);
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (GHashTable) classes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *prefix = g_strdup_printf ("own%08x-", g_str_hash (name));
  Cleaner cleaner = { svg, prefix, classes };

  if (root != NULL && is_svg (root, "svg"))
    {
      collect_classes (&cleaner, root);
      if (!write_element (&cleaner, root, error))
        return NULL;
    }
  if (MAX (size, svg->len) > UQ_MAX_DRAWING_BYTES)
    g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT, _ ("A symbol is at most %d KiB"),
                 UQ_MAX_DRAWING_BYTES >> 10);
  else if (root == NULL && problem != NULL)
    {
      g_autofree char *cause = g_utf8_make_valid (problem->message, -1);

      g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                   _ ("line %d: This is not an SVG drawing (%s)"), problem->line,
                   g_strchomp (cause));
    }
  else if (cleaner.shapes == 0)
    g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                 _ ("There are no SVG shapes in it. Pictures inside an SVG are not used"));
  else
    return g_string_free (g_steal_pointer (&svg), FALSE);
  return NULL;
}

char *
uq_own_symbol_clean (const char *name, const char *svg, GError **error)
{
  return clean_bytes (name, svg, strlen (svg), error);
}

/* A drawing under the name of one of ours, or of another of the map's, would take its place. */
static gboolean
is_taken (const UqMap *map, const char *name, const char *svg)
{
  g_autofree char *path = g_strdup_printf ("symbols/%s.svg", name);
  g_autofree char *ours = uq_resource_read (path);
  const char *other = uq_values_get (map->drawings, name);

  return ours != NULL || g_str_equal (uq_symbol_kind (name)->id, name)
         || (other != NULL && !g_str_equal (other, svg));
}

char *
uq_own_symbol_import (UqMap *map, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = uq_file_read (path, error);
  g_autofree char *stem = g_filename_display_basename (path);

  if (strrchr (stem, '.') > stem)
    *strrchr (stem, '.') = '\0';
  for (int number = 1; bytes != NULL; number++)
    {
      g_autofree char *name =
          number > 1 ? g_strdup_printf ("%s %d", stem, number) : g_strdup (stem);
      g_autofree char *svg =
          clean_bytes (name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);

      if (svg == NULL)
        break;
      if (is_taken (map, name, svg))
        continue;
      uq_values_set (map->drawings, name, svg);
      return g_steal_pointer (&name);
    }
  uq_error_name_file (error, path);
  return NULL;
}
