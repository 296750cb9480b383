model_deps = [data_dep, gio, jansson, libm]

model_lib = static_library('uq-model',
  'uq-cell.c',
  'uq-contour.c',
  'uq-dice.c',
  'uq-error.c',
  'uq-geometry.c',
  'uq-graph.c',
  'uq-json.c',
  'uq-level.c',
  'uq-map.c',
  'uq-option.c',
  'uq-path.c',
  'uq-records.c',
  'uq-router.c',
  'uq-shape.c',
  'uq-store.c',
  'uq-survey.c',
  'uq-symbol-kinds.c',
  'uq-text-file.c',
  'uq-values.c',
  'uq-walls.c',
  include_directories: source_root,
  dependencies: model_deps,
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: source_root,
  dependencies: model_deps,
)
