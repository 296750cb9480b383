#pragma once

#include "base/geometry/uq-polyline.h"
#include "model/records/uq-records.h"

/* A figure is a line or a shape that need not follow the grid. Figures lie over the cells and never
 * change them, so taking one away brings back what was under it. uq-flat.h tells the rest of the
 * program what they do to each cell. */

typedef enum
{
  /* These make the floor. A later one covers an earlier one. */
  UQ_FIGURE_FLOOR,
  UQ_FIGURE_ROCK,

  /* These lie on the floor or on open ground, each over those before it. */
  UQ_FIGURE_ROAD,
  UQ_FIGURE_SUNKEN,
  UQ_FIGURE_DAIS,
  UQ_FIGURE_GALLERY,
  UQ_FIGURE_WATER,
  UQ_FIGURE_CHASM,
  UQ_FIGURE_BRIDGE,
  UQ_FIGURE_UNDERPASS,

  /* These are lines, and have no width. */
  UQ_FIGURE_WALL,
  UQ_FIGURE_LOW_WALL,
  UQ_FIGURE_FENCE,
  UQ_FIGURE_BARS,
  UQ_FIGURE_CURTAIN,
  UQ_FIGURE_LEDGE,
  UQ_FIGURE_BROKEN_WALL,
  UQ_FIGURE_PEN,

  UQ_FIGURE_PIN, /* one point, which shows the number of a spot in the key */
  UQ_N_FIGURE_KINDS
} UqFigureKind;

#define UQ_PIN_RADIUS 0.42 /* in cells */

typedef enum
{
  UQ_DASHES_SOLID,
  UQ_DASHES_DASHED,
  UQ_DASHES_DOTTED
} UqDashes;

/* What the line of a pen ends in. */
typedef enum
{
  UQ_TIP_NONE,
  UQ_TIP_ARROW,
  UQ_TIP_CROSS
} UqTip;

/* The spellings in files, and the untranslated labels. Each list ends with NULL. */
extern const char *const uq_figure_kind_ids[UQ_N_FIGURE_KINDS + 1];
extern const char *const uq_figure_kind_labels[UQ_N_FIGURE_KINDS + 1];
extern const char *const uq_dashes_ids[4];
extern const char *const uq_tip_ids[4];

typedef struct
{
  UqId id;
  UqPosition position; /* what its vertices are measured from */
  UqFigureKind kind;
  UqId area; /* the room, corridor or spot that it belongs to, or 0 */
  int width; /* of an open figure that is not a line, in UQ_UNITS */
  gboolean is_closed;
  gboolean is_smooth; /* it curves through its vertices */
  gboolean is_rough;
  UqAudience audience;
  UqInk ink; /* this and the next two are the pen's */
  UqDashes dashes;
  UqTip tip;
  UqPosition half_size; /* how far it reaches from its position; see uq_figure_measure() */
  UqId handout;         /* the one that shows it although it is the game master's, or 0 */
  const char *vertices; /* as in a file: "x,y" or "x,y,bulge" in cells, parted by spaces */
} UqFigure;

typedef struct
{
  UqPosition position;
  /* The edge to the next vertex is an arc, whose middle lies this far to the left of the straight
   * line. It is in UQ_UNITS. */
  int bulge;
} UqVertex;

static inline gboolean
uq_figure_kind_is_line (UqFigureKind kind)
{
  return kind >= UQ_FIGURE_WALL;
}

static inline gboolean
uq_figure_kind_makes_floor (UqFigureKind kind)
{
  return kind == UQ_FIGURE_FLOOR || kind == UQ_FIGURE_ROCK;
}

/* Whether it is a band along its vertices, such as a passage or a river. */
static inline gboolean
uq_figure_is_band (const UqFigure *self)
{
  return !self->is_closed && !uq_figure_kind_is_line (self->kind);
}

/* What a line, or the rim of a shape, does to those who would cross it. */
gboolean uq_figure_kind_blocks_walking (UqFigureKind kind);
gboolean uq_figure_kind_blocks_sight (UqFigureKind kind);

GArray *uq_vertices_new (void);

/* Does nothing if the last vertex is at @point already. */
void uq_vertices_add (GArray *vertices, UqVector point);

/* Returns new vertices at the points of @line, without the repeated one of a closed line. */
GArray *uq_vertices_of_line (const UqPolyline *line);

/* Reads @text into @vertices. Returns FALSE if it is malformed or out of range. */
gboolean uq_vertices_parse (const char *text, GArray *vertices);
char *uq_vertices_spell (const GArray *vertices);

/* Returns a new array of UqVertex, in the level's coordinates. */
GArray *uq_figure_list_vertices (const UqFigure *self);

/* Gives the figure new @vertices, of which there is at least one, and a position in their middle.
 * Returns the text that the figure now borrows. The caller frees it. */
char *uq_figure_set_vertices (UqFigure *self, const GArray *vertices);

/* Works out half_size, after a change to the figure's shape. */
void uq_figure_measure (UqFigure *self);

/* The cells that the figure's outline touches. */
UqRect uq_figure_cells (const UqFigure *self);

/* Returns the line through the vertices. */
UqPolyline *uq_figure_course (const UqFigure *self);

/* Returns the rim of a shape or a band, which is closed and clockwise, or the course of a line. */
UqPolyline *uq_figure_outline (const UqFigure *self);

/* Returns the middle of the edge that starts at the vertex @index. */
UqVector uq_figure_edge_middle (const UqFigure *self, const GArray *vertices, guint index);
