// Measures how soon the real window answers input while it runs large worlds, and what it costs at rest.
// With the argument `charts`, it measures only the charts of large studies, and with `pictures` only how fast it draws.

#include "core/formats/own/built_ins.h"
#include "core/models/creatures/creature_model.h"
#include "tests/bench/window/charts_bench.h"
#include "tests/support/scenes.h"
#include "ui/view/gl_canvas.h"
#include "ui/view/world_view.h"
#include "ui/window/main_window.h"
#include "ui/window/setup/application.h"
#include "ui/window/workspace.h"

#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTimer>

#include <ctime>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <thread>

namespace lifebench::bench {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void runEvents(milliseconds duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The share of one core that the whole process uses over this time.
double loadOver(milliseconds duration) {
    const std::clock_t before = std::clock();
    const Clock::time_point start = Clock::now();
    runEvents(duration);
    return 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / millisecondsSince(start);
}

class PaintCounter : public QObject {
public:
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int paints = 0;
};

/// Another thread sends events at its own pace, as a mouse does, and each notes how long it waited.
void reportDelays(const char* title, Session& session, const Preset& preset) {
    constexpr milliseconds duration(6000);
    session.openRun().open(preset);
    session.transport().setPace(0);
    session.transport().setRunning(true);
    runEvents(milliseconds(1500));
    const Step firstStep = session.frame()->step;
    std::vector<double> delays;
    {
        QObject receiver;
        std::atomic<bool> over = false;
        std::thread mouse([&] {
            while (!over) {
                QMetaObject::invokeMethod(
                    &receiver, [&delays, sent = Clock::now()] { delays.push_back(millisecondsSince(sent)); },
                    Qt::QueuedConnection);
                std::this_thread::sleep_for(milliseconds(7));
            }
        });
        runEvents(duration);
        over = true;
        mouse.join();
    }
    std::sort(delays.begin(), delays.end());
    const double steps = static_cast<double>(std::max<Step>(1, session.frame()->step - firstStep));
    std::cout << title << ", " << static_cast<double>(duration.count()) / steps << " ms a step: input waits "
              << delays[delays.size() / 2] << " ms (median), " << delays[delays.size() * 99 / 100]
              << " ms (99th percentile), " << delays.back() << " ms (most)\n";
}

/// At the run's own pace.
void reportPictures(const char* title, Workspace& workspace) {
    constexpr milliseconds duration(10'000);
    Session& session = workspace.session();
    session.transport().setRunning(true);
    runEvents(milliseconds(2000));
    PaintCounter counter;
    workspace.findChild<WorldView*>()->findChild<QWidget*>()->installEventFilter(&counter);
    const Step firstStep = session.frame()->step;
    const Clock::time_point start = Clock::now();
    const double load = loadOver(duration);
    const double seconds = millisecondsSince(start) / 1000;
    std::cout << title << ": " << static_cast<double>(session.frame()->step - firstStep) / seconds << " steps and "
              << counter.paints / seconds << " pictures a second, on " << 100 * load << " % of one core\n";
}

/// 0 on other systems than Linux.
double residentMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmRSS:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

/// Runs at full speed with the charts open, and reports the pace and the memory in each fifth of the way.
void reportLongRun(const char* title, MainWindow& window, const Preset& preset, Step steps) {
    Workspace& workspace = window.workspaceOf(*preset.model);
    window.activate(workspace);
    Session& session = workspace.session();
    session.transport().setRunning(false);
    session.openRun().open(preset);
    session.transport().setPace(0);
    runEvents(milliseconds(5000)); // For the model's thumbnails.
    session.transport().setRunning(true);
    std::cout << title << ':';
    for (Step fifth = 1; fifth <= 5; ++fifth) {
        const Step from = session.frame()->step;
        const Clock::time_point start = Clock::now();
        while (session.frame()->step < steps * fifth / 5) {
            runEvents(milliseconds(20));
        }
        std::cout << "  "
                  << std::lround(1000 * static_cast<double>(session.frame()->step - from) / millisecondsSince(start))
                  << " a second, " << std::lround(residentMegabytes()) << " MB;" << std::flush;
    }
    std::cout << '\n';
    session.transport().setRunning(false);
}

/// Fast particles, whose long threads are the most work to draw.
Preset largeTides() {
    Preset preset = builtInPreset("tides");
    preset.change({{"count", 50'000.0}, {"width", 3200.0}, {"height", 1800.0}});
    return preset;
}

void measureWindow(bool picturesOnly) {
    const QTemporaryDir folder;
    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    settings.setValue("autosaveFolder", folder.filePath("autosave"));
    MainWindow window(settings);
    window.resize(1280, 720);
    window.show();
    Session& session = window.activeWorkspace().session();
    session.transport().setRunning(false);
    for (int second = 0; second < 120 && loadOver(milliseconds(1000)) > 0.05; ++second) {
        // The library's thumbnails are being drawn.
    }
    std::cout << std::fixed << std::setprecision(1) << "Platform " << qPrintable(QApplication::platformName())
              << (openGlIsUsable() ? ", drawn with OpenGL\n" : ", drawn with QPainter\n");

    reportPictures("The opening preset", window.activeWorkspace());
    session.openRun().open(largeTides());
    reportPictures("50,000 particles with threads and glow", window.activeWorkspace());
    reportDelays("The same at full speed", session, largeTides());
    if (picturesOnly) {
        return;
    }
    const Preset usual = testing::uniformScene(100'000);
    Preset slow = usual;
    slow.change({{"radius", 1900.0}, {"force_scale", 0.0001}});
    reportDelays("100,000 particles with a huge radius", session, slow);
    reportDelays("100,000 particles", session, usual);

    PaintCounter counter;
    qApp->installEventFilter(&counter);
    window.showMinimized();
    runEvents(milliseconds(1000));
    counter.paints = 0;
    runEvents(milliseconds(2000));
    std::cout << "Minimised and running: " << counter.paints << " paint events in 2 s\n";
    window.showNormal();
    session.transport().setRunning(false);
    runEvents(milliseconds(2000));
    std::cout << std::setprecision(2) << "Paused: " << 100 * loadOver(milliseconds(4000)) << " % of one core\n";

    reportLongRun("1,000,000 steps of 500 particles", window, testing::particlePreset(), 1'000'000);
    reportLongRun("10,000 generations of 20 creatures", window,
                  testing::presetWith(creatures::model(), {"population=20"}), 10'000);
}

} // namespace
} // namespace lifebench::bench

int main(int argc, char** argv) {
    QStandardPaths::setTestModeEnabled(true);
    const lifebench::Application application(argc, argv);
    const bool picturesOnly = QApplication::arguments().contains("pictures");
    if (!QApplication::arguments().contains("charts")) {
        lifebench::bench::measureWindow(picturesOnly);
    }
    if (!picturesOnly) {
        lifebench::bench::measureCharts();
    }
}
