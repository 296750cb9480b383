#include "cli/uq-places.h"

#include "base/uq-error.h"
#include "model/key/uq-room-numbers.h"

#include <glib/gi18n.h>

/* X and Y have up to five digits and may be negative. W and H are from 1 to 9999. */
#define COORDINATE_PATTERN "(-?\\d{1,5})[,; ]+"
#define LENGTH_PATTERN "0*([1-9]\\d{0,3})"
#define REGION_PATTERN                                                                             \
  "^" COORDINATE_PATTERN COORDINATE_PATTERN LENGTH_PATTERN "\\s*[xX×,]\\s*" LENGTH_PATTERN "$"

/* Splitting a text that matches gives the empty text before the match, and then the groups. */
enum
{
  PART_X = 1,
  PART_Y,
  PART_WIDTH,
  PART_HEIGHT
};

static int
parse_integer (const char *digits)
{
  return (int) g_ascii_strtoll (digits, NULL, 10);
}

gboolean
uq_parse_region (const char *flag, const char *text, const UqLevel *level, UqRect *region,
                 GError **error)
{
  g_auto (GStrv) parts =
      g_regex_split_simple (REGION_PATTERN, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  if (g_strv_length (parts) <= PART_HEIGHT)
    return uq_fail (error, UQ_ERROR_USAGE, _ ("--%s: “%s” is not X,Y,WxH, such as 4,2,20x12"), flag,
                    text);
  region->x = level->bounds.x + parse_integer (parts[PART_X]);
  region->y = level->bounds.y + parse_integer (parts[PART_Y]);
  region->width = parse_integer (parts[PART_WIDTH]);
  region->height = parse_integer (parts[PART_HEIGHT]);
  return TRUE;
}

GArray *
uq_parse_rooms (const char *flag, const char *text, const UqLevel *level, GError **error)
{
  GArray *rooms = uq_room_numbers_find (text, level, error);

  if (rooms == NULL)
    g_prefix_error (error, "--%s: ", flag);
  return rooms;
}
