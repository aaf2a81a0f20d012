#include "tests/support/testing.h"
#include "ui/shell/translations.h"

#include <QApplication>

int main(int argc, char** argv) {
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale("en_US"));
    lifebench::applyLanguage("en");
    return lifebench::testing::runSuites(QCoreApplication::arguments());
}
