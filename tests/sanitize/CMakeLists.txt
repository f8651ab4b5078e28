# Always compiled, but part of the programs only under a sanitizer. See docs/testing.md.
add_library(belfry_qt_edges OBJECT child_processes.cpp event_edges.cpp thread_edges.cpp)
belfry_target(belfry_qt_edges)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
    target_sources(belfry_options INTERFACE $<${is_program}:$<TARGET_OBJECTS:belfry_qt_edges>>)
endif()

add_library(belfry_heap_size OBJECT heap_size.cpp)
belfry_target(belfry_heap_size)
if(CMAKE_CXX_FLAGS MATCHES sanitize=)
    target_sources(belfry-server PRIVATE $<TARGET_OBJECTS:belfry_heap_size>)
endif()
