ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'uq_ui')
ui_deps = [edit_dep, formats_dep, libadwaita]

ui_lib = static_library('uq-ui',
  'uq-application.c',
  'uq-canvas.c',
  'uq-dialogs.c',
  'uq-document.c',
  'uq-edit-page.c',
  'uq-gallery.c',
  'uq-generate-page.c',
  'uq-job.c',
  'uq-notation-dialog.c',
  'uq-option-control.c',
  'uq-option-list.c',
  'uq-overlay.c',
  'uq-palette.c',
  'uq-range-popover.c',
  'uq-style-page.c',
  'uq-thumbnail.c',
  'uq-viewport.c',
  'uq-window-actions.c',
  'uq-window-files.c',
  'uq-window-tools.c',
  'uq-window.c',
  include_directories: source_root,
  dependencies: ui_deps,
)

ui_dep = declare_dependency(
  link_with: ui_lib,
  sources: ui_resources,
  include_directories: source_root,
  dependencies: ui_deps,
)
