find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    message(STATUS "Google Benchmark was not found, so the benchmarks are left out")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lifebench-bench ${sources})
target_link_libraries(lifebench-bench PRIVATE lifebench_core benchmark::benchmark)
