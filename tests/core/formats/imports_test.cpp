#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/peers/export_formats.h"
#include "core/formats/peers/zip_archive.h"
#include "core/formats/tables/data_csv.h"
#include "core/models/particles/design/recipes.h"
#include "core/support/files.h"
#include "core/text/text_decoding.h"
#include "tests/support/testing.h"

#include <QtEndian>

namespace lifebench::testing {

class ImportsTest : public QObject {
    Q_OBJECT

    static QString notices(const Opened& opened) { return opened.notices.join(u' '); }

    static QString refused(const QByteArray& bytes) {
        return refusal([&] { openBytes(bytes, {}); });
    }

    static QByteArray twoParticles() {
        return "x\ty\tvx\tvy\tcolor\r\n0.5\t0.5\t1.2E-4\t0.0\t0\r\n0.51\t0.5\t0.0\t0.0\t1\r\n";
    }

    static QByteArray sandbox(const QByteArray& members) {
        return R"({"v": 1, "meta": {"name": "Mine", "description": null}, "types": [], )" + members + '}';
    }

    static QByteArray printed(const Parameters& world) {
        QString text;
        for (const auto& section : {std::pair("Attract", "rules"), {"MinR", "inner_radii"}, {"MaxR", "radii"}}) {
            text += section.first + (":\n" + matrixToText({world.table(section.second), {}}, u' '));
        }
        return text.toUtf8();
    }

    static double furthestApart(const DataTable& a, const DataTable& b) {
        double furthest = a.rowCount() == b.rowCount() ? 0 : 1e9;
        for (std::size_t id = 0; id < std::min(a.rowCount(), b.rowCount()); ++id) {
            furthest = std::max(furthest, std::hypot(a.row(id)[2] - b.row(id)[2], a.row(id)[3] - b.row(id)[3]));
        }
        return furthest;
    }

private Q_SLOTS:
    void aTomMohrSaveTakesTheStepThatItTookAtHome() {
        if (peerPath("tom-mohr").isEmpty()) {
            QSKIP("Other programs' files are not at hand");
        }
        Run run(openPreset(peerPath("tom-mohr/save.zip")).run.value());
        advance(run, 1);
        const DataTable ours = run.simulation().population();
        const DataTable theirs = dataFromText(readText(peerPath("tom-mohr/after-1-step.tsv")), {"color", "x", "y"});
        QCOMPARE(ours.rowCount(), theirs.rowCount());
        // Its rows come in another order, so each of them must find a particle of its own.
        QSet<std::size_t> matched;
        double worst = 0;
        for (std::size_t row = 0; row < theirs.rowCount(); ++row) {
            for (std::size_t id = 0; id < ours.rowCount(); ++id) {
                const double apart = std::hypot(ours.row(id)[2] - 1000 * theirs.row(row)[1],
                                                ours.row(id)[3] - 1000 * theirs.row(row)[2]);
                if (apart <= 0.002 && ours.row(id)[1] == theirs.row(row)[0]) {
                    matched << id;
                    worst = std::max(worst, apart);
                }
            }
        }
        qInfo("The largest difference is %g px", worst);
        QCOMPARE(static_cast<std::size_t>(matched.size()), theirs.rowCount());
        const Opened copied = openPreset(peerPath("tom-mohr/clipboard.txt"));
        QCOMPARE(copied.ruleTable.value().numbers.at(0, 1), -0.066444);
        VERIFY_CONTAINS(notices(copied), "tom-mohr");
    }

    /// By that program's own formula: v = v friction^1.2 + F radius force dt, where F is 4/7 of the rule at half the
    /// radius.
    void aTomMohrStepFollowsItsFormula() {
        for (const double friction : {0.85, 0.0}) {
            const QByteArray physics = "force = 3\nfriction = " + QByteArray::number(friction, 'f', 2);
            const Opened opened = openBytes(zipArchive({{"My save/MATRIX.tsv", "0\t0.5\n0\t0\n"},
                                                        {"particles.tsv", twoParticles()},
                                                        {"physics.toml", physics},
                                                        {"img.png", "ignored"}}),
                                            "mine");
            QVERIFY(opened.imported && !opened.isPart());
            VERIFY_CONTAINS(notices(opened), "assumed: boundaries = periodic, radius = 0.02.");
            Run run(opened.run.value());
            advance(run, 1);
            const double speed = 1.2e-4 * std::pow(friction, 1.2) + 0.5 * 4 / 7 * 0.02 * 3 * 0.02;
            VERIFY_NEAR(run.simulation().population().row(0)[4], speed * 20, 1e-7);
            QCOMPARE(replay(run.record()).simulation().hash(), run.simulation().hash());
        }
    }

