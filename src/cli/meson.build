cli_deps = [edit_dep, formats_dep]

cli_lib = static_library('uq-cli',
  'uq-arguments.c',
  'uq-command-add-level.c',
  'uq-command-check.c',
  'uq-command-export.c',
  'uq-command-generate.c',
  'uq-command-info.c',
  'uq-command-list.c',
  'uq-command-reroll.c',
  'uq-command-restock.c',
  'uq-command-thumbnail.c',
  'uq-generator-flags.c',
  'uq-info-adventure.c',
  'uq-input-file.c',
  'uq-output-flags.c',
  'uq-places.c',
  include_directories: source_root,
  dependencies: cli_deps,
)

cli_dep = declare_dependency(
  link_with: cli_lib,
  include_directories: source_root,
  dependencies: cli_deps,
)
