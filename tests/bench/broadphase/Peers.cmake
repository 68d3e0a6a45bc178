# Adds to bench_quadtree those of Box2D, Chipmunk and Bullet that are installed, if a C++ compiler is.
include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
    return()
endif()
enable_language(CXX)
set_target_properties(bench_quadtree PROPERTIES LINKER_LANGUAGE C)

function(add_peer name)
    add_library(bench_${name} OBJECT broadphase/${name}.cpp)
    # In place of the project's options, which are those of its C compiler.
    set_target_properties(bench_${name} PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra" CXX_STANDARD 17)
    target_link_libraries(bench_${name} PRIVATE wick::collision wick_base ${ARGN})
    string(TOUPPER WITH_${name} flag)
    target_compile_definitions(bench_quadtree PRIVATE ${flag})
    target_link_libraries(bench_quadtree PRIVATE bench_${name})
endfunction()

# Box2D 3 has another interface.
pkg_check_modules(box2d QUIET IMPORTED_TARGET box2d>=2.4 box2d<3)
if(box2d_FOUND)
    add_peer(box2d PkgConfig::box2d)
endif()

find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_LIBRARY)
    add_peer(chipmunk ${CHIPMUNK_LIBRARY})
endif()

pkg_check_modules(bullet QUIET IMPORTED_TARGET bullet)
if(bullet_FOUND)
    add_peer(bullet PkgConfig::bullet)
endif()
