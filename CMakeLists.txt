cmake_minimum_required(VERSION 3.21)
project(Wick VERSION 0.1.0 DESCRIPTION "A candle, a needle and a drowned cathedral" LANGUAGES C)

option(WICK_GAME "Build the game as well as the collision library" ${PROJECT_IS_TOP_LEVEL})
option(WICK_WERROR "Treat warnings as errors" OFF)
option(WICK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/CompilerOptions.cmake)
add_subdirectory(src/collision)

if(WICK_GAME)
    include(cmake/Modules.cmake)
    add_subdirectory(src)
    include(cmake/Packages.cmake)

    option(BUILD_TESTING "Build the tests" ON)
    if(BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
