include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# A manual page is the program's own --help, with what manuals/ adds.
function(belfry_manual program)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
    set(additions ${CMAKE_CURRENT_SOURCE_DIR}/manuals/${program}.h2m)
    add_custom_command(OUTPUT ${page} DEPENDS ${program} ${additions}
        COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen ${Help2man} --no-info --locale C.UTF-8
            --include ${additions} --output ${page} $<TARGET_FILE:${program}>)
    add_custom_target(${program}_manual ALL DEPENDS ${page})
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${program})
endfunction()

find_program(Help2man help2man)
foreach(program IN ITEMS belfry belfryctl belfry-server)
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for a Qt that is not the system's
    install(TARGETS ${program} COMPONENT ${program})
    install(FILES completion.bash RENAME ${program} DESTINATION ${data}/bash-completion/completions COMPONENT ${program})
    if(Help2man)
        belfry_manual(${program})
    endif()
endforeach()

install(FILES belfry.desktop DESTINATION ${data}/applications COMPONENT belfry)
install(FILES belfry.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT belfry)
install(FILES org.example.Belfry.metainfo.xml DESTINATION ${data}/metainfo COMPONENT belfry)
install(FILES belfry-server.service DESTINATION lib/systemd/system COMPONENT belfry-server)
install(FILES belfry-server.sysusers RENAME belfry-server.conf DESTINATION lib/sysusers.d COMPONENT belfry-server)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${data}/doc/belfryctl/manual COMPONENT belfryctl)
