#include "core/formats/open.h"
#include "core/formats/own/autosave_file.h"
#include "core/formats/own/built_ins.h"
#include "core/support/packed.h"
#include "core/support/simd.h"
#include "tests/support/testing.h"

namespace lifebench::testing {

/// A change to a hash here changes what users' runs give: raise engineRevision with it.
class GoldenTest : public QObject {
    Q_OBJECT

    /// Of the columns that the first release had. The others only describe the best individual, which the state has.
    static QString historyHash(const Run& run) {
        static const QStringList later{"best_cost", "error", "height", "airtime", "work", "turns", "joints", "muscles"};
        const DataTable history = run.history().table();
        std::vector<double> cells;
        for (qsizetype index = 0; const double cell : history.cells) {
            if (!later.contains(history.columns[index++ % history.columns.size()])) {
                cells.push_back(cell);
            }
        }
        QByteArray bytes;
        packList(bytes, cells);
        return hashOf(bytes);
    }

    static void addColumns() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("start");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("history");
    }

    static void add(const char* name, const char* start, int steps, const char* state, const char* history) {
        QTest::addRow("%s %s", name, start) << name << start << steps << state << history;
    }

    static void checkEnd(Run& run) {
        QFETCH(int, steps);
        advance(run, steps);
        QTEST(run.simulation().hash(), "state");
        QTEST(historyHash(run), "history");
    }

private Q_SLOTS:
    /// ./dev arm64 names the instruction set that it means to test.
    void initTestCase() {
        const QString used = QString::fromStdString(simdTargets().front().name);
        QVERIFY2(used.startsWith(qEnvironmentVariable("LIFEBENCH_EXPECTED_SIMD")), qPrintable(used));
    }

