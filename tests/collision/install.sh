#!/usr/bin/env bash
# Installs the collision library alone, moves the prefix, and builds a program against it both ways.
# usage: install.sh BUILD_DIR LIBDIR COMPILER
set -euo pipefail
build=$1 libdir=$2
export CC=$3
example=$(dirname "$0")/../../examples/collision
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$build" --component collision --prefix "$work/first"
mv "$work/first" "$work/moved"

flags=$(PKG_CONFIG_LIBDIR=$work/moved/$libdir/pkgconfig pkg-config --cflags --libs wick-collision)
read -ra flags <<<"$flags"
# Linking every object shows that none of them needs more than libc.
"$CC" "$example/main.c" -o "$work/by-pkg-config" \
    -Wl,--whole-archive "${flags[@]}" -Wl,--no-whole-archive
test "$("$work/by-pkg-config")" = "2 hits"

cmake -S "$example" -B "$work/by-cmake" -DCMAKE_PREFIX_PATH="$work/moved"
cmake --build "$work/by-cmake"
test "$("$work/by-cmake/example")" = "2 hits"
