project('glyphmesh', 'cpp', version: '0.1.0', license: 'MIT', meson_version: '>=0.63',
        default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=2'])

# As a subproject the headers are system headers, so that the user's warning flags do not reach them.
glyphmesh_dep = declare_dependency(include_directories: include_directories('include', is_system: meson.is_subproject()))
meson.override_dependency('glyphmesh', glyphmesh_dep)

# One unit for each program, so that the library is compiled once.
one_unit = ['unity=on', 'unity_size=1000']

if get_option('tests') or get_option('tool').disable_auto_if(meson.is_subproject()).allowed()
    # Meson has no globbing. After adding a source file, run `meson setup --reconfigure`.
    glob = [import('python').find_installation(), '-c', 'import glob, sys; print(*sorted(glob.glob(sys.argv[1])))']
    preview = get_option('preview') or get_option('tests')
    tool = executable('glyphmesh', run_command(glob, 'tools/cli/*.cpp', check: true).stdout().split(),
                      cpp_args: preview ? ['-DGLYPHMESH_PREVIEW'] : [],
                      dependencies: [glyphmesh_dep, preview ? dependency('stb', include_type: 'system') : []],
                      override_options: one_unit,
                      install: not meson.is_subproject())
endif

if get_option('tests')
    subdir('tests')
endif

if not meson.is_subproject()
    install_subdir('include/glyphmesh', install_dir: get_option('includedir'))
    import('pkgconfig').generate(name: 'glyphmesh', description: 'A font and a string in, a watertight 3D mesh out',
                                 install_dir: get_option('datadir') / 'pkgconfig')
endif
