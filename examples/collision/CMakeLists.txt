cmake_minimum_required(VERSION 3.21)
project(Example LANGUAGES C)

set(WICK_GIT "" CACHE STRING "A git URL to fetch Wick from, in place of an installed one")
if(WICK_GIT)
    include(FetchContent)
    FetchContent_Declare(wick GIT_REPOSITORY ${WICK_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(wick)
else()
    find_package(wick 0.1 REQUIRED)
endif()

add_executable(example main.c)
target_link_libraries(example PRIVATE wick::collision)
