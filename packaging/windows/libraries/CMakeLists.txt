# The libraries whose own builds cannot make a DLL from another system, or make far more than Belfry uses.
cmake_minimum_required(VERSION 3.25)
project(BelfryLibraries LANGUAGES C CXX ASM)

# library(NAME SOURCES patterns... HEADERS patterns... [UNDER folder]): a DLL, its headers and its pkg-config file.
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" UNDER "SOURCES;HEADERS")
    file(GLOB sources ${arg_SOURCES})
    file(GLOB headers ${arg_HEADERS})
    add_library(${name} SHARED ${sources})
    file(CONFIGURE OUTPUT ${name}.pc CONTENT
        "Name: ${name}\nDescription:\nVersion: 0\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
    install(TARGETS ${name})
    install(FILES ${headers} DESTINATION include/${arg_UNDER})
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

# With those of Debian's options that change what a statement does.
library(sqlite3 SOURCES ${PROJECT_BINARY_DIR}/sqlite/sqlite3.c HEADERS ${PROJECT_BINARY_DIR}/sqlite/sqlite3.h)
target_compile_definitions(sqlite3 PRIVATE SQLITE_ENABLE_FTS5 SQLITE_ENABLE_COLUMN_METADATA SQLITE_ENABLE_DBSTAT_VTAB
    SQLITE_ENABLE_MATH_FUNCTIONS SQLITE_ENABLE_PREUPDATE_HOOK SQLITE_SECURE_DELETE SQLITE_LIKE_DOESNT_MATCH_BLOBS
    SQLITE_USE_URI SQLITE_MAX_VARIABLE_NUMBER=250000)
target_compile_options(sqlite3 PRIVATE -O2)

set(snowball ${SOURCES}/snowball)
library(stemmer SOURCES ${snowball}/src_c/*.c ${snowball}/runtime/*.c ${snowball}/libstemmer/libstemmer.c
    HEADERS ${snowball}/include/libstemmer.h)
target_include_directories(stemmer PRIVATE ${snowball}/include ${snowball}/runtime)

library(zxcvbn SOURCES ${SOURCES}/zxcvbn-c/zxcvbn.c HEADERS ${SOURCES}/zxcvbn-c/zxcvbn.h)
file(CONFIGURE OUTPUT stdafx.h CONTENT "") # it takes Windows to mean Visual Studio
target_include_directories(zxcvbn PRIVATE ${SOURCES}/zxcvbn-c ${PROJECT_BINARY_DIR})

set(qr ${SOURCES}/qr-code-generator/cpp)
library(qrcodegencpp SOURCES ${qr}/qrcodegen.cpp HEADERS ${qr}/qrcodegen.hpp UNDER qrcodegen)

set(hunspell ${SOURCES}/hunspell/src/hunspell)
library(hunspell SOURCES ${hunspell}/*.cxx HEADERS ${hunspell}/*.hxx ${hunspell}/*.h)
target_compile_definitions(hunspell PRIVATE BUILDING_LIBHUNSPELL)

# Characters' properties and names, look-alikes and encodings. The data on locales, which is most of it, is left out.
set(icu ${SOURCES}/icu/source)
file(GLOB data ${icu}/data/in/icudt*l.dat)
cmake_path(GET data STEM package)
string(REGEX REPLACE "l$" "" entry ${package})
add_custom_command(OUTPUT ${package}_dat.S VERBATIM
    COMMAND icupkg --list ${data} | grep -E "\\.res|/" > unused.txt
    COMMAND icupkg --remove unused.txt ${data} ${package}.dat
    COMMAND genccode --assembly gcc-mingw64 --entrypoint ${entry} ${package}.dat)
library(icu-uc SOURCES ${icu}/common/*.cpp ${icu}/i18n/uspoof.cpp ${icu}/i18n/uspoof_impl.cpp
    ${icu}/i18n/scriptset.cpp ${icu}/i18n/ucln_in.cpp
    HEADERS ${icu}/common/unicode/*.h ${icu}/i18n/unicode/uspoof.h UNDER unicode)
target_sources(icu-uc PRIVATE ${package}_dat.S)
target_include_directories(icu-uc PRIVATE ${icu}/common ${icu}/i18n)
target_compile_definitions(icu-uc PRIVATE U_COMBINED_IMPLEMENTATION U_COMMON_IMPLEMENTATION U_I18N_IMPLEMENTATION
    UCONFIG_NO_COLLATION UCONFIG_NO_BREAK_ITERATION UCONFIG_NO_SERVICE UCONFIG_NO_IDNA)
install(FILES ${PROJECT_BINARY_DIR}/icu-uc.pc DESTINATION lib/pkgconfig RENAME icu-i18n.pc)
