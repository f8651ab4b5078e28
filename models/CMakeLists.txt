belfry_layer(models models ABOVE exchange server)
target_link_libraries(belfry_models PUBLIC Qt6::Gui Qt6::Qml PRIVATE Qt6Keychain::Qt6Keychain)
# The generated registrations include each header by its bare name.
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS *)
list(FILTER folders EXCLUDE REGEX "\\.[a-z]+$")
target_include_directories(belfry_models PRIVATE . ${folders})
qt_add_qml_module(belfry_models URI Belfry.Models VERSION 1.0 RESOURCE_PREFIX /qt/qml DEPENDENCIES QtQml QtQml.Models)

include(emoji.cmake)
