render_deps = [model_dep, pangocairo, librsvg]

render_lib = static_library('uq-render',
  'uq-cartouche.c',
  'uq-drawings.c',
  'uq-mask-fill.c',
  'uq-mask-stroke.c',
  'uq-mask.c',
  'uq-painter.c',
  'uq-scene-corners.c',
  'uq-scene-doors.c',
  'uq-scene-grid.c',
  'uq-scene-hatching.c',
  'uq-scene-landscape.c',
  'uq-scene-masonry.c',
  'uq-scene-symbols.c',
  'uq-scene-water.c',
  'uq-scene.c',
  'uq-stage.c',
  'uq-style.c',
  'uq-terrain-patch.c',
  'uq-tiles.c',
  'uq-type.c',
  include_directories: source_root,
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: source_root,
  dependencies: render_deps,
)
