belfry_layer(process app/process)

belfry_layer(ctl app/ctl ABOVE exchange sync)
add_executable(belfryctl ctl/main.cpp)
belfry_target(belfryctl)
target_link_libraries(belfryctl PRIVATE belfry_ctl)

belfry_layer(server_options app/server ABOVE server process)
add_executable(belfry-server server/main.cpp)
belfry_target(belfry-server)
target_link_libraries(belfry-server PRIVATE belfry_server_options)

belfry_layer(desktop app/desktop ABOVE models process)
target_link_libraries(belfry_desktop PUBLIC Qt6::DBus Qt6::Network Qt6::Quick Qt6::Widgets
    PRIVATE belfry_modelsplugin belfry_qmlplugin Qt6::QuickControls2 Qt6::Svg ${Canberra_LINK_LIBRARIES})
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(belfry_desktop icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
add_executable(belfry desktop/main.cpp)
belfry_target(belfry)
target_link_libraries(belfry PRIVATE belfry_desktop)

include(GNUInstallDirs)
install(TARGETS belfry belfryctl belfry-server)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/belfry.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/belfry.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
