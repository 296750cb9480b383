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

/* Scripts, pictures and foreign objects are left out because they could load other files, and
 * filters because they would become bitmaps. */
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
/* These draw nothing, so they are left out without telling the user. */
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
is_svg_element (const xmlNode *node)
{
  if (node->type != XML_ELEMENT_NODE)
    return FALSE;
  return node->ns == NULL || g_strcmp0 ((const char *) node->ns->href, SVG_NAMESPACE) == 0;
}

static gboolean
is_svg (const xmlNode *node, const char *name)
{
  return is_svg_element (node) && g_str_equal (node->name, name);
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

/* Gives @id the drawing's prefix, so that two drawings in one export cannot share an id. */
static char *
local_id (const Cleaner *cleaner, const char *id)
{
  return g_strconcat (g_str_has_prefix (id, cleaner->prefix) ? "" : cleaner->prefix, id, NULL);
}

/* The map's style replaces the short spellings with its own colours. A mask's colours say how much
 * shows through, so they get the long spellings and stay as they are. NULL for any other value. */
static gboolean
is_visible_color (const char *property, const char *value)
{
  return g_strv_contains (paint_properties, property) && !g_str_equal (value, "none")
         && !g_str_equal (value, "transparent") && strstr (value, "url") == NULL;
}

/* Returns the spelling to write for black, white or grey, or NULL for any other value. The map's
 * style replaces the short spellings with its own colours. A mask's colours say how much shows
 * through, so they get the long spellings, which the style leaves alone. */
static const char *
spell_color (const Cleaner *cleaner, const char *name, const char *value)
{
  enum
  {
    SHORT_SPELLING,
    LONG_SPELLING
  };

  static const struct
  {
    const char *spellings[5];
  } colors[] = { { { "#000", "#000000", "black", "currentcolor" } },
                 { { "#fff", "#ffffff", "white" } },
                 { { "#bbb", "#bbbbbb" } } };

  gboolean is_in_mask = cleaner->mask_depth > 0;

  if (cleaner->cleaning.makes_all_ink && !is_in_mask && is_visible_color (name, value))
    return "#000";
  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    if (g_strv_contains (colors[i].spellings, value))
      return colors[i].spellings[is_in_mask ? LONG_SPELLING : SHORT_SPELLING];
  return NULL;
}

/* Returns NULL unless @value is "#id". */
static char *
clean_href (const Cleaner *cleaner, const char *value)
{
  g_autofree char *id = NULL;

  if (*value != '#')
    return NULL;
  id = local_id (cleaner, value + 1);
  return g_strconcat ("#", id, NULL);
}

/* Returns NULL unless @value starts with "url(#id)". Anything after that is dropped. */
static char *
clean_url (const Cleaner *cleaner, const char *value)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^url\\(\\s*['\"]?#([^'\"()\\s]+)['\"]?\\s*\\).*",
                                               value, G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT);
  g_autofree char *id = NULL;

  if (g_strv_length (parts) < 2)
    return NULL;
  id = local_id (cleaner, parts[1]);
  return g_strconcat ("url(#", id, ")", NULL);
}

/* Returns the value to write for an attribute, or NULL if the attribute must be left out, as it
 * must when it might refer to something outside the drawing. */
static char *
clean_value (const Cleaner *cleaner, const char *name, const char *value)
{
  g_autofree char *lower = g_ascii_strdown (value, -1);
  gboolean is_event_handler = g_ascii_strncasecmp (name, "on", strlen ("on")) == 0;
  /* A CSS escape could disguise "url". */
  gboolean has_escape = strchr (value, '\\') != NULL;
  const char *color;

  if (g_str_equal (name, "id"))
    return local_id (cleaner, value);
  if (g_str_equal (name, "href"))
    return clean_href (cleaner, value);
  if (is_event_handler || has_escape || g_strv_contains (dropped_properties, name))
    return NULL;
  color = spell_color (cleaner, name, lower);
  if (color != NULL)
    return g_strdup (color);
  if (strstr (lower, "url") != NULL)
    return clean_url (cleaner, value);
  return g_strdup (value);
}

/* Returns the attributes of @node. Its classes and styles are turned into attributes too, so that
 * the map's style can recolour them. */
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

/* Returns a length such as "10cm" in user units, which are CSS pixels. */
static double
parse_length (const char *text)
{
  static const struct
  {
    const char *name;
    double per_inch;
  } units[] = { { "in", 1 }, { "cm", 2.54 }, { "mm", 25.4 }, { "pt", 72 }, { "pc", 6 } };

  static const double pixels_per_inch = 96;
  char *unit = NULL;
  double number = g_ascii_strtod (text, &unit);

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_ascii_strncasecmp (unit, units[i].name, strlen (units[i].name)) == 0)
      return number * pixels_per_inch / units[i].per_inch;
  return number;
}

