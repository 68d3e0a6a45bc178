# Draws quadtree.ratios, for scripts/benchmark.
set terminal pngcairo size 900, 400 font 'DejaVu Sans, 10'
set output 'quadtree.png'
stats 'quadtree.ratios' using 2 nooutput
set title "Time for a tick, as a multiple of the quadtree's (higher: the quadtree is further ahead)"
set style data histogram
set style histogram clustered gap 1
set style fill solid 0.85 noborder
set key outside right top autotitle columnheader
set logscale y 2
set yrange [0.5:*]
set grid ytics
set border 3
set tics nomirror
set arrow from graph 0, first 1 to graph 1, first 1 nohead front linewidth 2
plot for [column = 2:STATS_columns] 'quadtree.ratios' using column:xtic(1)
