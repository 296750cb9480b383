#include "formats/import/uq-own-symbol.h"
#include "formats/import/uq-svg-clean.h"
#include "support/uq-support.h"

static void
nothing_that_reaches_outside_survives (void **state)
{
  static const char svg[] =
      "<!DOCTYPE svg [<!ENTITY x SYSTEM 'outside.txt'>]>"
      "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
      "width='10px' height='20px' onload='outside()'>"
      "<style>@import url(outside.css); "
      ".a{fill:url(outside.svg#p)}</style><script>outside()</script><image href='outside.png'/>"
      "<foreignObject>outside</foreignObject><use xlink:href='outside.svg#a'/><a "
      "href='outside.html'><text>&x;</text></a>"
      "<rect class='a' style='stroke:URL(outside.svg#q);marker:u\\72l(outside)' width='5' "
      "height='5'/></svg>";
  g_autofree char *clean = uq_own_symbol_clean ("mine", svg, NULL);

  assert_null (strstr (clean, "outside"));
  assert_contains (clean, "viewBox=\"0 0 10 20\"");
  assert_contains (clean, "<rect height=\"5\" width=\"5\">");
}

static void
inner_references_and_class_colours_survive_and_cleaning_twice_changes_nothing (void **state)
{
  static const char svg[] =
      "<svg viewBox='0 0 9 9'><style>.ink,.b{stroke:black}</style><linearGradient "
      "id='walls'><stop/></linearGradient>"
      "<path id='p' class='ink' d='M0 0\nH9' fill='url(\"#walls\")'/><use href='#p'/><text>a &lt; "
      "b</text></svg>";
  g_autofree char *once = uq_own_symbol_clean ("mine", svg, NULL);
  g_autofree char *twice = uq_own_symbol_clean ("mine", once, NULL);

  assert_contains (once, "stroke=\"#000\"");
  assert_contains (once, "-walls)\"");
  assert_contains (once, "a &lt; b");
  assert_null (strstr (once, "id=\"walls\""));
  assert_string_equal (once, twice);
}

static void
an_imported_symbol_is_embedded_and_drawn_in_the_styles_ink (void **state)
{
  g_autoptr (UqMap) map = sketch (".");
  g_autofree char *path = scratch_path ("chest.svg");
  g_autofree char *name = NULL;
  g_autoptr (cairo_surface_t) image = NULL;
  UqSymbol symbol;

  g_file_set_contents (path,
                       "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'><circle cx='2' "
                       "cy='2' r='1'/></svg>",
                       -1, NULL);
  assert_string_equal (name = uq_own_symbol_import (map, path, &(char *){ NULL }, NULL), "chest 2");
  symbol = uq_symbol_in_cell (name, (UqPoint){ 0, 0 }, UQ_NORTH);
  uq_level_put_symbol (uq_map_edit_level (map, 0), &symbol);
  uq_values_set (map->style_overrides, "ink-color", "#123456");
  image = paint (map, 32);
  assert_int_equal (pixel_at (image, 48, 48), 0x123456);
  assert_map_is_sound (map);
}

static void
an_import_never_takes_the_place_of_another_drawing (void **state)
{
  static const char *const cases[][3] = { { "oak.svg", "1", "oak" },
                                          { "oak.svg", "2", "oak 2" },
                                          { "oak.svg", "1", "oak" },
                                          { "hero-mage.svg", "1", "hero-mage 2" } };
  g_autoptr (UqMap) map = sketch (".");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = scratch_path (cases[i][0]);
      g_autofree char *svg =
          g_strdup_printf ("<svg viewBox='0 0 4 4'><circle r='%s'/></svg>", cases[i][1]);
      g_autofree char *name = NULL;

      g_file_set_contents (path, svg, -1, NULL);
      assert_string_equal (name = uq_own_symbol_import (map, path, &(char *){ NULL }, NULL),
                           cases[i][2]);
    }
}

static void
comments_and_the_spelling_of_a_colour_change_nothing (void **state)
{
  g_autofree char *clean =
      uq_own_symbol_clean ("mine",
                           "<svg viewBox='0 0 1 1'><style>/* {x} */ .a{fill:#BBBBBB}</style><rect "
                           "class='a' stroke='#FFF'/></svg>",
                           NULL);

  assert_contains (clean, "<rect fill=\"#bbb\" stroke=\"#fff\">");
}

static void
a_size_in_any_unit_frames_the_whole_drawing (void **state)
{
  static const char *const inches[] = { "96", "96px", "1in", "2.54cm", "25.4MM", "72pt", "6pc" };

  for (guint i = 0; i < G_N_ELEMENTS (inches); i++)
    {
      g_autofree char *svg =
          g_strdup_printf ("<svg width='%s' height='2in'><rect/></svg>", inches[i]);
      g_autofree char *clean = uq_own_symbol_clean ("mine", svg, NULL);

      assert_contains (clean, "viewBox=\"0 0 96 192\"");
    }
}

