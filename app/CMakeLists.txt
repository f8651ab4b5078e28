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
target_link_libraries(belfry_desktop PUBLIC Qt6::Network Qt6::Quick Qt6::Widgets
    PRIVATE belfry_modelsplugin belfry_qmlplugin Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(belfry_desktop icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

belfry_layer(desktop_portable app/desktop/portable OBJECT ABOVE desktop)
if(BELFRY_FREEDESKTOP)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    pkg_check_modules(Canberra REQUIRED libcanberra) # no target: its flags would void the precompiled header
    belfry_layer(desktop_linux app/desktop/linux OBJECT ABOVE desktop)
    target_link_libraries(belfry_desktop_linux PUBLIC Qt6::DBus PRIVATE ${Canberra_LINK_LIBRARIES})
    add_library(belfry_platform ALIAS belfry_desktop_linux)
else()
    add_library(belfry_platform ALIAS belfry_desktop_portable)
endif()

add_executable(belfry desktop/main.cpp)
belfry_target(belfry)
target_link_libraries(belfry PRIVATE belfry_platform)
