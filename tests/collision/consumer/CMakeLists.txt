cmake_minimum_required(VERSION 3.21)
project(Consumer LANGUAGES C)

find_package(wick 0.1 REQUIRED)
add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE wick::collision)
