# Always compiled, but part of the programs only under ThreadSanitizer. See docs/testing.md.
add_library(belfry_qt_edges OBJECT child_processes.cpp event_edges.cpp thread_edges.cpp)
belfry_target(belfry_qt_edges)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
    target_sources(belfry_options INTERFACE $<${is_program}:$<TARGET_OBJECTS:belfry_qt_edges>>)
endif()
