# glyphmesh::compiled: the library compiled once, with the flags of the project that links it, and only if one does.
function(glyphmesh_add_compiled source)
    add_library(glyphmesh_compiled STATIC EXCLUDE_FROM_ALL ${source})
    add_library(glyphmesh::compiled ALIAS glyphmesh_compiled)
    target_compile_definitions(glyphmesh_compiled PUBLIC GLYPHMESH_SEPARATE_COMPILATION)
    target_link_libraries(glyphmesh_compiled PUBLIC glyphmesh::glyphmesh)
endfunction()

# glyphmesh::svg: the reader behind <glyphmesh/io/drawing.hpp>, likewise. It exists only if pugixml is found.
function(glyphmesh_add_svg folder)
    if(NOT TARGET pugixml::pugixml)
        find_package(pugixml QUIET)
    endif()
    if(NOT TARGET pugixml::pugixml)
        return()
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(glyphmesh_svg STATIC EXCLUDE_FROM_ALL ${sources})
    add_library(glyphmesh::svg ALIAS glyphmesh_svg)
    target_link_libraries(glyphmesh_svg PUBLIC glyphmesh::compiled PRIVATE pugixml::pugixml)
    # As for a system header, the user's warnings do not apply.
    target_compile_options(glyphmesh_svg PRIVATE -w)
    # One unit, so that the headers are read once.
    set_target_properties(glyphmesh_svg PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()
