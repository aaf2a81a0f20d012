#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/peers/export_formats.h"
#include "core/support/files.h"
#include "core/text/json_text.h"
#include "tests/core/models/particles/worlds.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <zip.h>

namespace lifebench::testing {

class PeersTest : public QObject {
    Q_OBJECT

    static QByteArray ownModel() {
        return "10 20 30 40 51 52 53 54 -10 -20 -30 -40 61 62 63 64 1 2 3 4 71 72 73 74 5 6 7 8 81 82 83 84 10 20 30 40 0.55 ";
    }

    static QByteArray zipEntry(const QByteArray& bytes, const char* name) {
        zip_t* archive = zip_open_from_source(
            zip_source_buffer_create(bytes.data(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr), ZIP_CHECKCONS,
            nullptr);
        zip_file_t* entry = zip_fopen(archive, name, 0);
        QByteArray text(1 << 16, 0);
        text.resize(zip_fread(entry, text.data(), static_cast<zip_uint64_t>(text.size())));
        zip_fclose(entry);
        zip_discard(archive);
        return text;
    }

private Q_SLOTS:
    void aHunarModelMapsOntoTheParameters() {
        const Opened opened = openBytes(ownModel(), "mine");
        const Parameters& p = opened.preset.parameters;
        QCOMPARE(p.table("rules").at(1, 2), -0.3);
        QCOMPARE(p.table("radii").at(3, 0), 81);
        QCOMPARE(p.real("friction"), 0.45);
        QCOMPARE(p.integer("count"), 100);
        QCOMPARE(p.choice("update"), "by_pair");
        QCOMPARE(valueToText(p.value("pair_order")),
                 "[[0,0],[0,1],[0,2],[0,3],[1,1],[1,0],[1,2],[1,3],[2,2],[2,0],[2,1],[2,3],[3,2],[3,0],[3,1],[3,3]]");
        VERIFY_CONTAINS(opened.notices.join(u' '), "Assumed");
        const Exported exported = exportPreset(opened.preset, "hunar");
        QCOMPARE(exported.bytes, ownModel());
        QCOMPARE(exported.notices, opened.notices.mid(1));
        VERIFY_CONTAINS(exported.notices.join(u' '), "shows [0,0,0,0] where Lifebench shows [10,20,30,40]");
        QCOMPARE(openBytes(ownModel().replace("10 20 30 40 0.55", "64 0 128 64 0.55"), {}).notices.size(), 1);
    }

    /// There a lone particle's velocity becomes v (1 - c) + 0.1 x depth in each of its four passes.
    void hunarsWallsRepelAsAtHome() {
        Preset preset = openBytes(ownModel(), {}).preset;
        preset.change({{"species_counts", NumberList{1, 0, 0, 0}}});
        Run run = runFrom(preset, {0, 0, 2, 450, 0, 0});
        run.advance();
        double x = 2;
        double velocity = 0;
        for (int pass = 0; pass < 4; ++pass) {
            velocity = velocity * 0.45 + 0.1 * (10 - x);
            x += velocity;
        }
        VERIFY_NEAR(run.simulation().population().row(0)[2], x, 1e-5);
        const Parameters link = openPreset("particle_life.html#7").preset.parameters;
        QCOMPARE(link.real("wall_margin"), 40);
        VERIFY_NEAR(link.real("wall_push") * link.real("friction"), 0.1, 1e-9);
    }

    void aResavedHunarModelStillOpens() {
        const Preset clean = openBytes(ownModel(), {}).preset;
        for (const QByteArray& text : {"\xef\xbb\xbf" + ownModel().trimmed() + "\r\n", ownModel().replace(' ', '\n'),
                                       ownModel().replace('.', ',')}) {
            QVERIFY(openBytes(text, {}).preset == clean);
        }
    }

    void aBrokenHunarModelIsRefused() {
        VERIFY_CONTAINS(refusal([] { openBytes(ownModel() + "1 ", {}); }), "38 numbers");
        VERIFY_CONTAINS(refusal([] { openBytes(ownModel().replace("-20", "x"), {}); }), "entry 10");
        VERIFY_CONTAINS(refusal([] { openBytes(ownModel().replace("0.55", "2"), {}); }), "viscosity");
    }

    void theShippedHunarModelsOpen() {
        if (peerPath("hunar").isEmpty()) {
            QSKIP("Other programs' files are not at hand");
        }
        int opened = 0;
        for (const QFileInfo& file : QDir(peerPath("hunar")).entryInfoList(QDir::Files)) {
            if (file.size() < 400) {
                QCOMPARE(exportPreset(openPreset(file.filePath()).preset, "hunar").bytes, readFile(file.filePath()));
                ++opened;
            }
        }
        QCOMPARE(opened, 12);
        VERIFY_CONTAINS(refusal([] { openPreset(peerPath("hunar/fork-280-numbers")); }), "280 numbers");
    }

    /// Most red particles stand on rings: at one distance from the nearest green one, which are all in the nuclei.
    void flowerCellGrowsItsRings() {
        if (peerPath("hunar").isEmpty()) {
            QSKIP("Other programs' files are not at hand");
        }
        Run run(openPreset(peerPath("hunar/flower_cell")).preset);
        advance(run, 500);
        const DataTable all = run.simulation().population();
        int onRing = 0;
        int outside = 0;
        for (std::size_t red = 1000; red < 2000; ++red) {
            double nearest = 1e9;
            for (std::size_t green = 0; green < 1000; ++green) {
                nearest = std::min(
                    nearest, std::hypot(all.row(red)[2] - all.row(green)[2], all.row(red)[3] - all.row(green)[3]));
            }
            onRing += nearest > 35 && nearest < 85 ? 1 : 0;
            outside += nearest >= 85 ? 1 : 0;
        }
        QVERIFY2(onRing > 500 && outside < 20,
                 qPrintable(QString("%1 on a ring, %2 outside").arg(onRing).arg(outside)));
    }

    void exportsSayWhatTheyLose() {
        VERIFY_CONTAINS(refusal([] { exportPreset(particlePreset(), "hunar"); }), "at most 4 species");
        VERIFY_CONTAINS(exportPreset(builtInPreset("chase"), "hunar").notices.join(u' '), "law (there it is constant)");
        VERIFY_CONTAINS(exportPreset(particlePreset(), "tom-mohr").notices.join(u' '), "max_speed");
        VERIFY_CONTAINS(exportPreset(particlePreset({"rules=[[2]]"}), "sandbox-science").notices.join(u' '),
                        "cut to that range");
    }

    void aFlatFormatSaysThatItFlattens() {
        for (const char* format : {"tom-mohr", "hunar", "sandbox-science"}) {
            const auto said = [&](const QString& dimensions) {
                return exportPreset(particlePreset({"species=2", dimensions}), format).notices.join(u' ');
            };
            VERIFY_CONTAINS(said("dimensions=3"), "flattened");
            QVERIFY(!said("dimensions=2").contains("flattened"));
        }
    }

    void aTomMohrSaveHoldsItsOwnUnits() {
        // What that program's defaults come to in a world of 1000 px.
        const double friction = std::pow(0.85, 1.2);
        Preset preset = particlePreset(
            {"width=1000", "height=1000", "radius=20", "boundary=wrap", "count=3", "rules=[[1,-0.5],[0,1]]"});
        preset.change({{"friction", friction}, {"force_scale", 0.4 * 0.02 / friction}});
        const QByteArray archive = exportPreset(preset, "tom-mohr").bytes;
        QCOMPARE(zipEntry(archive, "matrix.tsv"), "1\t-0.5\n0\t1\n");
        const QByteArrayList physics = zipEntry(archive, "physics.toml").split('\n');
        QCOMPARE(physics[0], "boundaries = \"periodic\"");
        QCOMPARE(physics[1], "radius = 0.02");
        VERIFY_NEAR(physics[2].mid(11).toDouble(), 0.85, 1e-12);
        VERIFY_NEAR(physics[3].mid(8).toDouble(), 1, 1e-12);
        QVERIFY(physics[3].contains('.'));
        const QByteArrayList first = zipEntry(archive, "particles.tsv").split('\n')[1].split('\t');
        const DataTable start = Run(preset).simulation().population();
        VERIFY_NEAR(first[0].toDouble() * 1000, start.row(0)[2], 1e-9);
        VERIFY_NEAR(first[2].toDouble() * 20, start.row(0)[4], 1e-9);
    }

    void aSandboxSciencePresetListsItsSections() {
        const QJsonObject file =
            parseJsonObject(exportPreset(particlePreset({"species=1", "friction=0.75"}), "sandbox-science").bytes);
        QCOMPARE(file["types"].toArray(), (QJsonArray{"forces", "radii", "settings"}));
        QCOMPARE(file["matrices"]["minRadius"][0][0].toDouble(), 24);
        QCOMPARE(file["settings"]["frictionFactor"].toDouble(), 0.25);
    }
};

LIFEBENCH_SUITE(PeersTest)

} // namespace lifebench::testing

#include "peers_test.moc"
