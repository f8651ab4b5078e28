belfry_layer(test_peers tests/server/peers ABOVE test_support server)
target_link_libraries(belfry_test_peers PRIVATE OpenSSL::Crypto)

belfry_tests(. belfry_test_peers belfry_server_options)
