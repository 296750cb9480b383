gnome.yelp(meson.project_name(),
  sources: ['index.page', 'generate.page', 'reroll.page', 'edit.page', 'style.page', 'files.page'],
  media: ['figures/editor.png', 'figures/generators.png', 'figures/styles.png'],
)
