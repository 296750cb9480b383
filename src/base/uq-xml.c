#include "base/uq-xml.h"

#include <string.h>

/* XML cannot hold most control characters, nor these two non-characters, even when escaped. */
static gboolean
needs_replacing (gunichar letter)
{
  return letter < ' ' || letter == 0xfffe || letter == 0xffff;
}

void
uq_xml_append (GString *xml, const char *text)
{
  static const char special[] = "&<>\"\n";
  static const char *const escaped[] = { "&amp;", "&lt;", "&gt;", "&quot;", "&#10;" };

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar letter = g_utf8_get_char (text);
      const char *found = strchr (special, *text);

      if (found != NULL)
        g_string_append (xml, escaped[found - special]);
      else if (needs_replacing (letter))
        g_string_append_c (xml, ' ');
      else
        g_string_append_unichar (xml, letter);
    }
}

void
uq_xml_append_real (GString *xml, const char *before, double value, const char *after)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.7g", value);
  g_string_append (xml, before);
  g_string_append (xml, digits);
  g_string_append (xml, after);
}
