file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.qml)
set_source_files_properties(theme/Theme.qml theme/Format.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

# Without qmlcachegen, which would add minutes to a build; the engine caches what it compiles.
qt_add_qml_module(belfry_qml STATIC URI Belfry VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_CACHEGEN NO_LINT
    QML_FILES ${files} IMPORTS Belfry.Models)

add_custom_target(lint_qml
    COMMAND ${PROJECT_SOURCE_DIR}/cmake/qmllint-strict $<TARGET_FILE:Qt6::qmllint> ${QT_QML_OUTPUT_DIRECTORY}
    DEPENDS belfry_qml belfry_models
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
