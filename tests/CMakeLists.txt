find_package(Qt6 REQUIRED COMPONENTS Test)
set(LIFEBENCH_PEER_DATA ${PROJECT_SOURCE_DIR}/../shared/data/peers CACHE PATH "Other programs' files, for the import tests")

add_library(lifebench_testing STATIC support/testing.cpp)
target_link_libraries(lifebench_testing PUBLIC lifebench_core Qt6::Test)
target_compile_definitions(lifebench_testing PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" PEER_DATA="${LIFEBENCH_PEER_DATA}")

# Qt Test's last line for a suite that skipped a test. One that also failed must show as failed.
set(skipped "Totals: [0-9]+ passed, 0 failed, [1-9][0-9]* skipped")

# These start first, so that no core is left with a long suite at the end. The shortest comes first in the list.
set(long_suites app/manual_test core/long_run_test core/presets_test app/lab_test core/determinism_test core/floys_test
    core/screening_test core/learning_test)

# One program for each folder, and one CTest test for each *_test.cpp in it.
function(add_suites folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}-tests ${sources})
    set_target_properties(${folder}-tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}-tests PRIVATE lifebench_testing ${ARGN})
    # Tests are not timed, and optimising them would double the build.
    target_compile_options(${folder}-tests PRIVATE ${unoptimised})
    compile_in_batches(${folder}-tests)
    target_precompile_headers(${folder}-tests PRIVATE ${core_headers} <QTest>)
    # Under the address sanitizer, core is checked for leaks. Qt's platform and font libraries keep memory to the end.
    string(COMPARE EQUAL ${folder} core leaks)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}-tests ${suite})
        list(FIND long_suites ${folder}/${suite} place)
        math(EXPR cost "${place} + 1")
        # Qt Test's own limit of five minutes a function is too near when suites share the cores.
        set_tests_properties(${folder}/${suite} PROPERTIES COST ${cost} TIMEOUT 1800 SKIP_REGULAR_EXPRESSION ${skipped}
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;QTEST_FUNCTION_TIMEOUT=1800000;ASAN_OPTIONS=detect_leaks=${leaks}")
    endforeach()
endfunction()

add_suites(core PkgConfig::libzip)
# A baseline that computed something else would prove nothing, so the tests check these too.
target_sources(core-tests PRIVATE bench/creatures_baseline.cpp bench/particles_baseline.cpp)

# These switches change what the C library's exp, log, sin and cos return.
add_test(NAME core/golden_test-other-libm COMMAND core-tests golden_test)
set_tests_properties(core/golden_test-other-libm PROPERTIES ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA)

# For the thread sanitizer. It takes only these files of the window, and so builds quickly.
add_suites(threads)
target_sources(threads-tests PRIVATE ../ui/document/worker.cpp ../ui/widgets/tasks/task.cpp ../ui/widgets/tasks/task.h)

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR}
                            $<$<BOOL:${LIFEBENCH_PYTHON}>:${Python_EXECUTABLE}>)
add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh)
if(LIFEBENCH_PYTHON)
    add_test(NAME python COMMAND ${Python_EXECUTABLE} -B -m pytest -q WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(python PROPERTIES COST 5 TIMEOUT 1800 SKIP_REGULAR_EXPRESSION "\n[0-9]+ passed, [0-9]+ skipped"
                         ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;LANGUAGE=en")
endif()
add_subdirectory(bench)
add_subdirectory(fuzz)

if(NOT LIFEBENCH_WINDOW)
    return()
endif()

add_suites(ui lifebench_ui)
target_precompile_headers(ui-tests PRIVATE ${window_headers})
add_suites(app Qt6::Gui)
add_dependencies(app-tests lifebench lifebench-cli)

add_executable(lifebench-window-bench bench/window/main.cpp bench/window/charts_bench.cpp)
target_link_libraries(lifebench-window-bench PRIVATE lifebench_ui)
target_compile_options(lifebench-window-bench PRIVATE ${LIFEBENCH_WINDOW_OPTIONS})

# The suites above draw with QPainter. These run again under a window manager, where they insist on OpenGL.
foreach(suite world_view_test story_test looks_test presentation_test)
    add_test(NAME ui/${suite}-opengl COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/under_xvfb.sh $<TARGET_FILE:ui-tests> ${suite})
    set_tests_properties(ui/${suite}-opengl PROPERTIES TIMEOUT 600 RESOURCE_LOCK display SKIP_RETURN_CODE 77
                         SKIP_REGULAR_EXPRESSION ${skipped} ENVIRONMENT "QT_QPA_PLATFORM=xcb;LIFEBENCH_OPENGL=on;ASAN_OPTIONS=detect_leaks=0")
endforeach()
