#include "base/uq-error.h"
#include "cli/uq-commands.h"
#include "cli/uq-input-file.h"
#include "formats/export/uq-export.h"
#include "render/print/uq-stream.h"
#include "render/raster/uq-miniature.h"

#include <glib/gi18n.h>

static const UqOption size_option = {
  .key = "size",
  .help = N_ ("Pixels a side"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "256",
  .min = 16,
  .max = 2048,
};
static const UqOption *const command_options[] = { &size_option, NULL };

/* A file manager may be on show to the players, so the picture is of their view. */
static gboolean
write_thumbnail (const UqMap *map, int size, const char *path, GError **error)
{
  g_autoptr (cairo_surface_t) image = uq_miniature_paint_for_players (map, size);
  g_autoptr (GPtrArray) outputs = uq_outputs_new ();
  UqOutput *output = uq_output_open (path, error);

  if (output == NULL)
    return FALSE;
  g_ptr_array_add (outputs, output);
  cairo_surface_write_to_png_stream (image, uq_stream_write, &(UqStream){ uq_output_sink, output });
  return uq_output_finish (output, error) && uq_outputs_commit (outputs, error);
}

gboolean
uq_command_thumbnail (char **words, GError **error)
{
  g_autoptr (UqValues) values = uq_values_new ();
  const UqFlagGroup groups[] = {
    { .heading = _ ("Options:"),
      .table = command_options,
      .values = values,
      .shows_defaults = TRUE },
    { 0 },
  };
  g_auto (UqArguments) arguments = { 0 };
  g_autoptr (UqMap) map = NULL;

  if (!uq_arguments_parse (&arguments, words, groups, error))
    return FALSE;
  if (arguments.wants_help)
    return uq_print_help (_ ("thumbnail INPUT [OPTION…] -o FILE"),
                          _ ("Writes a small, square PNG for a file manager."), groups);
  if (!uq_require_one_input (&arguments, error))
    return FALSE;
  if (arguments.outputs->len != 1)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("Give one output file, with -o"));
  if (!uq_require_not_input (&arguments, arguments.outputs->pdata[0], error))
    return FALSE;
  map = uq_load_input (&arguments, NULL, error);
  if (map == NULL)
    return FALSE;
  return write_thumbnail (map, uq_option_integer (&size_option, values),
                          arguments.outputs->pdata[0], error);
}
