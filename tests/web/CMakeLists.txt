belfry_node_tests()
add_test(NAME web_nodes_test COMMAND ${postgresql} run node ${CMAKE_CURRENT_SOURCE_DIR}/nodes.js)
set_property(TEST web_nodes_test PROPERTY ENVIRONMENT ${node_environment})
