include(${PROJECT_SOURCE_DIR}/cmake/Features.cmake)

add_library(belfry_backend STATIC)
belfry_target(belfry_backend)

macro(belfry_layer name)
    belfry_folder(belfry_backend backend/${name} ${ARGN})
endmacro()

# What features are built from.
belfry_layer(core)
belfry_layer(text)
belfry_layer(system)
belfry_layer(store ABOVE core system)
belfry_layer(facts ABOVE store)
belfry_layer(requests ABOVE facts text)
belfry_layer(cli ABOVE core text)
belfry_layer(html ABOVE core text)
belfry_layer(http ABOVE core system text)

belfry_feature(outbox ABOVE requests)
belfry_feature(files ABOVE requests cli)
belfry_feature(timeline ABOVE requests cli)
belfry_feature(inbox ABOVE requests cli)
belfry_feature(members ABOVE files inbox timeline)
belfry_feature(polls ABOVE members)
belfry_feature(events ABOVE members)
belfry_feature(posts ABOVE polls events)
belfry_feature(answers ABOVE posts)
belfry_feature(scheduling ABOVE posts)
belfry_feature(channels ABOVE posts)
belfry_feature(messages ABOVE posts)
belfry_feature(memberships ABOVE channels messages)
belfry_feature(reactions ABOVE messages)
belfry_feature(personal ABOVE channels)
belfry_feature(search ABOVE members)
belfry_feature(accounts ABOVE members)
belfry_feature(mail ABOVE accounts posts)
belfry_feature(moderation ABOVE accounts memberships)
belfry_feature(feeds ABOVE accounts channels html outbox)

# What runs them.
belfry_layer(backup ABOVE facts)
belfry_layer(engine ABOVE ${features} backup)
belfry_layer(aggregator ABOVE engine http)
belfry_layer(api ABOVE aggregator)
belfry_layer(protocol ABOVE engine)
belfry_layer(replica ABOVE protocol)
belfry_layer(recovery ABOVE engine)
belfry_layer(server ABOVE api http protocol recovery)
belfry_layer(archive ABOVE recovery)
belfry_layer(import ABOVE engine http)
belfry_layer(synthetic ABOVE api)

belfry_collect(facts.cpp declareFacts FactRegistry backend/facts/registry.h)
belfry_collect(requests.cpp declareRequests RequestRegistry backend/requests/registry.h)
belfry_collect(subcommands.cpp declareSubcommands cli::Subcommands backend/cli/subcommand.h)

find_path(Mustache kainjow/mustache.hpp REQUIRED)
target_include_directories(belfry_backend SYSTEM PRIVATE ${Mustache})
find_library(CmarkExtensions cmark-gfm-extensions REQUIRED)
find_library(Stemmer stemmer REQUIRED)
find_library(Zxcvbn zxcvbn REQUIRED)
target_link_libraries(belfry_backend PUBLIC Qt6::Network Qt6::Sql Qt6::WebSockets
    PRIVATE Boost::headers LibXml2::LibXml2 OpenSSL::Crypto PkgConfig::Cmark ${CmarkExtensions} PkgConfig::Icu
    PkgConfig::Sodium PkgConfig::Zip SQLite::SQLite3 ZLIB::ZLIB ${Stemmer} ${Zxcvbn})
if(WIN32)
    target_link_libraries(belfry_backend PRIVATE ws2_32)
    target_link_options(belfry_backend INTERFACE LINKER:--wrap=exit) # see system/windows/runtime.cpp
endif()

# Apart, so that the desktop app does not link libpq.
belfry_library(postgresql backend/postgresql LINKS backend ABOVE store)
if(NOT WIN32)
    pkg_check_modules(Pq REQUIRED IMPORTED_TARGET libpq)
    target_link_libraries(belfry_postgresql PRIVATE PkgConfig::Pq)
endif()

# Apart for the same reason: only belfry-server sends mail.
belfry_library(smtp backend/smtp LINKS backend ABOVE engine)
target_link_libraries(belfry_smtp PRIVATE CURL::libcurl)

set(resources  ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE migrations CONFIGURE_DEPENDS ${resources}/schema/*.sql)
file(GLOB_RECURSE web CONFIGURE_DEPENDS ${resources}/web/* ${resources}/icons/*.svg)
qt_add_resources(belfry_backend backend PREFIX / BASE ${resources} FILES ${migrations} ${web}  ${resources}/sample.jsonl)

# The names that Slack gives to emoji.
find_file(Shortcodes emoji.json PATHS /usr/share/nodejs/node-emoji/lib NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set_source_files_properties(${Shortcodes} PROPERTIES QT_RESOURCE_ALIAS shortcodes.json)
qt_add_resources(belfry_backend shortcodes PREFIX / FILES ${Shortcodes})

list(GET migrations -1 newest)
string(REGEX REPLACE ".*/0*([0-9]+)\\.sql" "\\1" version ${newest})
file(CONFIGURE OUTPUT schema_version.cpp CONTENT "namespace belfry { extern const int schemaVersion = @version@; }\n" @ONLY)
target_sources(belfry_backend PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/schema_version.cpp)
