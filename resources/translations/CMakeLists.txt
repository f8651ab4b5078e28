find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

add_library(belfry_translations STATIC)
target_link_libraries(belfry_translations PRIVATE Qt6::Core)
qt_add_lrelease(belfry_translations TS_FILES belfry_en.ts belfry_zh_CN.ts OPTIONS -silent -nounfinished
    QM_FILES_OUTPUT_VARIABLE catalogs)
qt_add_resources(belfry_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs})
target_link_libraries(belfry_backend PRIVATE belfry_translations)
