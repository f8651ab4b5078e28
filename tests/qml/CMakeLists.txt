# The C++ that the tests call is a module, so that qmllint knows its types.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_executable(qml_test ${sources})
belfry_target(qml_test)
qt_add_qml_module(qml_test URI BelfryTests VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_LINT DEPENDENCIES Belfry.Models)
target_include_directories(qml_test PRIVATE .)
target_link_libraries(qml_test PRIVATE belfry_platform belfry_test_support Qt6::QuickTest)
target_compile_definitions(qml_test PRIVATE QUICK_TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(qml_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(lint_qml qml_test)


set(environment QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software LC_ALL=C.UTF-8
    DBUS_SESSION_BUS_ADDRESS=unix:path=/dev/null # keeps tokens out of the real keychain
    XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache
    MALLOC_PERTURB_=165) # spoils freed memory, so that using it crashes

# One test for each file, since together they come close to the time limit.
file(GLOB files CONFIGURE_DEPENDS tst_*.qml)
foreach(file IN LISTS files)
    string(REGEX REPLACE ".*/tst_(.*)\\.qml" "qml_test_\\1" name ${file})
    add_test(NAME ${name} COMMAND qml_test -input ${file})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
