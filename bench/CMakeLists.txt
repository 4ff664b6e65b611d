# Each NAME_bench.c is a program that `make bench` runs. Other C files here are shared by them.
file(GLOB benches CONFIGURE_DEPENDS *_bench.c)
file(GLOB_RECURSE shared CONFIGURE_DEPENDS *.c)
list(FILTER shared EXCLUDE REGEX "_bench\\.c$")

add_custom_target(benches)
foreach(source ${benches})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source} ${shared})
    target_link_libraries(${name} PRIVATE apps_common client trials paperdoll)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bench)
    add_dependencies(benches ${name})
endforeach()
add_dependencies(paperdoll_bench paperdoll-program)
