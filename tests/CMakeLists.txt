find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

belfry_layer(test_support tests/support ABOVE exchange)
target_link_libraries(belfry_test_support PUBLIC Qt6::Test)
target_compile_definitions(belfry_test_support PUBLIC BELFRY_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(belfry_test_support belfryctl)

# belfry_tests(FOLDER [libraries...]): one program and one test for each *_test.cpp in FOLDER.
function(belfry_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        belfry_target(${name})
        target_link_libraries(${name} PRIVATE belfry_test_support ${ARGN})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    endforeach()
endfunction()

belfry_tests(backend)
belfry_tests(ctl)
add_subdirectory(qml)
