#include "tests/support/testing.h"
#include "ui/window/setup/application.h"
#include "ui/window/setup/translations.h"

#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QTemporaryDir home; // For the preset library, the thumbnails and the size of exports.
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const lifebench::Application application(argc, argv);
    QLocale::setDefault(QLocale("en_US"));
    lifebench::applyLanguage("en");
    return lifebench::testing::runSuites(QCoreApplication::arguments());
}
