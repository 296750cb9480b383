source_root = include_directories('.')

subdir('base')
subdir('model')
subdir('generate')
subdir('edit')
subdir('render')
subdir('formats')
subdir('cli')
subdir('ui')

cli = executable('underquill-cli', 'cli/main.c', dependencies: cli_dep, install: true)
editor = executable('underquill', 'ui/main.c', compiled_schema, dependencies: ui_dep, install: true)
