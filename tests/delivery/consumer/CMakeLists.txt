cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)
enable_testing()

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(glyphmesh GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(glyphmesh)
else()
    # The oldest version that the manual has named.
    find_package(glyphmesh 0.1 REQUIRED)
endif()

add_executable(finds_headers finds_headers.cpp)
target_link_libraries(finds_headers PRIVATE glyphmesh::glyphmesh)

add_executable(meshes_text EXCLUDE_FROM_ALL meshes_text.cpp)
target_link_libraries(meshes_text PRIVATE glyphmesh::compiled)

add_executable(meshes_lite EXCLUDE_FROM_ALL meshes_lite.cpp)
target_link_libraries(meshes_lite PRIVATE glyphmesh::lite)

if(TARGET glyphmesh::svg)
    add_executable(reads_drawing EXCLUDE_FROM_ALL reads_drawing.cpp)
    target_link_libraries(reads_drawing PRIVATE glyphmesh::svg)
endif()
