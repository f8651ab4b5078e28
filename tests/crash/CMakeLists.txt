belfry_layer(crash_rig tests/crash/rig ABOVE test_peers)
belfry_tests(. belfry_crash_rig)
set_property(TEST nodes_test APPEND PROPERTY ENVIRONMENT NODE_PATH=${PROJECT_BINARY_DIR}/npm/node_modules)
