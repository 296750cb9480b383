project('underquill', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'optimization=3', 'debug=true'],
)

application_id = 'org.underquill.Underquill'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DUQ_APPLICATION_ID="@0@"'.format(application_id),
  '-DUQ_VERSION="@0@"'.format(meson.project_version()),
  '-DUQ_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  # The baseline is Debian 12; newer libraries then neither offer nor deprecate anything.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Fused multiply-add would make a seed give different maps on different processors.
    '-ffp-contract=off',
    # These change no result, and let the compiler vectorise the textures.
    '-fno-math-errno',
    '-fno-trapping-math',
    '-Wdouble-promotion',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gdk_pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
librsvg = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
libadwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
libarchive = dependency('libarchive', include_type: 'system')
qpdf = dependency('libqpdf', version: '>= 11', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
isal = dependency('libisal', include_type: 'system')
libm = cc.find_library('m')

subdir('data')
subdir('src')
subdir('po')
subdir('help')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
