# One libFuzzer program for each NAME_fuzz.cpp.
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_compile_definitions(${name} PRIVATE GLYPHMESH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${name} PRIVATE ${sanitizers}
        "-DGLYPHMESH_ASSERT(condition)=((condition) ? static_cast<void>(0) : __builtin_trap())")
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE glyphmesh)
    target_link_options(${name} PRIVATE ${sanitizers})
endforeach()
