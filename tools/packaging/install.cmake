# This file lists what `cmake --install` and CPack deliver.

include(CMakePackageConfigHelpers)
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(headers "${CMAKE_INSTALL_INCLUDEDIR}/game-of-life")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/game_of_life")

install(TARGETS game-of-life-kata)
install(FILES kata/game-of-life-kata.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# The tool's data keeps the checkout's layout, with the reference solution at the top.
install(FILES "${kata_reference_dir}/game_of_life.h" "${kata_reference_dir}/game_of_life.cpp"
              ../game_of_life_test.cpp ../.clang-format DESTINATION "${kata_data_destination}")
install(DIRECTORY ../.approaches ../.articles ../.docs ../.exercism ../.meta
        DESTINATION "${kata_data_destination}")
install(DIRECTORY ../test DESTINATION "${kata_data_destination}")
# An autograder carries the tool's source, to build it there.
install(FILES ../CMakeLists.txt DESTINATION "${kata_data_destination}")
install(FILES CMakeLists.txt DESTINATION "${kata_data_destination}/tools")
install(DIRECTORY common kata packaging DESTINATION "${kata_data_destination}/tools"
        USE_SOURCE_PERMISSIONS)

set(manual "${CMAKE_INSTALL_DATAROOTDIR}/doc/game-of-life")
install(FILES ../README.md DESTINATION "${manual}")
install(FILES ../LICENSE DESTINATION "${manual}" RENAME copyright)
install(DIRECTORY ../docs DESTINATION "${manual}")

install(TARGETS game_of_life_kata EXPORT kata-targets INCLUDES DESTINATION "${headers}")
install(FILES "${kata_reference_dir}/game_of_life.h" DESTINATION "${headers}")
install(EXPORT kata-targets NAMESPACE game_of_life:: DESTINATION "${package}")
write_basic_package_version_file(game_of_life-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${here}/game_of_life-config.cmake" "${here}/lab_needs.cmake"
              "${CMAKE_CURRENT_BINARY_DIR}/game_of_life-config-version.cmake" DESTINATION "${package}")

if(GAME_OF_LIFE_LAB)
    install(TARGETS life)
    get_target_property(modules life_lab INTERFACE_LINK_LIBRARIES)
    install(TARGETS life_lab ${modules} EXPORT lab-targets INCLUDES DESTINATION "${headers}")
    install(TARGETS game_of_life_common game_of_life_matrix EXPORT lab-targets)
    install(EXPORT lab-targets NAMESPACE game_of_life:: DESTINATION "${package}")
    list(TRANSFORM modules REPLACE "^life_" "lab/")
    install(DIRECTORY ${modules} DESTINATION "${headers}/lab"
            FILES_MATCHING PATTERN "*.h" PATTERN detail EXCLUDE)
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME game-of-life)
set(CPACK_PACKAGE_CONTACT "The Game of Life maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "C++ kata of Conway's Game of Life, and a simulator")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "game-of-life-kata starts, checks and reviews solutions to the exercise.
life runs, plays, draws and identifies patterns.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ | clang, cmake, make, libgtest-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "bubblewrap, gdb, pkg-config, libcgif-dev, libpng-dev, zlib1g-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang-tools")
include(CPack)
