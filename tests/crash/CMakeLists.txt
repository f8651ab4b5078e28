belfry_layer(crash_rig tests/crash/rig ABOVE test_peers)
belfry_tests(. belfry_crash_rig)
