# Each FOLDER/NAME_test.c is a cmocka program, FOLDER_NAME_test. Other C files are shared by them.
pkg_check_modules(cmocka REQUIRED QUIET IMPORTED_TARGET cmocka)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
file(GLOB_RECURSE shared CONFIGURE_DEPENDS *.c)
list(FILTER shared EXCLUDE REGEX "(_test|/keep_drivers)\\.c$")

add_library(keep_drivers OBJECT support/keep_drivers.c)
target_link_libraries(felucca PRIVATE keep_drivers)

add_library(test_support STATIC ${shared})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC apps_common client trials paperdoll PkgConfig::cmocka)
target_link_options(test_support PUBLIC LINKER:--as-needed)

foreach(source ${tests})
    string(REGEX REPLACE "\\.c$" "" name ${source})
    string(REPLACE "/" "_" name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support keep_drivers)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
endforeach()
