#pragma once

#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace lifebench::testing {

struct Outcome {
    int status;
    QString output;
    QString errors;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    [[nodiscard]] QString hash() const {
        return json()["hash"].toString("no hash: " + errors + QString::number(status));
    }

    /// The message, if it ended as bad input should: status 2, and no result.
    [[nodiscard]] QString refusal() const {
        return status == 2 && output.isEmpty() ? errors : QString("ended with status %1").arg(status);
    }
};

/// A scratch folder in which shell commands find the built programs, and no display.
class Sandbox {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    Outcome run(const QString& command) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + u':' + environment.value("PATH"));
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(m_folder.path());
        shell.start("bash", {"-c", command});
        shell.waitForFinished(-1);
        return {shell.exitStatus() == QProcess::NormalExit ? shell.exitCode() : -1, shell.readAllStandardOutput(),
                shell.readAllStandardError()};
    }

    Outcome cli(const QString& arguments) const { return run("lifebench-cli " + arguments); }

private:
    QTemporaryDir m_folder;
};

} // namespace lifebench::testing
