#include "base/uq-limits.h"

#include "base/uq-error.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
uq_text_check_length (const char *text, GError **error)
{
  if (text != NULL && strnlen (text, UQ_MAX_TEXT_BYTES + 1) > UQ_MAX_TEXT_BYTES)
    return uq_fail (error, UQ_ERROR_LIMIT, _ ("A text can be at most %d KiB long"),
                    UQ_MAX_TEXT_BYTES / UQ_KIB);
  return TRUE;
}
