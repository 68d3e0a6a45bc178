add_executable(bench_quadtree quadtree.c)
target_link_libraries(bench_quadtree PRIVATE wick::collision wick_base m)
