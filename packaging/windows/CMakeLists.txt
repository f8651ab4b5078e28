# The programs' icon, version and manifest.
set(picture ${PROJECT_SOURCE_DIR}/packaging/belfry.svg)
add_custom_command(OUTPUT belfry.ico DEPENDS ${picture} VERBATIM
    COMMAND rsvg-convert --width 256 --height 256 --output belfry.png ${picture}
    COMMAND convert belfry.png -define icon:auto-resize=256,48,32,24,16 belfry.ico)
configure_file(belfry.rc.in belfry.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/belfry.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/belfry.ico;${CMAKE_CURRENT_SOURCE_DIR}/belfry.manifest")
add_library(belfry_windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/belfry.rc)
set_target_properties(belfry_windows_resources PROPERTIES AUTOMOC OFF)
foreach(program IN ITEMS belfry belfryctl belfry-server)
    target_link_libraries(${program} PRIVATE belfry_windows_resources)
endforeach()
