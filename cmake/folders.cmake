find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# felucca_folder(NAME [USES folder...] [PACKAGES pkg-config-name...] [LINKS library...])
# Makes a static library of every C file under src/NAME, but those for the browser alone.
function(felucca_folder name)
    cmake_parse_arguments(ARG "" "" "USES;PACKAGES;LINKS" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_SOURCE_DIR}/src/${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "_web\\.c$")
    string(REPLACE "/" "_" target ${name})
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${CMAKE_SOURCE_DIR}/src)
    target_link_libraries(${target} PUBLIC ${ARG_USES} ${ARG_LINKS})
    if(ARG_PACKAGES)
        pkg_check_modules(${target}_packages REQUIRED QUIET IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
        target_link_libraries(${target} PUBLIC PkgConfig::${target}_packages)
    endif()
endfunction()

# felucca_program(NAME FOLDER library...) links src/apps/FOLDER into an installed program.
function(felucca_program name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_SOURCE_DIR}/src/apps/${folder}/*.c)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    # Exported symbols give the crash log its function names.
    set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
    install(TARGETS ${name})
endfunction()

# Gives a folder each of its .glsl files as a string, declared in "FOLDER/shader_sources.h".
function(felucca_embed_shaders name)
    file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${CMAKE_SOURCE_DIR}/src/${name}/*.glsl)
    set(stem ${CMAKE_BINARY_DIR}/generated/${name}/shader_sources)
    add_custom_command(
        OUTPUT ${stem}.c ${stem}.h
        COMMAND ${CMAKE_COMMAND} -DSTEM=${stem} "-DFILES=${shaders}"
                -P ${CMAKE_SOURCE_DIR}/cmake/embed.cmake
        DEPENDS ${shaders} ${CMAKE_SOURCE_DIR}/cmake/embed.cmake
        COMMENT "Embedding the shaders of ${name}"
        VERBATIM)
    target_sources(${name} PRIVATE ${stem}.c ${stem}.h)
    target_include_directories(${name} PUBLIC ${CMAKE_BINARY_DIR}/generated)
endfunction()

# Gives the baker a hash of the code that decides what it bakes, as BAKER_DIGEST in
# "art/baker_digest.h", so that art from another build of it counts as stale.
function(felucca_digest_baker)
    list(TRANSFORM ARGN REPLACE ".+" "${CMAKE_SOURCE_DIR}/src/\\0/*.[ch]" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    set(header ${CMAKE_BINARY_DIR}/generated/art/baker_digest.h)
    add_custom_command(
        OUTPUT ${header}
        COMMAND ${CMAKE_COMMAND} -DHEADER=${header} -DNAME=BAKER_DIGEST "-DFILES=${sources}"
                -P ${CMAKE_SOURCE_DIR}/cmake/digest.cmake
        DEPENDS ${sources} ${CMAKE_SOURCE_DIR}/cmake/digest.cmake
        COMMENT "Hashing the baker's source"
        VERBATIM)
    target_sources(art PRIVATE ${header})
    target_include_directories(art PRIVATE ${CMAKE_BINARY_DIR}/generated)
endfunction()
