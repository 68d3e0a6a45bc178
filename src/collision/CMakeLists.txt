file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(wick_collision STATIC ${sources})
add_library(wick::collision ALIAS wick_collision)
set_target_properties(wick_collision PROPERTIES EXPORT_NAME collision POSITION_INDEPENDENT_CODE ON)
target_include_directories(wick_collision PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# An instrumented archive needs the sanitizers' runtime wherever it is linked.
target_link_options(wick_collision INTERFACE ${sanitizers})
list(JOIN sanitizers " " pc_link_options)

# Paths in the .pc file start from the file itself, so that the prefix can be moved.
file(RELATIVE_PATH pc_includedir
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(wick-collision.pc.in wick-collision.pc @ONLY)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(wick-config-version.cmake COMPATIBILITY SameMinorVersion)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/wick)
install(TARGETS wick_collision EXPORT wick ARCHIVE COMPONENT collision)
install(DIRECTORY include/wick TYPE INCLUDE COMPONENT collision)
install(EXPORT wick NAMESPACE wick:: FILE wick-config.cmake
    DESTINATION ${package_dir} COMPONENT collision)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wick-config-version.cmake
    DESTINATION ${package_dir} COMPONENT collision)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wick-collision.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT collision)
