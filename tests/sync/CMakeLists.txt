belfry_tests(. belfry_server)
