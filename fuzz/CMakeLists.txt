# All targets are in one program, so that the headers are read once.
set(GLYPHMESH_FUZZ_FLAGS -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
    CACHE STRING "How the fuzzer is instrumented")

# The checks on finished meshes are not instrumented: they would take most of the time, and mislead the search.
add_library(fuzz_checks OBJECT checks.cpp)
target_compile_options(fuzz_checks PRIVATE -O2)
target_include_directories(fuzz_checks PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_checks PUBLIC glyphmesh)

file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzz.cpp)
list(TRANSFORM targets REPLACE "(.+)_fuzz.cpp" "\\1_seeds.cpp" OUTPUT_VARIABLE seeds)
list(TRANSFORM targets REPLACE "(.+)_fuzz.cpp" "TARGET(\\1)" OUTPUT_VARIABLE target_list)
list(JOIN target_list " " target_list)

add_library(fuzz_settings INTERFACE)
target_compile_definitions(fuzz_settings INTERFACE
    "FUZZ_TARGETS=${target_list}" GLYPHMESH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(fuzz_settings INTERFACE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_settings INTERFACE glyphmesh glyphmesh_optional_libraries)

set(library ${PROJECT_SOURCE_DIR}/src/glyphmesh.cpp)
set_source_files_properties(${library} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(GLOB svg_reader CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/svg/*.cpp)
add_executable(glyphmesh_fuzz main.cpp ${targets} ${svg_reader} ${library})
target_compile_definitions(glyphmesh_fuzz PRIVATE GLYPHMESH_SEPARATE_COMPILATION)
set_target_properties(glyphmesh_fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(glyphmesh_fuzz PRIVATE ${GLYPHMESH_FUZZ_FLAGS} ${assertions})
target_link_libraries(glyphmesh_fuzz PRIVATE fuzz_checks fuzz_settings)
target_link_options(glyphmesh_fuzz PRIVATE ${GLYPHMESH_FUZZ_FLAGS})

# The seeds go to seeds/TARGET/ in the build folder.
set(GLYPHMESH_FUZZ_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has fontTools")
pkg_check_modules(brotli_encoder REQUIRED IMPORTED_TARGET libbrotlienc)
add_executable(write_seeds write_seeds.cpp ${seeds})
set_target_properties(write_seeds PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(write_seeds PRIVATE -O0)
target_link_libraries(write_seeds PRIVATE fuzz_settings PkgConfig::brotli_encoder)
add_custom_command(OUTPUT subsets DEPENDS subset_fonts.py
    COMMAND ${GLYPHMESH_FUZZ_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/subset_fonts.py subsets)
add_custom_target(fuzz_seeds ALL write_seeds subsets ${PROJECT_BINARY_DIR}/seeds DEPENDS subsets)
