find_package(pybind11 2.10 CONFIG REQUIRED)

# The package is put together in python/ of the build folder, from where it can be imported.
set(package ${PROJECT_BINARY_DIR}/python/lifebench)

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
Python_add_library(lifebench-python MODULE WITH_SOABI ${bindings})
compile_in_batches(lifebench-python)
target_link_libraries(lifebench-python PRIVATE lifebench_core pybind11::headers)
set_target_properties(lifebench-python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                      CXX_VISIBILITY_PRESET hidden)
if(LINUX)
    # The core's functions then call each other directly, as they do in the programs.
    target_link_options(lifebench-python PRIVATE LINKER:--exclude-libs,ALL)
endif()

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/lifebench lifebench/*.py lifebench/*.pyi lifebench/py.typed)
foreach(script IN LISTS scripts)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/lifebench/${script})
    add_custom_command(OUTPUT ${package}/${script} COMMAND ${CMAKE_COMMAND} -E copy ${source} ${package}/${script}
                       DEPENDS ${source} VERBATIM)
    list(APPEND copies ${package}/${script})
endforeach()
add_custom_target(lifebench-python-scripts DEPENDS ${copies})
add_dependencies(lifebench-python lifebench-python-scripts)

set(LIFEBENCH_PYTHON_FOLDER lib/python3/dist-packages/lifebench CACHE STRING "Where the package is installed")
install(TARGETS lifebench-python LIBRARY DESTINATION ${LIFEBENCH_PYTHON_FOLDER} COMPONENT python)
install(FILES ${copies} DESTINATION ${LIFEBENCH_PYTHON_FOLDER} COMPONENT python)
