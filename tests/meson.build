# Each folder's *_test.cpp files are compiled as one unit into one program, which is one test.
test_settings = declare_dependency(
    compile_args: ['-DBOOST_TEST_DYN_LINK',
                   '-DGLYPHMESH_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
                   '-DGLYPHMESH_TOOL="@0@"'.format(tool.full_path())],
    include_directories: include_directories('.', '../src'),
    dependencies: [glyphmesh_compiled_dep, optional_libraries,
                   dependency('boost', modules: 'unit_test_framework'),
                   dependency('freetype2'), dependency('harfbuzz'), dependency('libbrotlienc'),
                   dependency('stb', include_type: 'system'), dependency('threads')])
test_main = static_library('test_main', 'main.cpp', dependencies: test_settings)

areas = {}
foreach source : run_command(glob, '*/*_test.cpp', check: true).stdout().split()
    area = source.split('/')[0]
    areas += {area: areas.get(area, []) + [source]}
endforeach
foreach area, sources : areas
    program = executable(area + '_tests', sources,
                         cpp_args: ['-include', meson.current_source_dir() / 'prelude.hpp'],
                         dependencies: [test_settings, area == 'c' ? glyphmesh_c_dep : [],
                                        area == 'svg' ? job_dep : []],
                         link_whole: test_main, override_options: one_unit)
    test(area, program, depends: tool, timeout: 300)
endforeach
