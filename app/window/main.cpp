#include "app/window/export_chart.h"
#include "app/window/export_world.h"
#include "core/support/error.h"
#include "core/text/language.h"
#include "ui/document/import_notice.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"
#include "ui/window/recovery.h"
#include "ui/window/translations.h"

#include <QSettings>

namespace lifebench {
namespace {

class Launcher {
    Q_DECLARE_TR_FUNCTIONS(lifebench::Launcher)
};

/// Qt aborts when it cannot reach a display, so that is found out first.
bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

/// A batch job has no desktop session, and needs no warning about that.
void printUnlessAboutTheDesktop(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith(u"QStandardPaths:")) {
        printMessages({message});
    }
}

void openWindow(const Arguments& arguments) {
    const QString source = arguments.text("PRESET");
    const std::optional<Opened> opened = source.isEmpty() ? std::nullopt : std::optional(openPreset(source));
    QSettings settings;
    applyLanguage(settings.value("language").toString());
    MainWindow window(settings);
    window.show();
    if (opened) {
        window.files().show(inLikeliestReading(*opened), source);
    }
    offerRecovery(window);
    QApplication::exec();
}

/// Whether anything is to be exported. An option that would do nothing is a mistake.
bool checkExports(const Arguments& arguments) {
    const bool charts = arguments.has("--export-chart") || arguments.has("--export-report");
    const bool films = arguments.has("--export-film");
    const bool draws = films || arguments.has("--export-picture");
    const auto require = [&](bool given, const QString& option, const char* verb) {
        if (!given && arguments.has(option)) {
            throw InputError(Launcher::tr("%1 goes with %2").arg(option, verb));
        }
    };
    for (const Option& option : exportChartOptions()) {
        require(charts, option.name, "--export-chart");
    }
    for (const char* option : {"--steps", "--steps-per-frame", "--rate"}) {
        require(films, option, "--export-film");
    }
    for (const Option& option : exportWorldOptions()) {
        require(draws, option.name, "--export-picture, --export-film");
    }
    return charts || draws;
}

void launch(const Arguments& arguments, char** argv) {
    const bool exporting = checkExports(arguments);
    if (exporting) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qInstallMessageHandler(printUnlessAboutTheDesktop);
    } else if (lacksDisplay()) {
        throw Error(Launcher::tr("there is no display to open the window on; lifebench-cli runs without one"));
    }
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    int programOnly = 1;
    const Application application(programOnly, argv);
    QCoreApplication::setOrganizationName("Lifebench");
    QCoreApplication::setApplicationName("Lifebench");
    QCoreApplication::setApplicationVersion(LIFEBENCH_VERSION);
    QGuiApplication::setDesktopFileName("lifebench");
    applyLanguage({});
    if (arguments.has("--export-chart")) {
        exportChart(arguments);
    }
    if (arguments.has("--export-report")) {
        exportReport(arguments);
    }
    if (arguments.has("--export-picture")) {
        exportPicture(arguments);
    }
    if (arguments.has("--export-film")) {
        exportFilm(arguments);
    }
    if (!exporting) {
        openWindow(arguments);
    }
}

} // namespace
} // namespace lifebench

int main(int argc, char** argv) {
    using namespace lifebench;
    // Translators need an application, and which platform the real one uses depends on the arguments.
    std::optional<QCoreApplication> whileParsing(std::in_place, argc, argv);
    useLanguage();
    std::vector<Option> options = exportChartOptions();
    std::ranges::copy(exportWorldOptions(), std::back_inserter(options));
    options.push_back({"PRESET", {}, Launcher::tr("A built-in's name, or any file that Lifebench opens")});
    const Command program{"lifebench", Launcher::tr("A laboratory for artificial life."), options,
                          [&](const Arguments& arguments) {
                              whileParsing.reset();
                              launch(arguments, argv);
                          }};
    return runCommandLine(program, {}, argc, argv);
}
