#include "core/support/scratch.h"

#include "core/support/packed.h"
#include "core/support/platform.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <filesystem>
#include <mutex>

namespace lifebench {
namespace {

struct ScratchNames {
    std::mutex mutex;
    qint64 count = 0;
    QSet<QString> inUse;
    QSet<QString> sweptFolders;
};

ScratchNames& scratchNames() {
    static auto* names = new ScratchNames; // A thread may still write while the program ends.
    return *names;
}

const QString& machineToken() {
    static const auto* token = new QString(hashOf(QSysInfo::machineHostName().toUtf8() + QSysInfo::bootUniqueId()));
    return *token;
}

void removeWhole(const QString& path) {
    std::error_code ignored; // The next sweep tries again.
    std::filesystem::remove_all(QFileInfo(path).filesystemFilePath(), ignored);
}

void sweep(const QDir& folder) {
    // Qt adds an ending of its own where a file system has no unnamed files.
    const QRegularExpression form(R"(^\.lifebench-([0-9a-f]+)-(\d+)-\d+\.part(\.\w{6})?$)");
    const QDateTime longAgo = QDateTime::currentDateTime().addDays(-1);
    for (const QFileInfo& entry : folder.entryInfoList({".lifebench-*"}, QDir::AllEntries | QDir::Hidden)) {
        const QRegularExpressionMatch owner = form.match(entry.fileName());
        if (owner.hasMatch() && (owner.captured(1) == machineToken() ? !processStamp(owner.captured(2).toLongLong())
                                                                     : entry.lastModified() < longAgo)) {
            removeWhole(entry.filePath());
        }
    }
}

} // namespace

Scratch::Scratch(const QString& folder) {
    ScratchNames& names = scratchNames();
    const std::scoped_lock lock(names.mutex);
    if (!names.sweptFolders.contains(folder)) {
        names.sweptFolders << folder;
        sweep(folder);
    }
    m_path = QDir(folder).filePath(QStringLiteral(".lifebench-%1-%2-%3.part")
                                       .arg(machineToken())
                                       .arg(QCoreApplication::applicationPid())
                                       .arg(++names.count));
    names.inUse << m_path;
}

Scratch::~Scratch() {
    removeWhole(m_path);
    const std::scoped_lock lock(scratchNames().mutex);
    scratchNames().inUse.remove(m_path);
}

QString Scratch::moveTo(const QString& target) const {
    std::error_code failure;
    std::filesystem::rename(QFileInfo(m_path).filesystemFilePath(), QFileInfo(target).filesystemFilePath(), failure);
    return failure ? QString::fromStdString(failure.message()) : QString();
}

void Scratch::removeAll() {
    const std::scoped_lock lock(scratchNames().mutex);
    for (const QString& path : std::as_const(scratchNames().inUse)) {
        removeWhole(path);
    }
}

} // namespace lifebench
