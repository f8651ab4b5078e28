cmake_minimum_required(VERSION 3.25)
project(Belfry VERSION 0.1.0 LANGUAGES CXX)

option(BELFRY_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BELFRY_WERROR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Network Qml Quick QuickControls2 Sql Svg Widgets)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(Gumbo REQUIRED IMPORTED_TARGET gumbo)

include(cmake/Layers.cmake)
include(CTest)

add_subdirectory(backend)
add_subdirectory(models)
add_subdirectory(qml)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
