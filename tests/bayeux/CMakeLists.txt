belfry_tests(.)
belfry_node_tests()
