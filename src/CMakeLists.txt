# One static library a folder, in the order of src/layers.txt.
felucca_folder(base PACKAGES libdeflate libpng LINKS m Threads::Threads)
set_source_files_properties(base/folders_native.c PROPERTIES
    COMPILE_DEFINITIONS FELUCCA_SOURCE_FOLDER="${CMAKE_SOURCE_DIR}")

felucca_folder(proto USES base)

felucca_folder(catalog USES base)

felucca_folder(mesh USES base)

felucca_folder(net USES base PACKAGES libuv libcurl nettle LINKS wslay http_parser)

felucca_folder(world USES proto catalog)

felucca_folder(pack USES mesh)

felucca_folder(buildings USES world)

felucca_folder(rules USES world proto buildings)

felucca_folder(content USES world PACKAGES lua5.4)

felucca_folder(raster USES pack)

felucca_folder(import USES mesh PACKAGES jansson nettle libpng stb LINKS assimp)
# The game reads only glTF, and so runs without assimp.
target_link_options(import INTERFACE LINKER:--as-needed)

felucca_folder(atlas USES buildings content)

felucca_folder(art USES raster content import)
felucca_digest_baker(art raster pack mesh import)

felucca_folder(store USES base PACKAGES sqlite3 libpq)

felucca_folder(bus USES net PACKAGES libnats libsodium)

felucca_folder(platform USES base PACKAGES sdl2 egl glesv2)

felucca_folder(server USES rules store bus net pack PACKAGES libsodium)

felucca_folder(sdk USES proto world pack net)

felucca_folder(render USES world raster PACKAGES glesv2)
felucca_embed_shaders(render)

felucca_folder(audio USES world pack)

felucca_folder(ui USES render platform PACKAGES stb)

felucca_folder(bots USES sdk)

felucca_folder(client USES ui bots audio)

felucca_folder(trials USES server bots atlas)

felucca_folder(paperdoll USES import art PACKAGES libdeflate)

felucca_folder(apps/common USES server atlas art)

felucca_program(felucca client apps_common client trials)
felucca_program(felucca-server server apps_common)
felucca_program(felucca-tool tool apps_common trials)
felucca_program(paperdoll-program paperdoll apps_common paperdoll)
set_target_properties(paperdoll-program PROPERTIES OUTPUT_NAME paperdoll)

# `make play` does without GTK, which is many packages. `make build` installs it.
pkg_check_modules(gtk QUIET gtk4)
if(gtk_FOUND)
    felucca_folder(studio USES paperdoll PACKAGES gtk4)
    felucca_program(paperdoll-studio studio apps_common studio)
    install(DIRECTORY ${CMAKE_SOURCE_DIR}/packaging/share/ DESTINATION share)
endif()