    void freshRuns_data() {
        addColumns();
        add("particles", "", 200, "7bc9e2cc923f252a", "38e4743ae977b514");
        add("particles", "law=exponential noise=0.05 center_pull=0.001 boundary=clamp", 200, "777fae936878b80a",
            "cffd0e5e6b8b1b54");
        add("particles", "law=constant update=by_pair radius[0][1]=150", 50, "6f072691c22f12ba", "1ab19b4a2af2c7e9");
        add("particles-3d", "", 50, "4bdee262cb114f03", "56f58260ef2e9526");
        add("particles", "dimensions=3 law=soft_core masses=[1,2,3,4,5] wall_margin=60", 100, "39263e80bc9e5fe3",
            "3544109bea2c251e");
        add("cells", "", 100, "e4831268ce629deb", "8eae0ef0914fe89e");
        add("floys", "strangers=2", 1000, "b8eb9a44cf22969b", "637476ca634340fc");
        add("floys-article", "dimensions=3", 500, "9168e3cfb392d3f0", "ae6b64c973b74383");
        add("floys-evolving", "", 3000, "05113f370b229c36", "220637c25849e102");
        add("floys-evolving", "generation_steps=50 count=15 selection=top_half", 600, "a5137a07e32a7b70",
            "94530f1722d75340");
        add("floys-evolving", "generation_steps=50 count=15 selection=tournament", 600, "2c6284df3d0115ca",
            "d681b3bd51464c79");
        add("floys-evolving", "generation_steps=50 count=15 selection=roulette", 600, "0c3e111dc91bd4ba",
            "63898b52f3171161");
        add("floys-evolving", "generation_steps=50 count=15 selection=rank", 600, "ce0646a8ff27d341",
            "536320b5f52d2c64");
        add("floys-evolving", "generation_steps=50 count=15 selection=random_parents", 600, "d29bc35c12a38dc7",
            "3f963a91c9a67bfc");
        add("floys-evolving", "generation_steps=50 count=15 selection=random_search", 600, "272e5add13a4c064",
            "5c645f3a39fde130");
        add("floys-evolving", "generation_steps=50 selection=tournament tournament_size=5 elite=0", 600,
            "81e1fb28d86805eb", "8c60bcbaad6908d1");
        add("floys-evolving", "generation_steps=20 count=1", 100, "48d53ede5d15570c", "aa13735d1b2a6bf5");
        add("creatures-original", "", 10, "cc6315cf535a1482", "2d32a6fb7260c377");
        add("creatures-slope", "physics=original selection=tournament population=30", 10, "d3ee79c1d7a7e78d",
            "20a424cdaa3ab1c1");
        add("creatures-original", "population=21 selection=top_half", 8, "32bb694b07715175", "4bfd6ce6f839d163");
        add("creatures-original", "population=21 selection=tournament", 8, "4a829fd1aecb811e", "9cb364ebb1c732c4");
        add("creatures-original", "population=21 selection=roulette", 8, "3fc155b742cf3f8e", "4a062a3098992014");
        add("creatures-original", "population=21 selection=rank", 8, "895b397415701d3c", "2c400e7cecac302d");
        add("creatures-original", "population=21 selection=random_parents", 8, "c7623c3e8b1a25df", "2bf9d9a72c4e27d2");
        add("creatures-original", "population=21 selection=random_search whole_ranges=false", 8, "ec38fd2e7bbbb99e",
            "d741ebebf674f920");
        add("creatures-original", "population=21 selection=rank crossover=false elite=30", 8, "47f4177898c6674d",
            "3e6708fe2545659c");
        add("creatures-original", "population=2", 8, "a58021ef2cf742a9", "e77de0c3e7c1030e");
        add("creatures-original", "population=16 scoring=robust", 5, "870de0c703b4d398", "1968b88818e6f81d");
        add("problems", "", 20, "a9086f5731072e5e", "b7e57afc3196348b");
        add("problems", "selection=truncation survival=comma", 20, "8fe793bcce5fa04b", "797e3d74506b6e76");
        add("problems", "selection=proportional survival=none sampling=universal", 20, "548b927508834cc8",
            "9a4f9a98cffc0c9f");
        add("problems", "selection=sigma survival=plus crossover_kind=one_point", 20, "cdc0a29e11a14bc0",
            "5b53d5d9bbe4f3c1");
        add("problems", "selection=boltzmann survival=steady_state children=10", 20, "f03d2eacf51c837a",
            "f6ef2c561f6b5f5e");
        add("problems", "selection=exponential_rank crossover_rate=0.5 crossover_kind=two_point", 20,
            "dd2e7d212ae141ad", "b7bd2c36dbefac88");
        add("problems", "selection=rank rank_pressure=1.5 problem=jump", 20, "d346c90f8804a64d", "0a971cd8beb75ee1");
        add("problems", "selection=lexicase tolerance=median problem=leading_ones", 20, "77a2144eb3458947",
            "8623b690d2ebdf51");
        add("problems", "selection=novelty elite=2 population=30", 20, "b845b72a88addfbb", "59ebd89a03bc6861");
        add("problems", "survival=age_fitness problem=sphere length=5", 20, "54afab40b6fd9080", "530c05b8cc24b89f");
        add("problems-trap", "survival=crowding", 20, "ca82efed628e29a8", "fb2d7ee5cdab1a70");
        add("problems-nk", "", 20, "59fd475f9d4366f4", "163fde872381f243");
        add("problems-rastrigin", "", 20, "594d233682f16bb4", "59e80446b4d646ae");
        add("problems-formula", "", 20, "166f559ae61f942c", "c7221a3920ce03b3");
        add("problems-one-plus-one", "", 500, "3f51baa694837c41", "86f23a02794b5d93");
        add("creatures-original", "population=12 selection=lexicase survival=plus diagnostics=true", 4,
            "26a749a13ce66237", "5643eee6e13343b7");
        add("creatures-original", "population=12 selection=novelty survival=age_fitness", 4, "60fd3791ec42c874",
            "80ce3e9f9afe04b8");
        add("creatures", "arithmetic=double population=20", 6, "f7b97f83d4904b04", "bac8ad40b4c3fdad");
        add("creatures", "arithmetic=double population=12 environment=water self_collision=false", 3,
            "3a9f498cbde27182", "46768c2f280df9b2");
        add("creatures", "arithmetic=double population=12 terrain_kind=rough slope_angle=-5", 3, "55c902ab0d0666b9",
            "b63264d73a6443be");
        add("creatures", "arithmetic=double population=12 fitness=distance/work+height-airtime*turns", 3,
            "3e4847839fe07e8f", "7b2beefdb59ecb95");
        add("creatures-original", "population=12 selection=random_search whole_ranges=true", 3, "f588685e1aa4cce5",
            "d5f562687addd68c");
        add("floys-evolving", "generation_steps=50 count=15 selection=sigma survival=steady_state diagnostics=true",
            300, "87c84a06a730a2b2", "86bc7ed0f2cdf8be");
        add("problems", "problem=rastrigin length=2 algorithm=cma_es", 400, "9cf35e4a368c8f3d", "ec671f3160f79fc7");
        add("problems", "problem=ellipsoid length=70 algorithm=cma_es", 20, "c79c258f0d1586aa", "72ad17f5fce7a79f");
        add("problems", "problem=ackley length=5 algorithm=differential_evolution", 20, "7e0ba5bd20d1f90e",
            "41ef4e140d8c1c77");
        add("creatures", "arithmetic=double algorithm=hill_climber terrain_kind=hills terrains=2", 6,
            "f46c9cfb2da5701b", "e936f0b29beadbeb");
        add("creatures-tradeoff", "arithmetic=double population=12", 3, "d1745337481e2e66", "cdf7a5c9676dbc5a");
        add("creatures", "population=40", 6, "43ad165981608a1a", "d145c70c39f3ebd6");
        add("creatures", "population=20 environment=water self_collision=false", 3, "3f547930e8aac2c4",
            "628edddf4c12e533");
        add("creatures", "population=20 terrain_kind=rough slope_angle=-5", 3, "665aa652aad84431", "5694dc2b379f22c6");
        add("creatures", "population=20 fitness=distance/work+height-airtime*turns", 3, "3dcf5c7738b5b418",
            "fb9c8214dc1ab12c");
        add("problems", "selection=lexicase population=700 problem=trap", 5, "eb0c8fa70a7f3c70", "e026da7223f3453b");
        add("problems", "selection=novelty population=700 problem=rastrigin length=6", 5, "ce2c8e21d7571ad9",
            "1965799271eca8d0");
        add("ecosystem", "", 700, "e6f140050fae45d2", "5ca5a3664adced42");
        add("ecosystem", "ground=oases width=700 height=500 friction=0.9 founders=30 max_particles=400", 700,
            "3a0e331aa69eee3e", "c6074dbed886ab36");
    }