    void aTomMohrSaveMayLackAnyPart() {
        const Opened rulesAlone = openBytes(zipArchive({{"matrix.tsv", "1\n"}}), {});
        QVERIFY(!rulesAlone.run);
        VERIFY_CONTAINS(notices(rulesAlone), "no particles");
        const Opened particlesAlone = openBytes(zipArchive({{"particles.tsv", twoParticles()}}), {});
        QCOMPARE(particlesAlone.preset.parameters.integer("species"), 2);
        VERIFY_CONTAINS(notices(particlesAlone), "no rules");
        const Opened physicsAlone = openBytes(zipArchive({{"physics.toml", "boundaries = 'clamped'"}}), {});
        QCOMPARE(physicsAlone.preset.parameters.choice("boundary"), "clamp");
    }

    void faultsInATomMohrSaveAreNamed() {
        const auto physics = [](const QByteArray& text) { return refused(zipArchive({{"physics.toml", text}})); };
        VERIFY_CONTAINS(physics("friction = nan"), "physics.toml: friction is nan, but must be a number from 0 to 1");
        VERIFY_CONTAINS(physics("radius = 'wide'"), "radius must be a number from 0");
        VERIFY_CONTAINS(physics("raduis = 0.1"), "nearest known one is \"radius\"");
        VERIFY_CONTAINS(physics("force = 1.0\nradius ="), "line 2");
        VERIFY_CONTAINS(physics(QByteArray("a.").repeated(100000) + "b = 1"), "limit");
        VERIFY_CONTAINS(refused(zipArchive({{"matrix.tsv", "1"}, {"particles.tsv", twoParticles()}})),
                        "particles.tsv: line 3, column \"color\" is 1, but must be a whole number from 0 to 0");
        VERIFY_CONTAINS(refused(zipArchive({{"particles.tsv", twoParticles().replace("0.51", "1.5")}})),
                        "line 3, column \"x\" is 1.5, but must be a number from 0 to 1");
        VERIFY_CONTAINS(refused(zipArchive({{"a/matrix.tsv", "1"}, {"b/matrix.tsv", "0"}})),
                        "more than one matrix.tsv");
        VERIFY_CONTAINS(refused(zipArchive({{"xl/workbook.xml", "<a/>"}})), "not a tom-mohr save");
    }

    void damagedAndOversizedArchivesAreRefused() {
        const QByteArray whole = exportPreset(particlePreset({"count=20"}), "tom-mohr").bytes;
        for (qsizetype length = 4; length < whole.size(); length += 53) {
            VERIFY_CONTAINS(refused(whole.left(length)), "damaged or cut off");
        }
        QByteArray flipped = whole;
        flipped[whole.indexOf("particles.tsv") + 200] ^= 1;
        VERIFY_CONTAINS(refused(flipped), "damaged");

        const auto claiming = [](quint32 size) {
            QByteArray archive = zipArchive({{"particles.tsv", QByteArray(100000, '0')}});
            constexpr qsizetype sizeInDirectory = 24;
            qToLittleEndian(size, archive.data() + archive.indexOf("PK\1\2") + sizeInDirectory);
            return refused(archive);
        };
        VERIFY_CONTAINS(claiming(4000000000), "particles.tsv: it would unpack to 3815 MiB");
        VERIFY_CONTAINS(claiming(100000000), "the limit in this archive is 16 MiB");
        VERIFY_CONTAINS(claiming(100), "damaged");
        VERIFY_CONTAINS(claiming(200000), "damaged");

        std::vector<ZipEntry> many;
        while (many.size() <= 1000) {
            many.push_back({QByteArray::number(many.size()), {}});
        }
        VERIFY_CONTAINS(refused(zipArchive(many)), "limit of 1000 files");
    }

    void noDamagedByteChangesTheWorldUnnoticed() {
        const QByteArray whole = exportPreset(particlePreset({"count=3"}), "tom-mohr").bytes;
        const Opened clean = openBytes(whole, {});
        for (qsizetype at = 0; at < whole.size(); ++at) {
            for (const char bits : {'\x01', '\x02', '\x10', '\xff'}) {
                QByteArray damaged = whole;
                damaged[at] = static_cast<char>(damaged[at] ^ bits);
                std::ignore = refusal([&] {
                    const Opened opened = openBytes(damaged, {});
                    QVERIFY2(opened.preset == clean.preset && opened.run && opened.run->state == clean.run->state,
                             qPrintable(QString("Byte %1 of %2").arg(at).arg(whole.size())));
                });
            }
        }
    }

