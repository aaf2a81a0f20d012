#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QImage>
#include <QXmlStreamReader>

namespace lifebench::testing {

class ExportChartTest : public QObject {
    Q_OBJECT

    /// All the text of an SVG file, or the reason why it is not well formed.
    QString svgText(const QString& name) const {
        QString text;
        for (QXmlStreamReader xml(readFile(m_box.path(name))); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::Invalid) {
                return xml.errorString();
            }
            text += xml.text();
        }
        return text;
    }

    Sandbox m_box;

private Q_SLOTS:
    void initTestCase() {
        m_box.cli("run particles --steps 100 --save run.json");
        QCOMPARE(m_box.cli("run run.json --steps 100 --set friction=0.95 --save run.json --metrics metrics.csv").status,
                 0);
    }

    void svgHoldsVectorsAndKeepsTextAsText() {
        const Outcome outcome = m_box.run("lifebench --export-chart run.json all.svg --title '<b>A & B</title>'");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors, "");
        for (const char* part : {"<b>A & B</title>", "Mean speed", "px/step", "Cohesion", "Step", "mark changes"}) {
            VERIFY_CONTAINS(svgText("all.svg"), part);
        }
        QVERIFY(!readFile(m_box.path("all.svg")).contains("<image"));
        m_box.run("lifebench --export-chart run.json one.svg --metric mean_speed");
        VERIFY_CONTAINS(svgText("one.svg"), "Mean speed (px/time)");
        QVERIFY(!svgText("one.svg").contains("Cohesion"));
    }

    void aWorksheetShowsTheMatrixThatIsInForce() {
        m_box.cli("run blank --steps 10 --save sheet.json");
        m_box.cli("run sheet.json --steps 10 --set 'rules[0][1]=0.65' --save sheet.json");
        QCOMPARE(
            m_box.run("lifebench --export-chart sheet.json sheet.svg --metric mean_speed --label-changes --show-world")
                .errors,
            "");
        for (const char* part : {"(1) Step 10: Red–Blue = 0.65", "Step 20", "+0.65"}) {
            VERIFY_CONTAINS(svgText("sheet.svg"), QString(part));
        }
        QVERIFY(readFile(m_box.path("sheet.svg")).contains("<image"));
    }

    void aChartIsNotCalledAfterAPresetThatItHasLeft() {
        m_box.cli("run problems --set problem=rastrigin --steps 2 --save peaks.json");
        m_box.run("lifebench --export-chart peaks.json peaks.svg");
        VERIFY_CONTAINS(svgText("peaks.svg"), "Rastrigin");
        QVERIFY(!svgText("peaks.svg").contains("OneMax") && !readFile(m_box.path("peaks.json")).contains("OneMax"));
        m_box.cli("run blank --steps 1 --save blank.json");
        m_box.cli("run blank.json --steps 1 --set 'rules[0][1]=1' --save blank.json");
        QVERIFY(!readFile(m_box.path("blank.json")).contains("ignore each other"));
    }

    void manyChartsFitASmallPage() {
        for (const QString size : {"160x100", "85x60"}) {
            QCOMPARE(m_box.run("lifebench --export-chart run.json small.svg --size " + size).status, 0);
            VERIFY_CONTAINS(svgText("small.svg"), "Structure change");
            QVERIFY(!svgText("small.svg").contains("...") && !svgText("small.svg").contains(u'…'));
        }
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart run.json small.svg --size 40x40").refusal(), "too small");
    }

    void pdfHoldsVectors() {
        m_box.run("lifebench --export-chart run.json chart.PDF --size 127x254");
        const QByteArray pdf = readFile(m_box.path("chart.PDF"));
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
        QVERIFY(pdf.contains("/MediaBox [0 0 360"));
    }

    void pngHasTheChosenSizeAndAClearMargin() {
        m_box.run("lifebench --export-chart run.json chart.png --chart clustering --size 127x50.8");
        const QImage image(m_box.path("chart.png"));
        QCOMPARE(image.size(), QSize(1500, 600));
        int coloured = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                QVERIFY(image.rect().adjusted(4, 4, -4, -4).contains(x, y) || image.pixel(x, y) == 0xffffffff);
                coloured += image.pixelColor(x, y).saturation() > 100 ? 1 : 0;
            }
        }
        QVERIFY(coloured > 2000);
    }

    void csvIsTheMetricsTable() {
        m_box.run("lifebench --export-chart run.json chart.csv");
        QCOMPARE(readFile(m_box.path("chart.csv")), readFile(m_box.path("metrics.csv")));
    }

    void faultsAreNamed() {
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart chase x.svg").refusal(), "it is a preset");
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart run.json x.gif").refusal(), ".svg, .pdf, .png");
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart run.json x.svg --metric speed").refusal(), "mean_speed");
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart run.json x.svg --size 5").refusal(), "160x100");
        QVERIFY(!QFile::exists(m_box.path("x.svg")));
        const Outcome window = m_box.run("lifebench");
        QCOMPARE(window.status, 1);
        VERIFY_CONTAINS(window.errors, "no display");
    }
};

LIFEBENCH_SUITE(ExportChartTest)

} // namespace lifebench::testing

#include "export_chart_test.moc"
