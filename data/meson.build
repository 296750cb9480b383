# GTK would draw each symbolic SVG several times at every start.
encode_symbolic = find_program('gtk4-encode-symbolic-svg')
icons = []
foreach name : [
  'brush',
  'cave',
  'corridor',
  'dice',
  'door',
  'erase',
  'eyedropper',
  'fill',
  'label',
  'line',
  'pin',
  'region',
  'room',
  'ruler',
  'select',
  'shape',
  'symbol',
  'wall',
]
  icons += custom_target(
    input: 'icons/actions/uq-@0@-symbolic.svg'.format(name),
    output: '@BASENAME@.symbolic.png',
    command: [encode_symbolic, '--output', '@OUTDIR@', '@INPUT@', '32x32'],
  )
endforeach

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml',
  c_name: 'uq_data',
  dependencies: icons,
)

# Nothing refers to the resources by name, so the linker has to be told to keep them.
data_dep = declare_dependency(
  link_whole: static_library('uq-data', data_resources, dependencies: gio),
)

desktop_file = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_data('icons/apps' / application_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