    void aWorldMovesTheSameAfterATomMohrSave() {
        Run home(particlePreset({"law=core", "boundary=wrap", "width=1000", "height=1000", "max_speed=0",
                                 "min_distance=0", "dt=0.5", "force_scale=0.3"}));
        advance(home, 7);
        const DataTable population = home.simulation().population();
        const Exported exported = exportPreset(home.current(), "tom-mohr", &population);
        QCOMPARE(exported.notices, QStringList());
        Run away(openBytes(exported.bytes, {}).run.value());
        advance(home, 3);
        advance(away, 3);
        VERIFY_NEAR(furthestApart(home.simulation().population(), away.simulation().population()), 0, 0.002);
    }

    void aSandboxSciencePresetComesBackAsItWent() {
        Preset home = particlePreset({"law=core", "width=1600", "height=900", "max_speed=0", "min_distance=0",
                                      "initial_speed=0", "species=2", "radii[0][1]=50", "inner_radii[1][0]=7"});
        home.name = "名";
        home.notes = "Some notes";
        home.view.set("species_colors", QStringList{"#102030", "#FFEE00"});
        const Exported exported = exportPreset(home, "sandbox-science");
        QCOMPARE(exported.notices.size(), 2);
        VERIFY_CONTAINS(exported.notices.back(), "set its sliders yourself");
        QCOMPARE(openBytes(exported.bytes, {}).readings.front().engine, "cpu");
        QVERIFY(openBytes(exported.bytes, {}).preset == home);
    }

    void everyWriterIsReadBack() {
        const Preset home = builtInPreset("chase");
        for (const ExportFormat& format : exportFormats()) {
            const Table rules = openBytes(exportPreset(home, format.id).bytes, {}).preset.parameters.table("rules");
            const Table& original = home.parameters.table("rules");
            VERIFY_NEAR(rules.at(0, 1) / rules.at(1, 0), original.at(0, 1) / original.at(1, 0), 1e-12);
        }
        VERIFY_CONTAINS(exportPreset(particlePreset({"layout=middle"}), "sandbox-science").notices.join(u' '),
                        "layout");
    }

    void aSandboxSciencePresetMayLackAnyPart() {
        const Opened forces = openBytes(sandbox(R"("matrices": {"forces": [[0.5]]})"), {});
        QCOMPARE(forces.preset.name, "Mine");
        QCOMPARE(forces.preset.parameters.real("friction"), 0.7);
        VERIFY_CONTAINS(notices(forces), "no radii");
        VERIFY_CONTAINS(notices(forces), "numParticles = 6000, frictionFactor = 0.3, forceFactor = 1");

        const Opened crossed = openBytes(sandbox(R"("matrices": {"minRadius": [[30]], "maxRadius": [[20]]})"), {});
        QCOMPARE(crossed.preset.parameters.table("radii").at(0, 0), 30);
        VERIFY_CONTAINS(notices(crossed), "only repels");

        const Opened colors = openBytes(sandbox("\"colors\": [\"#FF0000\", \"#00FF00\"]"), {});
        QVERIFY(colors.isPart());
        Preset expected = builtInPreset("cells");
        expected.view.set("species_colors", QStringList{"#FF0000", "#00FF00"});
        QVERIFY(colors.joinedTo(builtInPreset("cells")) == expected);
    }

    void aSandboxSciencePresetIsReadForEitherEngine() {
        const Opened opened = openBytes(sandbox(R"("matrices": {"forces": [[0.5]]})"), {});
        const auto scalesOf = [](const Parameters& p) {
            return NumberList{60 * p.real("force_scale"), p.real("core") * p.real("radius"), p.real("radius")};
        };
        QCOMPARE(scalesOf(opened.preset.parameters), (NumberList{1, 18, 48}));
        QCOMPARE(opened.readings.at(0).engine, "gpu");
        VERIFY_CONTAINS(notices(opened), "64,000 particles and no walls");
        VERIFY_CONTAINS(opened.readings.at(1).notices.front(), "420 px deep");
        QCOMPARE(scalesOf(opened.readings.at(0).parameters), (NumberList{1, 18, 48}));
        QCOMPARE(scalesOf(opened.readings.at(1).parameters), (NumberList{60, 45, 120}));
    }

