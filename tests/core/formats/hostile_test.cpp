#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/peers/export_formats.h"
#include "core/formats/tables/data_csv.h"
#include "core/formats/tables/records.h"
#include "core/models/ecosystem/world.h"
#include "core/models/floys/flock_state.h"
#include "core/models/models.h"
#include "core/support/files.h"
#include "core/support/packed.h"
#include "core/text/json_text.h"
#include "tests/fuzz/readers.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

class HostileTest : public QObject {
    Q_OBJECT

    static QString presetRefusal(const QByteArray& parameters) {
        return refusal([&] {
            openBytes("{\"format\": \"lifebench\", \"version\": 1, \"model\": \"particles\",\n\"parameters\": {" +
                          parameters + "}}",
                      {});
        });
    }

    static Change extreme(const ParameterSpec& spec, Random& random) {
        if (spec.type == ValueType::Boolean) {
            return {spec.key, random.chance(0.5)};
        }
        if (spec.type == ValueType::Choice) {
            return {spec.key, spec.choices[random.below(static_cast<std::uint32_t>(spec.choices.size()))].key};
        }
        if (spec.key == u"count") {
            return {spec.key, std::array{1.0, 2.0, 12.0}[random.below(3)]};
        }
        const double barely = spec.isWhole() ? spec.minimum : std::max(spec.minimum, 1e-40);
        return {spec.key, std::array{spec.minimum, barely, spec.maximum}[random.below(3)]};
    }

private Q_SLOTS:
    void everyExportIsReadBackAtTheExtremes() {
        const ModelInfo& model = particles::model().info();
        for (Seed seed = 0; seed < 300; ++seed) {
            Random random(seed, {});
            Changes changes;
            for (const ParameterSpec& spec : model.parameters) {
                if (!spec.isTable() && !spec.isList() && spec.key != u"species") {
                    changes.push_back(extreme(spec, random));
                }
            }
            const int species = std::array{1, 2, 4, 32}[random.below(4)];
            changes.push_back({"rules", Table::generate(species, species, [&](int /*row*/, int /*column*/) {
                                   return std::array{-10.0, 0.0, 1e-300, 1.0, 10.0}[random.below(5)];
                               })});
            Run run(Preset::of(particles::model(), changes, seed));
            run.advance();
            const DataTable population = run.simulation().population();
            for (const ExportFormat& format : exportFormats()) {
                if (format.id != u"hunar" || species <= 4) {
                    const QByteArray bytes = exportPreset(run.current(), format.id, &population).bytes;
                    const QString message = refusal([&] { openBytes(bytes, {}); });
                    QVERIFY2(message == u"(accepted)", qPrintable(format.id + u' ' + message + QString::number(seed)));
                }
            }
            const QString hash = run.simulation().hash();
            run.apply(
                particles::model()
                    .replacement(dataFromText(dataToCsv(population), population.columns), run.current().parameters)
                    .event);
            QCOMPARE(run.simulation().hash(), hash);
        }
    }

    void theFuzzedReadersTakeTheirSeedsAndSurviveDamage() {
        for (const FuzzedReader& reader : fuzzedReaders()) {
            Random random(1, {});
            int refused = 0;
            for (const QByteArray& seed : reader.seeds()) {
                QCOMPARE(refusal([&] { reader.read(seed); }), "(accepted)");
                for (int trial = 0; trial < 20; ++trial) {
                    QByteArray damaged = seed;
                    const std::uint32_t at = random.below(static_cast<std::uint32_t>(seed.size()));
                    damaged[at] = static_cast<char>(random.below(256));
                    // Damage may leave a valid file. Any exception but a refusal fails the test.
                    const QString message = refusal([&] { reader.read(trial % 2 == 0 ? damaged : seed.left(at)); });
                    QVERIFY2(!message.isEmpty() && !message.endsWith(u": "), reader.name);
                    refused += message == u"(accepted)" ? 0 : 1;
                }
            }
            // A journal passes over a damaged line, whose run is then done again.
            QVERIFY2(refused > 0 || QByteArray(reader.name) == "journal", reader.name);
        }
    }

