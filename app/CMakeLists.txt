belfry_layer(ctl app/ctl ABOVE exchange)
add_executable(belfryctl ctl/main.cpp)
belfry_target(belfryctl)
target_link_libraries(belfryctl PRIVATE belfry_ctl)
