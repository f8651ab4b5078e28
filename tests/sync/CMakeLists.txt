belfry_layer(sync_rig tests/sync/rig ABOVE server test_support)
belfry_tests(. belfry_sync_rig)
