cmake_minimum_required(VERSION 3.25)
project(Lifebench VERSION 0.1.0 LANGUAGES CXX)

option(LIFEBENCH_WINDOW "Build the window. Without it, Qt Core is all of Qt that is linked" ON)
option(LIFEBENCH_TESTS "Build the tests and benchmarks" ON)
option(LIFEBENCH_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# On a cluster, Qt and the other libraries often lie outside the loader's path.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
if(LIFEBENCH_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Concurrent Widgets Charts OpenGLWidgets Svg)
endif()
find_package(hwy 1.0 REQUIRED)
find_package(TBB REQUIRED)
find_package(nanoflann REQUIRED)
find_package(CLI11 REQUIRED)
# libzip's CMake package insists on its command-line tools, which are packaged apart.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

# A fused multiply-add rounds differently, so contraction would tie results to the processor.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wshadow)
if(LIFEBENCH_WERROR)
    add_compile_options(-Werror)
endif()
# oneTBB has functions called emit.
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(core)
add_subdirectory(translations)
if(LIFEBENCH_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(resources/packaging)
if(LIFEBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
