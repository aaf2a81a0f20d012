#include "core/lab/experiment/runner.h"
#include "core/models/creatures/creature_model.h"
#include "core/support/files.h"
#include "tests/support/testing.h"
#include "ui/compare/analysis/report.h"
#include "ui/compare/experiment_files.h"
#include "ui/compare/results_panel.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace lifebench::testing {

/// Names and notes that look like markup, formulas and paths stay text in all that the lab shows and writes.
class LabTextTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString exported(const QString& name) const {
        return QString::fromUtf8(readFile(m_folder.filePath("a/out/" + name)));
    }

    const QStringList m_names{"<u>x</u>&amp;", "=1+1,\"@b\"\n-c", "../../%1 中文\x01\x1b"};
    const QString m_notes = "</p><script>alert(1)</script>\nEND\n$(date)";
    QTemporaryDir m_folder;
    std::shared_ptr<const lab::Analysis> m_analysis;

private Q_SLOTS:
    void initTestCase() {
        lab::Experiment experiment{.preset = presetWith(creatures::model(), {"population=4"}),
                                   .factors = {{}},
                                   .repeats = 2,
                                   .budget = 2,
                                   .metric = "best_distance"};
        experiment.preset.name = "</title><u>t</u>\x02";
        experiment.preset.notes = m_notes;
        for (const QString& name : m_names) {
            experiment.factors.front().levels.push_back({name, {}});
        }
        experiment.factors.push_back(lab::factorFromText(creatures::model().info().parameters, "grip=0,100"));
        experiment.check();
        lab::Results results(experiment.runCount());
        lab::batchOf(experiment, lab::missingRuns(results)).run(Interrupt(), [&](const lab::RunResult& result) {
            results[result.run] = std::make_shared<const lab::RunResult>(result);
        });
        m_analysis = std::make_shared<const lab::Analysis>(lab::Study{experiment, results});
        QVERIFY(lab::exportAll(*m_analysis, {}, m_folder.filePath("a/out"), [](double) { return true; }));
    }

    void inTheReport() {
        const QString html = exported("report.html");
        QVERIFY(!html.contains("<u>") && !html.contains("<script"));
        VERIFY_CONTAINS(html, m_notes.toHtmlEscaped());
        VERIFY_CONTAINS(html, "<td>" + m_names[0].toHtmlEscaped());
        // Only one line ends the here-document of the command that reproduces it.
        QCOMPARE(html.mid(html.indexOf("<pre>")).count("\nEND\n"), 1);
    }

    void inSvg() {
        for (const lab::Analysis::Sheet& chart : m_analysis->sheets) {
            QXmlStreamReader xml(exported(chart.key + ".svg"));
            QString words;
            while (!xml.atEnd()) {
                xml.readNext();
                QVERIFY(xml.name() != u"u");
                words += xml.text();
            }
            QVERIFY2(!xml.hasError(), qPrintable(chart.key + ": " + xml.errorString()));
            VERIFY_CONTAINS(words, "</title><u>t</u>");
            VERIFY_CONTAINS(words, "<u>x");
        }
    }

    void inSpreadsheetCells() {
        for (const char* name : {"runs.csv", "summary.csv", "series.csv", "tests.csv", "iohanalyzer.csv"}) {
            const QString csv = exported(name);
            QCOMPARE_GT(csv.count("=1+1"), 0);
            QCOMPARE(csv.count("\"'=1+1,\"\"@b\"\"\n-c"), csv.count("=1+1"));
        }
    }

    void inFileNames() {
        QCOMPARE(QDir(m_folder.path()).count() + QDir(m_folder.filePath("a")).count(), 6U); // With . and .. in each.
        const QStringList champions = QDir(m_folder.filePath("a/out")).entryList({"champion-*"});
        QCOMPARE(champions.size(), 6);
        QCOMPARE(champions.mid(0, 3), (QStringList{"champion-0-u-x-u-amp-0.json", "champion-1-1-1-b--c-0.json",
                                                   "champion-2-1-中文-0.json"}));
    }

    void inTheWindow() {
        lab::Viewing viewing{.page = "tables", .pageWasChosen = true};
        lab::ResultsPanel panel(viewing, new QWidget);
        panel.setAnalysis(m_analysis);
        panel.findChild<QWidget*>("verdict")->actions().front()->trigger();
        QCOMPARE(QApplication::clipboard()->text(), lab::verdictText(m_analysis->verdict));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), m_names[0]);
        QTest::keyClick(panel.findChild<TableView*>(), Qt::Key_C, Qt::ControlModifier);
        const QString copied = QApplication::clipboard()->text();
        VERIFY_CONTAINS(copied, m_names[0]);
        QVERIFY(copied.contains("'=1+1") && copied.count("'=1+1") == copied.count("=1+1"));
    }

    void whenOpenedAgain() {
        const lab::Experiment again = lab::readExperiment(m_folder.filePath("a/out/experiment.json")).experiment;
        QCOMPARE(again.preset.notes, m_notes);
        for (std::size_t arm = 0; arm < again.armCount(); ++arm) {
            QCOMPARE(again.label(arm), m_analysis->findings.arms[arm].label);
        }
    }
};

LIFEBENCH_SUITE(LabTextTest)

} // namespace lifebench::testing

#include "lab_text_test.moc"
