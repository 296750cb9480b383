#include "formats/native/uq-native.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "model/uq-map-limits.h"

#include <glib/gi18n.h>

static gboolean
recognize (const UqInput *input)
{
  const char *name = json_string_value (json_object_get (input->json, "format"));

  return g_strcmp0 (name, UQ_NATIVE_NAME) == 0;
}

static gboolean
write_map (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (GString) text = uq_native_write (source->map);

  if (text->len > UQ_MAX_FILE_BYTES)
    return uq_fail (error, UQ_ERROR_LIMIT,
                    _ ("The file would be larger than %d MiB, and could not be opened again"),
                    UQ_MAX_FILE_BYTES / UQ_MIB);
  if (!uq_map_limits_check (source->map, NULL, error) || !uq_json_check_limits (text->str, error))
    return FALSE;
  uq_output_drain (output, text);
  return TRUE;
}

const UqFormat uq_format_native = {
  .id = "uqmap",
  .label = N_ ("Underquill map"),
  .suffix = ".uqmap",
  .recognize = recognize,
  .read = uq_native_read,
  .write = write_map,
  .kind = UQ_FORMAT_WHOLE_MAP,
};