    void anEcosystemCannotHaveGrazedLessThanNothing() {
        const Preset pool = builtInPreset("ecosystem-tidepool");
        const QByteArray sound = Run(pool).simulation().save();
        const auto bytesOf = [](const ecosystem::Tally& tally) {
            QByteArray bytes;
            pack(bytes, tally);
            return bytes;
        };
        const qsizetype start = sound.indexOf("ecosystem") + 9 + 4 + 8; // Past the section's tag, version and size.
        auto tally = Unpacker(QByteArrayView(sound).sliced(start)).take<ecosystem::Tally>();
        const auto refusalWith = [&](double grazed) {
            tally.recentlyGrazed = grazed;
            const QByteArray edited = QByteArray(sound).replace(start, sizeof tally, bytesOf(tally));
            return refusal([&] { std::ignore = pool.model->restore(pool.parameters, pool.seed, edited); });
        };
        QCOMPARE(refusalWith(5), "(accepted)");
        VERIFY_CONTAINS(refusalWith(-5), "damaged");
    }

    void aFileThatIsCutOffAnywhereIsRefused() {
        const QByteArray whole = readFile(sourcePath("tests/data/version-1/floys-preset.json")).trimmed();
        for (qsizetype size = whole.indexOf(':'); size < whole.size(); ++size) {
            VERIFY_CONTAINS(refusal([&] { openBytes(whole.left(size), {}); }), "it is not valid JSON");
        }
    }

    void numbersThatAreNoneNameTheKeyAndTheRange() {
        VERIFY_CONTAINS(presetRefusal(R"("friction": NaN)"), "friction is \"NaN\", which is not a number from 0 to 1");
        VERIFY_CONTAINS(presetRefusal(R"("rules": [[-Infinity]])"), "rules[0][0] is \"-Infinity\"");
        VERIFY_CONTAINS(presetRefusal(R"("width": 1e999)"), "width is \"1e999\", which is not a number from 1 to");
        VERIFY_CONTAINS(presetRefusal(R"("count": true)"), "count must be a number from 0 to 2000000");
        VERIFY_CONTAINS(presetRefusal(R"("rules": [[]])"), "rules must be a table");
        QCOMPARE(parseJsonObject("{\"a\": \"\\\"NaN: [\", \"b\": {\"a\": null}}")["a"].toString(), "\"NaN: [");
    }

    void jsonIsHeldToItsLimits() {
        VERIFY_CONTAINS(presetRefusal(R"("dt": 1, "dt": 2)"), "line 2 has the key \"dt\" a second time");
        VERIFY_CONTAINS(presetRefusal("\"rules\": " + QByteArray(100000, '[')),
                        "line 2 is nested deeper than the limit of 64");
        VERIFY_CONTAINS(presetRefusal("\"rules\": [[" + QByteArray("0,").repeated(200000) + "0]]"), "limit of 100000");
        VERIFY_CONTAINS(presetRefusal("\"rules\": [" + QByteArray("0,").repeated(2000001) + "0]"),
                        "limit of 2000000 values");
        VERIFY_CONTAINS(refusal([] { openBytes("{\"format\":\n\"lifeb", {}); }), "cut off at line 2");
    }

    void aTableOfTooManyRowsIsRefusedUnread() {
        VERIFY_CONTAINS(refusal([] { dataFromText("x\n" + QString("1?\n").repeated(2100000), {"x"}); }),
                        "it has at least 2100000 rows, but the limit is 2000000");
    }

