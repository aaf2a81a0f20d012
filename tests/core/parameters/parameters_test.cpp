#include "core/models/models.h"
#include "core/text/number_text.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class ParametersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyModelDeclaresValidDefaultsAndHelp() {
        for (const Model* model : allModels()) {
            for (const ParameterTable* table : {&model->info().parameters, &model->info().view}) {
                QCOMPARE(table->keys().removeDuplicates(), 0);
                for (const ParameterSpec& spec : *table) {
                    QCOMPARE(refusal([&] { spec.check(spec.defaultValue); }), "(accepted)");
                    QVERIFY2(!spec.label.text().isEmpty() && spec.help.text().endsWith(u'.'), qPrintable(spec.key));
                }
            }
        }
    }

    void refusals_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* settings, const char* message) {
            QTest::newRow(settings) << settings << message;
        };
        add("fricton=0.5", "nearest known one is \"friction\"");
        add("friction=1.5", "friction is 1.5, but must be a number from 0 to 1");
        add("friction=nan", "not a number");
        add("friction=null", "must be a number from 0 to 1");
        add("friction", "KEY=VALUE");
        add("count=2.5", "whole number from 0 to 2000000");
        add("count=1,000", "write 1000 or 1");
        add("law=square", "one of linear, exponential, core, constant");
        add("rules[5][0]=1", "the last is rules[4][4]");
        add("rules[0]=1", "there is no rules[0]");
        add("rules[0][1]=11", "from -10 to 10");
        add("rules=[[1,2],[3]]", "rules[1] has a length of 1");
        add("rules=[[1,2]]", "must be square");
        add("rules=[[1]] species=2", "rules is for 1 species, but species says that there are 2");
        add("species_counts=[1,2] count=4", "adds up to 3");
        add("species_counts=[2000000,1]", "at most 2000000");
        add("species=1 pair_order=[[0,0],[0,0]]", "pairs of species once");
    }

    void refusals() {
        QFETCH(QString, settings);
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusal([&] { particlePreset(settings.split(u' ')); }), message);
    }

    void rulesAreDrawnFromTheSeedOnce() {
        Preset preset = particlePreset({}, 1);
        const Table drawn = preset.parameters.table("rules");
        QVERIFY(drawn != particlePreset({}, 2).parameters.table("rules"));
        preset.seed = 2;
        preset.change({{"friction", 0.5}});
        QVERIFY(preset.parameters.table("rules") == drawn);
    }

    void changingSpeciesKeepsTheCellsThatRemain() {
        Preset preset = particlePreset({"rules=[[0.5,-2],[3,4]]", "radius[1][0]=33", "species_counts=[100,300]"});
        preset.change({{"species", 3.0}});
        QCOMPARE(preset.parameters.table("rules").at(0, 1), -2);
        QCOMPARE(preset.parameters.table("radii").at(1, 0), 33);
        QCOMPARE(preset.parameters.table("radii").at(2, 2), 80);
        QCOMPARE(valueToText(preset.parameters.value("species_counts")), "[67,200,133]");
        preset.change({{"species", 1.0}});
        QCOMPARE(valueToText(preset.parameters.value("rules")), "[[0.5]]");
        QCOMPARE(preset.parameters.integer("count"), 400);
    }

    void cellsAreSetAfterWholeValues() {
        QCOMPARE(particlePreset({"rules[7][7]=0.25", "species=8"}).parameters.table("rules").at(7, 7), 0.25);
    }

    void differencesLeadFromOnePresetToTheOther() {
        const ParameterTable& table = particles::model().info().parameters;
        Preset from = particlePreset();
        const Preset to = particlePreset({"rules[1][2]=5", "law=core", "core[0][0]=3"});
        const QJsonObject logged = changesToJson(changesBetween(table, from.parameters, to.parameters));
        QCOMPARE(logged.keys(), (QStringList{"inner_radii", "law", "rules[1][2]"}));
        from.change(changesFromJson(table, logged));
        QVERIFY(from == to);
    }

    void numbersReadAsPeopleTypeThem() {
        QCOMPARE(parseNumber(u" +.5 "), 0.5);
        QCOMPARE(parseNumber(u"−0,25"), -0.25);
        QCOMPARE(parseNumber(u"１．５"), 1.5);
        QCOMPARE(parseNumber(u"1.2E-4"), 1.2e-4);
        QCOMPARE(parseNumber(u"1,234.5", DecimalMark::Point), 1234.5);
        QCOMPARE(parseNumber(u"1.234,5", DecimalMark::Comma), 1234.5);
        for (const QStringView text : {u"", u"inf", u"1e999", u"1,2,3", u"0x10", u"+-1", u"1 2"}) {
            QVERIFY2(!parseNumber(text), qPrintable(text.toString()));
        }
        QVERIFY(!parseNumber(u"0,250", DecimalMark::Point));
    }

    void numbersAreWrittenExactly() {
        QCOMPARE(formatNumber(100000.0), "100000");
        QCOMPARE(formatNumber(0.1F), "0.1");
        Random random(1, {});
        for (int trial = 0; trial < 2000; ++trial) {
            const double value = std::ldexp(random.uniform(-1, 1), static_cast<int>(random.below(200)) - 100);
            QVERIFY(parseNumber(formatNumber(value)) == value);
        }
    }
};

LIFEBENCH_SUITE(ParametersTest)

} // namespace lifebench::testing

#include "parameters_test.moc"
