option(LIFEBENCH_FUZZ "Link lifebench-fuzz with libFuzzer; the fuzz preset sets this and the flags that it needs" OFF)

# The ordinary build compiles these files too: core-tests runs the readers on their seeds.
add_library(lifebench_fuzzed OBJECT readers.cpp table_readers.cpp entry.cpp)
target_link_libraries(lifebench_fuzzed PUBLIC lifebench_core)
target_compile_options(lifebench_fuzzed PRIVATE ${unoptimised})
target_link_libraries(core-tests PRIVATE lifebench_fuzzed)

if(LIFEBENCH_FUZZ)
    add_executable(lifebench-fuzz)
    target_link_libraries(lifebench-fuzz PRIVATE lifebench_fuzzed)
    target_link_options(lifebench-fuzz PRIVATE -fsanitize=fuzzer)
endif()
