# examples/run installs what these need, and runs them. The firmware has a script of its own, firmware/run.
option(GLYPHMESH_HEAVY_EXAMPLES "Also build the OpenGL and Bullet examples" OFF)

find_package(PkgConfig REQUIRED)
find_package(Python3 REQUIRED)

# example(NAME SOURCE [PKG_CONFIG_MODULE]...)
function(example name source)
    add_executable(${name}_example ${source})
    set_target_properties(${name}_example PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(${name}_example PRIVATE glyphmesh::compiled)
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

# The documentation's blocks of code. Most are joined into one program; examples/run compiles the rest.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(extractor ${PROJECT_SOURCE_DIR}/tools/extract_recipes.py)
set(shaders ${CMAKE_CURRENT_SOURCE_DIR}/opengl/skirt_shaders.hpp)
add_custom_command(OUTPUT recipes.cpp DEPENDS ${extractor} ${pages} ${shaders} VERBATIM
    COMMAND Python3::Interpreter ${extractor} --shaders ${shaders} . ${pages})
example(recipes ${CMAKE_CURRENT_BINARY_DIR}/recipes.cpp libbrotlidec zlib)
target_link_libraries(recipes_example PRIVATE glyphmesh::svg)
target_sources(recipes_example PRIVATE allocations.cpp)
target_link_options(recipes_example PRIVATE LINKER:--wrap=malloc)
target_include_directories(recipes_example PRIVATE .)
target_compile_definitions(recipes_example PRIVATE GLYPHMESH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(recipes_example PRIVATE -Werror -Wno-unused-variable -Wno-unused-but-set-variable)
