#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QDir>
#include <QImage>

namespace lifebench::testing {

class ExportWorldTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QImage picture(const QString& input, const QString& options) const {
        QFile::remove(m_box.path("out.png"));
        m_box.run("lifebench --export-picture " + input + " out.png --pixels 320x180 " + options);
        return QImage(m_box.path("out.png"));
    }

    Sandbox m_box;

private Q_SLOTS:
    void initTestCase() {
        m_box.cli("run particles --steps 40 --save plain.json");
        QCOMPARE(m_box.cli("run plain.json --steps 20 --set friction=0.99 --save edited.json").status, 0);
    }

    void aFilmReplaysTheEditsAndStartsWithItsTrails() {
        const Outcome outcome =
            m_box.run("lifebench --export-film edited.json film --pixels 320x180 --from 30 --steps-per-frame 1");
        QCOMPARE(outcome.errors, "");
        const QDir film(m_box.path("film"));
        QCOMPARE(film.entryList(QDir::Files).size(), 31);
        const QImage first(film.filePath("000001.png"));
        QCOMPARE(first.size(), QSize(320, 180));
        QCOMPARE(first, picture("particles", "--from 30"));
        QVERIFY(first != picture("particles", "--from 30 --look trail=1"));

        m_box.run("lifebench --export-film edited.json bare --pixels 320x180 --steps-per-frame 30 --look trail=1");
        const QImage last(m_box.path("bare/000003.png"));
        QCOMPARE(last, picture("edited.json", "--look trail=1"));
        QVERIFY(last != picture("particles", "--from 60 --look trail=1"));
    }

    void everyWorldIsDrawnWithNoDisplay() {
        for (const char* name : {"floys-3d", "creatures", "cells"}) {
            QCOMPARE(picture(name, "--from 5").size(), QSize(320, 180));
        }
    }

    void mistakesAreNamed() {
        const auto refusal = [this](const QString& arguments) { return m_box.run("lifebench " + arguments).refusal(); };
        VERIFY_CONTAINS(refusal("--export-picture plain.json out.jpg"), "must end in .png");
        VERIFY_CONTAINS(refusal("--export-picture plain.json a.png --pixels 5"), "like 1920x1080");
        VERIFY_CONTAINS(refusal("--export-picture plain.json a.png --look glow=9"), "glow");
        VERIFY_CONTAINS(refusal("--export-film particles folder"), "--steps");
        VERIFY_CONTAINS(refusal("--export-film plain.json out.avi"), ".mp4 or .gif");
    }
};

LIFEBENCH_SUITE(ExportWorldTest)

} // namespace lifebench::testing

#include "export_world_test.moc"
