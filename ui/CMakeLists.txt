file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(lifebench_ui STATIC ${sources})
set_target_properties(lifebench_ui PROPERTIES AUTOMOC ON)
target_link_libraries(lifebench_ui PUBLIC lifebench_core Qt6::Widgets Qt6::OpenGLWidgets
                      PRIVATE Qt6::Charts Qt6::Concurrent Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB artwork CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/shaders/*)
qt_add_resources(lifebench_ui artwork PREFIX / BASE ${resources} FILES ${artwork})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/comparison.png)
qt_add_resources(lifebench_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# English needs a catalogue for its plural forms alone. The target lifebench_ui_lupdate refreshes it.
file(GLOB_RECURSE translated CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/app/*.h
     ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/core/*.h)
qt_add_translations(lifebench_ui TS_FILES ${PROJECT_SOURCE_DIR}/translations/lifebench_en.ts
                    SOURCES ${sources} ${translated} INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
                    LUPDATE_OPTIONS -pluralonly -no-obsolete -locations none LRELEASE_OPTIONS -silent)

find_package(Qt6 QUIET COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    target_link_libraries(lifebench_ui PRIVATE Qt6::Multimedia)
    target_compile_definitions(lifebench_ui PRIVATE LIFEBENCH_SOUND)
else()
    message(STATUS "Qt Multimedia was not found, so the Floys have no sound")
endif()
