formats_deps = [render_dep, libpng, libxml, zlib]

formats_lib = static_library('uq-formats',
  'uq-export.c',
  'uq-format.c',
  'uq-markdown.c',
  'uq-native-read.c',
  'uq-native-write.c',
  'uq-native.c',
  'uq-output.c',
  'uq-own-symbol.c',
  'uq-pdf.c',
  'uq-png.c',
  'uq-svg.c',
  'uq-text-map.c',
  'uq-watabou.c',
  include_directories: source_root,
  dependencies: formats_deps,
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: source_root,
  dependencies: formats_deps,
)
