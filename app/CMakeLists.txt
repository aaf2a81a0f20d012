add_compile_definitions(LIFEBENCH_VERSION="${PROJECT_VERSION}")
add_compile_options(${LIFEBENCH_WINDOW_OPTIONS})

add_library(lifebench_command_line STATIC command_line.cpp manual_page.cpp question_options.cpp stop_signals.cpp usage_fault.cpp)
target_link_libraries(lifebench_command_line PUBLIC lifebench_core PRIVATE CLI11::CLI11)

file(GLOB verbs CONFIGURE_DEPENDS cli/*.cpp)
add_executable(lifebench-cli ${verbs})
compile_in_batches(lifebench-cli)
target_link_libraries(lifebench-cli PRIVATE lifebench_command_line)

if(LIFEBENCH_WINDOW)
    file(GLOB window CONFIGURE_DEPENDS window/*.cpp)
    add_executable(lifebench ${window})
    compile_in_batches(lifebench)
    target_link_libraries(lifebench PRIVATE lifebench_command_line lifebench_ui)
endif()

if(LIFEBENCH_PYTHON)
    add_subdirectory(python)
endif()
