#include "core/support/parallel.h"
#include "core/support/simd.h"
#include "tests/bench/ratios.h"

#include <benchmark/benchmark.h>

#include <iomanip>
#include <iostream>
#include <map>

namespace lifebench::bench {
namespace {

struct Comparison {
    std::string title;
    std::string slow;
    std::string fast;
    std::function<double()> factor;
};

std::vector<Comparison>& comparisons() {
    static std::vector<Comparison> list;
    return list;
}

/// Prints the median of each piece of work, and then the ratios between them.
class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                m_medians[run.run_name.function_name] = run.GetAdjustedRealTime();
            }
        }
    }

    void Finalize() override {
        std::cout << std::fixed << std::setprecision(2) << "\nMedian times, with " << simdTargets().front().name
                  << " available\n";
        for (const auto& [name, milliseconds] : m_medians) {
            std::cout << std::setw(10) << milliseconds << " ms  " << name << '\n';
        }
        std::cout << "\nRatios\n";
        for (const Comparison& each : comparisons()) {
            if (m_medians.contains(each.slow) && m_medians.contains(each.fast)) {
                const double ratio = m_medians[each.slow] / m_medians[each.fast] * (each.factor ? each.factor() : 1);
                std::cout << std::setprecision(3) << std::setw(10) << ratio << " x   " << each.title << '\n';
            }
        }
    }

private:
    std::map<std::string, double> m_medians;
};

} // namespace

void measure(const std::string& name, int threads, const std::function<std::function<void()>()>& prepare) {
    const auto timed = [threads, prepare](benchmark::State& state) {
        withThreads(threads, [&] {
            const std::function<void()> work = prepare();
            while (state.KeepRunning()) {
                work();
            }
        });
    };
    benchmark::RegisterBenchmark(name.c_str(), timed)
        ->Iterations(1)
        ->Repetitions(9)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

void compare(const std::string& title, const std::string& slow, const std::string& fast,
             const std::function<double()>& factor) {
    comparisons().push_back({title, slow, fast, factor});
}

} // namespace lifebench::bench

int main(int argc, char** argv) {
    // Interleaving spreads a busy moment of the machine over both sides of each ratio.
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> arguments(argv, argv + argc);
    arguments.insert(arguments.begin() + 1, interleave.data());
    auto count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 2;
    }
    lifebench::applySimdEnvironment();
    lifebench::bench::registerParticles();
    lifebench::bench::registerFloys();
    lifebench::bench::registerCreatures();
    lifebench::bench::registerEcosystem();
    lifebench::bench::registerStatistics();
    lifebench::bench::registerProblems();
    lifebench::bench::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
