#include "base/uq-xml.h"

#include <string.h>

void
uq_xml_append (GString *xml, const char *text)
{
  static const char special[] = "&<>\"\n";
  static const char *const escaped[] = { "&amp;", "&lt;", "&gt;", "&quot;", "&#10;" };

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar letter = g_utf8_get_char (text);
      const char *found = strchr (special, *text);

      /* XML cannot hold most control characters, even escaped. */
      if (found != NULL)
        g_string_append (xml, escaped[found - special]);
      else
        g_string_append_unichar (
            xml, letter < ' ' || letter == 0xfffe || letter == 0xffff ? ' ' : letter);
    }
}

void
uq_xml_append_real (GString *xml, const char *before, double value, const char *after)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (g_string_append (g_string_append (xml, before),
                                    g_ascii_formatd (digits, sizeof digits, "%.7g", value)),
                   after);
}
