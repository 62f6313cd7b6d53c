project('glyphmesh', 'cpp', license: 'MIT', meson_version: '>=0.63',
        version: run_command(find_program('python3'), '-c', 'import sys; print(open(sys.argv[1]).read())',
                             files('include/glyphmesh/api/version.hpp'), check: true).stdout().split('"')[1],
        default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=2'])

# As a subproject the headers are system headers, so that the user's warning flags do not reach them.
glyphmesh_dep = declare_dependency(include_directories: include_directories('include', is_system: meson.is_subproject()))
meson.override_dependency('glyphmesh', glyphmesh_dep)

# For <glyphmesh/lite.hpp>.
glyphmesh_lite_dep = declare_dependency(dependencies: glyphmesh_dep)
meson.override_dependency('glyphmesh-lite', glyphmesh_lite_dep)

# The library compiled once, if anything links it.
separately = ['-DGLYPHMESH_SEPARATE_COMPILATION']
if get_option('tests')
    separately += ['-UNDEBUG', '-DGLYPHMESH_ASSERT=assert', '-includecassert']
endif
glyphmesh_compiled_dep = declare_dependency(
    compile_args: separately, dependencies: glyphmesh_dep,
    link_with: static_library('glyphmesh_compiled', 'src/glyphmesh.cpp', cpp_args: separately,
                              dependencies: glyphmesh_dep, gnu_symbol_visibility: 'hidden',
                              override_options: ['cpp_std=c++20'], build_by_default: false))
meson.override_dependency('glyphmesh-compiled', glyphmesh_compiled_dep)

# One unit for each program, so that the headers are read once.
one_unit = ['unity=on', 'unity_size=1000']

with_tool = get_option('tests') or get_option('tool').disable_auto_if(meson.is_subproject()).allowed()
with_c = get_option('tests') or get_option('c')

if with_tool or with_c
    # Meson has no globbing. After adding a source file, run `meson setup --reconfigure`.
    glob = [import('python').find_installation(), '-c',
            'import glob, sys; print(*(file for pattern in sys.argv[1:] for file in sorted(glob.glob(pattern))))']

    # The libraries that the tool uses when they are installed. Each set that is found defines its macro.
    optional_libraries = []
    # Settings are read with these, even where drawings are not.
    svg_sources = ['src/svg/colours.cpp', 'src/svg/plane.cpp', 'src/svg/strings.cpp', 'src/svg/values.cpp']
    foreach macro, names : {'GLYPHMESH_WEB_FONTS': ['zlib', 'libbrotlidec'], 'GLYPHMESH_SVG': ['pugixml'],
                            'GLYPHMESH_FONTCONFIG': ['fontconfig']}
        libraries = []
        all_found = true
        foreach name : names
            libraries += dependency(name, required: false)
            all_found = all_found and libraries[-1].found()
        endforeach
        if all_found
            optional_libraries += declare_dependency(compile_args: '-D' + macro, dependencies: libraries)
        endif
        if all_found and macro == 'GLYPHMESH_SVG'
            svg_sources = ['src/svg/*.cpp']
        endif
    endforeach

    # What the tool and the C library share.
    job_needs = [glyphmesh_compiled_dep, optional_libraries]
    job_dep = declare_dependency(
        include_directories: 'src', dependencies: job_needs,
        link_with: static_library('job', run_command(glob, 'src/job/*.cpp', svg_sources, check: true).stdout().split(),
                                  dependencies: job_needs, gnu_symbol_visibility: 'hidden', override_options: one_unit))
endif

if with_tool
    preview = get_option('preview') or get_option('tests')
    tool = executable('glyphmesh', run_command(glob, 'src/cli/*.cpp', check: true).stdout().split(),
                      cpp_args: preview ? ['-DGLYPHMESH_PREVIEW'] : [],
                      dependencies: [job_dep, preview ? dependency('stb', include_type: 'system') : []],
                      override_options: one_unit,
                      install: not meson.is_subproject())
endif

if with_c
    exports = '-Wl,--version-script=' + meson.current_source_dir() / 'src/c/exports.map'
    c_library = library('glyphmesh', run_command(glob, 'src/c/*.cpp', check: true).stdout().split(),
                        cpp_args: '-DGLYPHMESH_C_EXPORTS', gnu_symbol_visibility: 'hidden',
                        link_args: meson.get_compiler('cpp').get_supported_link_arguments(exports),
                        dependencies: job_dep, override_options: one_unit,
                        version: meson.project_version(), install: not meson.is_subproject())
    glyphmesh_c_dep = declare_dependency(dependencies: glyphmesh_dep, link_with: c_library)
    meson.override_dependency('glyphmesh-c', glyphmesh_c_dep)
    if not meson.is_subproject()
        import('pkgconfig').generate(c_library, name: 'glyphmesh-c', filebase: 'glyphmesh-c')
    endif
endif

if get_option('tests')
    subdir('tests')
endif

if not meson.is_subproject()
    install_subdir('include/glyphmesh', install_dir: get_option('includedir'))
    import('pkgconfig').generate(name: 'glyphmesh', description: 'A font and a string in, a watertight 3D mesh out',
                                 install_dir: get_option('datadir') / 'pkgconfig')
endif
