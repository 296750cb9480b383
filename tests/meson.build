cmocka = dependency('cmocka', include_type: 'system')
python = find_program('/usr/bin/python3', 'python3')
desktop = find_program('e2e/desktop')

test_env = environment({
  'G_DEBUG': 'fatal-criticals',
  # Without this, LeakSanitizer cannot see GLib's containers.
  'G_SLICE': 'always-malloc',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'suppressions=@0@:print_suppressions=0'.format(meson.current_source_dir() / 'leaks.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
  'UQ_CLI': cli.full_path(),
  'UQ_EDITOR': editor.full_path(),
  'UQ_SOURCE': meson.project_source_root(),
  # Keeps the tester's own styles and tables out.
  'XDG_DATA_HOME': meson.current_build_dir() / 'no-user-data',
})

support_deps = [edit_dep, formats_dep, cmocka]
support_dep = declare_dependency(
  link_with: static_library('uq-support', 'support/uq-audit.c', 'support/uq-figures.c', 'support/uq-generated.c', 'support/uq-random-edits.c',
    'support/uq-script.c', 'support/uq-support.c', 'support/uq-table.c', dependencies: support_deps),
  include_directories: include_directories('.'),
  dependencies: support_deps,
)

# The folders mirror those of src.
programs = {
  'base': ['dice', 'visibility'],
  'model': ['image', 'level'],
  'model/figures': ['flat'],
  'model/walls': ['walls'],
  'model/analysis': ['check', 'graph', 'key'],
  'model/views': ['hidden-figures', 'view'],
  'generate': ['add-level', 'catalogue', 'dungeons', 'random', 'reroll', 'stack'],
  'generate/adventure': ['adventure'],
  'generate/building': ['building'],
  'generate/furnish': ['furnish'],
  'generate/lair': ['lair'],
  'generate/layouts': ['board', 'delve', 'encounter', 'wilds'],
  'generate/stock': ['stock'],
  'edit': ['history', 'levels', 'tuning'],
  'edit/contents': ['contents'],
  'edit/figures': ['lines-and-heights', 'portals', 'shapes'],
  'edit/play': ['forecast', 'game', 'named-handouts', 'twins'],
  'edit/tools': ['tools', 'wide-doors'],
  'edit/selection': ['selection'],
  'render': ['classic', 'painted', 'styles'],
  'render/raster': ['mask', 'tile-cache'],
  'render/print': ['pdf-writer', 'sheet-plan'],
  'formats': ['limits'],
  'formats/native': ['native'],
  'formats/storage': ['saving'],
  'formats/import': ['imports', 'own-symbol', 'samples', 'watabou'],
  'formats/outlines': ['scrawl', 'universal'],
  'formats/text': ['typed-maps'],
  'formats/export': ['figure-exports', 'handouts', 'pictures', 'tabletops'],
}

foreach folder, names : programs
  foreach name : names
    test(name, executable('test-' + name, folder / 'test-' + name + '.c', dependencies: support_dep),
      suite: folder.split('/')[0],
      env: test_env,
      timeout: 300,
    )
  endforeach
endforeach

test('commands', python, args: files('cli/test_commands.py'), suite: 'cli', env: test_env, depends: cli, timeout: 120)
test('pages', python, args: files('cli/test_pages.py'), suite: 'cli', env: test_env, depends: cli, timeout: 300)
test('tiled', python, args: files('cli/test_tiled.py'), suite: 'cli', env: test_env, depends: cli, timeout: 120)
test('source', python, args: files('test_source.py'), suite: 'source', env: test_env)

test('schema', python, args: files('cli/test_schema.py'), suite: 'cli', env: test_env, depends: cli, timeout: 120)

ui_support = static_library('uq-ui-support', 'support/uq-ui-support.c', dependencies: [support_dep, ui_dep.partial_dependency(compile_args: true)])
ui_programs = {'files': 'document', 'unsaved-work': 'document', 'export-dialog': 'export',
  'drawings': 'window', 'habits': 'window', 'monkey': 'window', 'table': 'window', 'window': 'window'}
foreach name, folder : ui_programs
  test(name, desktop,
    args: executable('test-' + name, 'ui' / folder / 'test-' + name + '.c', link_with: ui_support, dependencies: [support_dep, ui_dep]),
    suite: 'ui',
    env: test_env,
    timeout: 180,
  )
endforeach

foreach name : ['controls', 'editor', 'jobs', 'monitors', 'play', 'recovery']
  test(name, desktop,
    args: [python.full_path(), files('e2e/test_' + name + '.py')],
    # The others spend minutes on finding controls, and the tests in ui give sanitizers the same code.
    suite: name in ['monitors', 'play', 'recovery'] ? 'e2e' : ['e2e', 'slow'],
    env: test_env,
    depends: [cli, editor],
    is_parallel: false,
    timeout: 400,
  )
endforeach

test('install', python,
  args: [files('test_install.py'), meson.project_build_root(), get_option('prefix')],
  suite: 'data',
  env: test_env,
  depends: [cli, editor, integration_files, catalogs],
  timeout: 120,
)
foreach language : ['de', 'es']
  test('translation-' + language, find_program('msgcmp'),
    args: [files('../po' / language + '.po'), template],
    suite: 'data',
  )
endforeach
test('options-page', python, args: [files('test_options_page.py'), make_options_page, options_page], suite: 'data')
foreach check : ['validate', 'links']
  test('help-' + check, find_program('yelp-check'),
    args: [check, meson.project_source_root() / 'help/C'],
    suite: 'data',
  )
endforeach

subdir('bench')
subdir('fuzz')
