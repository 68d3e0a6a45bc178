find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

wick_module(base USES m HIDES PkgConfig::utf8proc)
target_compile_definitions(wick_base PUBLIC _XOPEN_SOURCE=700)
