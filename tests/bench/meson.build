executable('bench-generate', 'bench-generate.c', dependencies: support_dep)
executable('bench-canvas', 'bench-canvas.c', dependencies: support_dep)
executable('first-frame-editor', 'first-frame.c', 'first-frame-editor.c', dependencies: ui_dep)
executable('first-frame-empty', 'first-frame.c', 'first-frame-empty.c', dependencies: libadwaita)
