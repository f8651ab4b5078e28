belfry_library(process app/process)

belfry_library(ctl app/ctl LINKS postgresql process
    ABOVE backend/archive backend/import backend/postgresql backend/replica backend/synthetic process)
add_executable(belfryctl ctl/main.cpp)
belfry_target(belfryctl)
target_link_libraries(belfryctl PRIVATE belfry_ctl)

belfry_library(server_options app/server LINKS postgresql process smtp
    ABOVE backend/postgresql backend/server backend/smtp process)
add_executable(belfry-server server/main.cpp)
belfry_target(belfry-server)
target_link_libraries(belfry-server PRIVATE belfry_server_options)

belfry_library(desktop app/desktop LINKS models process ABOVE models/files models/workspace process)
target_link_libraries(belfry_desktop PUBLIC Qt6::Network Qt6::Quick Qt6::Widgets
    PRIVATE belfry_modelsplugin belfry_qmlplugin Qt6::Svg)

belfry_library(desktop_portable app/desktop/portable OBJECT LINKS desktop ABOVE app/desktop)
if(BELFRY_FREEDESKTOP)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    pkg_check_modules(Canberra REQUIRED libcanberra) # no target: its flags would void the precompiled header
    belfry_library(desktop_linux app/desktop/linux OBJECT LINKS desktop ABOVE app/desktop)
    target_link_libraries(belfry_desktop_linux PUBLIC Qt6::DBus PRIVATE ${Canberra_LINK_LIBRARIES})
    add_library(belfry_platform ALIAS belfry_desktop_linux)
else()
    add_library(belfry_platform ALIAS belfry_desktop_portable)
endif()

add_executable(belfry WIN32 desktop/main.cpp)
belfry_target(belfry)
target_link_libraries(belfry PRIVATE belfry_platform)
