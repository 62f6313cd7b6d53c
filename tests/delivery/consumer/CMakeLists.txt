cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)
enable_testing()

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(glyphmesh GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(glyphmesh)
else()
    find_package(glyphmesh REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE glyphmesh::glyphmesh)
