belfry_library(sync_rig tests/sync/rig LINKS test_support ABOVE tests/support)
belfry_tests(. belfry_sync_rig)

