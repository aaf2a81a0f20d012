#pragma once

#include <functional>
#include <string>

namespace lifebench::bench {

/// Registers a piece of work. `prepare` runs untimed before each repetition, and returns what is timed.
void measure(const std::string& name, int threads, const std::function<std::function<void()>()>& prepare);

/// Asks for the time of `slow` over the time of `fast` to be printed at the end, multiplied by any `factor`.
void compare(const std::string& title, const std::string& slow, const std::string& fast,
             const std::function<double()>& factor = {});

void registerParticles();
void registerFloys();
void registerCreatures();
void registerEcosystem();
void registerStatistics();
void registerProblems();

} // namespace lifebench::bench
