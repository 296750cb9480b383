#include "render/uq-furniture-drawing.h"
#include "base/uq-xml.h"
#include "render/uq-stretch.h"

#define REPEAT_START "<g id=\"repeat\""

/* A drawing whose size is off by fewer units than this is just scaled. */
#define NEAR_ENOUGH 2.5

/* In ink, a colour that is lighter than the first becomes the floor's, and one that is darker than
 * the second nearly the ink's. Those between become the shade. */
#define LIGHT_TONE 0.47
#define DARK_TONE 0.2
#define DARK_INK_SHARE 0.75

/* In ink, lines are this much heavier, since no colour helps them. */
#define INK_WEIGHT 1.15
#define MOST_WEIGHT 1.7

static double
read_number (const char *text, const char *before)
{
  return g_ascii_strtod (strstr (text, before) + strlen (before), NULL);
}

static UqVector
read_size (const char *source)
{
  char *rest = NULL;
  UqVector size = { .x = g_ascii_strtod (
                        strstr (source, "viewBox=\"0 0") + strlen ("viewBox=\"0 0"), &rest) };

  size.y = g_ascii_strtod (rest, NULL);
  return size;
}

static gboolean
recolor (const GMatchInfo *match, GString *svg, gpointer data)
{
  static const double weights[] = { 0.114, 0.587, 0.299 }; /* of blue, green and red */
  const UqResolvedStyle *style = data;
  g_autofree char *digits = g_match_info_fetch (match, 1);
  guint64 rgb = g_ascii_strtoull (digits, NULL, 16);
  UqColor color = style->ink;
  double tone = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
    tone += weights[i] * (double) (rgb >> (8 * i) & G_MAXUINT8) / G_MAXUINT8;
  if (rgb != 0 && style->furniture == UQ_FURNITURE_COLOR)
    {
      g_string_append_printf (svg, "#%s", digits);
      return FALSE;
    }
  if (tone >= DARK_TONE)
    color = tone > LIGHT_TONE ? style->floor : style->shade;
  else if (rgb != 0)
    color = uq_color_mix (style->floor, style->ink, DARK_INK_SHARE);
  g_string_append (svg, uq_color_name (color).text);
  return FALSE;
}

/* Appends the group that @repeat starts with, as often as it fits into @size. */
static void
append_repeats (GString *svg, const char *repeat, UqVector own, UqVector size)
{
  double period = read_number (repeat, "data-period=\"");
  double room = size.x - 2 * read_number (repeat, "data-margin=\"");
  int count = (int) ((room + NEAR_ENOUGH) / period);

  for (int i = 0; i < count; i++)
    {
      uq_xml_append_real (svg, "<g transform=\"translate(",
                          size.x / 2 + (i - (count - 1) / 2.0) * period, " 0)");
      uq_xml_append_real (svg, " scale(", i % 2 == 0 ? 1 : -1, " ");
      uq_xml_append_real (svg, "", size.y / own.y, ")");
      uq_xml_append_real (svg, " translate(", -own.x / 2, " 0)\"><g");
      g_string_append_printf (svg, "%s</g>", repeat + strlen (REPEAT_START));
    }
}

/* @body is drawn at @own size, and is brought to @size. */
static void
append_body (GString *svg, const char *body, UqVector own, UqVector size, gboolean slides)
{
  gboolean is_near = uq_vector_distance (own, size) < NEAR_ENOUGH;
  g_autofree char *moved = NULL;

  if (is_near)
    {
      g_string_append (svg, body);
      return;
    }
  moved = uq_stretch_contents (body, own, size, slides);
  g_string_append (svg, moved);
}

static char *
replace_all (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, G_REGEX_MATCH_DEFAULT, NULL);
}

/* The shadow is the same outlines, faint and ever wider. A blur would be softer, but librsvg 2.54
 * draws nothing of a rotated group that has a filter or an opacity of its own. */
static void
append_shadow (GString *svg, const char *shapes)
{
  static const char *const widths[] = { "\\g<1>19", "\\g<1>13", "\\g<1>8" };
  g_autofree char *black = replace_all (shapes, "#[0-9a-f]{6}|rgb\\([^)]*\\)", "#000");
  g_autofree char *bare = replace_all (black, "(fill|stroke)-opacity(:1;|=\"1\")", "");

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      g_autofree char *wider = replace_all (bare, "(stroke-width[:=]\"?)[0-9.]+", widths[i]);

      g_string_append_printf (svg, "<g stroke-opacity=\".055\" fill-opacity=\"0\">%s</g>", wider);
    }
}

static gboolean
thicken (const GMatchInfo *match, GString *svg, gpointer weight)
{
  g_autofree char *digits = g_match_info_fetch (match, 1);

  uq_xml_append_real (svg, "stroke-width=\"", g_ascii_strtod (digits, NULL) * *(double *) weight,
                      "");
  return FALSE;
}

/* A piece that is drawn at a small @scale gets heavier lines, which would otherwise fade away. */
static char *
apply_style (const char *source, double scale, const UqResolvedStyle *style)
{
  g_autoptr (GRegex) colors =
      g_regex_new ("#([0-9a-f]{3,6})", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GRegex) widths =
      g_regex_new ("stroke-width=\"([0-9.]+)", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *colored = g_regex_replace_eval (colors, source, -1, 0, G_REGEX_MATCH_DEFAULT,
                                                   recolor, (gpointer) style, NULL);
  double weight = CLAMP (INK_WEIGHT / sqrt (scale), INK_WEIGHT, MOST_WEIGHT);

  if (style->furniture == UQ_FURNITURE_COLOR)
    return g_steal_pointer (&colored);
  return g_regex_replace_eval (widths, colored, -1, 0, G_REGEX_MATCH_DEFAULT, thicken, &weight,
                               NULL);
}

char *
uq_furniture_draw (const char *source, UqVector size, double scale, gboolean has_shadow,
                   const UqResolvedStyle *style)
{
  g_autofree char *colored = apply_style (source, scale, style);
  g_autofree char *contents = uq_svg_take_contents (colored);
  const char *repeat = strstr (contents, REPEAT_START);
  g_autofree char *body =
      repeat != NULL ? g_strndup (contents, repeat - contents) : g_strdup (contents);
  UqVector own = read_size (source);
  GString *svg = g_string_new ("<svg xmlns=\"http://www.w3.org/2000/svg\"");
  g_autoptr (GString) shapes = g_string_new (NULL);
  double side;

  size = size.x > 0 ? size : own;
  side = MAX (size.x, size.y) + UQ_FURNITURE_MARGIN;
  uq_xml_append_real (svg, " viewBox=\"", (size.x - side) / 2, " ");
  uq_xml_append_real (svg, "", (size.y - side) / 2, " ");
  uq_xml_append_real (svg, "", side, " ");
  uq_xml_append_real (svg, "", side, "\">");
  append_body (shapes, body, own, size, repeat != NULL);
  if (repeat != NULL)
    append_repeats (shapes, repeat, own, size);
  if (has_shadow)
    append_shadow (svg, shapes->str);
  g_string_append_printf (svg, "%s</svg>", shapes->str);
  return g_string_free (svg, FALSE);
}
