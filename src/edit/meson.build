edit_deps = [generate_dep]

edit_lib = static_library('uq-edit',
  'uq-editor.c',
  'uq-history.c',
  'uq-operations.c',
  'uq-properties.c',
  'uq-selection.c',
  'uq-split.c',
  'uq-tool-brush.c',
  'uq-tool-corridor.c',
  'uq-tool-door.c',
  'uq-tool-room.c',
  'uq-tool-select.c',
  'uq-tool-symbol.c',
  'uq-tool-wall.c',
  'uq-tool.c',
  include_directories: source_root,
  dependencies: edit_deps,
)

edit_dep = declare_dependency(
  link_with: edit_lib,
  include_directories: source_root,
  dependencies: edit_deps,
)
