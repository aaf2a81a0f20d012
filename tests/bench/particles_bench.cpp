#include "core/models/particles/population.h"
#include "core/models/particles/settings.h"
#include "tests/bench/particles_baseline.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace lifebench::bench {
namespace {

constexpr int sceneCount = 100'000;
constexpr int timedSteps = 10; ///< As many as lie between two samples of the metrics.

/// A world at some step. It is run that far once, and only if a chosen benchmark needs it.
class Moment {
public:
    Moment(Preset preset, Step step) : m_preset(std::move(preset)), m_step(step) {}

    /// One untimed step is taken, to allocate memory and wake the threads.
    std::shared_ptr<Simulation> resume() {
        if (m_state.isEmpty()) {
            Run run(m_preset);
            testing::advance(run, m_step);
            m_state = run.simulation().save();
        }
        std::shared_ptr<Simulation> world = m_preset.model->restore(m_preset.parameters, m_preset.seed, m_state);
        world->advance(m_step, {});
        return world;
    }

    /// The ordered pairs within the radius, in the middle of the timed steps.
    double pairsInRange() {
        const std::shared_ptr<Simulation> world = resume();
        for (Step step = 1; step <= timedSteps / 2; ++step) {
            world->advance(m_step + step, {});
        }
        const std::unique_ptr<Frame> frame = world->frame();
        std::vector<particles::ParticleFrame::Dot> dots = static_cast<particles::ParticleFrame&>(*frame).dots;
        std::sort(dots.begin(), dots.end(), [](const auto& a, const auto& b) { return a.x < b.x; });
        const double side = m_preset.parameters.real("width");
        const double radius = m_preset.parameters.real("radius");
        double pairs = 0;
        for (std::size_t first = 0; first < dots.size(); ++first) {
            for (std::size_t second = first + 1; second < first + dots.size(); ++second) {
                const auto& other = dots[second % dots.size()];
                const double dx = other.x - dots[first].x + (second < dots.size() ? 0 : side);
                if (dx >= radius) {
                    break;
                }
                const double direct = std::abs(other.y - dots[first].y);
                const double dy = std::min(direct, side - direct);
                pairs += dx * dx + dy * dy < radius * radius ? 2 : 0;
            }
        }
        return pairs;
    }

private:
    Preset m_preset;
    Step m_step;
    QByteArray m_state;
};

template <std::size_t Axes> std::function<void()> baseline() {
    const Preset scene = testing::uniformScene(sceneCount, Axes);
    auto world = std::make_shared<PlainParticles<Axes>>(
        particles::settingsOf(scene.parameters), particles::startingPopulation<Axes>(scene.parameters, scene.seed));
    world->step();
    return [world] {
        for (int step = 0; step < timedSteps; ++step) {
            world->step();
        }
    };
}

/// Registers `title` with ", one thread" and ", two threads", and their ratio.
std::shared_ptr<Moment> measureSteps(const std::string& title, const Preset& preset, Step from,
                                     Step steps = timedSteps) {
    auto moment = std::make_shared<Moment>(preset, from);
    const auto prepare = [moment, from, steps]() -> std::function<void()> {
        return [world = moment->resume(), from, steps] {
            for (Step step = 1; step <= steps; ++step) {
                world->advance(from + step, {});
            }
        };
    };
    measure(title + ", one thread", 1, prepare);
    measure(title + ", two threads", 2, prepare);
    compare(title + ": two threads against one", title + ", one thread", title + ", two threads");
    return moment;
}

void measureMetrics(const std::string& title, const std::shared_ptr<Moment>& moment) {
    measure(title + ", a sample of the metrics", 1, [moment]() -> std::function<void()> {
        return [world = moment->resume()] {
            benchmark::DoNotOptimize(world->measure());
            world->markSample();
        };
    });
    compare(title + ": a sample as a share of the steps", title + ", a sample of the metrics", title + ", one thread");
}

} // namespace

void registerParticles() {
    const std::string uniform = "particles: 10 steps of 100,000";
    const std::shared_ptr<Moment> start = measureSteps(uniform, testing::uniformScene(sceneCount), 0);
    measure(uniform + ", baseline", 1, baseline<2>);
    compare(uniform + ": one thread against the baseline", uniform + ", baseline", uniform + ", one thread");
    compare(uniform + ": two threads against the baseline", uniform + ", baseline", uniform + ", two threads");
    measureMetrics(uniform, start);

    const std::string box = "particles: 10 steps of 100,000 in a box";
    measureMetrics(box, measureSteps(box, testing::uniformScene(sceneCount, 3), 0));
    measure(box + ", baseline", 1, baseline<3>);
    compare(box + ": one thread against the baseline", box + ", baseline", box + ", one thread");

    Preset collapsing = testing::uniformScene(sceneCount);
    collapsing.change(
        {{"law", QStringLiteral("linear")}, {"rules", Table::generate(6, 6, [](int, int) { return 0.5; })}});
    for (const auto& [title, preset] : {std::pair(uniform + " from step 500", testing::uniformScene(sceneCount)),
                                        {uniform + " in linear lumps", collapsing}}) {
        const std::shared_ptr<Moment> later = measureSteps(title, preset, 500);
        measureMetrics(title, later);
        compare(title + ": time for a pair in range, over the start's", title + ", one thread",
                uniform + ", one thread", [start, later] { return start->pairsInRange() / later->pairsInRange(); });
    }

    const std::string million = "particles: 10 steps of 1,000,000";
    measureSteps(million, testing::uniformScene(10 * sceneCount), 0);
    compare(million + ": over the time of 100,000", million + ", one thread", uniform + ", one thread");
    measureSteps("particles: 1,000 steps of the default 500", testing::particlePreset(), 0, 1000);
}

} // namespace lifebench::bench