static void
what_is_no_drawing_is_refused (void **state)
{
  static const char *const cases[][2] = { { "", "not an SVG" },
                                          { "<html/>", "no SVG shapes" },
                                          { "<svg><rect/></svg>", "neither a viewBox" },
                                          { "<svg viewBox='0 0 1 1'><image/></svg>",
                                            "no SVG shapes" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (uq_own_symbol_clean ("mine", cases[i][0], &error));
      assert_error_says (error, cases[i][1]);
    }
}

typedef struct
{
  const char *body;
  guint32 middle; /* the colour there */
  guint32 corner;
  const char *notice; /* part of it, or NULL for none */
} Drawing;

static void
a_symbol_draws_as_its_file_does_or_the_user_is_told (void **state)
{
  enum
  {
    FLOOR = 0xffffff,
    INK = 0x123456
  };

  static const Drawing drawings[] = {
    { "<circle fill='#fff' cx='5' cy='5' r='3'/>", INK, FLOOR, "drawn in ink" },
    { "<circle fill='rgb(250,248,240)' cx='5' cy='5' r='3'/>", INK, FLOOR, "drawn in ink" },
    { "<mask id='m'><circle fill='white' cx='5' cy='5' r='3'/></mask><rect mask='url(#m)' "
      "width='10' height='10' fill='blue'/>",
      0x0000ff, FLOOR },
    { "<style>rect{fill:blue} g > circle.a.b{fill:red} circle{fill:lime}</style><rect width='10' "
      "height='10'/><g><circle class='b a' cx='5' cy='5' r='2'/></g>",
      0xff0000, 0x0000ff },
    { "<style>#c{fill:red} svg .a{fill:blue !important}</style><g><circle id='c' class='a' "
      "style='fill:lime' cx='5' cy='5' r='3'/></g>",
      0x0000ff, FLOOR },
    { "<circle style='&red;' cx='5' cy='5' r='3'/>", 0xff0000, FLOOR },
    { "<style>circle:first-of-type{fill:red}</style><circle cx='5' cy='5' r='3'/>", INK, FLOOR,
      "looks different" },
    { "<filter id='f'><feGaussianBlur stdDeviation='1'/></filter><circle filter='url(#f)' cx='5' "
      "cy='5' r='3'/>",
      INK, FLOOR, "left out: filter" },
  };

  for (const Drawing *drawing = drawings; drawing < drawings + G_N_ELEMENTS (drawings); drawing++)
    {
      g_autoptr (UqMap) map = sketch (".");
      g_autofree char *path = scratch_path ("mine.svg");
      g_autofree char *svg = g_strdup_printf (
          "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'><!ENTITY red 'fill:red'>]>"
          "<svg xmlns='&ns;' viewBox='0 0 10 10'>%s</svg>",
          drawing->body);
      g_autofree char *notice = NULL;
      g_autofree char *name = NULL;
      g_autoptr (cairo_surface_t) image = NULL;

      g_file_set_contents (path, svg, -1, NULL);
      name = uq_own_symbol_import (map, path, &notice, NULL);
      put_symbol (uq_map_edit_level (map, 0), name, 0, 0);
      uq_values_set (map->style_overrides, "ink-color", "#123456");
      uq_values_set (map->style_overrides, "shadow", "off");
      image = paint (map, 100);
      assert_int_equal (pixel_at (image, 150, 150), drawing->middle);
      assert_int_equal (pixel_at (image, 180, 180), drawing->corner);
      if (drawing->notice != NULL)
        assert_contains (notice, drawing->notice);
      else
        assert_null (notice);
      assert_map_is_sound (map);
    }
}

static void
a_refused_drawing_costs_neither_the_map_nor_itself (void **state)
{
  g_autofree char *path = fixture_path ("refused-symbol.uqmap");
  g_auto (UqImport) import = { 0 };
  g_autoptr (UqMap) map = uq_map_load (path, &import, NULL);
  g_autofree char *saved = saved_text (map);
  g_autofree char *handout_path = export_with ((UqExport){ map }, "handout.uqmap", "view=player");
  g_autoptr (UqMap) handout = uq_map_load (handout_path, NULL, NULL);

  assert_int_equal (import.notices->len, 1);
  assert_contains (import.notices->pdata[0], "“a” is shown as a placeholder");
  assert_contains (saved, "<image/>");
  assert_int_equal (uq_values_count (map->drawings), 0);
  assert_int_equal (uq_values_count (handout->refused_drawings), 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (nothing_that_reaches_outside_survives),
    cmocka_unit_test (
        inner_references_and_class_colours_survive_and_cleaning_twice_changes_nothing),
    cmocka_unit_test (an_imported_symbol_is_embedded_and_drawn_in_the_styles_ink),
    cmocka_unit_test (what_is_no_drawing_is_refused),
    cmocka_unit_test (an_import_never_takes_the_place_of_another_drawing),
    cmocka_unit_test (comments_and_the_spelling_of_a_colour_change_nothing),
    cmocka_unit_test (a_symbol_draws_as_its_file_does_or_the_user_is_told),
    cmocka_unit_test (a_refused_drawing_costs_neither_the_map_nor_itself),
    cmocka_unit_test (a_size_in_any_unit_frames_the_whole_drawing),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
