gnome.yelp(meson.project_name(),
  sources: [
    'draw.page',
    'edit.page',
    'files.page',
    'furnish.page',
    'generate.page',
    'handouts.page',
    'index.page',
    'key.page',
    'levels.page',
    'one-shot.page',
    'options.page',
    'pack.page',
    'pictures.page',
    'play.page',
    'print.page',
    'recover.page',
    'reroll.page',
    'stock.page',
    'style.page',
    'tabletops.page',
  ],
  media: [
    'figures/editor.png',
    'figures/generators.png',
    'figures/handout.png',
    'figures/key.png',
    'figures/painted.jpg',
    'figures/play.png',
    'figures/print.png',
    'figures/styles.png',
    'figures/tomb.png',
  ],
)

# The page is kept in git, because the manual is also read and checked where it stands.
make_options_page = executable('make-options-page', 'make-options-page.c', dependencies: generate_dep)
options_page = files('C/options.page')
run_target('update-options-page', command: [make_options_page, options_page])
