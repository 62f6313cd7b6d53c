# Each folder's *_test.cpp files are compiled as one unit into one program, which is one CTest test.
option(GLYPHMESH_TEST_SINGLE_FILE "Test single_include/glyphmesh.hpp in place of include/" OFF)

find_package(Boost REQUIRED COMPONENTS unit_test_framework)
find_package(Threads REQUIRED)
pkg_check_modules(references REQUIRED IMPORTED_TARGET freetype2 harfbuzz libbrotlienc)

add_library(test_settings INTERFACE)
target_compile_definitions(test_settings INTERFACE
    BOOST_TEST_DYN_LINK
    GLYPHMESH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    GLYPHMESH_TOOL="${PROJECT_BINARY_DIR}/glyphmesh")
target_include_directories(test_settings INTERFACE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_settings INTERFACE
    glyphmesh_optional_libraries Boost::unit_test_framework PkgConfig::references PkgConfig::stb Threads::Threads)

# Stand-ins for include/, whose headers include one of the single files.
find_package(Python3 REQUIRED)
set(stand_ins ${CMAKE_CURRENT_BINARY_DIR}/forward)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/tools/amalgamate.py --forward ${stand_ins})
if(GLYPHMESH_TEST_SINGLE_FILE)
    target_include_directories(glyphmesh_compiled BEFORE PUBLIC ${stand_ins}/whole)
endif()

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC test_settings)

file(GLOB all_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM all_sources REPLACE "/.*" "" OUTPUT_VARIABLE areas)
list(REMOVE_DUPLICATES areas)
foreach(area IN LISTS areas)
    file(GLOB sources ${area}/*_test.cpp)
    # The library comes first, so that the linker keeps its optimised copy of each inline function.
    add_executable(${area}_tests $<TARGET_OBJECTS:glyphmesh_compiled> ${sources})
    target_link_libraries(${area}_tests PRIVATE glyphmesh::compiled test_main)
    set_target_properties(${area}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    if(prelude_owner)
        target_precompile_headers(${area}_tests REUSE_FROM ${prelude_owner})
    else()
        target_precompile_headers(${area}_tests PRIVATE prelude.hpp)
        set(prelude_owner ${area}_tests)
    endif()
    add_dependencies(${area}_tests glyphmesh_cli)
    add_test(NAME ${area} COMMAND ${area}_tests)
endforeach()
target_link_libraries(c_tests PRIVATE glyphmesh::c)
target_link_libraries(svg_tests PRIVATE glyphmesh_job)

# The tests of what the lite header has, again, with nothing but single_include/glyphmesh_lite.hpp.
add_executable(lite_header_tests
    core/cache_test.cpp core/lifetime_test.cpp font/cff_test.cpp font/flawed_test.cpp font/glyf_test.cpp
    font/kerning_test.cpp font/open_test.cpp font/real_test.cpp geometry/columns_test.cpp geometry/flatten_test.cpp
    mesh/emission_test.cpp mesh/memory_test.cpp)
target_include_directories(lite_header_tests PRIVATE ${stand_ins}/lite)
target_compile_features(lite_header_tests PRIVATE cxx_std_20)
target_compile_options(lite_header_tests PRIVATE ${assertions} -DTESTS_USE_LITE -include${CMAKE_CURRENT_SOURCE_DIR}/prelude.hpp)
target_link_libraries(lite_header_tests PRIVATE test_main)
set_target_properties(lite_header_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_test(NAME lite_header COMMAND lite_header_tests)

foreach(check single_file both_headers find_package fetch_content meson_subproject pkg_config no_heap temporary_font
        temporary_name slips)
    add_test(NAME delivery.${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/delivery/run ${check})
endforeach()
