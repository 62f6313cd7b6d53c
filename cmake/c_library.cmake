# glyphmesh::c, the library behind glyphmesh.h. It reads web fonts and SVG files if their libraries were found.
option(GLYPHMESH_C_STATIC "Make the C library static" OFF)

file(GLOB c_sources CONFIGURE_DEPENDS src/c/*.cpp)
set_target_properties(glyphmesh_compiled glyphmesh_job PROPERTIES
    CXX_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
if(GLYPHMESH_C_STATIC)
    add_library(glyphmesh_c STATIC ${c_sources} $<TARGET_OBJECTS:glyphmesh_job> $<TARGET_OBJECTS:glyphmesh_compiled>)
    # What a C program needs beside the archive.
    set(c_needs ${GLYPHMESH_WEB_FONTS_LIBRARIES} ${GLYPHMESH_SVG_LIBRARIES} ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    target_link_libraries(glyphmesh_c INTERFACE ${c_needs})
else()
    add_library(glyphmesh_c SHARED ${c_sources})
    target_compile_definitions(glyphmesh_c PRIVATE GLYPHMESH_C_EXPORTS)
    # Hidden visibility does not reach the standard library's templates.
    if(APPLE)
        target_link_options(glyphmesh_c PRIVATE "LINKER:-exported_symbol,_glyphmesh_*")
    elseif(UNIX)
        target_link_options(glyphmesh_c PRIVATE "LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/c/exports.map"
            LINKER:--as-needed)
    endif()
endif()
add_library(glyphmesh::c ALIAS glyphmesh_c)
target_include_directories(glyphmesh_c INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(glyphmesh_c PRIVATE $<BUILD_INTERFACE:glyphmesh_job>)
set_target_properties(glyphmesh_c PROPERTIES
    OUTPUT_NAME glyphmesh EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 0
    CXX_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(GLYPHMESH_INSTALL)
    install(TARGETS glyphmesh_c EXPORT glyphmesh)
    file(RELATIVE_PATH include_from_c_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    list(TRANSFORM c_needs PREPEND " -l")
    list(JOIN c_needs "" c_needs)
    configure_file(cmake/glyphmesh-c.pc.in glyphmesh-c.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/glyphmesh-c.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
