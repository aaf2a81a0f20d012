#include "core/formats/own/built_ins.h"
#include "core/lab/search/candidate_run.h"
#include "core/models/particles/analysis/diagnosis.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle_model.h"
#include "core/models/particles/rule_tables.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class PresetsTest : public QObject {
    Q_OBJECT

    static bool isLarge(const Preset& preset) { return preset.parameters.integer(particles::keys::count) >= 20'000; }

    static QStringList showpieces() {
        QStringList names = builtInNames();
        names.removeIf([](const QString& name) {
            return builtInPreset(name).model != &particles::model() || name == u"particles" || isLesson(name);
        });
        return names;
    }

    /// A piece of a large world, with room for a few of its bodies.
    static Preset patchOf(const QString& name, Seed seed) { return search::copyOf(builtInPreset(name, seed), 3000); }

    static double travelOf(const Run& run) { return run.metrics()[2]; }

    /// The share of the particles whose nearest neighbour is of their own species, from a sample.
    static double shareAmongTheirKind(const Run& run) {
        const DataTable table = run.simulation().population();
        constexpr std::size_t sampled = 150;
        double alike = 0;
        for (std::size_t index = 0; index < sampled; ++index) {
            const std::size_t id = index * table.rowCount() / sampled;
            const std::span<const double> own = table.row(id);
            std::pair nearest{std::numeric_limits<double>::max(), 0.0};
            for (std::size_t other = 0; other < table.rowCount(); ++other) {
                const std::span<const double> row = table.row(other);
                const double dx = row[2] - own[2];
                const double dy = row[3] - own[3];
                if (other != id) {
                    nearest = std::min(nearest, {dx * dx + dy * dy, row[1]});
                }
            }
            alike += nearest.second == own[1] ? 1 : 0;
        }
        return alike / sampled;
    }

private Q_SLOTS:
    void theSmallWorldsKeepMoving() {
        for (const QString& name : showpieces()) {
            if (const Preset preset = builtInPreset(name); !isLarge(preset)) {
                Run run(preset);
                advance(run, 1000);
                QVERIFY2(travelOf(run) > 0.1, qPrintable(name));
            }
        }
    }

    void aLargeWorldFormsBodiesThatItsRulesKeepMoving_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : showpieces()) {
            if (isLarge(builtInPreset(name))) {
                QTest::newRow(qPrintable(name)) << name;
            }
        }
    }

    void aLargeWorldFormsBodiesThatItsRulesKeepMoving() {
        QFETCH(QString, name);
        for (const Seed seed : {Seed{1}, Seed{2}}) {
            Run run(patchOf(name, seed));
            QCOMPARE_LT(shareAmongTheirKind(run), 0.6);
            advance(run, 300);
            QCOMPARE_GT(shareAmongTheirKind(run), 0.9);
            advance(run, 700);
            QCOMPARE_GT(travelOf(run), 0.15);
            QVERIFY(diagnose(run.current(), particles::RecentMetrics(run.history().recent()),
                             run.simulation().population().rowCount())
                        .empty());
        }
        // Liquids also move while they separate, which must not pass for life.
        Preset still = patchOf(name, 1);
        still.change({{particles::keys::rules, particles::symmetric(still.parameters.table(particles::keys::rules))}});
        Run run(still);
        advance(run, 1000);
        QCOMPARE_LT(travelOf(run), 0.15);
    }

    void aNoteGivesTheTrueCountOfALargeWorld() {
        int large = 0;
        for (const QString& name : showpieces()) {
            if (const Preset preset = builtInPreset(name); isLarge(preset)) {
                VERIFY_CONTAINS(preset.notes,
                                QLocale(QLocale::English).toString(preset.parameters.integer(particles::keys::count)));
                ++large;
            }
        }
        QCOMPARE_GE(large, 5);
    }
};

LIFEBENCH_SUITE(PresetsTest)

} // namespace lifebench::testing

#include "presets_test.moc"
