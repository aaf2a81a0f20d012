# The drawing kernel stands apart, so that it is optimised even where the widgets are not.
add_library(lifebench_pixels STATIC view/pixels.cpp)
target_link_libraries(lifebench_pixels PRIVATE hwy::hwy)
compile_in_batches(lifebench_pixels)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/view/pixels\\.cpp$")
add_library(lifebench_ui STATIC ${sources})
set_target_properties(lifebench_ui PROPERTIES AUTOMOC ON)
target_link_libraries(lifebench_ui PUBLIC lifebench_core Qt6::Widgets Qt6::OpenGLWidgets
                      PRIVATE Qt6::Charts Qt6::Svg lifebench_pixels)
compile_in_batches(lifebench_ui)
target_compile_options(lifebench_ui PRIVATE ${LIFEBENCH_WINDOW_OPTIONS})
target_precompile_headers(lifebench_ui PRIVATE ${core_headers} ${window_headers})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB artwork CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/shaders/*)
qt_add_resources(lifebench_ui artwork PREFIX / BASE ${resources} FILES ${artwork})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(lifebench_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

find_package(Qt6 QUIET COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    target_link_libraries(lifebench_ui PRIVATE Qt6::Multimedia)
    target_compile_definitions(lifebench_ui PRIVATE LIFEBENCH_SOUND)
else()
    message(STATUS "Qt Multimedia was not found, so the Floys have no sound")
endif()
