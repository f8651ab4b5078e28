# Run by hand: see docs/operating.md.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(belfry-soak EXCLUDE_FROM_ALL ${sources})
belfry_target(belfry-soak)
target_link_libraries(belfry-soak PRIVATE belfry_test_peers)
