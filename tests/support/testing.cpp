#include "tests/support/testing.h"

#include "core/support/error.h"

#include <QFileInfo>

namespace lifebench::testing {
namespace {

QMap<QString, QObject* (*)()>& suites() {
    static QMap<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, QObject* (*create)()) {
    suites().insert(QFileInfo(file).baseName(), create);
    return true;
}

int runSuites(QStringList arguments) {
    const QStringList names = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : suites().keys();
    int failures = 0;
    for (const QString& name : names) {
        if (!suites().contains(name)) {
            qCritical("There is no suite called %s", qPrintable(name));
            return 2;
        }
        const std::unique_ptr<QObject> suite(suites()[name]());
        failures += QTest::qExec(suite.get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString sourcePath(const QString& relative) {
    return SOURCE_DIR "/" + relative;
}

QString peerPath(const QString& relative) {
    return QFileInfo(PEER_DATA).isDir() ? PEER_DATA "/" + relative : QString();
}

QString refusal(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.message();
    }
    return "(accepted)";
}

double metricNamed(const Run& run, const QString& key) {
    return run.metrics().at(static_cast<std::size_t>(historyColumns(run.current()).indexOf(key) - 1));
}

} // namespace lifebench::testing
