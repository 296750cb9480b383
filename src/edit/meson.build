edit_deps = [generate_dep]

edit_lib = static_library('uq-edit',
  'uq-split.c',
  include_directories: source_root,
  dependencies: edit_deps,
)

edit_dep = declare_dependency(
  link_with: edit_lib,
  include_directories: source_root,
  dependencies: edit_deps,
)
