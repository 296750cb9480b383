catalogs = i18n.gettext(meson.project_name(), preset: 'glib')[0]

# Made afresh by every build, and the tests hold the catalogs against it.
template = custom_target('template',
  input: 'POTFILES',
  output: meson.project_name() + '.pot',
  command: [
    find_program('xgettext'),
    '--directory', meson.project_source_root(),
    '--files-from', '@INPUT@',
    '--from-code=UTF-8',
    '--keyword=_',
    '--keyword=N_',
    '--keyword=C_:1c,2',
    '--add-comments=Translators',
    '--output', '@OUTPUT@',
  ],
  build_always_stale: true,
  build_by_default: true,
)
