#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/run_file.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/floys/floy_model.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"
#include "tests/core/models/particles/worlds.h"
#include "tests/support/testing.h"

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

namespace lifebench::testing {

class DeterminismTest : public QObject {
    Q_OBJECT

    /// The default of every model, and worlds large enough to be cut into many tasks.
    static std::vector<Preset> worlds() {
        return {
            particlePreset(),
            uniformScene(20'000),
            uniformScene(10'000, 3),
            presetWith(floys::model(), {"count=3000", "variant=article", "dimensions=3", "strangers=9"}),
            presetWith(ecosystem::model(), {"founders=1000", "width=2400", "height=1600", "graze=0.4"}),
            builtInPreset("problems-formula"), // Its optimum is unknown, so its history holds NaN.
            presetWith(floys::model(), {"evolving=true", "generation_steps=4"}),
            presetWith(floys::model(), {"count=900", "neighbors=50", "strangers=1"}),
            presetWith(creatures::model(), {"population=16", "selection=roulette"}),
            presetWith(creatures::model(), {"population=8", "environment=water", "physics=original", "scoring=robust"}),
            particlePreset({"count=3000", "law=exponential", "noise=0.2", "boundary=clamp", "center_pull=0.001"}),
            particlePreset(
                {"count=3000", "law=constant", "update=by_pair", "species=3", "radius[0][1]=200", "noise=0.1"})};
    }

    static RunRecord recordAfter(const Preset& preset, Step steps) {
        Run run(preset);
        advance(run, steps);
        return run.record();
    }

    static bool same(const RunRecord& a, const RunRecord& b) {
        return a.state == b.state && a.history == b.history && a.events == b.events && a.step == b.step;
    }

    static Run throughAFile(const Run& run) { return Run(openBytes(runFile(run.record()), {}).run.value()); }

private Q_SLOTS:
    void cleanup() { useSimdTarget(simdTargets().front()); }

    void moreThreadsThanCoresReallyRun() {
        const std::size_t threads = std::max(7U, std::thread::hardware_concurrency() + 1);
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
        std::mutex mutex;
        std::condition_variable arrival;
        std::set<std::thread::id> seen;
        withThreads(static_cast<int>(threads), [&] {
            // Each task holds its thread until all have come, so a few threads cannot do the work of many.
            parallelFor(100 * threads, 1, [&](std::size_t, std::size_t) {
                std::unique_lock lock(mutex);
                seen.insert(std::this_thread::get_id());
                arrival.notify_all();
                arrival.wait_until(lock, deadline, [&] { return seen.size() >= threads; });
            });
        });
        QCOMPARE(seen.size(), threads);
    }

    void threadsChangeNoBit() {
        for (const Preset& preset : worlds()) {
            std::vector<RunRecord> records;
            for (const int threads : {1, 2, 7}) {
                withThreads(threads, [&] { records.push_back(recordAfter(preset, 20)); });
            }
            QVERIFY(same(records[0], records[1]) && same(records[0], records[2]));
        }
    }

    void instructionSetsChangeNoBit() {
        std::vector<Preset> presets = worlds();
        for (Seed seed = 0; seed < 220; ++seed) {
            presets.push_back(seed < 150 ? randomWorld(seed) : randomBox(seed));
        }
        QVERIFY(simdTargets().size() > 1);
        for (const Preset& preset : presets) {
            useSimdTarget(simdTargets().front());
            const RunRecord widest = recordAfter(preset, 12);
            for (const SimdTarget& target : simdTargets()) {
                useSimdTarget(target);
                QVERIFY2(same(recordAfter(preset, 12), widest), target.name.c_str());
            }
        }
    }

    void resumingEqualsNeverHavingStopped() {
        for (const Preset& preset : worlds()) {
            Run first(preset);
            advance(first, 13);
            Run resumed = throughAFile(first);
            advance(resumed, 12);
            QVERIFY(same(resumed.record(), recordAfter(preset, 25)));
        }
    }

    void liveEditsReplayFromTheLog() {
        Run run(particlePreset({"noise=0.1"}));
        Preset wanted = run.current();
        for (const QString setting : {"friction=0.9", "rules[0][1]=-0.123456789", "law=core", "radius[2][3]=31",
                                      "width=500", "boundary=wrap", "radii=null", "sample_interval=3"}) {
            wanted.change({changeFromText(wanted.model->info().parameters, setting)});
            run.setParameters(wanted.parameters);
            advance(run, 7);
        }
        QCOMPARE(run.events().size(), 8U);
        const Run reopened = throughAFile(run);
        QVERIFY(reopened.current().parameters == wanted.parameters);
        QVERIFY(same(replay(reopened.record()).record(), run.record()));
        QVERIFY(run.simulation().hash() != hashAfter(run.record().start, run.step()));
    }

    void samplingChangesNoHash() {
        QCOMPARE(hashAfter(particlePreset({"sample_interval=1"}), 30),
                 hashAfter(particlePreset({"sample_interval=7"}), 30));
    }

    void anAbandonedStepLeavesNoTrace() {
        for (const Preset& preset : worlds()) {
            Run run(preset);
            for (int microseconds = 0; run.step() < 10; microseconds = (microseconds + 137) % 1500) {
                Interrupt interrupt;
                interrupt.request(std::chrono::microseconds(microseconds));
                const bool finished = run.advance(interrupt);
                QVERIFY(microseconds > 0 || !finished);
                if (!finished) {
                    run.advance();
                }
            }
            QVERIFY(same(run.record(), recordAfter(preset, 10)));
        }
    }
};

LIFEBENCH_SUITE(DeterminismTest)

} // namespace lifebench::testing

#include "determinism_test.moc"