    void faultsInASandboxSciencePresetAreNamed() {
        VERIFY_CONTAINS(refused(sandbox(R"("matrices": {"forces": [[1, 0]]})")), "square");
        VERIFY_CONTAINS(refused(sandbox(R"("matrices": {"minRadius": [[1]]})")), "together");
        VERIFY_CONTAINS(refused(sandbox(R"("settings": {"frictionFactor": 2})")), "settings: frictionFactor");
        VERIFY_CONTAINS(refused(sandbox(R"("colors": ["red"])")), "#RRGGBB");
        VERIFY_CONTAINS(refused(sandbox(R"("matrices": {})")), "no matrices");
        VERIFY_CONTAINS(refused(R"({"v": 2, "types": []})"), "\"v\": 1");
    }

    void aHunarLinkDrawsTheRulesOfItsPage() {
        if (peerPath("hunar").isEmpty()) {
            QSKIP("Other programs' files are not at hand");
        }
        const QStringList lines = readText(peerPath("hunar/web-seeds.tsv")).trimmed().split(u'\n').mid(1);
        QCOMPARE(lines.size(), 12);
        for (const QString& line : lines) {
            const QStringList cells = line.simplified().split(u' ');
            const Table rules = openPreset("particle_life.html#" + cells[0]).preset.parameters.table("rules");
            for (int column = 0; column < 4; ++column) {
                QCOMPARE(rules.at(cells[2].toInt(), column), -cells[3 + column].toDouble());
            }
        }
    }

    void aHunarLinkIsFoundWhereverItIs() {
        const QByteArray page = "https://example.org/particle-life/particle_life.html";
        const Opened opened = openPreset(page + "#7");
        VERIFY_CONTAINS(notices(opened), "Assumed");
        const Parameters& p = opened.preset.parameters;
        QCOMPARE(p.integer("count"), 2000);
        QCOMPARE(p.real("friction") * p.real("force_scale"), 1);
        for (const QByteArray& text :
             QByteArrayList{"Look at " + page + "#7.\r\n", page + "#4294967303", page + "?a=1#0x7",
                            "[InternetShortcut]\r\nURL=" + page + "#7\r\n"}) {
            QVERIFY2(openBytes(text, {}).preset.parameters == p, text);
        }
        QVERIFY(openBytes(page + "#7\n1,0\n0,1", {}).isPart());
        VERIFY_CONTAINS(refused(page), "must end in # and a number");
        VERIFY_CONTAINS(refused(page + "#7 " + page + "#8"), "2 different links");
        VERIFY_CONTAINS(refused("particle_life_3d.html#7"), "flat page");
    }

    void printedRulesFindTheirRecipe() {
        int found = 0;
        for (const particles::Recipe& recipe : particles::codeParadeRecipes()) {
            for (Seed seed = 1; seed <= 10; ++seed) {
                const Preset drawn = Preset::of(particles::model(), particles::drawnWorld(recipe, seed));
                found += openBytes(printed(drawn.parameters), {}).preset.parameters == drawn.parameters ? 1 : 0;
            }
        }
        qInfo("The recipe was found for %d of 100", found);
        QVERIFY(found >= 95);
    }

    void printedRulesAreReadFromAConsole() {
        const QByteArray rules = "Attract:\n -0.1 0.2\n 0.3 -0.4\nMinR:\n 10 12\n 12 10\nMaxR:\n 30 40\n 40 50\n";
        const Opened opened = openBytes("Press 'Tab' to print\n" + QByteArray(rules).replace("0.2", "0.9") + rules, {});
        QCOMPARE(opened.preset.parameters.table("rules").at(0, 1), 0.2);
        QCOMPARE(opened.preset.parameters.table("inner_radii").at(0, 1), 12);
        VERIFY_CONTAINS(notices(opened), "fit none");
        VERIFY_CONTAINS(notices(opened), "the last was taken");
        VERIFY_CONTAINS(refused(rules.left(rules.indexOf("MaxR"))), "lacks the table under \"MaxR:\"");
        VERIFY_CONTAINS(refused(QByteArray(rules).replace("50", "5x")), "MaxR: row 2, column 2 (line 9)");
    }

    void theOtherSamplesOpen() {
        if (peerPath("codeparade").isEmpty()) {
            QSKIP("Other programs' files are not at hand");
        }
        const Opened printedRules = openPreset(peerPath("codeparade/printed-rules.txt"));
        QCOMPARE(printedRules.preset.parameters.table("rules").at(5, 0), -0.1431);
        VERIFY_CONTAINS(notices(printedRules), "Medium clusters");
        const Preset preset = openPreset(peerPath("sandbox-science/preset.json")).preset;
        QCOMPARE(preset.parameters.table("inner_radii").at(0, 2), 24);
        QCOMPARE(preset.view.texts("species_colors").size(), 3);
    }
};

LIFEBENCH_SUITE(ImportsTest)

} // namespace lifebench::testing

#include "imports_test.moc"
