include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# A program writes its own manual page, so it must be able to run here.
find_program(GZIP_PROGRAM gzip)
function(install_program target)
    install(TARGETS ${target})
    if(UNIX AND GZIP_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
        set(page ${CMAKE_CURRENT_BINARY_DIR}/${target}.1.gz)
        install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" -E env LANGUAGE=en \"$<TARGET_FILE:${target}>\" --manual-page
                                      COMMAND \"${GZIP_PROGRAM}\" -9n OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
        install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endif()
endfunction()

install_program(lifebench-cli)
install(PROGRAMS ../slurm/experiment.sbatch DESTINATION ${data}/lifebench)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/lifebench)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${data}/doc/lifebench)

# dpkg-shlibdeps finds the libraries. Named here is only what is loaded, or started, at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-translations-l10n)
if(LIFEBENCH_WINDOW)
    install_program(lifebench)
    install(FILES lifebench.desktop DESTINATION ${data}/applications)
    install(FILES local.lifebench.Lifebench.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ../icons/lifebench.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

    set(CPACK_PACKAGE_NAME lifebench)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "laboratory for artificial life")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins, qt6-wayland, hicolor-icon-theme")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-noto-cjk, libgl1-mesa-dri")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS lifebench-cli)
    set(CPACK_DEBIAN_PACKAGE_REPLACES lifebench-cli)
    set(CPACK_DEBIAN_PACKAGE_PROVIDES lifebench-cli)
else()
    set(CPACK_PACKAGE_NAME lifebench-cli)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "laboratory for artificial life, without its window")
endif()
if(LIFEBENCH_PYTHON)
    math(EXPR next_minor "${Python_VERSION_MINOR} + 1")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", python3 (>= 3.${Python_VERSION_MINOR}), python3 (<< 3.${next_minor})"
           ", python3-cloudpickle, python3-matplotlib, python3-numpy, python3-pandas, python3-tqdm")
    # Python compiles the scripts when root first imports them, and dpkg does not know of the results.
    set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/prerm)
endif()
install(FILES copyright DESTINATION ${data}/doc/${CPACK_PACKAGE_NAME})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Lifebench project" CACHE STRING "The Maintainer field of the package")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Runs Particle Life, a flock of Floys, spring creatures that evolve to walk,
and test problems for genetic algorithms, and compares their settings over many reproducible runs.")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
include(CPack)
