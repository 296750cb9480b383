# GTK would draw each symbolic SVG several times at every start.
encode_symbolic = find_program('gtk4-encode-symbolic-svg')
icons = []
foreach name : [
  'align',
  'barrier',
  'bridge',
  'brush',
  'cave',
  'chasm',
  'circle',
  'corridor',
  'dice',
  'door',
  'erase',
  'eyedropper',
  'fill',
  'height',
  'label',
  'line',
  'passage',
  'pen',
  'pin',
  'polygon',
  'region',
  'regular',
  'reshape',
  'river',
  'road',
  'room',
  'rotate',
  'ruler',
  'select',
  'shape',
  'spot',
  'stairs',
  'symbol',
  'underpass',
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

datadir = get_option('datadir')
integration_files = []
foreach suffix, folder : {'.desktop': 'applications', '.metainfo.xml': 'metainfo', '.xml': 'mime/packages'}
  integration_files += i18n.merge_file(
    input: application_id + suffix + '.in',
    output: application_id + suffix,
    type: suffix == '.desktop' ? 'desktop' : 'xml',
    po_dir: '../po',
    install: true,
    install_dir: datadir / folder,
  )
endforeach

configure_file(
  input: 'underquill.thumbnailer.in',
  output: 'underquill.thumbnailer',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'thumbnailers',
)

install_data('icons/apps' / application_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons/apps' / application_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data('underquill-cli.bash', rename: 'underquill-cli', install_dir: datadir / 'bash-completion/completions')
schema = application_id + '.gschema.xml'
install_data(schema, install_dir: datadir / 'glib-2.0/schemas')
# For running from the build folder.
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)

install_man('man/underquill.6', 'man/underquill-cli.6')
