// Measures how soon the real window answers input while it runs large worlds, and what it costs at rest.

#include "tests/support/scenes.h"
#include "ui/shell/main_window.h"
#include "ui/shell/workspace.h"
#include "ui/view/gl_canvas.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include <ctime>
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
    session.open(preset);
    session.setPace(0);
    session.setRunning(true);
    runEvents(milliseconds(1500));
    const Step firstStep = session.frame()->step;
    std::vector<double> delays;
    {
        QObject receiver;
        const std::jthread mouse([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                QMetaObject::invokeMethod(
                    &receiver, [&delays, sent = Clock::now()] { delays.push_back(millisecondsSince(sent)); },
                    Qt::QueuedConnection);
                std::this_thread::sleep_for(milliseconds(7));
            }
        });
        runEvents(duration);
    }
    std::sort(delays.begin(), delays.end());
    const double steps = static_cast<double>(std::max<Step>(1, session.frame()->step - firstStep));
    std::cout << title << ", " << static_cast<double>(duration.count()) / steps << " ms a step: input waits "
              << delays[delays.size() / 2] << " ms (median), " << delays[delays.size() * 99 / 100]
              << " ms (99th percentile), " << delays.back() << " ms (most)\n";
}

void measureWindow() {
    const QTemporaryDir folder;
    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    settings.setValue("autosaveFolder", folder.filePath("autosave"));
    MainWindow window(settings);
    window.resize(1280, 720);
    window.show();
    Session& session = window.activeWorkspace().session();
    session.setRunning(false);
    for (int second = 0; second < 120 && loadOver(milliseconds(1000)) > 0.05; ++second) {
        // The library's thumbnails are being drawn.
    }
    std::cout << std::fixed << std::setprecision(1) << "Platform " << qPrintable(QApplication::platformName())
              << (openGlIsUsable() ? ", with OpenGL\n" : ", without OpenGL\n");

    const Preset usual = testing::uniformScene(100'000);
    Preset slow = usual;
    slow.change({{"radius", 2400.0}, {"force_scale", 0.0001}});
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
    session.setRunning(false);
    runEvents(milliseconds(2000));
    std::cout << std::setprecision(2) << "Paused: " << 100 * loadOver(milliseconds(4000)) << " % of one core\n";
}

} // namespace
} // namespace lifebench::bench

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    lifebench::bench::measureWindow();
}
