#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "tests/ui/driver.h"
#include "ui/models/creatures/arena/arena.h"
#include "ui/pictures/film_dialog.h"
#include "ui/pictures/picture_dialog.h"
#include "ui/view/world_view.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/tasks/task_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPointer>
#include <QProcess>
#include <QSlider>

namespace lifebench::testing {

#define SKIP_WITHOUT_FFMPEG()                                                                                          \
    if (ffmpegProgram().isEmpty()) {                                                                                   \
        QSKIP("ffmpeg is not installed");                                                                              \
    }

class PicturesTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    void load(const QString& name) {
        Preset preset = builtInPreset(name);
        if (name == u"cells") {
            preset.change({{"count", 200.0}});
            preset.view.set("frame", QString("tile")); // A picture never has the bars that the window may show.
            preset.view.set("glow", 0.0);              // Its faint edge would leave hardly a pixel quite clear.
        } else if (name == u"creatures") {
            preset.change({{"population", 10.0}});
        }
        m_driver->load(preset);
    }

    void stepTo(Step step) {
        while (m_driver->session().frame()->step < step) {
            const Step next = m_driver->session().frame()->step + 1;
            m_driver->session().transport().step();
            QVERIFY(QTest::qWaitFor([&] { return m_driver->session().frame()->step == next; }, patience));
            QCoreApplication::processEvents();
        }
    }

    void open(Qt::KeyboardModifiers modifiers, const QMap<QString, int>& numbers) {
        m_driver->press(Qt::Key_P, modifiers);
        m_dialog = qobject_cast<ShotDialog*>(QApplication::activeModalWidget());
        QVERIFY(m_dialog);
        for (const QString& key : numbers.keys()) {
            m_driver->fillIn(*m_dialog->findChild<NumberBox*>(key), QString::number(numbers[key]));
        }
    }

    void record(const QString& format, const QString& path, const QMap<QString, int>& numbers) {
        open(Qt::ControlModifier | Qt::ShiftModifier, numbers);
        auto* formats = m_dialog->findChild<QComboBox*>("format");
        formats->setCurrentIndex(formats->findText(format, Qt::MatchContains));
        m_driver->answerFileDialog(path);
        Driver::click("Record…", m_dialog);
    }

    bool closes() {
        return QTest::qWaitFor([this] { return m_dialog.isNull(); }, patience);
    }

    QImage still(const Framing& framing) {
        Job job;
        return m_driver->window().activeWorkspace().view().footage()->still(framing, job);
    }

    /// "width,height,frames", as ffprobe counts them.
    static QString probe(const QString& path, const QString& entries = "width,height,nb_read_frames") {
        QProcess ffprobe;
        ffprobe.start("ffprobe", {"-v", "error", "-count_frames", "-show_entries", "stream=" + entries, "-of",
                                  "csv=p=0", "file:" + path});
        ffprobe.waitForFinished(patience);
        return QString::fromUtf8(ffprobe.readAllStandardOutput() + ffprobe.readAllStandardError()).trimmed();
    }

