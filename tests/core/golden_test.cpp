#include "core/io/built_ins.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class GoldenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A change here changes what users' runs give: raise engineRevision with it.
    void hashes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("hash");
        const auto add = [](const char* name, const char* settings, int steps, const char* hash) {
            QTest::addRow("%s %s", name, settings) << name << settings << steps << hash;
        };
        add("particles", "", 200, "7bc9e2cc923f252a");
        add("particles", "law=exponential noise=0.05 center_pull=0.001 boundary=clamp", 200, "777fae936878b80a");
        add("particles", "law=constant update=by_pair radius[0][1]=150", 50, "6f072691c22f12ba");
        add("creatures", "", 10, "be331e6ab547235c");
        add("creatures-slope", "selection=tournament population=30", 10, "da2c3d18427a61da");
        add("floys", "strangers=2", 1000, "b8eb9a44cf22969b");
        add("floys-article", "dimensions=3", 500, "9168e3cfb392d3f0");
        add("floys-evolving", "", 3000, "05113f370b229c36");
        add("cells", "", 100, "e4831268ce629deb");
    }

    void hashes() {
        QFETCH(QString, name);
        QFETCH(QString, settings);
        QFETCH(int, steps);
        Preset preset = builtInPreset(name);
        for (const QString& setting : settings.split(u' ', Qt::SkipEmptyParts)) {
            preset.change({changeFromText(preset.model->info().parameters, setting)});
        }
        QTEST(hashAfter(preset, steps), "hash");
    }
};

LIFEBENCH_SUITE(GoldenTest)

} // namespace lifebench::testing

#include "golden_test.moc"
