# How the code is cut into targets, and kept from reaching upward.

add_library(belfry_options INTERFACE)
target_include_directories(belfry_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(belfry_options INTERFACE BELFRY_VERSION="${PROJECT_VERSION}")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5) # What replaces the calls that it deprecates is not in 6.4.
    target_compile_definitions(belfry_options INTERFACE QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
# Designated initializers leave fields out on purpose.
target_compile_options(belfry_options INTERFACE -Wall -Wextra -Wpedantic -Wconversion -Wshadow=local
    -Wno-missing-field-initializers)
target_link_libraries(belfry_options INTERFACE Qt6::Core)

# One precompiled header serves every target.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "// Only here to be compiled with the header.\n")
add_library(belfry_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(belfry_precompiled PRIVATE belfry_options)
target_precompile_headers(belfry_precompiled PRIVATE <QCoreApplication> <QDateTime> <QDir> <QHash> <QJsonObject>
    <QRegularExpression> <QSet> <QThread> <QTimer> <QUrl> <QVariant> <deque> <functional> <variant>)

function(belfry_target target)
    target_link_libraries(${target} PUBLIC belfry_options)
    target_precompile_headers(${target} REUSE_FROM belfry_precompiled)
endfunction()

# belfry_layer(NAME FOLDER [OBJECT] [ABOVE layers...]): a library of the C++ in FOLDER, less its systems' folders.
# It is static, or with OBJECT linked whole, as one must be that defines what a layer below it declares.
# Its files may include headers of its own and of the layers below it, and no others.
function(belfry_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg OBJECT "" ABOVE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/${folder}/(linux|portable)/")
    if(arg_OBJECT)
        add_library(belfry_${name} OBJECT ${sources})
    else()
        add_library(belfry_${name} STATIC ${sources})
    endif()
    belfry_target(belfry_${name})

    set(reach ${folder})
    foreach(below IN LISTS arg_ABOVE)
        target_link_libraries(belfry_${name} PUBLIC belfry_${below})
        get_target_property(reach_below belfry_${below} BELFRY_REACH)
        list(APPEND reach ${reach_below})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_target_properties(belfry_${name} PROPERTIES BELFRY_REACH "${reach}")

    list(JOIN reach "|" allowed)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/|\\.moc\"$")
        if(includes)
            message(FATAL_ERROR "${source} reaches outside its layer: ${includes}")
        endif()
    endforeach()
endfunction()
