#include "core/formats/open.h"
#include "core/formats/own/migration_of_formulas.h"
#include "core/text/formula.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

/// That stored files go on as they did is in released_files_test. These are the rules behind it.
class MigrationTest : public QObject {
    Q_OBJECT

    static Opened fileOf(int version, const QByteArray& rest) {
        return openBytes(R"({"format": "lifebench", "version": )" + QByteArray::number(version) + ", " + rest + '}',
                         {});
    }

private Q_SLOTS:
    void aMissingKeyTakesTheDefaultOfItsVersion() {
        const QByteArray study =
            R"("model": "creatures", "vary": [{"key": "selection", "values": ["LEXICASE", "novelty"]}])";
        const lab::Experiment old = fileOf(1, study).experiment.value();
        QCOMPARE(old.preset.parameters.choice("physics"), "original");
        QCOMPARE(old.preset.parameters.choice("tolerance"), "median");
        QCOMPARE(old.preset.parameters.integer("elite"), 2);
        QVERIFY(!old.preset.parameters.flag("whole_ranges") && !old.audit);
        const lab::Experiment fresh = fileOf(2, study).experiment.value();
        QCOMPARE(fresh.preset.parameters.choice("physics"), "strict");
        QCOMPARE(fresh.preset.parameters.choice("tolerance"), "auto");
        QVERIFY(!fresh.preset.parameters.has("elite") && fresh.preset.parameters.flag("whole_ranges") && fresh.audit);
    }

    void aFileThatNeverChoseLexicaseGetsTheRightOne() {
        QCOMPARE(fileOf(1, R"("model": "problems")").preset.parameters.choice("tolerance"), "auto");
    }

    void proportionalSelectionOfACostIsRefusedUnlessItWasStored() {
        const QByteArray preset =
            R"("model": "problems", "parameters": {"problem": "sphere", "selection": "proportional"})";
        VERIFY_CONTAINS(refusal([&] { fileOf(2, preset); }), "choose roulette");
        QCOMPARE(refusal([&] { fileOf(1, preset); }), "(accepted)");
    }

    void aFormulaKeepsItsValue() {
        for (const auto& [text, value] : {std::pair("2 < a < 4", 1.0),
                                          {"5 > 4 > 3 == 0", 1},
                                          {"min(5, sqrt(a))", 5},
                                          {"max(-7, ln(a), -8)", -7},
                                          {"floor(log10(1000))", 2},
                                          {"1 / log2(4)^2", 0.25},
                                          {"sqrt(a) < 1 ? 3 : 4", 4},
                                          {"sqrt(a) ? 3 : 4", 3},
                                          {"(sqrt(a) != 1) + (sqrt(a) && 1) + sign(ln(a))", 2}}) {
            QCOMPARE(Formula(migratedFormula(text), {"a"})(std::array{-1.0}), value);
        }
        for (const char* text : {"sin(a)  * sqrt(a)", "a^2 + 1 < 4 ? min(a, 2) : 0", "min(sqrt(a), 5)", "a + )("}) {
            QCOMPARE(migratedFormula(text), text);
        }
    }
};

LIFEBENCH_SUITE(MigrationTest)

} // namespace lifebench::testing

#include "migration_test.moc"
