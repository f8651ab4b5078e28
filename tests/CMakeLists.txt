find_package(Qt6 REQUIRED COMPONENTS Test)

belfry_library(test_support tests/support LINKS postgresql
    ABOVE backend/archive backend/import backend/postgresql backend/replica backend/server backend/synthetic)
target_link_libraries(belfry_test_support PUBLIC Qt6::Test)
target_compile_definitions(belfry_test_support PUBLIC BELFRY_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    BELFRY_EXECUTABLE_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
if(Qt6_VERSION MATCHES "^6\\.8\\.") # its own QTRY macros narrow a number
    target_compile_options(belfry_test_support INTERFACE -Wno-error=conversion)
endif()
add_dependencies(belfry_test_support belfryctl belfry-server)

# belfry_tests(FOLDER [libraries...]): one program and one test for each *_test.cpp in FOLDER.
function(belfry_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        belfry_target(${name})
        target_link_libraries(${name} PRIVATE belfry_test_support ${ARGN})
        set_target_properties(${name} PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;CANBERRA_DRIVER=null")
    endforeach()
endfunction()

# One test for each *_test.js in this folder. ./dev test installs package.json's packages in the build folder.
set(node_environment NODE_PATH=${PROJECT_BINARY_DIR}/npm/node_modules BELFRY_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
function(belfry_node_tests)
    file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
    foreach(script IN LISTS scripts)
        cmake_path(GET script STEM name)
        add_test(NAME ${name} COMMAND node ${script})
        set_property(TEST ${name} PROPERTY ENVIRONMENT ${node_environment})
    endforeach()
endfunction()

belfry_tests(backend)
belfry_tests(ctl)
belfry_tests(stored)
add_subdirectory(sync)
if(WIN32) # the rest are not ported
    return()
endif()

# The rules again, on the other engine.
set(postgresql ${CMAKE_CURRENT_SOURCE_DIR}/support/postgresql)
set_property(SOURCE support/unix/postgresql_server.cpp PROPERTY COMPILE_DEFINITIONS BELFRY_POSTGRESQL_SCRIPT="${postgresql}")
foreach(rules IN ITEMS answers backend conversations deleting discourse events fan_out feeds files import inbox like_batch mail
        membership moderation outsider personal polls private_channels reactions recount registry scheduling search slack social timeline)
    add_test(NAME ${rules}_test_postgresql COMMAND ${postgresql} run $<TARGET_FILE:${rules}_test>)
    set_tests_properties(${rules}_test_postgresql PROPERTIES ENVIRONMENT LC_ALL=C.UTF-8)
endforeach()
belfry_tests(ctl/unix)
belfry_tests(models belfry_models)
target_link_libraries(pictures_test PRIVATE ZLIB::ZLIB)
# These three put themselves on a virtual desktop, and start the app there.
belfry_tests(portable belfry_desktop_portable)
belfry_tests(desktop belfry_desktop_linux)
target_sources(attention_test PRIVATE desktop/popup_daemon.h)
target_sources(platform_test PRIVATE desktop/appearance_portal.h desktop/popup_daemon.h)
target_sources(lifetime_test PRIVATE desktop/status_notifier_tray.h)
belfry_tests(e2e)
set_property(SOURCE support/unix/virtual_desktop.cpp PROPERTY COMPILE_DEFINITIONS
    BELFRY_VIRTUAL_DESKTOP_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/support/virtual-desktop")
add_dependencies(lifetime_test belfry)
add_dependencies(reply_popup_test belfry)
add_dependencies(two_apps_test belfry)
find_package(Qt6 REQUIRED COMPONENTS QuickTest)
add_subdirectory(qml)
add_subdirectory(server)
add_subdirectory(bayeux)
add_subdirectory(web)
add_subdirectory(fuzz)
add_subdirectory(sanitize)
add_subdirectory(crash)
add_subdirectory(soak)