    /// The mean difference of a channel, from 0 to 255.
    static double difference(const QImage& a, const QImage& b) {
        double sum = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                const QRgb p = a.pixel(x, y);
                const QRgb q = b.pixel(x, y);
                sum += std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q)) + std::abs(qBlue(p) - qBlue(q));
            }
        }
        return sum / (3.0 * a.width() * a.height());
    }

    [[nodiscard]] QStringList filesOut() const {
        return QDir(m_driver->path("out")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    /// Leaves this script as the only ffmpeg to be found; an empty one leaves none.
    void replaceFfmpeg(const QString& script) {
        QDir().mkdir(m_driver->path("bin"));
        if (!script.isEmpty()) {
            writeFile(m_driver->path("bin/ffmpeg"), "#!/bin/sh\nPATH='" + m_path + "'\n" + script.toUtf8());
            QFile::setPermissions(m_driver->path("bin/ffmpeg"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
        qputenv("PATH", m_driver->path("bin").toUtf8());
    }

    static Reel plainReel() {
        return [shade = 0](const Interrupt& /*interrupt*/) mutable {
            QImage image(320, 240, QImage::Format_RGB32);
            image.fill(QColor(++shade % 256, 90, 200));
            return image;
        };
    }

    const QByteArray m_path = qgetenv("PATH");
    std::unique_ptr<Driver> m_driver;
    QPointer<ShotDialog> m_dialog;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->session().transport().setRunning(false);
        QDir().mkdir(m_driver->path("out"));
    }

    void cleanup() {
        qputenv("PATH", m_path);
        m_driver.reset();
    }

    void aPictureIsWhatTheWindowShows() {
        load("cells");
        auto& world = m_driver->find<WorldView>();
        const QImage fitted = still({world.size()});
        world.setCamera({.zoom = 3, .center = {0.4, 0.6}});
        QCOMPARE(still({.size = world.size(), .whole = true}), fitted);
        QVERIFY(still({world.size()}) != fitted);
        QImage shown;
        for (Step step = 0; step <= 5; ++step) {
            stepTo(step);
            shown = world.grab().toImage().convertToFormat(QImage::Format_RGB32);
        }
        QCOMPARE(still({world.size()}), shown);
        m_driver->document().changeView({}, {"trail", 1.0});
        QVERIFY(still({world.size()}) != shown);
    }

    void aLargerPictureIsTheSameButSharper_data() {
        QTest::addColumn<QString>("preset");
        QTest::newRow("particles") << "cells";
        QTest::newRow("floys") << "floys-3d";
        QTest::newRow("creatures") << "creatures";
    }

    void aLargerPictureIsTheSameButSharper() {
        QFETCH(const QString, preset);
        load(preset);
        const std::shared_ptr<const Footage> footage = m_driver->window().activeWorkspace().view().footage();
        const QSize size = footage->facts().shownSize;
        Job job;
        const QImage small = footage->still({size}, job);
        const QImage reduced = footage->still({3 * size}, job).scaled(size, {}, Qt::SmoothTransformation);
        QImage bare = small;
        bare.fill(small.pixel(size.width() / 2, 3));
        QVERIFY(difference(reduced, small) < difference(bare, small) / 3);

        open(Qt::ControlModifier, {{"width", 2001}, {"height", 333}});
        m_driver->answerFileDialog(m_driver->path("out/图 1"));
        Driver::click("Save…", m_dialog);
        QVERIFY(closes());
        QCOMPARE(QImage(m_driver->path("out/图 1.png")).size(), QSize(2001, 333));
    }

    void aPictureForASlideHasNoBackground_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"cells", "floys", "creatures", "ecosystem-tidepool", "problems"}) {
            QTest::newRow(name) << name;
        }
    }

    void aPictureForASlideHasNoBackground() {
        QFETCH(const QString, name);
        load(name);
        open(Qt::ControlModifier, {});
        auto* sizes = m_dialog->findChild<QComboBox*>("sizes");
        sizes->setCurrentIndex(sizes->findText("1920 × 1080"));
        Q_EMIT sizes->activated(sizes->currentIndex());
        Driver::click("Transparent background", m_dialog);
        m_driver->answerFileDialog(m_driver->path("slide.png"));
        Driver::click("Save…", m_dialog);
        QVERIFY(closes());
        const QImage alpha = QImage(m_driver->path("slide.png")).convertToFormat(QImage::Format_Alpha8);
        QCOMPARE(alpha.size(), QSize(1920, 1080));
        const std::span bytes(alpha.constBits(), static_cast<std::size_t>(alpha.sizeInBytes()));
        QCOMPARE_GT(std::ranges::count(bytes, 0), alpha.sizeInBytes() / 20);
        QCOMPARE_GT(std::ranges::count(bytes, 255), 100);
        QVERIFY(!m_driver->document().isModified());
    }

    void copyingPausesTheRunOnlyMeanwhile() {
        load("floys");
        m_driver->session().transport().setRunning(true);
        open(Qt::ControlModifier, {{"width", 300}, {"height", 200}});
        QVERIFY(!m_driver->session().transport().isRunning());
        Driver::click("Copy", m_dialog);
        QVERIFY(closes());
        QVERIFY(m_driver->session().transport().isRunning());
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(300, 200));
    }

    void aFilmHasAFrameForEachSoManySteps_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("expected");
        QTest::newRow("an option") << "cells"
                                   << "MP4"
                                   << "-y 电影.mp4"
                                   << "162,92,7";
        QTest::newRow("a pattern") << "floys"
                                   << "GIF"
                                   << "a%03d $HOME;.gif"
                                   << "161,91,7";
        QTest::newRow("a protocol") << "creatures"
                                    << "MP4"
                                    << "pipe:1.mp4"
                                    << "162,92,7";
    }

    void aFilmHasAFrameForEachSoManySteps() {
        SKIP_WITHOUT_FFMPEG()
        QFETCH(const QString, preset);
        QFETCH(const QString, format);
        QFETCH(const QString, name);
        load(preset);
        const QString path = m_driver->path("out/" + name);
        record(format, path, {{"width", 161}, {"height", 91}, {"steps", 20}, {"stepsPerFrame", 3}, {"rate", 120}});
        QVERIFY(closes());
        QCOMPARE(filesOut(), QStringList{name});
        QTEST(probe(path), "expected");
        QCOMPARE(m_driver->record().step, 0);
    }

    void aFilmHasTheColoursOfItsFrames() {
        SKIP_WITHOUT_FFMPEG()
        const QImage frame = plainReel()({});
        for (const FilmFormat format : {FilmFormat::Mp4, FilmFormat::Gif}) {
            const QString path = m_driver->path("out/film");
            Job job;
            QVERIFY(writeFilm({.path = path, .format = format, .frames = 2}, plainReel(), job));
            const QString first = m_driver->path("first.png");
            QCOMPARE(QProcess::execute("ffmpeg", {"-v", "error", "-y", "-i", path, "-frames:v", "1", first}), 0);
            QCOMPARE_LT(difference(QImage(first), frame), 3);
        }
    }

    /// The stand-in has no H.264, and like newer releases it ignores the options that name the colours.
    void aFilmKeepsItsColourTags() {
        SKIP_WITHOUT_FFMPEG()
        replaceFfmpeg(R"(exec ffmpeg $(echo "$@" | sed 's/ -color[a-z_]* bt709//g; s/-crf [0-9]*/-c:v mpeg4/'))");
        Job task;
        FilmPlan plan{.path = m_driver->path("out/tagged.mp4")};
        plan.format = FilmFormat::Mp4;
        plan.frames = 2;
        QVERIFY(writeFilm(plan, plainReel(), task));
        qputenv("PATH", m_path);
        QCOMPARE(probe(plan.path, "codec_name,color_space,color_transfer,color_primaries"), "mpeg4,bt709,bt709,bt709");
    }

    void withoutFfmpegThereAreNumberedPicturesOfTheRunsFuture() {
        replaceFfmpeg({});
        load("floys");
        stepTo(2);
        for (int film = 0; film < 2; ++film) {
            record("PNG", m_driver->path("out"), {{"width", 200}, {"height", 150}, {"steps", 9}, {"stepsPerFrame", 3}});
            VERIFY_CONTAINS(m_dialog->findChild<QLabel*>("summary")->text(), "ffmpeg, which was not found");
            QVERIFY(closes());
        }
        QCOMPARE(filesOut().size(), 2);
        const QDir frames(m_driver->path("out/" + filesOut().back()));
        QCOMPARE(frames.entryList(QDir::Files), (QStringList{"000001.png", "000002.png", "000003.png"}));
        stepTo(2 + 6);
        QCOMPARE(difference(QImage(frames.filePath("000003.png")), still({{200, 150}})), 0);
        QVERIFY(difference(QImage(frames.filePath("000002.png")), still({{200, 150}})) > 0);
    }

    void aFilmsPreviewIsItsFirstFrame_data() {
        QTest::addColumn<QString>("preset");
        QTest::newRow("a run") << "floys";
        QTest::newRow("a replay") << "creatures";
    }

    void aFilmsPreviewIsItsFirstFrame() {
        QFETCH(const QString, preset);
        load(preset);
        const Framing framing{{320, 200}};
        QImage early;
        for (const int step : {3, 30}) {
            if (preset == u"floys") {
                stepTo(step);
            } else {
                m_driver->find<QSlider>("scrubber").setValue(20 * step);
            }
            early = early.isNull() ? still(framing) : early;
        }
        const QImage late = still(framing);
        open(Qt::ControlModifier | Qt::ShiftModifier,
             {{"width", 320}, {"height", 200}, {"from", preset == u"floys" ? 3 : 60}});
        const auto* preview = m_dialog->findChild<QLabel*>("preview");
        const auto shows = [&](const QImage& image) {
            const QImage shown = preview->pixmap().toImage();
            return !shown.isNull() && difference(shown, image.scaled(shown.size(), {}, Qt::SmoothTransformation)) == 0;
        };
        QTRY_VERIFY(shows(early));
        QVERIFY(!shows(late));
        m_dialog->reject();
    }

    void aFilmOfCreaturesIsTheirReplay() {
        load("creatures");
        m_driver->find<QSlider>("scrubber").setValue(1201);
        const std::shared_ptr<const Footage> footage = m_driver->find<creatures::Arena>().footage();
        const Reel reel = footage->reel({{320, 200}}, {}, {0, 1201});
        const QImage start = reel({});
        QVERIFY(start != still({{320, 200}}));
        QCOMPARE(reel({}), still({{320, 200}}));
    }

    void cancellingLeavesTheOldFile() {
        SKIP_WITHOUT_FFMPEG()
        load("floys");
        const QString path = m_driver->path("out/old.mp4");
        writeFile(path, "old");
        m_driver->answerQuestion("Yes");
        record("MP4", path, {{"width", 64}, {"height", 64}, {"steps", 10'000'000}});
        auto* progress = m_dialog->findChild<TaskBar*>();
        QTRY_VERIFY_WITH_TIMEOUT(progress->text().contains("left"), patience);
        Driver::click("Cancel", m_dialog);
        QTRY_VERIFY_WITH_TIMEOUT(!progress->isBusy(), patience);
        QVERIFY(m_dialog->isVisible());
        QCOMPARE(filesOut(), QStringList{"old.mp4"});
        QCOMPARE(readFile(path), "old");
    }

    void aFailureIsReportedAndLeavesTheOldFile_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        QTest::newRow("at once") << "echo 'no such codec' >&2; exit 1"
                                 << "no such codec";
        QTest::newRow("at the end") << "cat >film; exit 3"
                                    << "exit status 3";
        QTest::newRow("half way") << "head -c 400000 >film"
                                  << "stopped early";
        QTest::newRow("no output") << "cat >/dev/null"
                                   << "wrote nothing";
        QTest::newRow("a crash") << "kill -KILL $$"
                                 << "crashed";
        if (!ffmpegProgram().isEmpty()) {
            QTest::newRow("no room") << "trap '' XFSZ; ulimit -f 1; exec ffmpeg \"$@\""
                                     << "too large";
        }
    }

    void aFailureIsReportedAndLeavesTheOldFile() {
        QFETCH(const QString, script);
        QFETCH(const QString, message);
        replaceFfmpeg(script);
        for (const FilmFormat format : {FilmFormat::Mp4, FilmFormat::Gif}) {
            const QString path = m_driver->path("out/old");
            writeFile(path, "old");
            Job job;
            QString said;
            try {
                writeFilm({.path = path, .format = format, .frames = 5}, plainReel(), job);
            } catch (const Error& error) {
                said = error.message();
            }
            VERIFY_CONTAINS(said, message);
            QCOMPARE(filesOut(), QStringList{"old"});
            QCOMPARE(readFile(path), "old");
        }
    }

    void theDialogSaysWhatFfmpegSaid() {
        replaceFfmpeg("echo '<b>no such codec' >&2; exit 1");
        load("floys");
        record("GIF", m_driver->path("out/new.gif"), {});
        const QString message = m_driver->takeMessage();
        VERIFY_CONTAINS(message, "The film was not recorded.");
        VERIFY_CONTAINS(message, "<b>no such codec");
        QVERIFY(m_dialog->isVisible() && filesOut().isEmpty());
    }
};

LIFEBENCH_SUITE(PicturesTest)

} // namespace lifebench::testing

#include "pictures_test.moc"
