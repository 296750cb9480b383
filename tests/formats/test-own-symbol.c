#include "formats/uq-own-symbol.h"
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
  assert_string_equal (name = uq_own_symbol_import (map, path, NULL), "chest 2");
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
      assert_string_equal (name = uq_own_symbol_import (map, path, NULL), cases[i][2]);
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
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
