pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(uchardet REQUIRED uchardet)
find_package(ICU REQUIRED COMPONENTS uc i18n)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(lifebench_core STATIC ${sources})
target_link_libraries(lifebench_core PUBLIC Qt6::Core PRIVATE hwy::hwy hwy::hwy_contrib TBB::tbb nanoflann::nanoflann PkgConfig::libzip tomlplusplus::tomlplusplus)
target_link_libraries(lifebench_core PRIVATE Eigen3::Eigen ICU::uc ICU::i18n PkgConfig::muparser ${uchardet_LINK_LIBRARIES})
target_include_directories(lifebench_core SYSTEM PRIVATE ${uchardet_INCLUDEDIR})
compile_in_batches(lifebench_core)
target_precompile_headers(lifebench_core PRIVATE ${core_headers})

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/* ${PROJECT_SOURCE_DIR}/resources/experiments/*)
qt_add_resources(lifebench_core presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${presets})

# English has a catalogue for its plural forms alone. lrelease is called directly, because what qt_add_translations
# does with its results differs between releases of Qt.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled}
                       DEPENDS ${catalogue} VERBATIM)
    list(APPEND compiled_catalogues ${compiled})
endforeach()
qt_add_resources(lifebench_core translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
