#include "app/window/export_chart.h"
#include "app/window/export_world.h"
#include "core/formats/lab/output_check.h"
#include "core/support/error.h"
#include "core/text/language.h"
#include "ui/widgets/input_files.h"
#include "ui/window/main_window.h"
#include "ui/window/recovery.h"
#include "ui/window/setup/application.h"
#include "ui/window/setup/translations.h"

#include <QSettings>
#include <cstdlib>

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

/// Qt 6.4 tries only X11 unless the session's type says otherwise, and only Wayland if it is told to use that.
void choosePlatform() {
    const QByteArray asked = qgetenv("QT_QPA_PLATFORM");
    const bool hasX11 = !qEnvironmentVariableIsEmpty("DISPLAY");
    if (asked.isEmpty() && !hasX11 && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "wayland");
    } else if (asked == "wayland" && hasX11) {
        qputenv("QT_QPA_PLATFORM", "wayland;xcb");
    }
}

QString& noPlatformMessage() {
    static QString message;
    return message;
}

/// While the application starts. Qt would abort if no platform works, which only loading one can show.
void leaveIfNoPlatform(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    printMessages({type == QtFatalMsg ? noPlatformMessage() : message});
    if (type == QtFatalMsg) {
        std::_Exit(EXIT_FAILURE);
    }
}

/// A batch job has no desktop session, and needs no warning about that.
void printUnlessAboutTheDesktop(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith(u"QStandardPaths:")) {
        printMessages({message});
    }
}

void openWindow(const Arguments& arguments) {
    const QString source = arguments.text("PRESET");
    const std::optional<Opened> opened = source.isEmpty() ? std::nullopt : std::optional(openInput(source));
    QSettings settings;
    applyLanguage(settings.value("language").toString());
    MainWindow window(settings);
    window.show();
    if (opened) {
        window.files().show(*opened, source);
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

/// Each export names its input and then its output.
void checkExportedFiles(const Arguments& arguments) {
    std::vector<FileUse> inputs;
    std::vector<FileUse> outputs;
    for (const char* option : {"--export-chart", "--export-report", "--export-picture", "--export-film"}) {
        if (const QStringList paths = arguments.texts(option); paths.size() == 2) {
            inputs.push_back({paths[0], paths[0]});
            outputs.push_back({option, paths[1]});
        }
    }
    refuseReplacing(inputs, outputs);
}

void launch(const Arguments& arguments, char** argv, std::optional<QCoreApplication>& whileParsing) {
    const bool exporting = checkExports(arguments);
    if (exporting) {
        checkExportedFiles(arguments);
        qputenv("QT_QPA_PLATFORM", "offscreen");
    } else if (lacksDisplay()) {
        throw Error(Launcher::tr("there is no display to open the window on; lifebench-cli runs without one"));
    }
    choosePlatform();
    noPlatformMessage() =
        "lifebench: " +
        Launcher::tr(
            "the display cannot be reached. Under Wayland, the window needs the package qt6-wayland; lifebench-cli runs without a display");
    whileParsing.reset();
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    int programOnly = 1;
    qInstallMessageHandler(exporting ? printUnlessAboutTheDesktop : leaveIfNoPlatform);
    const Application application(programOnly, argv);
    qInstallMessageHandler(exporting ? printUnlessAboutTheDesktop : nullptr);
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
                          [&](const Arguments& arguments) { launch(arguments, argv, whileParsing); }};
    return runCommandLine(program, {}, argc, argv);
}
