#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>
#include <QRegularExpression>

namespace lifebench::testing {

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Every block marked `sh`, page by page. Those marked `console` build, install, take long or need a cluster.
    void commandsRun() {
        static const QRegularExpression block("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        int blocks = 0;
        for (const QFileInfo& page : QDir(sourcePath("docs")).entryInfoList({"*.md"})) {
            const Sandbox box;
            for (const QRegularExpressionMatch& match :
                 block.globalMatch(QString::fromUtf8(readFile(page.filePath())))) {
                const Outcome outcome = box.run("set -e\n" + match.captured(1));
                QVERIFY2(outcome.status == 0, qPrintable(page.fileName() + ": " + outcome.errors));
                ++blocks;
            }
        }
        QCOMPARE_GE(blocks, 5);
    }

    void linksLeadSomewhere() {
        static const QRegularExpression link(R"(\]\(([^)#:]+)\))");
        for (const QFileInfo& page :
             QDir(sourcePath("docs")).entryInfoList({"*.md"}) + QFileInfoList{QFileInfo(sourcePath("README.md"))}) {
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
