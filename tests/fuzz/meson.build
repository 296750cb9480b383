readers_dep = declare_dependency(
  link_with: static_library('uq-readers', 'uq-readers.c', dependencies: support_dep),
  dependencies: support_dep,
)

test('replay', executable('test-replay', 'test-replay.c', dependencies: readers_dep),
  suite: 'fuzz',
  env: test_env,
  # It is among the longest, so it starts first rather than run alone at the end.
  priority: 1,
  timeout: 300,
)

if get_option('fuzzing')
  runtime = run_command(cc.cmd_array(), '--print-file-name=libclang_rt.fuzzer_no_main-@0@.a'.format(host_machine.cpu_family()), check: true)
  executable('fuzz', 'fuzz.c', dependencies: readers_dep, link_args: [runtime.stdout().strip(), '-lstdc++'])
endif
