cmake_minimum_required(VERSION 3.25)
project(felucca C)

option(FELUCCA_SANITIZE "Build the tests, and everything under ASan and UBSan" OFF)
option(FELUCCA_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

add_compile_definitions(_DEFAULT_SOURCE)
add_compile_options(
    -Wall -Wextra -Wshadow -Wformat=2 -Wvla -Wstrict-prototypes -Wmissing-prototypes
    -Wno-missing-field-initializers
    # Generators give the same bytes everywhere only if multiplies and adds are never fused.
    -ffp-contract=off -fno-math-errno)
if(FELUCCA_WERROR)
    add_compile_options(-Werror)
endif()
if(FELUCCA_SANITIZE)
    add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
else()
    add_compile_options(-O2 -g1 -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
endif()

include(cmake/folders.cmake)
add_subdirectory(src)
add_subdirectory(bench)
if(FELUCCA_SANITIZE)
    add_subdirectory(tests)
endif()

install(DIRECTORY content DESTINATION share/felucca)
