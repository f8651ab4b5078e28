belfry_layer(ctl app/ctl ABOVE exchange)
add_executable(belfryctl ctl/main.cpp)
belfry_target(belfryctl)
target_link_libraries(belfryctl PRIVATE belfry_ctl)

belfry_layer(desktop app/desktop ABOVE models)
target_link_libraries(belfry_desktop PUBLIC Qt6::DBus Qt6::Network Qt6::Quick Qt6::Widgets
    PRIVATE belfry_modelsplugin belfry_qmlplugin Qt6::QuickControls2 Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(belfry_desktop icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
add_executable(belfry desktop/main.cpp)
belfry_target(belfry)
target_link_libraries(belfry PRIVATE belfry_desktop)
