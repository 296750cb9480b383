#include "formats/import/uq-svg-clean.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "formats/import/uq-css.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#define SVG_NAMESPACE "http://www.w3.org/2000/svg"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

/* Scripts, pictures and foreign objects could load things; filters would become bitmaps.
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
                                             "mask",
                                             NULL };
/* These draw nothing, so leaving them out is not worth a word. */
static const char *const silent_elements[] = { "title", "desc", "metadata", "style", NULL };
static const char *const paint_properties[] = { "fill", "stroke", "stop-color", "color", NULL };
static const char *const dropped_properties[] = { "class", "filter", "cursor", NULL };

typedef struct
{
  GString *svg;
  char *prefix;
  UqStyleSheet *sheet;
  UqSvgCleaning cleaning;
  int mask_depth;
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

/* Drawing programs often put colours in rules such as ".st0{fill:red}". A style sheet would reach
 * the whole of an export, so those rules are moved onto their elements. */
static void
collect_rules (Cleaner *cleaner, const xmlNode *node)
{
  if (is_svg (node, "style"))
    {
      xmlChar *css = xmlNodeGetContent (node);

      uq_style_sheet_add (cleaner->sheet, (const char *) css);
      xmlFree (css);
    }
  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      collect_rules (cleaner, child);
}

static char *
local_id (const Cleaner *cleaner, const char *id)
{
  return g_strconcat (g_str_has_prefix (id, cleaner->prefix) ? "" : cleaner->prefix, id, NULL);
}

/* The map's style replaces the short spellings with its own colours. A mask's colours say how much
 * shows through, so they get the long spellings and stay as they are. NULL for any other value. */
static const char *
spell_color (const Cleaner *cleaner, const char *name, const char *value)
{
  static const struct
  {
    const char *spellings[5];
  } colors[] = { { { "#000", "#000000", "black", "currentcolor" } },
                 { { "#fff", "#ffffff", "white" } },
                 { { "#bbb", "#bbbbbb" } } };

  gboolean is_in_mask = cleaner->mask_depth > 0;

  if (cleaner->cleaning.inks_all && !is_in_mask && g_strv_contains (paint_properties, name)
      && !g_str_equal (value, "none") && !g_str_equal (value, "transparent")
      && strstr (value, "url") == NULL)
    return "#000";
  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    if (g_strv_contains (colors[i].spellings, value))
      return colors[i].spellings[is_in_mask];
  return NULL;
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
  if (spell_color (cleaner, name, lower) != NULL)
    return g_strdup (spell_color (cleaner, name, lower));
  if (strstr (lower, "url") == NULL)
    return g_strdup (value);
  parts = g_regex_split_simple ("^url\\(\\s*['\"]?#([^'\"()\\s]+)['\"]?\\s*\\).*", value,
                                G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT);
  return g_strv_length (parts) > 1
             ? g_strconcat ("url(#", id = local_id (cleaner, parts[1]), ")", NULL)
             : NULL;
}

/* With classes and styles turned into attributes, where the map's style can recolour them. */
static UqValues *
gather_attributes (const Cleaner *cleaner, const xmlNode *node)
{
  UqValues *attributes = uq_values_new ();

  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    {
      const char *name = (const char *) attribute->name;
      const xmlChar *value = attribute->children != NULL ? attribute->children->content : NULL;
      gboolean is_plain = attribute->ns == NULL && strchr (name, ':') == NULL;

      if ((is_plain || g_str_equal (name, "href")) && !g_str_equal (name, "style"))
        uq_values_set (attributes, name, value != NULL ? (const char *) value : "");
    }
  uq_style_sheet_apply (cleaner->sheet, node, attributes);
  return attributes;
}

static void
note_dropped (const Cleaner *cleaner, const char *name)
{
  if (cleaner->cleaning.dropped != NULL && !g_strv_contains (silent_elements, name)
      && !g_str_equal (name, "class"))
    uq_values_set (cleaner->cleaning.dropped, name, "");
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
  cleaner->mask_depth += is_svg (node, "mask");
  g_string_append_printf (cleaner->svg, "<%s%s", name,
                          is_root ? " xmlns=\"" SVG_NAMESPACE "\"" : "");
  for (guint i = 0; i < uq_values_count (attributes); i++)
    {
      const char *key = uq_values_key (attributes, i);
      g_autofree char *value = clean_value (cleaner, key, uq_values_get (attributes, key));

      if (value == NULL)
        note_dropped (cleaner, key);
      else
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
      else if (is_svg (child, (const char *) child->name))
        note_dropped (cleaner, (const char *) child->name);
      else if (has_words && child->type == XML_TEXT_NODE)
        append_escaped (cleaner->svg, "", (const char *) child->content, "");
    }
  g_string_append_printf (cleaner->svg, "</%s>", name);
  cleaner->mask_depth -= is_svg (node, "mask");
  return TRUE;
}

/* Entities are expanded, since some drawing programs keep colours in them. One that names another
 * file is declared as empty, so that nothing is read. */
static void
declare_entity (void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                const xmlChar *system_id, xmlChar *content)
{
  xmlChar nothing[] = "";
  gboolean is_parameter =
      type == XML_INTERNAL_PARAMETER_ENTITY || type == XML_EXTERNAL_PARAMETER_ENTITY;

  xmlSAX2EntityDecl (parser, name,
                     is_parameter ? XML_INTERNAL_PARAMETER_ENTITY : XML_INTERNAL_GENERAL_ENTITY,
                     NULL, NULL, type == XML_INTERNAL_GENERAL_ENTITY ? content : nothing);
}

static xmlDoc *
parse (xmlParserCtxt *parser, const char *bytes, gsize size)
{
  parser->sax->entityDecl = declare_entity;
  return xmlCtxtReadMemory (parser, size > 0 ? bytes : " ", (int) MAX (size, 1), NULL, NULL,
                            XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOERROR
                                | XML_PARSE_NOWARNING);
}

char *
uq_svg_clean (GBytes *source, UqSvgCleaning cleaning, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (source, &size);
  g_autoptr (xmlParserCtxt) parser = xmlNewParserCtxt ();
  g_autoptr (xmlDoc) document = size <= UQ_MAX_DRAWING_BYTES ? parse (parser, bytes, size) : NULL;
  const xmlNode *root = document != NULL ? xmlDocGetRootElement (document) : NULL;
  const xmlError *problem = xmlCtxtGetLastError (parser);
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (UqStyleSheet) sheet = uq_style_sheet_new ();
  g_autofree char *prefix = g_strdup_printf ("own%08x-", g_str_hash (cleaning.name));
  Cleaner cleaner = { .svg = svg, .prefix = prefix, .sheet = sheet, .cleaning = cleaning };

  if (root != NULL && is_svg (root, "svg"))
    {
      collect_rules (&cleaner, root);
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
  g_autoptr (GBytes) bytes = g_bytes_new_static (svg, strlen (svg));

  return uq_svg_clean (bytes, (UqSvgCleaning){ .name = name }, error);
}
