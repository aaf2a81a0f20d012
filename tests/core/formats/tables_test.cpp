#include "core/formats/open.h"
#include "core/formats/tables/data_csv.h"
#include "tests/support/testing.h"

#include <QDir>

namespace lifebench::testing {

class TablesTest : public QObject {
    Q_OBJECT

    static QString rulesOf(const Opened& opened) { return valueToText(opened.preset.parameters.value("rules")); }

    static QString cleanRules() { return "[[0.8,-0.25,0],[1,0.5,-0.6],[-1,0.125,0.3]]"; }

    static QString stateRefusal(const QString& rows) {
        const Preset preset = particlePreset();
        return refusal([&] {
            std::ignore = preset.model->replacement(dataFromText(rows, preset.model->info().populationColumns),
                                                    preset.parameters);
        });
    }

private Q_SLOTS:
    void savedFilesGiveTheCleanTable() {
        const QFileInfoList files = QDir(sourcePath("tests/data/matrices")).entryInfoList({"same-*", "clean.csv"});
        QCOMPARE(files.size(), 7);
        for (const QFileInfo& file : files) {
            QCOMPARE(rulesOf(openPreset(file.filePath())), cleanRules());
        }
    }

    void labelsBecomeNamesButIndicesDoNot() {
        const auto names = [](const QString& file) {
            return openPreset(sourcePath("tests/data/matrices/" + file)).preset.view.texts("species_names");
        };
        QCOMPARE(names("same-german-excel.csv"), (QStringList{"Rot", "Grün", "Blau"}));
        QCOMPARE(names("same-unicode-text.txt"), (QStringList{"红", "绿", "蓝"}));
        QCOMPARE(names("same-pandas.csv"), QStringList());
        const TextMatrix numbered = matrixFromText(",0,2\n0,0.5,0.2\n2,0.1,0.3\n");
        QCOMPARE(numbered.names, (QStringList{"0", "2"}));
        QCOMPARE(valueToText(numbered.numbers), "[[0.5,0.2],[0.1,0.3]]");
    }

    void badFilesAreRefusedByPlace() {
        const auto message = [](const QString& file) {
            return refusal([&] { openPreset(sourcePath("tests/data/matrices/" + file)); });
        };
        VERIFY_CONTAINS(message("bad-not-square.csv"), "bad-not-square.csv: the table is 2 x 3");
        VERIFY_CONTAINS(message("bad-short-row.csv"), "row 2 (line 2) has 2 cells, but the others have 3");
        VERIFY_CONTAINS(message("bad-word.csv"), "row 2, column 2 (line 2) is \"half\"");
    }

