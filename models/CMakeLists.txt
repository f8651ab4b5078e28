add_library(belfry_models STATIC)
belfry_target(belfry_models)

macro(belfry_models_layer name)
    belfry_folder(belfry_models models/${name} ${ARGN})
endmacro()

belfry_models_layer(core ABOVE backend/api)
belfry_models_layer(settings ABOVE core)
belfry_models_layer(notifications ABOVE settings)
belfry_models_layer(sync ABOVE core backend/replica backend/server)
belfry_models_layer(session ABOVE notifications sync)
belfry_models_layer(lists ABOVE session)

belfry_models_layer(accounts ABOVE session)
belfry_models_layer(files ABOVE session)
belfry_models_layer(writing ABOVE files lists)
belfry_models_layer(polls ABOVE session)
belfry_models_layer(events ABOVE session)
belfry_models_layer(reactions ABOVE lists)
belfry_models_layer(scheduling ABOVE writing)
belfry_models_layer(members ABOVE lists)
belfry_models_layer(channels ABOVE lists)
belfry_models_layer(feeds ABOVE lists)
belfry_models_layer(posts ABOVE writing polls events reactions)
belfry_models_layer(messages ABOVE writing reactions)
belfry_models_layer(inbox ABOVE writing)
belfry_models_layer(outbox ABOVE files lists)
belfry_models_layer(personal ABOVE posts)
belfry_models_layer(search ABOVE lists)
belfry_models_layer(moderation ABOVE channels)
belfry_models_layer(memberships ABOVE writing)

belfry_models_layer(workspace ABOVE session backend/import backend/synthetic)

target_link_libraries(belfry_models PUBLIC belfry_backend Qt6::Quick PRIVATE PkgConfig::Hunspell PkgConfig::QrCodeGen Qt6Keychain::Qt6Keychain)
# The generated registrations include each header by its bare name.
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS *)
list(FILTER folders EXCLUDE REGEX "\\.[a-z]+$")
target_include_directories(belfry_models PRIVATE . ${folders})
qt_add_qml_module(belfry_models URI Belfry.Models VERSION 1.0 RESOURCE_PREFIX /qt/qml DEPENDENCIES QtQml QtQml.Models QtQuick)

include(emoji.cmake)

# Prism colours code. Its grammars are read one by one, as they are needed.
find_path(Prism components.json PATHS /usr/share/nodejs/prismjs NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB grammars ${Prism}/components/*.min.js)
qt_add_resources(belfry_models prism PREFIX /prism BASE ${Prism} FILES ${Prism}/components.json ${grammars})
