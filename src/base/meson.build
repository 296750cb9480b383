base_deps = [data_dep, gio, jansson, libm, libxml]

base_lib = static_library('uq-base',
  'geometry/uq-cells.c',
  'geometry/uq-contour.c',
  'geometry/uq-grid.c',
  'geometry/uq-offset.c',
  'geometry/uq-path.c',
  'geometry/uq-pieces.c',
  'geometry/uq-polyline.c',
  'geometry/uq-router.c',
  'uq-dice.c',
  'uq-error.c',
  'uq-json-writer.c',
  'uq-json.c',
  'uq-limits.c',
  'uq-locale.c',
  'uq-option.c',
  'uq-output.c',
  'uq-posix.c',
  'uq-rich-text.c',
  'uq-spool.c',
  'uq-text-file.c',
  'uq-values.c',
  'uq-xml.c',
  include_directories: source_root,
  dependencies: base_deps,
)

base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: source_root,
  dependencies: base_deps,
)
