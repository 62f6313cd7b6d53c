# One program for each NAME_bench.cpp.
find_package(benchmark REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET freetype2 glu harfbuzz)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_compile_definitions(${name} PRIVATE GLYPHMESH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE glyphmesh benchmark::benchmark_main PkgConfig::peers PkgConfig::stb)
endforeach()
