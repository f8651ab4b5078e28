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

if(WIN32)
    set(other_system unix)
else()
    set(other_system windows)
endif()

# belfry_folder(TARGET FOLDER [ABOVE folders...]): adds the C++ in FOLDER to TARGET, less the other system's folders
# and those of the desktops.
# Its files may include headers of its own and of the folders below it, and no others. A folder below may be
# named without the part of its path that it shares with this one.
function(belfry_folder target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" ABOVE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/${folder}/(linux|portable)/|/${folder}/(.+/)?${other_system}/")
    target_sources(${target} PRIVATE ${sources})
    # A folder is compiled as one file, since most of a compiler's time goes on the headers.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    set(with_macros ${sources}) # windows.h defines many common words
    list(FILTER with_macros INCLUDE REGEX "/${folder}/windows/")
    set_source_files_properties(${with_macros} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    set(reach ${folder})
    cmake_path(GET folder PARENT_PATH parent)
    foreach(below IN LISTS arg_ABOVE)
        if(NOT below MATCHES /)
            set(below ${parent}/${below})
        endif()
        get_property(reach_below GLOBAL PROPERTY BELFRY_REACH_${below})
        if(NOT reach_below)
            message(FATAL_ERROR "${folder} is said to stand above ${below}, which must be listed before it.")
        endif()
        list(APPEND reach ${reach_below})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_property(GLOBAL PROPERTY BELFRY_REACH_${folder} ${reach})

    list(JOIN reach "|" allowed)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/|\\.moc\"$")
        if(includes)
            message(SEND_ERROR "${source} reaches outside its layer: ${includes}")
        endif()
    endforeach()
endfunction()

# belfry_library(NAME FOLDER [OBJECT] LINKS libraries... [ABOVE folders...]): a library of that one folder.
# It is static, or with OBJECT linked whole, as one must be that defines what a library below it declares.
function(belfry_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg OBJECT "" "LINKS;ABOVE")
    if(arg_OBJECT)
        add_library(belfry_${name} OBJECT)
    else()
        add_library(belfry_${name} STATIC)
    endif()
    belfry_target(belfry_${name})
    list(TRANSFORM arg_LINKS PREPEND belfry_)
    target_link_libraries(belfry_${name} PUBLIC ${arg_LINKS})
    belfry_folder(belfry_${name} ${folder} ABOVE ${arg_ABOVE})
endfunction()