    void freshRuns() {
        QFETCH(QString, name);
        QFETCH(QString, start);
        Preset preset = builtInPreset(name);
        for (const QString& setting : start.split(u' ', Qt::SkipEmptyParts)) {
            preset.change({changeFromText(preset.model->info().parameters, setting)});
        }
        Run run(preset);
        checkEnd(run);
    }

    void savedRuns_data() {
        addColumns();
        add("particles.json", "d43bde4d7daf98d5", 40, "5717ec9c35941645", "ad363c71fc0a3a62");
        add("particles.autosave", "d43bde4d7daf98d5", 40, "5717ec9c35941645", "ad363c71fc0a3a62");
        add("floys-stranger.json", "313dd459962cd5c5", 200, "f06a8d2df74723ba", "d0f663db236d3352");
        add("floys-3d.json", "38a2bf7911e22922", 200, "655a33ecd2f8d54b", "30198845701ffef2");
        add("floys-evolving.json", "6ad4c7d17bf1b5c0", 200, "2ae5ece837c43a0f", "c2e27fef0774c0e8");
        add("floys-evolving.autosave", "6ad4c7d17bf1b5c0", 200, "2ae5ece837c43a0f", "c2e27fef0774c0e8");
        add("creatures-edited.json", "a2936d4ff1edae81", 5, "0fcfd6b6afc96a5c", "9cddf8d4e91cc114");
        add("creatures.autosave", "a2936d4ff1edae81", 5, "0fcfd6b6afc96a5c", "9cddf8d4e91cc114");
        add("creatures-budget.json", "8ae2d1dea94807af", 5, "6d1727692ba6ff21", "af4cb7438a39dc24");
        add("creatures-robust.json", "f00f8583a5694d2c", 3, "2461380ea9b3b61a", "c1300436e92b6479");
    }

    /// Each was saved by the first release. It goes on as it did there, from its state and from its log alike.
    void savedRuns() {
        QFETCH(QString, name);
        const QString path = sourcePath("tests/data/saved-runs/" + name);
        const RunRecord record = name.endsWith(".autosave") ? AutosaveFile(path).read() : openPreset(path).run.value();
        Run resumed(record);
        Run replayed = replay(record);
        for (Run* run : {&resumed, &replayed}) {
            QTEST(run->simulation().hash(), "start");
            checkEnd(*run);
        }
    }
};

LIFEBENCH_SUITE(GoldenTest)

} // namespace lifebench::testing

#include "golden_test.moc"
