# One program for each NAME.cpp. The firmware has a script of its own, firmware/run.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name}_example ${source})
    target_link_libraries(${name}_example PRIVATE glyphmesh)
endforeach()
