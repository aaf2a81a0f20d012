#include "core/formats/own/run_file.h"
#include "core/run/state_sections.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class StoredDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sectionsAreFoundByTag() {
        const std::vector<SectionKind> known{{"first"}, {"second", 2}, {"added later"}};
        const QByteArray state = packSections({{{"second", 1}, "bb"}, {{"first"}, "a"}});
        const StateSections sections(state, known);
        QCOMPARE(sections.required(known[0]), "a");
        QCOMPARE(sections.find(known[1]).value().kind.version, 1U);
        QVERIFY(!sections.find(known[2]));
        QCOMPARE(StateSections("untagged bytes", known).required(known[0]), "untagged bytes");

        const auto reason = [&](const QByteArray& bytes) {
            return refusal([&] { std::ignore = StateSections(bytes, known); });
        };
        VERIFY_CONTAINS(reason(packSections({{{"second", 3}, "b"}})), "\"second\" of version 3");
        VERIFY_CONTAINS(reason(packSections({{{"third"}, "c"}})), "needs a newer");
        VERIFY_CONTAINS(reason(packSections({{{"first"}, "a"}, {{"first"}, "a"}})), "damaged");
        VERIFY_CONTAINS(reason(state.chopped(1)), "damaged");
    }

    void aHistoryThatLacksAMetricOpensAndGoesOn() {
        Run run(particlePreset({"count=20", "sample_interval=1"}));
        RunRecord record = run.record();
        const QStringList& columns = run.history().columns;
        record.history = storedHistory({columns[2], "step"}, std::array{7.5, 0.0}, record.start);
        QCOMPARE(record.history.sample(0)[2], 7.5);
        QVERIFY(std::isnan(record.history.sample(0)[1]));
        Run resumed(record);
        resumed.advance();
        run.advance();
        QCOMPARE(resumed.history().sample(1), run.history().sample(1));
        VERIFY_CONTAINS(refusal([&] { storedHistory({"step", "step"}, {}, record.start); }), "comes twice");
    }
};

LIFEBENCH_SUITE(StoredDataTest)

} // namespace lifebench::testing

#include "stored_data_test.moc"