    void theLimitOfRowsIsExact() {
        const auto rowsRead = [](const QString& text, const RecordLayout& layout) {
            int rows = 0;
            const QString fault = refusal([&] { forEachRecord(text, layout, [&](const Record&) { ++rows; }); });
            return std::pair(rows, fault);
        };
        const RecordLayout layout{{"name", "x"}, 3, {"name"}};
        // Of these lines, only three are rows of data.
        const QString full = "Trial 1\nname,x\n# 2 notes\na,1\n\n,\n\"b\n1\n2\",2\nname,x\nc,NA\n";
        int rows = 0;
        forEachRecord(full, layout, [&](const Record&) { ++rows; });
        QCOMPARE(rows, 3);
        const QString tooMany = "it has at least 4 rows, but the limit is 3";
        QCOMPARE(rowsRead(full + "d,NA\n", layout), std::pair(0, tooMany));
        QCOMPARE(rowsRead(full + "#4,4\n", layout), std::pair(3, tooMany)); // Only reading tells it from a comment.
        QCOMPARE(rowsRead(full, {.columns = {"name", "x"}, .mostRows = 3, .valuesInRow = 2, .mostValues = 5}),
                 std::pair(0, QString("it has at least 3 rows of 2 values, but the limit is 5 values")));
    }

    void cellsNeverBecomeFormulas() {
        for (const QString text : {"=1+1", "+a", "-a", "@SUM(A1)", "＝1+1", "=a'"}) {
            QCOMPARE(textCell(text), u'\'' + text);
            QCOMPARE(matrixFromText(matrixToText({Table(2, 2), {text, "b"}}, u',')).names.front(), text);
        }
        QCOMPARE(textCell(" =1"), "' =1");
        QCOMPARE(textCell("a;=1"), "\"a;=1\"");
        QCOMPARE(textCell("-0.5"), "-0.5");
    }

    void noSettingOfTheFloysYieldsNaN() {
        const Model& model = modelNamed("floys");
        for (Seed trial = 0, accepted = 0; accepted < 300; ++trial) {
            QCOMPARE_LT(trial, 3000U);
            Random random(trial, {});
            Changes changes;
            for (const ParameterSpec& spec : model.info().parameters) {
                changes.push_back(extreme(spec, random));
            }
            // A flock refuses some methods, and some methods refuse each other.
            if (refusal([&] { std::ignore = Preset::of(model, changes, trial); }) != u"(accepted)") {
                continue;
            }
            ++accepted;
            Run run(Preset::of(model, changes, trial));
            advance(run, 12);
            std::vector<double> numbers = run.metrics();
            const DataTable population = run.simulation().population();
            numbers.insert(numbers.end(), population.cells.begin(), population.cells.end());
            QVERIFY2(std::all_of(numbers.begin(), numbers.end(), [](double number) { return std::isfinite(number); }),
                     formatJson(changesToJson(changes), {}));
            QCOMPARE(Run(run.record()).simulation().hash(), run.simulation().hash());
        }
    }

    void aFlockWithImpossibleCountsIsRefused() {
        const Preset preset = presetWith(modelNamed("floys"), {"evolving=true"});
        const auto restored = [&](void (*damage)(floys::Flock&)) {
            floys::Flock flock = floys::startingFlock(preset.parameters, 1);
            damage(flock);
            return refusal([&] { std::ignore = preset.model->restore(preset.parameters, 1, packFlock(flock)); });
        };
        QCOMPARE(restored([](floys::Flock& flock) { flock.draws = 5; }), "(accepted)");
        VERIFY_CONTAINS(restored([](floys::Flock& flock) { flock.draws = std::numeric_limits<std::int64_t>::max(); }),
                        "damaged");
        VERIFY_CONTAINS(restored([](floys::Flock& flock) { flock.tally.energy = std::nan(""); }), "damaged");
        VERIFY_CONTAINS(restored([](floys::Flock& flock) { flock.heredity[0].parents[0] = 1000; }), "damaged");
    }
};

LIFEBENCH_SUITE(HostileTest)

} // namespace lifebench::testing

#include "hostile_test.moc"
