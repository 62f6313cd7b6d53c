# examples/run installs what these need, and runs them. The firmware has a script of its own, firmware/run.
option(GLYPHMESH_HEAVY_EXAMPLES "Also build the OpenGL and Bullet examples" OFF)

find_package(PkgConfig REQUIRED)
find_package(Python3 REQUIRED)

# example(NAME SOURCE [PKG_CONFIG_MODULE]...)
function(example name source)
    add_executable(${name}_example ${source})
    set_target_properties(${name}_example PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(${name}_example PRIVATE glyphmesh)
    if(ARGN)
        pkg_check_modules(${name}_needs REQUIRED IMPORTED_TARGET ${ARGN})
        target_link_libraries(${name}_example PRIVATE PkgConfig::${name}_needs)
    endif()
endfunction()

example(name_tag name_tag.cpp)
example(harfbuzz harfbuzz.cpp harfbuzz)
if(GLYPHMESH_HEAVY_EXAMPLES)
    example(opengl opengl/main.cpp glfw3 gl stb)
    example(bullet bullet.cpp bullet)
endif()

# The pages whose C++ blocks are compiled and run, all as one program.
set(pages README.md docs/options.md docs/recipes.md docs/sinks.md)
list(TRANSFORM pages PREPEND ${PROJECT_SOURCE_DIR}/)
set(extractor ${PROJECT_SOURCE_DIR}/tools/extract_recipes.py)
add_custom_command(OUTPUT recipes.cpp DEPENDS ${extractor} ${pages} VERBATIM
    COMMAND Python3::Interpreter ${extractor} recipes.cpp ${pages})
example(recipes ${CMAKE_CURRENT_BINARY_DIR}/recipes.cpp)
target_include_directories(recipes_example PRIVATE .)
