#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/run_file.h"
#include "core/support/files.h"
#include "core/text/json_text.h"
#include "tests/support/testing.h"

#include <QDir>

namespace lifebench::testing {

class FilesTest : public QObject {
    Q_OBJECT

    static Opened openWith(const QByteArray& members) {
        return openBytes(R"({"format": "lifebench", "version": 1, "model": "particles")" + members + "}", {});
    }

private Q_SLOTS:
    void aPresetReadsBackExactly() {
        Preset preset =
            particlePreset({"friction=0.1234567890123456", "radius[0][1]=1e-7", "species_counts=[1,2,3,4,5]"}, maxSeed);
        preset.name = "<b>\"名\"</b>\\";
        preset.notes = "two\nlines";
        preset.view.set("species_colors", QStringList{"", "#102030"});
        QVERIFY(openBytes(presetFile(preset), {}).preset == preset);
        QCOMPARE(parseJsonObject(presetFile(preset))["parameters"].toObject().size(),
                 preset.model->info().parameters.keys().size());
    }

    void missingPartsTakeTheirDefaults() {
        QVERIFY(openWith("").preset == particlePreset());
        QCOMPARE(openWith(R"(, "parameters": {"rules": [[1, 0], [0, 1]]})").preset.parameters.integer("species"), 2);
        QCOMPARE(
            openWith(R"(, "parameters": {"species": 1, "radius": [[7]]})").preset.parameters.table("radii").at(0, 0),
            7);
    }

    void faultsAreNamed() {
        VERIFY_CONTAINS(refusal([] { openWith(R"(, "paramters": {})"); }), "nearest known one is \"parameters\"");
        VERIFY_CONTAINS(refusal([] { openWith(R"(, "view": {"trial": 1})"); }), "view: unknown key \"trial\"");
        VERIFY_CONTAINS(refusal([] { openWith(R"(, "seed": 9007199254740992)"); }), "from 0 to 9007199254740991");
        VERIFY_CONTAINS(refusal([] { openWith(R"(, "seed": 1.5)"); }), "seed must be a whole number");
        VERIFY_CONTAINS(refusal([] { openWith(R"(, "name": 3)"); }), "name must be text");
        VERIFY_CONTAINS(refusal([] { openWith(",\n\n oops"); }), "line 3");
        VERIFY_CONTAINS(refusal([] { openBytes(R"({"format": "lifebench", "version": 3, "new": 1})", {}); }),
                        "version 3, from a newer Lifebench");
        VERIFY_CONTAINS(refusal([] { openBytes(R"({"a": 1})", {}); }), "lacks \"format\"");
        VERIFY_CONTAINS(refusal([] { openPreset("chaze"); }), "nearest built-in is \"chase\"");
    }

    void aDamagedRunIsRefused() {
        Run run(particlePreset({"count=20"}));
        advance(run, 5);
        const QByteArray whole = runFile(run.record());
        for (qsizetype length = 1; length < whole.size() - 2; length += 97) {
            QVERIFY(refusal([&] { openBytes(whole.left(length), {}); }) != u"(accepted)");
        }
        QByteArray flipped = whole;
        char& letter = flipped[flipped.lastIndexOf("\"data\"") + 40];
        letter = letter == 'A' ? 'B' : 'A';
        VERIFY_CONTAINS(refusal([&] { openBytes(flipped, {}); }), "checksum");
        VERIFY_CONTAINS(refusal([&] { openBytes(QByteArray(whole).replace("\"width\": 800", "\"width\": 10"), {}); }),
                        "does not belong");
    }

    void aRunFromAnotherEngineOpensWithANotice() {
        RunRecord record = Run(particlePreset()).record();
        record.engine = 0;
        const Opened opened = openBytes(runFile(record), {});
        VERIFY_CONTAINS(opened.notices.join(u' '), "engine revision 0");
        QCOMPARE(Run(opened.run.value()).record().engine, 0);
    }

    void everyBuiltInIsListedAndDescribed() {
        QCOMPARE(QDir(":/presets").entryList({"*.json"}).size(), builtInNames().size());
        for (const QString& name : builtInNames()) {
            const Preset preset = builtInPreset(name);
            QVERIFY2(!preset.name.isEmpty() && !preset.notes.isEmpty(), qPrintable(name));
        }
        QVERIFY(builtInPreset("particles").parameters == particlePreset().parameters);
    }
};

LIFEBENCH_SUITE(FilesTest)

} // namespace lifebench::testing

#include "files_test.moc"
