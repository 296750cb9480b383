#include "render/print/uq-paper.h"

#include "base/uq-error.h"

#include <glib/gi18n.h>

/* In millimetres, in the order of the choices. */
static const UqPaper papers[] = { { 210, 297 },     { 215.9, 279.4 }, { 297, 420 },
                                  { 215.9, 355.6 }, { 279.4, 431.8 }, { 148, 210 },
                                  { 420, 594 },     { 594, 841 },     { 841, 1189 } };

const UqOption uq_option_paper = {
  .key = "paper",
  .label = N_ ("Paper"),
  .help = N_ ("The paper’s size. By default, the usual one where you live"),
  .type = UQ_OPTION_CHOICE,
  .default_text = NULL,
  .choices = (const char *const[]){ "a4", "letter", "a3", "legal", "tabloid", "a5", "a2", "a1",
                                    "a0", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("A4"), N_ ("Letter"), N_ ("A3"), N_ ("Legal"), N_ ("Tabloid"),
                             N_ ("A5"), N_ ("A2"), N_ ("A1"), N_ ("A0"), NULL },
};

/* Returns the length in points, or 0 if @text has no known unit. */
static double
parse_length (const char *text)
{
  static const char *const units[] = { "in", "inch", "inches", "\"", "mm", "cm", "pt", NULL };
  static const double points[] = { UQ_POINTS_PER_INCH,
                                   UQ_POINTS_PER_INCH,
                                   UQ_POINTS_PER_INCH,
                                   UQ_POINTS_PER_INCH,
                                   UQ_POINTS_PER_MM,
                                   10 * UQ_POINTS_PER_MM,
                                   1 };
  g_autofree char *copy = g_strdelimit (g_strdup (text), ",", '.');
  char *rest = NULL;
  double number = g_ascii_strtod (copy, &rest);
  int unit = uq_find_id (units, g_strstrip (rest));

  return unit >= 0 ? number * points[unit] : 0;
}

static gboolean
check_square (const char *text, GError **error)
{
  enum
  {
    LEAST_MM = 3,
    MOST_MM = 120
  };

  static const double tolerance_mm = 0.01;
  double millimetres = parse_length (text) / UQ_POINTS_PER_MM;

  if (millimetres > LEAST_MM - tolerance_mm && millimetres < MOST_MM + tolerance_mm)
    return TRUE;
  return uq_fail (error, UQ_ERROR_USAGE,
                  _ ("“%s” is not a length from %d to %d mm with its unit, such as 1in or 25mm"),
                  text, LEAST_MM, MOST_MM);
}

const UqOption uq_option_square = {
  .key = "square",
  .label = N_ ("Square size"),
  .help = N_ ("A battle square’s printed size, such as 1in or 25mm"),
  .type = UQ_OPTION_TEXT,
  .default_text = "1in",
  .check = check_square,
};

/* Returns the locale that decides the paper, or NULL. GLib's language names will not do, because
 * the language of messages comes first in them. */
static const char *
paper_locale (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *locale = g_getenv (variables[i]);

      if (locale != NULL && *locale != '\0')
        return locale;
    }
  return NULL;
}

const char *
uq_paper_default_id (void)
{
  static const char letter_locales[] = "^[a-z]+_(US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|BZ)";
  const char *locale = paper_locale ();

  if (locale != NULL
      && g_regex_match_simple (letter_locales, locale, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    return "letter";
  return "a4";
}

UqPaper
uq_paper_chosen (const UqValues *values)
{
  const char *id = uq_option_text (&uq_option_paper, values);
  UqPaper paper =
      papers[uq_find_id (uq_option_paper.choices, id != NULL ? id : uq_paper_default_id ())];

  return (UqPaper){ paper.width * UQ_POINTS_PER_MM, paper.height * UQ_POINTS_PER_MM };
}

double
uq_square_chosen (const UqValues *values)
{
  return parse_length (uq_option_text (&uq_option_square, values));
}
