#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>
#include <QRegularExpression>

namespace lifebench::testing {
namespace {

QFileInfoList manualPages() {
    return QDir(sourcePath("docs")).entryInfoList({"*.md"}) + QFileInfoList{QFileInfo(sourcePath("README.md"))};
}

/// The numbers that stand by themselves, and so not the 2 of `nsga2` or of NSGA-2.
QStringList figuresIn(const QString& text) {
    static const QRegularExpression figure(R"((?<![\w.])(?<!\w-)\d+(?:,\d{3}(?!\d))*(?:\.\d+)?(?:e[-+]?\d+)?)");
    QStringList figures;
    for (const QRegularExpressionMatch& match : figure.globalMatch(text)) {
        figures << match.captured().remove(u',');
    }
    return figures;
}

/// Runs the blocks marked `sh` in turn, in one folder. Those marked `console` build, install or need a cluster.
/// Each line of a `text` block after one must be among those that it printed. Each figure in the prose and the tables
/// up to the next heading or block must be in the commands or their output.
QStringList faultsOfExamples(const QString& page) {
    static const QRegularExpression example("```sh\n(?<commands>.*?)```\n+(?:```text\n(?<quoted>.*?)```\n)?"
                                            "(?<prose>.*?)(?=^#|^```|\\z)",
                                            QRegularExpression::DotMatchesEverythingOption |
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression code("`[^`]*`");
    const Sandbox box;
    QStringList faults;
    qsizetype quotations = page.count("```text");
    for (const QRegularExpressionMatch& match : example.globalMatch(page)) {
        const Outcome outcome = box.run("set -e\n" + match.captured("commands"));
        const QString printed = outcome.output + outcome.errors;
        if (outcome.status != 0) {
            faults << "It fails: " + match.captured("commands") + outcome.errors;
        }
        const QStringList quoted = match.captured("quoted").split(u'\n', Qt::SkipEmptyParts);
        quotations -= quoted.isEmpty() ? 0 : 1;
        for (const QString& line : quoted) {
            if (!printed.split(u'\n').contains(line)) {
                faults << "It does not print: " + line + "\nIt prints:\n" + printed;
            }
        }
        const QStringList known = figuresIn(match.captured("commands") + printed);
        for (const QString& figure : figuresIn(match.captured("prose").remove(code))) {
            if (!known.contains(figure)) {
                faults << "This figure is not from its example: " + figure;
            }
        }
    }
    if (quotations != 0) {
        faults << "Output is quoted without its commands.";
    }
    return faults;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void examplesPrintWhatIsQuoted_data() {
        QTest::addColumn<QString>("page");
        int blocks = 0;
        for (const QFileInfo& file : manualPages()) {
            const QString page = QString::fromUtf8(readFile(file.filePath()));
            blocks += static_cast<int>(page.count("```sh\n"));
            QTest::newRow(qPrintable(QDir(sourcePath(".")).relativeFilePath(file.filePath()))) << page;
        }
        QCOMPARE_GE(blocks, 5);
    }

    void examplesPrintWhatIsQuoted() {
        QFETCH(const QString, page);
        const QStringList faults = faultsOfExamples(page);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aWrongExampleIsNoticed() {
        const auto faultsWith = [](const QString& sequel) {
            return faultsOfExamples("```sh\nprintf 'p = %.1e\\n' 0.000000026\n```\n\n" + sequel).join(u'\n');
        };
        QCOMPARE(faultsWith("```text\np = 2.6e-08\n```\n\nSo p is 2.6e-08.\n\n## Next\n\nThere are 7."), "");
        VERIFY_CONTAINS(faultsWith("```text\np = 3.3e-06\n```\n"), "does not print: p = 3.3e-06");
        VERIFY_CONTAINS(faultsWith("```text\np = 2.6\n```\n"), "does not print: p = 2.6\n");
        VERIFY_CONTAINS(faultsWith("It is clear.\n\n| p |\n|---|\n| 3.3e-06 |\n"), "not from its example: 3.3e-06");
        VERIFY_CONTAINS(faultsWith("It prints:\n\n```text\np = 2.6e-08\n```\n"), "without its commands");
        VERIFY_CONTAINS(faultsWith("```sh\nfalse\ntrue\n```\n"), "It fails: false");
    }

    void wholeFilesOpen() {
        static const QRegularExpression block(R"(```json\n(\{ "format".*?)```)",
                                              QRegularExpression::DotMatchesEverythingOption);
        const Sandbox box;
        int files = 0;
        for (const QFileInfo& page : manualPages()) {
            for (const QRegularExpressionMatch& match :
                 block.globalMatch(QString::fromUtf8(readFile(page.filePath())))) {
                writeFile(box.path("given.json"), match.captured(1).toUtf8());
                const Outcome outcome = box.cli("convert given.json --out preset.json");
                QVERIFY2(outcome.status == 0, qPrintable(page.fileName() + ": " + outcome.errors));
                ++files;
            }
        }
        QCOMPARE_GE(files, 3);
    }

    void linksLeadSomewhere() {
        static const QRegularExpression link(R"(\]\(([^)#:]+)\))");
        for (const QFileInfo& page : manualPages()) {
            for (const QRegularExpressionMatch& match :
                 link.globalMatch(QString::fromUtf8(readFile(page.filePath())))) {
                QVERIFY2(page.dir().exists(match.captured(1)), qPrintable(match.captured(1)));
            }
        }
    }
};

LIFEBENCH_SUITE(ManualTest)

} // namespace lifebench::testing

#include "manual_test.moc"
