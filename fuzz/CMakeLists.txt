# All targets are in one program, so that the library is compiled once.
set(GLYPHMESH_FUZZ_FLAGS -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
    CACHE STRING "How the fuzzer is instrumented")

# The checks on finished meshes are not instrumented: they would take most of the time, and mislead the search.
add_library(fuzz_checks OBJECT checks.cpp)
target_compile_options(fuzz_checks PRIVATE -O2)
target_include_directories(fuzz_checks PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_checks PUBLIC glyphmesh)

file(GLOB targets CONFIGURE_DEPENDS *_fuzz.cpp)
add_executable(glyphmesh_fuzz main.cpp ${targets})
set_target_properties(glyphmesh_fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(glyphmesh_fuzz PRIVATE GLYPHMESH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(glyphmesh_fuzz PRIVATE ${GLYPHMESH_FUZZ_FLAGS}
    "-DGLYPHMESH_ASSERT(condition)=((condition) ? static_cast<void>(0) : __builtin_trap())")
target_link_libraries(glyphmesh_fuzz PRIVATE fuzz_checks)
target_link_options(glyphmesh_fuzz PRIVATE ${GLYPHMESH_FUZZ_FLAGS})

# The seeds go to seeds/TARGET/ in the build folder.
set(GLYPHMESH_FUZZ_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has fontTools")
add_executable(write_seeds write_seeds.cpp)
target_compile_features(write_seeds PRIVATE cxx_std_20)
target_compile_options(write_seeds PRIVATE -O0)
target_include_directories(write_seeds PRIVATE ${PROJECT_SOURCE_DIR}/tests)
add_custom_command(OUTPUT subsets DEPENDS subset_fonts.py
    COMMAND ${GLYPHMESH_FUZZ_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/subset_fonts.py subsets)
add_custom_target(fuzz_seeds ALL write_seeds subsets ${PROJECT_BINARY_DIR}/seeds DEPENDS subsets)