static char *
format_view_box (const char *width, const char *height)
{
  char across[G_ASCII_DTOSTR_BUF_SIZE];
  char down[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (across, sizeof across, "%g", parse_length (width));
  g_ascii_formatd (down, sizeof down, "%g", parse_length (height));
  return g_strdup_printf ("0 0 %s %s", across, down);
}

/* The root gets its size from where it is used, so it needs a view box and no width or height. */
static gboolean
fit_root (UqValues *attributes, GError **error)
{
  static const char *const unwanted[] = { "width", "height", "x", "y", "id" };
  const char *width = uq_values_get (attributes, "width");
  const char *height = uq_values_get (attributes, "height");

  if (uq_values_get (attributes, "viewBox") == NULL)
    {
      g_autofree char *box = NULL;

      if (width == NULL || height == NULL)
        return uq_fail (error, UQ_ERROR_DAMAGED,
                        _ ("The drawing has neither a viewBox nor a width and height"));
      box = format_view_box (width, height);
      uq_values_set (attributes, "viewBox", box);
    }
  for (guint i = 0; i < G_N_ELEMENTS (unwanted); i++)
    uq_values_set (attributes, unwanted[i], NULL);
  if (uq_values_get (attributes, "fill") == NULL)
    uq_values_set (attributes, "fill", "#000");
  return TRUE;
}

static void
append_escaped (GString *svg, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (svg, escaped);
}

static void
write_attributes (Cleaner *cleaner, UqValues *attributes)
{
  for (guint i = 0; i < uq_values_count (attributes); i++)
    {
      const char *key = uq_values_key (attributes, i);
      g_autofree char *value = clean_value (cleaner, key, uq_values_get (attributes, key));

      if (value == NULL)
        {
          note_dropped (cleaner, key);
          continue;
        }
      g_strdelimit (value, "\t\r\n", ' ');
      g_string_append_printf (cleaner->svg, " %s=\"", key);
      append_escaped (cleaner->svg, value);
      g_string_append_c (cleaner->svg, '"');
    }
}

/* Writes @node and what is kept of its children. Only the root can fail. */
static gboolean
write_element (Cleaner *cleaner, const xmlNode *node, GError **error)
{
  g_autoptr (UqValues) attributes = gather_attributes (cleaner, node);
  gboolean is_root = cleaner->svg->len == 0;
  gboolean is_mask = is_svg (node, "mask");
  gboolean has_words = is_svg (node, "text") || is_svg (node, "tspan");
  gboolean becomes_group = is_svg (node, "a") || is_svg (node, "switch");
  const char *name = becomes_group ? "g" : (const char *) node->name;

  if (is_root && !fit_root (attributes, error))
    return FALSE;
  if (is_mask)
    cleaner->mask_depth++;
  if (!is_root && !g_str_equal (name, "g") && !g_str_equal (name, "defs"))
    cleaner->shapes++;

  g_string_append_printf (cleaner->svg, "<%s", name);
  if (is_root)
    g_string_append (cleaner->svg, " xmlns=\"" SVG_NAMESPACE "\"");
  write_attributes (cleaner, attributes);
  g_string_append_c (cleaner->svg, '>');

  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    {
      if (cleaner->svg->len > UQ_MAX_DRAWING_BYTES)
        break;
      if (is_svg_element (child) && g_strv_contains (kept_elements, (const char *) child->name))
        write_element (cleaner, child, NULL);
      else if (is_svg_element (child))
        note_dropped (cleaner, (const char *) child->name);
      else if (has_words && child->type == XML_TEXT_NODE)
        append_escaped (cleaner->svg, (const char *) child->content);
    }

  g_string_append_printf (cleaner->svg, "</%s>", name);
  if (is_mask)
    cleaner->mask_depth--;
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
  int options = XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;

  /* An empty file is parsed as one space, so that the parser reports an error for it. */
  if (size == 0)
    {
      bytes = " ";
      size = 1;
    }
  parser->sax->entityDecl = declare_entity;
  return xmlCtxtReadMemory (parser, bytes, (int) size, NULL, NULL, options);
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
                 UQ_MAX_DRAWING_BYTES / UQ_KIB);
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
