#pragma once

#include "render/scene/uq-scene.h"

/* Writes the items of a scene as SVG elements. uq-svg.c makes a document of them. */

typedef struct
{
  GString *svg;         /* text that is yet to be drained into the output or a spool */
  const UqScene *scene; /* that of the current band */
  UqRect frame;
  GHashTable *symbols; /* maps a drawing's interned name to the number of its definition */
  GHashTable *images;  /* maps a UqImage to the number of its definition */
  GHashTable *clips;   /* maps the UqPath of a clip in the scene to the number of its definition */
  int last_number;
} UqSvgWriter;

/* Defines the clips, the image and the symbol that @item uses, unless they are defined already. */
void uq_svg_write_definitions (UqSvgWriter *writer, const UqItem *item);

/* Writes @item, whose definitions must have been written. */
void uq_svg_write_item (const UqSvgWriter *writer, const UqItem *item);
