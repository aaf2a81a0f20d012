cmake_minimum_required(VERSION 3.25)
project(Lifebench VERSION 0.2.0 LANGUAGES CXX)

option(LIFEBENCH_WINDOW "Build the window. Without it, Qt Core is all of Qt that is linked" ON)
option(LIFEBENCH_PYTHON "Build the Python module" OFF)
option(LIFEBENCH_TESTS "Build the tests and benchmarks" ON)
option(LIFEBENCH_WERROR "Treat compiler warnings as errors" OFF)
set(LIFEBENCH_WINDOW_OPTIONS "" CACHE STRING "Compiler options for the widgets, the programs' own code and the benchmarks")
set(LIFEBENCH_SVE_BITS "" CACHE STRING "256 or 512 builds for ARM64 processors with SVE vectors of just that size")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and the scan would stop files from being compiled in batches.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# On a cluster, Qt and the other libraries often lie outside the loader's path.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these two allowances, ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros
                                    CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()

# Under pip, the libraries of a conda environment come before the system's, which its compiler cannot link.
if(SKBUILD AND EXISTS ${Python_ROOT_DIR}/conda-meta)
    list(PREPEND CMAKE_PREFIX_PATH ${Python_ROOT_DIR})
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
if(LIFEBENCH_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Charts OpenGLWidgets Svg)
endif()
find_package(hwy 1.0 REQUIRED)
find_package(TBB REQUIRED)
find_package(nanoflann REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
# libzip's CMake package insists on its command-line tools, which are packaged apart.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
if(LIFEBENCH_PYTHON)
    find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
    # The module takes in the core. Where Qt already asks for such code, the programs' objects serve it as they are.
    if(NOT QT_FEATURE_reduce_relocations)
        set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    endif()
endif()

# A fused multiply-add rounds differently, so contraction would tie results to the processor.
if(MSVC)
    add_compile_options(/fp:precise /W4 /utf-8 /permissive- /bigobj)
    add_compile_definitions(NOMINMAX)
    set(unoptimised /Od)
else()
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wshadow)
    set(unoptimised -O0)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${LIFEBENCH_WERROR})
if(LIFEBENCH_SVE_BITS)
    set(kernel_options -march=armv8.2-a+sve -msve-vector-bits=${LIFEBENCH_SVE_BITS})
endif()
# oneTBB has functions called emit.
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

# Parsing these takes most of the time of a file, so each library and test program precompiles them.
set(core_headers <algorithm> <array> <atomic> <chrono> <cmath> <functional> <map> <memory> <mutex> <numeric> <optional>
    <span> <variant> <vector> <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonObject> <QLocale> <QMap>
    <QRegularExpression> <QStringList>)
set(window_headers <QAbstractItemView> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel>
    <QLineEdit> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QTimer> <QToolButton> <QUndoStack> <QMouseEvent>)

# Neighbouring files instantiate the same templates, so each folder is compiled as one unit.
# Names that are private to a file must therefore be unique in its folder, as .ci/tidy also needs.
function(compile_in_batches target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        # Highway includes a kernel once for each instruction set, which works only in a unit of its own.
        file(STRINGS ${source} kernel REGEX "simd_targets.h")
        if(kernel)
            set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "${kernel_options}" SKIP_PRECOMPILE_HEADERS ON)
        else()
            file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
            cmake_path(GET path PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER ${folder} folder)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
        endif()
    endforeach()
endfunction()

add_subdirectory(core)
if(LIFEBENCH_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(resources/packaging)
if(LIFEBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