    void otherSpellings_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        add("numpy print", "[[ 0.8  -0.25  0.  ]\n [ 1.    0.5  -0.6 ]\n [-1.    0.125 0.3 ]]");
        add("numpy repr", "rules = np.array([[0.8, -0.25, 0], [1, 0.5, -0.6], [-1, 0.125, 0.3]])");
        add("matlab", "[0.8 -0.25 0; 1 0.5 -0.6; -1 0.125 0.3]");
        add("braces", "{{0.8, -0.25, 0}, // red\n{1, 0.5, -0.6}, {-1, 0.125, 0.3}}");
        add("markdown",
            "| | a | b | c |\n|---|---|---|---|\n| a | 0.8 | -0.25 | 0 |\n| b | 1 | 0.5 | -0.6 |\n| c | -1 | 0.125 | 0.3 |");
        add("R", "\"V1\" \"V2\" \"V3\"\n\"1\" 0.8 -0.25 0\n\"2\" 1 0.5 -0.6\n\"3\" -1 0.125 0.3");
        add("pandas without index", "0,1,2\n0.8,-0.25,0\n1,0.5,-0.6\n-1,0.125,0.3");
        add("index with a point", ",0.0,1.0,2.0\n0.0,0.8,-0.25,0\n1.0,1,0.5,-0.6\n2.0,-1,0.125,0.3");
        add("quoted commas", "\"0,8\",\"-0,25\",0\r1,\"0,5\",\"-0,6\"\r-1,\"0,125\",\"0,3\"");
        add("reordered", ",c,A,b\na,0,0.8,-0.25\nb,-0.6,1,0.5\nc,0.3,-1,0.125");
        add("numbered labels", ",0,2,5\n0,0.8,-0.25,0\n2,1,0.5,-0.6\n5,-1,0.125,0.3");
        add("numbered labels and a blank",
            "Rules\n\nid,10,20,30\n10,0.8,-0.25,\n20,1,0.5,-0.6\n30,-1,0.125,0.3\nA note");
        add("numbered columns out of order", ",2,0,1\n0,0,0.8,-0.25\n1,-0.6,1,0.5\n2,0.3,-1,0.125");
        add("numbered rows out of order", ",1,2,3\n3,-1,0.125,0.3\n1,0.8,-0.25,0\n2,1,0.5,-0.6");
        add("R's quoted numbers",
            "\"\",\"4\",\"0.5\",\"2\"\n\"0.5\",0,0.8,-0.25\n\"2\",-0.6,1,0.5\n\"4\",0.3,-1,0.125");
        add("the same with no corner", "\"2\" \"4\" \"6\"\n\"2\" 0.8 -0.25 0\n\"4\" 1 0.5 -0.6\n\"6\" -1 0.125 0.3");
        add("the same with no row names", "\"2\",\"4\",\"6\"\n0.8,-0.25,0\n1,0.5,-0.6\n-1,0.125,0.3");
        add("rows that R has picked", ",V1,V2,V3\n2,0.8,-0.25,0\n4,1,0.5,-0.6\n7,-1,0.125,0.3");
        add("another program's JSON", R"({"drag": 0.1, "radii": [[1]], "world": {"start": [[1, 2]],
            "interaction_matrix": [[0.8, -0.25, 0], [1, 0.5, -0.6], [-1, 0.125, 0.3]]}})");
        add("labels last", "c,a,b,\n0,0.8,-0.25,a\n-0.6,1,0.5,b\n0.3,-1,0.125,c");
        add("labels within", "c,name,a,b\n0,a,0.8,-0.25\n-0.6,b,1,0.5\n0.3,c,-1,0.125");
        add("a column of notes", ",a,b,c,note\na,0.8,-0.25,0,ok\nb,1,0.5,-0.6,ok\nc,-1,0.125,0.3,new");
        add("a blank", "0.8,-0.25,\n1,0.5,-0.6\n-1,0.125,0.3");
        add("percentages", "80%;-25%;0%\n100%;50%;-60%\n-100%;12,5%;30%");
        add("truth values", "0.8,-0.25,FALSE\nTRUE,0.5,-0.6\n-1,0.125,0.3");
        add("numpy header", "# a,b,c\n0.8,-0.25,0\n1,0.5,-0.6\n-1,0.125,0.3");
        add("a column headed #", "#,1,2,3\n1,0.8,-0.25,0\n2,1,0.5,-0.6\n3,-1,0.125,0.3");
        add("labels with #", ",#c,#a,#b\n#a,0,0.8,-0.25\n#b,-0.6,1,0.5\n#c,0.3,-1,0.125");
        add("an index beside labels", ",name,c,a,b\n0,a,0,0.8,-0.25\n1,b,-0.6,1,0.5\n2,c,0.3,-1,0.125");
        add("the same from R", "c a b name\n1 0 0.8 -0.25 a\n2 -0.6 1 0.5 b\n3 0.3 -1 0.125 c");
        add("comments", "# 1, \"2\n0.8,-0.25,0\n#0,0,0\n1,0.5,-0.6\n-1,0.125,0.3\n# end");
        add("fenced", "```csv\n0.8,-0.25,0\n1,0.5,-0.6\n-1,0.125,0.3\n```\n");
        add("offset in a sheet",
            "sep=;\n;Run;7;;\n;;;;\n;0,8;-0,25;0;\n;1;0,5;-0,6;\n;-1;0,125;0,3;\n;From my notes;;;");
        add("windows-1252", "Gr\xfcn;0,8;\x96"
                            "0,25;0\nRot;1;0,5;-0,6\nBlau;-1;0,125;0,3");
    }

    void otherSpellings() {
        QFETCH(QByteArray, text);
        QCOMPARE(rulesOf(openBytes(text, {})), cleanRules());
    }

    /// Every pattern of zeros in a table of three species, in each way that a spreadsheet or pandas saves it.
    void blankCellsAreZeros() {
        const QStringList forms{"%1\t%2\t%3\n%4\t%5\t%6\n%7\t%8\t%9\n",
                                ",a,b,c\na,%1,%2,%3\nb,%4,%5,%6\nc,%7,%8,%9",
                                ",a,b,c,note\na,%1,%2,%3,ok\nb,%4,%5,%6,ok\nc,%7,%8,%9,new",
                                "a;b;c\n%1;%2;%3\n%4;%5;%6\n%7;%8;%9",
                                ",0,1,2\n0,%1,%2,%3\n1,%4,%5,%6\n2,%7,%8,%9",
                                "My rules,,,,\n,,,,\n,,a,b,c\n,a,%1,%2,%3\n,b,%4,%5,%6\n,c,%7,%8,%9\n,,,,\nA note,,,,"};
        for (unsigned pattern = 1; pattern < 512; ++pattern) {
            const Table meant =
                Table::generate(3, 3, [&](int row, int column) { return (pattern >> (3 * row + column) & 1U) * 0.5; });
            // Without labels, a full square amid blanks is a smaller table in a sheet, as is a lone number.
            const bool isSmallerTable = std::has_single_bit(pattern) || QList{27U, 54U, 216U, 432U}.contains(pattern);
            for (QString text : forms.mid(isSmallerTable ? 1 : 0)) {
                for (const double cell : meant.cells()) {
                    text = text.arg(cell == 0 ? "" : "0.5");
                }
                Table read;
                const QString message = refusal([&] { read = matrixFromText(text).numbers; });
                QVERIFY2(read == meant, qPrintable(message + u'\n' + text));
            }
        }
    }

    void dataThatLooksLikeAnIndexStaysData() {
        QCOMPARE(rulesOf(openBytes("0,1\n1,0", {})), "[[0,1],[1,0]]");
        QCOMPARE(rulesOf(openBytes("a,0,1\nb,1,0", {})), "[[0,1],[1,0]]");
        QCOMPARE(rulesOf(openBytes(",1,0\n0,,1\n1,0,", {})), "[[0,1,0],[0,0,1],[1,0,0]]");
        QCOMPARE(rulesOf(openBytes(",0.5,0.2\n0.5,,1\n0.2,1,", {})), "[[0,0.5,0.2],[0.5,0,1],[0.2,1,0]]");
        VERIFY_CONTAINS(refusal([] { openBytes("0,1,0\n1,0,1", {}); }), "2 x 3");
    }

    void otherFaults() {
        const auto message = [](const QByteArray& text) { return refusal([&] { openBytes(text, {}); }); };
        VERIFY_CONTAINS(message(" \n"), "empty");
        VERIFY_CONTAINS(message(",\n0,1,0\n1x,1"), "1 x 3");
        VERIFY_CONTAINS(message(",a,b,c\na,,(1),\nb,,,1\nc,1,,"), "row 1, column 2 (line 2) is \"(1)\"");
        VERIFY_CONTAINS(message(",a,b,c\na,,1,\nb,,,NaN\nc,1,,"), "row 2, column 3 (line 3) is \"NaN\"");
        VERIFY_CONTAINS(message(",0,1\n5,0.5,0.2\n7,0.1,0.3"), "may be labels or rules");
        VERIFY_CONTAINS(message(",b,a,x\na,1,0,0\nb,0,1,0\nc,0,0,1"), "labelled a, b, c, but the columns b, a, x");
        VERIFY_CONTAINS(message(R"({"a": [[1]], "b": [[2]]})"), "several tables that may be the rules (a, b)");
        VERIFY_CONTAINS(message(R"({"rules": [[1, 0], [0, "x"]]})"), "rules: row 2, column 2");
        VERIFY_CONTAINS(message(R"({"model": "particles", "parameters": {"rules": [[1]]}})"), "lacks \"format\"");
        VERIFY_CONTAINS(message("just words"), "no table of numbers");
        VERIFY_CONTAINS(message("1,,\n,x1,1\n,,1"), "row 2, column 2 (line 2) is \"x1\"");
        VERIFY_CONTAINS(message("x,0,0\n0,1,1\n0,0,1"), "row 1, column 1");
        VERIFY_CONTAINS(message("1,NaN,0\n0,1,1\n0,0,1"),
                        "row 1, column 2 (line 1) is \"NaN\", which is not a number from -10 to 10");
        VERIFY_CONTAINS(message("1,50\n0,1"), "rules[0][1] is 50, but must be a number from -10 to 10");
        VERIFY_CONTAINS(message("1/2,1\n1,0"), "row 1, column 1");
        VERIFY_CONTAINS(message("[[0.1*2, 1], [0.3*2, 0.4]]"), "row 1, column 1");
        VERIFY_CONTAINS(message("O.5,0.2,0.3\n0.1,0.4,0.6"), "row 1, column 1");
        VERIFY_CONTAINS(message("#N/A,0.2,0.3\n1,2,3\n4,5,6"), "row 1, column 1");
        VERIFY_CONTAINS(message(",Red,Green,Blue\nRed,1,0.5\nGreen,0.2,0.3"), "the header names 3 columns");
        VERIFY_CONTAINS(message("Shopping list\neggs 6"), "no table of numbers");
        VERIFY_CONTAINS(message("Dear all\nwe meet at 10 in room 4\nbring your 2 best worlds\nand a pen"),
                        "no table of numbers");
        VERIFY_CONTAINS(message("[[1, 0], [0, 1"), "brackets");
        VERIFY_CONTAINS(message(QByteArray("0,").repeated(33).append('\n').repeated(33)), "33 species");
        VERIFY_CONTAINS(message(QByteArray("PK\3\4\0\1xyz", 9)), "ZIP");
    }

    void namesStayTextAndComeBack() {
        QVERIFY(matrixToText({Table(1, 1, 0.5), {"=1+1"}}, u'\t').startsWith("\t'=1+1\n"));
        for (const QString& name : QStringList{"=1+1", "a\t\"b\"", "#1", "# a", "'tis", "'a'", "红，绿", "a, b", "7",
                                               "TRUE", "50%", "#N/A", "a--b"}) {
            const TextMatrix table{Table(3, 3, 0.5), {name, "b", "c"}};
            for (const QChar separator : {u'\t', u','}) {
                TextMatrix read;
                const QString message = refusal([&] { read = matrixFromText(matrixToText(table, separator)); });
                QVERIFY2(read.names == table.names && read.numbers == table.numbers, qPrintable(name + message));
            }
        }
    }

    void stateTablesReadInAnyLayout() {
        const QStringList columns = particles::model().info().populationColumns;
        const DataTable table =
            dataFromText("My world\n\nVY;X;note;y;ID;Species;vx\n0,5;1.234,5;hello;2;0;1;-3\n;;;\n", columns);
        QCOMPARE(table.cells, (std::vector<double>{0, 1, 1234.5, 2, -3, 0.5}));
    }

    void stateTablesAreRefusedByPlace() {
        const QString header = "id,species,x,y,vx,vy\n";
        VERIFY_CONTAINS(stateRefusal("id,species,x,y,vx\n0,0,1,1,0"), "\"vy\" is missing");
        VERIFY_CONTAINS(stateRefusal(header + "0,0,1,1,0"), "line 2, column \"vy\" is empty");
        VERIFY_CONTAINS(stateRefusal(header + "0,0,1,5,1,0,0"), "line 2 has 7 cells");
        VERIFY_CONTAINS(stateRefusal(header + "4,5,1,1,0,0"),
                        "particle 4: species is 5, but must be a whole number from 0 to 4");
        VERIFY_CONTAINS(stateRefusal(header + "0,0,801,1,0,0"), "x is 801");
        VERIFY_CONTAINS(stateRefusal(header + "0,0,NaN,1,0,0"),
                        "particle 0: x is nan, but must be a number from 0 to 800");
        VERIFY_CONTAINS(stateRefusal(header + "0,0,1,1,0,0\n0,0,2,2,0,0"), "appears twice");
    }
};

LIFEBENCH_SUITE(TablesTest)

} // namespace lifebench::testing

#include "tables_test.moc"
